"""Which of the interpreter's data can be zeros, which compress to nothing.

Blank data does not trap: it gives wrong answers. So nothing is blanked because a rehearsal left it
unread. It goes only where no code that is kept can reach it.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from build_tools.errors import BuildError
from build_tools.runtime.wasm import Binary
from build_tools.toolchain.packages import PINS


class Private(NamedTuple):
    """Data that belongs to some C files alone, and the only ways into those files' code."""

    addresses: range
    doors: tuple[str, ...]


class Layout(NamedTuple):
    """Where the linker has put things. The manual's “Contributing” says how to find them."""

    literals: range  # C's string literals, end to end. Other constants follow them.
    variables: int  # Where these start. No pointer is stored before it.
    modules: range  # The variables of the optional C modules, one module after another.
    never_kept: tuple[Private, ...]  # So large that their doors are cut, whatever ran.
    libraries: tuple[Private, ...]


def _modules(*names: str) -> tuple[str, ...]:
    return tuple(f"PyInit_{name}" for name in names)


_CJK = (f"_codecs_{each}" for each in ("cn", "hk", "iso2022", "jp", "kr", "tw"))
_WITH_LIBRARIES = _modules(
    *("_blake2", "_bz2", "_ctypes", "_decimal", "_elementtree", "_hmac", "_lzma", "_md5"),
    *("_pyodide_core", "_sha1", "_sha2", "_sha3", "_sqlite3", "_zstd", "pyexpat"),
)
_LAYOUTS = {
    "314.0.8": Layout(
        literals=range(1024, 415_130),
        variables=3_148_000,
        modules=range(3_583_712, 3_733_713),
        never_kept=(
            Private(range(800_416, 2_096_000), _modules(*_CJK, "_multibytecodec", "unicodedata")),
            Private(range(2_827_936, 2_962_398), ("iconv", "iconv_open")),
        ),
        libraries=(
            Private(range(2_714_600, 2_783_360), _WITH_LIBRARIES),
            Private(range(3_782_672, 3_800_480), _WITH_LIBRARIES),
            Private(range(2_803_408, 2_816_640), ("crypt", "crypt_r")),
            # C++'s tables for reading and printing floats, which its code names directly.
            Private(range(3_005_440, 3_016_480), ()),
            Private(range(3_017_216, 3_132_032), ()),
        ),
    )
}
_FROZEN_LISTS = ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib", "_PyImport_FrozenTest")
_PROSE = re.compile(rb"[^\0 \n]*[ \n][^\0]*\0")
_SIGNED = b")\n--\n\n"  # It ends the signature with which a docstring may start.
# A type's docstring: the number of its slot, or which word it is of a static type.
_TP_DOC_SLOT, _TP_DOC = 56, 22


def layout() -> Layout:
    version = PINS["pyodide"].version
    if version not in _LAYOUTS:
        raise BuildError(
            f"Nothing says where Pyodide {version} keeps its data. Add its layout to "
            "build_tools/runtime/blanking.py, as “Moving to a new Pyodide” in the manual explains."
        )
    return _LAYOUTS[version]


def shut_doors(stock: Binary) -> set[int]:
    """The functions that must be cut, whatever ran."""
    functions = stock.functions()
    return {functions[door] for each in layout().never_kept for door in each.doors}


def for_both(stock: Binary) -> bytes:
    """Memory without what neither interpreter has: docstrings, and Pyodide's frozen modules.

    Python's own docstrings are left out too, and the core brings the modules that it needs.
    """
    memory = stock.memory()
    return _blanked(memory, [*_frozen_modules(stock, memory), *_docstrings(stock, memory)])


def for_lean(whole: Binary, kept: Collection[int], named: Collection[int]) -> bytes:
    """Memory without what the kept functions cannot reach. named: the addresses in their code."""
    memory, functions = whole.memory(), whole.functions()
    unreached = [
        each.addresses
        for each in (*layout().libraries, *_between_modules(whole))
        if not any(functions[door] in kept for door in each.doors)
    ]
    while True:
        lean = _blanked(memory, [*unreached, *(each.addresses for each in layout().never_kept)])
        live = sorted({*named, *_variables(lean)})
        # Shut doors should be enough. Still, whatever anything else may point into stays.
        still = [each for each in unreached if not _any_in(live, each)]
        if still == unreached:
            break
        unreached = still
    # A literal that nothing at all points into may be reached by arithmetic, so it stays too.
    known = sorted({*whole.addresses(), *_variables(memory)})
    return _blanked(
        lean, [e for e in _literals(memory) if _any_in(known, e) and not _any_in(live, e)]
    )


def _blanked(memory: bytes, spans: Iterable[range]) -> bytes:
    edited = bytearray(memory)
    for span in spans:
        edited[span.start : span.stop] = bytes(len(span))
    return bytes(edited)


def _any_in(addresses: list[int], span: range) -> bool:
    return bisect_left(addresses, span.start) < bisect_left(addresses, span.stop)


def _words(memory: bytes, start: int, count: int) -> list[int]:
    return [
        int.from_bytes(memory[at : at + 4], "little") for at in range(start, start + 4 * count, 4)
    ]


def _variables(memory: bytes) -> list[int]:
    """Every word that could be a pointer."""
    return _words(memory, layout().variables, (len(memory) - layout().variables + 3) // 4)


def _literals(memory: bytes) -> Iterator[range]:
    span = layout().literals
    found = re.compile(rb"[^\0]+\0").finditer(memory, span.start, span.stop + 1)
    return (range(*each.span()) for each in found)


def _between_modules(whole: Binary) -> Iterator[Private]:
    """What lies between two modules' definitions belongs to one or the other."""
    doors = {name: at for name, at in whole.functions().items() if name.startswith("PyInit_")}
    marks = sorted(
        (address, name)
        for name, place in doors.items()
        for address in whole.addresses([place])
        if address in layout().modules
    )
    for (start, one), (stop, other) in pairwise(marks):
        yield Private(range(start, stop), (one, other))


def _frozen_modules(stock: Binary, memory: bytes) -> Iterator[range]:
    """Each list of `struct _frozen`, which then reads as empty, and the code that it points to."""
    for name in _FROZEN_LISTS:
        [at] = _words(memory, stock.address_of(name), 1)
        while (entry := _words(memory, at, 3))[0]:
            yield range(entry[1], entry[1] + entry[2])
            yield range(at, at := at + 16)


def _docstrings(stock: Binary, memory: bytes) -> Iterator[range]:
    """Text that is surely a docstring, and that nothing else points into."""
    words, slots, literals = _variables(memory), len(stock.slots), layout().literals
    [immortal] = _words(memory, stock.address_of("PyType_Type"), 1)

    def is_docstring(at: int, text: bytes) -> bool:
        if _SIGNED in text or (words[at - _TP_DOC] == immortal and words[at - _TP_DOC + 2] == 0):
            return True
        # Other tables have these shapes too, but only a docstring is an array with its own name.
        name, function, flags_or_setter = words[at - 3 : at]
        is_a_methods = name in literals and 0 < function <= slots and flags_or_setter <= slots
        return words[at] not in literals and (is_a_methods or words[at - 1] == _TP_DOC_SLOT)

    pointers = {
        at: found
        for at in range(_TP_DOC, len(words))
        if 0 < words[at] < layout().variables
        and (found := _PROSE.match(memory, words[at]))
        and is_docstring(at, found[0])
    }
    others = sorted({*stock.addresses(), *(w for at, w in enumerate(words) if at not in pointers)})
    for start, stop in (found.span() for found in pointers.values()):
        # The linker lets one literal be the tail of another, so this one's may start earlier.
        first = memory.rfind(0, 0, start) + 1 if start in literals else start
        if not _any_in(others, range(first, stop)):
            yield range(start, stop)
