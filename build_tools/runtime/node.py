"""Running the real Pyodide under Node, for the build and its tests."""

import json
import re
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.project import CONTENT
from build_tools.runtime.parts import written_at
from build_tools.runtime.wasm import RAN
from build_tools.toolchain.packages import node_program, package_folder

DRIVER = Path(__file__).with_suffix(".mjs")
JOBS = DRIVER.with_name("runtime_jobs.py")
LEAN, WHOLE = "lean.wasm", "whole.wasm"
STOCK, GLUE = "pyodide.asm.wasm", "pyodide.asm.mjs"
_SCRIPTS = [
    CONTENT / f"docs/assets/js/python/{name}.js"
    for name in ("interpreter", "lean-host", "whole-host")
]


def driver_sources() -> list[bytes]:
    """All that decides how Python is run here."""
    return [file.read_bytes() for file in (DRIVER, *_SCRIPTS)]


def run_job(name: str, arguments: Iterable[str]) -> list[str]:
    """Call a function of `runtime_jobs` on each argument."""
    stock = str(package_folder("pyodide") / STOCK)
    return _run({"stock": stock, "jobs": str(JOBS), "name": name, "arguments": list(arguments)})


def ask_runtime(folder: Path, questions: Iterable[tuple[str, str]]) -> list[str]:
    """What the whole interpreter built in `folder` answers to each request, given its sheets."""
    return _use(folder, questions=list(questions))


def ask_seeded(folder: Path, questions: Iterable[tuple[str, str]], wasm: Path) -> list[str]:
    """The same, on this interpreter and with dice that never vary. "" stands for a trap."""
    host = "lean" if wasm.name == LEAN else "whole"
    return _use(folder, questions=list(questions), seeded=True, **{host: str(wasm)})


def record(
    folder: Path, marked: Path, questions: Iterable[tuple[str, str]], exercises: Mapping[str, bytes]
) -> list[str]:
    """The place of each function that a marked interpreter runs, to answer these.

    exercises: compiled modules, whose `exercise` is called too.
    """
    modules = {name.removesuffix(".pyc"): code.hex() for name, code in exercises.items()}
    return _use(
        folder, questions=[*questions], seeded=True, lean=str(marked), mark=RAN, exercises=modules
    )


def import_everything(folder: Path) -> None:
    """Import every module of the runtime built in `folder`."""
    _use(folder)


def _use(folder: Path, **order: object) -> list[str]:
    return _run({"folder": str(folder), "whole": str(folder / WHOLE)} | order)


def _run(order: dict[str, object]) -> list[str]:
    paths = {"pyodide": str(package_folder("pyodide")), "scripts": [*map(str, _SCRIPTS)]}
    # Node would spend longer on optimising the interpreter than these short jobs take.
    command = [node_program("node"), "--liftoff-only", str(DRIVER)]
    done = subprocess.run(
        command, input=json.dumps(paths | order), capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        error = BuildError(_cause(re.sub(r"\x1b\[[\d;]*m", "", done.stderr)))
        error.add_note(done.stderr[-2000:])
        raise error
    results: list[str] = json.loads(done.stdout)
    return results


def _cause(printed: str) -> str:
    """One line for a traceback, with the game's own file and line if it passed through one."""
    printed = printed[max(printed.find("Traceback"), 0) :]  # A trap may have come first.
    errors = (line for line in printed.splitlines() if "Error" in line.partition(":")[0][:40])
    cause = next((line for line in errors if line[0] != " "), "Node failed.")
    frames = re.findall(r'File "[^"]*?(rollers/games/\w+/[^"]+\.py)", line (\d+)', printed)
    if not frames:
        return f"The rollers do not run in Pyodide: {cause}"
    return f"{written_at(frames[-1][0], int(frames[-1][1]))}: in the browser's Python, {cause}"
