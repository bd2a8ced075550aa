"""Three edits of a WebAssembly binary: marking which functions run, cutting the rest, and giving it
another memory to start with.
"""

import copy
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from build_tools.runtime.instructions import (
    CALL,
    END,
    GLOBAL_GET,
    GLOBAL_SET,
    I32_CONST,
    UNREACHABLE,
    Reader,
    UnknownLayout,
    address_in,
    after_locals,
    instructions,
    listed,
    number,
    operand,
    sized,
    trapping_at,
)

RAN = "ran:"
"""A marked binary exports a global by this name and a function's place, set once that has run."""

_HEADER = 8
_CUSTOM, _IMPORTS, _TYPES_OF, _GLOBALS, _EXPORTS, _TABLE, _CODE, _DATA = 0, 2, 3, 6, 7, 9, 10, 11
_DATA_COUNT = 12
_FUNCTION, _GLOBAL = 0, 3
_TRAP = b"\x00" + UNREACHABLE + END  # With no locals.
_FLAG = b"\x7f\x01\x41\x00\x0b"  # A mutable i32 that starts at 0.
_SET_FLAG = b"\x41\x01\x24"  # i32.const 1, global.set
_AT = bytes([0, I32_CONST])  # How a segment starts that is copied to a constant place.
_FILLED = re.compile(rb"[^\0]++(?:\0{1,200}+[^\0]++)*+")


class _Export(NamedTuple):
    name: str
    kind: int
    target: int

    def written(self) -> bytes:
        return sized(self.name.encode()) + bytes([self.kind]) + number(self.target)


class Binary:
    """A function's place counts from the first that the binary defines, leaving out its imports."""

    def __init__(self, data: bytes) -> None:
        reader = Reader(data, _HEADER)
        self._header, self._sections = data[:_HEADER], {}
        while reader.at < len(data):
            kind = reader.byte()
            self._sections[kind] = reader.sized()
        self.bodies = [each.sized() for each in self._items(_CODE)]
        self._exports = {
            (name := each.sized().decode()): _Export(name, each.byte(), each.number())
            for each in self._items(_EXPORTS)
        }
        self._imports: dict[int, list[bytes]] = {_FUNCTION: [], _GLOBAL: []}
        for kind, written in map(_import, self._items(_IMPORTS)):
            self._imports[kind].append(written)
        self._first, self._first_global = (len(self._imports[k]) for k in (_FUNCTION, _GLOBAL))
        self._globals = dict(enumerate(map(_global, self._items(_GLOBALS)), self._first_global))

    def __bytes__(self) -> bytes:
        return self._header + b"".join(bytes([k]) + sized(v) for k, v in self._sections.items())

    def functions(self) -> dict[str, int]:
        """The place of each exported function."""
        exports = self._exports.values()
        return {e.name: e.target - self._first for e in exports if e.kind == _FUNCTION}

    def address_of(self, name: str) -> int:
        """Where an exported variable is in memory."""
        return operand(self._globals[self._exports[name].target][2:])

    @cached_property
    def slots(self) -> list[int]:
        """The function in each slot of the table, from 1. A C function's address is its slot."""
        reader = Reader(self._sections[_TABLE])
        reader.expect(b"\x01" + _AT + b"\x01" + END, "table")
        return [each.number() for each in reader.each()]

    def memory(self) -> bytes:
        """What memory holds at the start, up to its last byte of data."""
        memory = bytearray()
        for segment in self._items(_DATA):
            segment.expect(_AT, "data")
            start = segment.number()
            segment.expect(END, "data")
            memory += bytes(start - len(memory)) + segment.sized()
        return bytes(memory)

    def addresses(self, places: Iterable[int] | None = None) -> set[int]:
        """Every constant that these functions, or all of them, could use as an address."""
        bodies = self.bodies if places is None else [self.bodies[each] for each in places]
        code = {each for body in bodies for each in instructions(body)}
        read = (operand(each) for each in code if each[0] == GLOBAL_GET)
        code |= {self._globals[each][2:-1] for each in read if each in self._globals}
        return {address for address in map(address_in, code) if address is not None}

    def with_memory(self, memory: bytes) -> "Binary":
        segments = [
            _AT + number(found.start(), signed=True) + END + sized(found[0])
            for found in _FILLED.finditer(memory)
        ]
        return self._with({_DATA: listed(segments), _DATA_COUNT: number(len(segments))})

    def marked(self, cut: Collection[int]) -> "Binary":
        """Each function sets a flag when it runs, except those in `cut`, which trap."""
        flags = [self._first_global + len(self._globals) + at for at in range(len(self.bodies))]
        exports = (_Export(f"{RAN}{place}", _GLOBAL, flag) for place, flag in enumerate(flags))
        bodies = [
            _TRAP if place in cut else _flagged(body, flags[place])
            for place, body in enumerate(self.bodies)
        ]
        return self._with(
            {
                _GLOBALS: listed([*self._globals.values(), *[_FLAG] * len(flags)]),
                _EXPORTS: listed([each.written() for each in (*self._exports.values(), *exports)]),
                _CODE: listed([*map(sized, bodies)]),
            }
        )

    def cut(self, kept: Collection[int], exported: Iterable[str]) -> "Binary":
        """Only these functions and exports remain. A call of any other function traps.

        The table's slots stay where they are, so every address of a function in memory holds.
        """
        first, places = self._first, range(len(self.bodies))
        doomed = {_naming(CALL, first + place) for place in places if place not in kept}
        doomed |= {_naming(GLOBAL_GET, each) for each in range(self._first_global)}
        code = {
            first + at: trapping_at(instructions(self.bodies[at]), doomed) for at in sorted(kept)
        }
        uses = Counter(each for body in code.values() for each in body)
        exports = [self._exports[name] for name in exported]

        def used(opcode: int, index: int) -> int:
            return uses[_naming(opcode, index)]

        in_table = {*self.slots}
        imports = [each for each in range(first) if used(CALL, each) or each in in_table]
        trap = first + min(set(places) - set(kept))
        functions = {old: new for new, old in enumerate([*imports, trap, *code])}
        wanted = {each.target for each in exports if each.kind == _GLOBAL}
        read = [
            e for e in self._globals if used(GLOBAL_GET, e) or used(GLOBAL_SET, e) or e in wanted
        ]
        numbers = {_FUNCTION: functions, _GLOBAL: {old: new for new, old in enumerate(read)}}
        renamed = {
            _naming(opcode, old): _naming(opcode, new)
            for opcode, kind in ((CALL, _FUNCTION), (GLOBAL_GET, _GLOBAL), (GLOBAL_SET, _GLOBAL))
            for old, new in numbers[kind].items()
        }

        def body(index: int) -> bytes:
            old = self.bodies[index - first]
            return old[: after_locals(old)] + b"".join(map(renamed.get, code[index], code[index]))

        def renumbered(export: _Export) -> bytes:
            new = numbers[export.kind][export.target] if export.kind in numbers else export.target
            return export._replace(target=new).written()

        types = [number(each.number()) for each in self._items(_TYPES_OF)]
        slots = [number(functions.get(each, functions[trap])) for each in self.slots]
        return self._with(
            {
                _CUSTOM: None,  # It tells Emscripten how to link extensions.
                _IMPORTS: listed([self._imports[_FUNCTION][each] for each in imports]),
                _TYPES_OF: listed([types[each - first] for each in (trap, *code)]),
                _GLOBALS: listed([self._globals[each] for each in read]),
                _EXPORTS: listed([*map(renumbered, exports)]),
                _TABLE: b"\x01" + _AT + b"\x01" + END + listed(slots),
                _CODE: listed([*map(sized, (_TRAP, *map(body, code)))]),
            }
        )

    def _items(self, section: int) -> Iterator[Reader]:
        return Reader(self._sections[section]).each()

    def _with(self, new: Mapping[int, bytes | None]) -> "Binary":
        edited = copy.copy(self)
        sections = ((kind, new.get(kind, old)) for kind, old in self._sections.items())
        edited._sections = {kind: each for kind, each in sections if each is not None}
        return Binary(bytes(edited))


def _import(reader: Reader) -> tuple[int, bytes]:
    start = reader.at
    reader.sized(), reader.sized()
    kind = reader.byte()
    if kind not in (_FUNCTION, _GLOBAL):
        raise UnknownLayout("it has a new kind of import")
    reader.number()
    reader.at += kind == _GLOBAL
    return kind, reader.data[start : reader.at]


def _global(reader: Reader) -> bytes:
    """Its type, whether it can change, and the one instruction that gives its first value."""
    start = reader.at
    reader.byte(), reader.byte(), reader.byte(), reader.number()
    reader.expect(END, "global")
    return reader.data[start : reader.at]


def _naming(opcode: int, index: int) -> bytes:
    return bytes([opcode]) + number(index)


def _flagged(body: bytes, flag: int) -> bytes:
    at = after_locals(body)
    return body[:at] + _SET_FLAG + number(flag) + body[at:]
