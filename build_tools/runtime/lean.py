"""The two interpreters. The lean one is cut down to the functions that a rehearsal of the site ran.

A function that was cut traps, and the page then asks the whole interpreter. So a poor rehearsal
costs a wait, and never an answer.
"""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.runtime import blanking, rehearsal
from build_tools.runtime.bytecode import compile_parts
from build_tools.runtime.instructions import UnknownLayout
from build_tools.runtime.node import STOCK, driver_sources, record
from build_tools.runtime.wasm import Binary
from build_tools.toolchain.cache import cached, fingerprint
from build_tools.toolchain.packages import PINS, package_folder
from rollers.games import game_ids

_EXERCISE = Path(__file__).with_name("runtime_exercise.py")
# What interpreter.js and lean-host.js use.
_EXPORTS = (
    *("memory", "__indirect_function_table", "__wasm_call_ctors", "malloc", "free"),
    *("Py_NoSiteFlag", "_PyImport_FrozenBootstrap", "Py_InitializeEx", "Py_DecRef"),
    *("PyImport_ImportModule", "PyObject_GetAttrString", "PyObject_CallObject"),
    *("PyTuple_New", "PyTuple_SetItem", "PyUnicode_FromString", "PyUnicode_AsUTF8"),
)


def whole_interpreter() -> Path:
    """Pyodide's, with every function."""
    blanking.layout()  # It refuses a Pyodide that it does not know, before any other step can fail.
    return _made("whole", lambda: stock().with_memory(blanking.for_both(stock())))


def lean_interpreter(folder: Path, hashes: Mapping[str, str]) -> Path:
    """For the runtime in `folder`, whose parts have these hashes. Each game is recorded apart."""
    marked = _made("marked", lambda: _whole().marked(blanking.shut_doors(_whole())))
    method = [marked.name, driver_sources(), _sources("rehearsal", "runtime_exercise")]

    def recording(game: str, questions: Callable[[], Iterable[tuple[str, str]]]) -> str:
        parts = {name: hashes[name] for name in hashes if name.partition("/")[2] in ("", game)}

        def make(path: Path) -> None:
            extra = (
                {} if game else compile_parts({"": {_EXERCISE.name: _EXERCISE.read_bytes()}})[""]
            )
            path.write_text(" ".join(record(folder, marked, questions(), extra)))

        return cached(f"recordings/{fingerprint(method, game, parts)}.txt", make).read_text()

    plays = {"": rehearsal.tools} | {game: partial(rehearsal.game, game) for game in game_ids()}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        ran = {
            int(each)
            for places in pool.map(recording, plays, plays.values())
            for each in places.split()
        }
    return _made("lean", lambda: cut_down(ran), sorted(ran))


def cut_down(ran: Collection[int]) -> Binary:
    whole = _whole()
    kept = {*ran} - blanking.shut_doors(whole)
    cut = whole.cut(kept, _EXPORTS)
    return cut.with_memory(blanking.for_lean(whole, kept, cut.addresses()))


@cache
def stock() -> Binary:
    return Binary((package_folder("pyodide") / STOCK).read_bytes())


@cache
def _whole() -> Binary:
    return Binary(whole_interpreter().read_bytes())


def _sources(*modules: str) -> list[bytes]:
    return [Path(__file__).with_name(f"{name}.py").read_bytes() for name in modules]


def _made(kind: str, make: Callable[[], Binary], *inputs: object) -> Path:
    method = _sources("blanking", "instructions", "lean", "wasm")
    name = f"{kind}/{fingerprint(PINS['pyodide'], method, inputs)}.wasm"
    try:
        return cached(name, lambda path: path.write_bytes(bytes(make())))
    except UnknownLayout as change:
        raise BuildError(
            f"Pyodide {PINS['pyodide'].version} cannot be cut down, because {change}. "
            "See “Moving to a new Pyodide” in the manual."
        ) from None
