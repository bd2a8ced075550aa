"""What is cut from the interpreter can only trap, and what is blanked changes no answer."""

import shutil

import pytest

from build_tools.errors import BuildError
from build_tools.runtime import blanking, lean
from build_tools.runtime.bundle import add_runtime
from build_tools.runtime.instructions import UnknownLayout, instructions, trapping_at
from build_tools.runtime.node import LEAN, STOCK, WHOLE, ask_runtime, ask_seeded
from build_tools.runtime.wasm import Binary
from build_tools.toolchain.packages import PINS, package_folder
from tests.builder.runtime.shipped import put_in

# It reads CPython's own tables from end to end, and many of its messages.
PROBE = """
from zlib import crc32
def answer(request, sheets):
    letters = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))
    if request == "names":
        import unicodedata
        return unicodedata.name("a", "")
    cased = [getattr(letters, each)() for each in ("lower", "upper", "title", "casefold")]
    kinds = [bytes(map(getattr(str, "is" + each), letters)) for each in
        ("alnum", "decimal", "digit", "numeric", "space", "printable", "identifier")]
    import math
    numbers = [f(n / 7) for n in range(1, 3000) for f in
        (math.log, math.log2, math.sin, math.sqrt, math.atan, math.lgamma, lambda x: 1.5 ** x)]
    return str([crc32(repr(each).encode()) for each in (*cased, *kinds, numbers, refusals())])
def refusals():
    import builtins, math, itertools, _functools, _operator, _collections, _sre, _json, binascii
    owners = [math, itertools, _functools, _operator, _collections, _sre, _json, binascii]
    owners += ["a", b"a", 1, 1.5, [1], (1,), {1}, {1: 2}, range(2)]
    said = []
    for owner in owners:
        for name in dir(owner):
            for given in ((), (None,), (None, None), ("a", -1, 2.5, [], {})):
                try:
                    getattr(owner, name)(*given) if name[0] != "_" else None
                except Exception as error:
                    said.append((name, repr(error)))
    return said
start = str
"""


@pytest.fixture
def probe(runtime, tmp_path):
    """Gives a runtime whose loader is this source."""

    def make(source):
        folder = shutil.copytree(runtime, tmp_path / "probe")
        put_in(folder / "core.bin", {"runtime_loader.py": source.encode()})
        return folder

    return make


def test_every_start_walks_a_set_in_the_order_that_was_recorded(probe):
    folder = probe("start = str\nanswer = lambda text, _: ''.join({*text})")
    questions = [("abcdefghijklmnopqrstuvwxyz", "")]
    assert ask_runtime(folder, questions) == ask_seeded(folder, questions, folder / LEAN)


def test_blanks_change_nothing_for_code_that_no_rehearsal_ran(probe):
    """Every function is kept here, but for the doors of what the site's interpreter blanks."""
    folder, functions = probe(PROBE), lean.stock().functions()
    needed = ("math", "itertools", "_functools", "_operator", "_collections", "_sre", "_json")
    needed += ("binascii", "zlib", "posix", "_io", "_codecs", "_thread", "_weakref", "_abc", "_imp")
    doors = {functions[name] for name in functions if name.startswith("PyInit_")}
    doors -= {functions[f"PyInit_{name}"] for name in needed}
    (folder / LEAN).write_bytes(bytes(lean.cut_down({*range(len(lean.stock().bodies))} - doors)))
    questions = [("text and numbers", ""), ("names", "")]
    answers = ask_seeded(folder, questions, package_folder("pyodide") / STOCK)
    assert all(answers) and ask_seeded(folder, questions, folder / WHOLE) == answers
    assert ask_seeded(folder, questions, folder / LEAN) == [answers[0], ""]


def test_data_is_blanked_only_once_no_kept_code_leads_to_it(runtime):
    whole = Binary((runtime / WHOLE).read_bytes())
    door, message = whole.functions()["PyInit__sqlite3"], b"database disk image is malformed\0"
    at, tables = whole.memory().index(message), blanking.layout().libraries[0].addresses

    def left(kept, named):
        memory = blanking.for_lean(whole, kept, named)
        return message in memory, any(memory[tables.start : tables.stop])

    assert left([], []) == (False, False)
    assert left([], [at + 9]) == (True, False)
    assert left([], [tables.start + 500])[1] and left([door], [])[1]


def test_docstrings_go_from_both_interpreters_and_words_in_tables_stay(runtime):
    stock, whole = lean.stock().memory(), Binary((runtime / WHOLE).read_bytes()).memory()
    for docstring in (b"Return the number of items in a container.", b"Mapping key not found."):
        assert docstring in stock and docstring not in whole
    for words in (b" <= \0", b"-X dev\0", b"FOREIGN KEY\0", b"recursive entity reference\0"):
        assert whole.count(words) == stock.count(words) > 0


def test_a_door_to_the_largest_tables_is_cut_even_if_it_ran():
    functions = lean.stock().functions()
    exported = {functions[name] for name in lean._EXPORTS if name in functions}
    doors = {functions["PyInit_unicodedata"], functions["iconv"]}
    assert bytes(lean.cut_down(exported | doors)) == bytes(lean.cut_down(exported))


CODES = {
    "get": b"\x20\x00",
    "call": b"\x10\x01",
    "cut": b"\x10\x02",
    "if": b"\x04\x40",
    "block": b"\x02\x40",
    "else": b"\x05",
    "br_if": b"\x0d\x00",
    "table": b"\x0e\x02\x00\x00\x00",
    "end": b"\x0b",
    "trap": b"\x00",
}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("get call get table end", "get call get table end"),
        ("get call get cut call end", "trap end"),
        ("get br_if get cut block if else end end get end", "get br_if trap end"),
        ("get if cut get else call end call end", "get if trap else call end call end"),
        ("block get cut end get call end", "block trap end get call end"),
    ],
)
def test_a_call_of_what_was_cut_takes_only_its_own_path_with_it(before, after):
    code = instructions(b"\0" + b"".join(CODES[each] for each in before.split()))
    assert trapping_at(code, {CODES["cut"]}) == [CODES[each] for each in after.split()]


def test_an_instruction_that_is_not_known_is_refused():
    with pytest.raises(UnknownLayout, match="instruction"):
        instructions(b"\x00\xd2\x01\x0b")


def test_a_new_pyodide_stops_the_build_until_its_layout_is_known(tmp_path, monkeypatch):
    monkeypatch.setitem(PINS, "pyodide", PINS["pyodide"]._replace(version="999.0.0"))
    with pytest.raises(BuildError, match=r"Pyodide 999.0.0 keeps its data.*Moving to a new"):
        add_runtime(tmp_path)
