"""Reading and writing WebAssembly's numbers, lists and instructions."""

import re
from collections.abc import Iterator, Sequence

UNREACHABLE, END = b"\x00", b"\x0b"
CALL, GLOBAL_GET, GLOBAL_SET, I32_CONST = 0x10, 0x23, 0x24, 0x41
_BR_TABLE = 0x0E
_LOADS_AND_STORES = range(0x28, 0x3F)
_OPENS_A_BLOCK = {0x02, 0x03, 0x04, 0x06}  # block, loop, if, try
_ENDS_A_BLOCK = {0x0B, 0x18}  # end, delegate
_STARTS_AN_ARM = {0x05, 0x07, 0x19}  # else, catch, catch_all
_STEERS = {*range(0x0A), 0x0B, 0x0C, 0x0D, 0x0E, 0x0F, 0x18, 0x19}

_NUMBER = rb"[\x80-\xff]*+."
# Every instruction that Pyodide uses but `br_table`, by what follows its first byte. Only `call`
# may name a function, because no other is given the function's new number.
_INSTRUCTION = b"|".join(
    (
        rb"[\x02-\x04\x06-\x09\x0c\x0d\x10\x18\x20-\x26\x3f-\x42\xd0]" + _NUMBER,
        rb"[\x00\x01\x05\x0b\x0f\x19-\x1b\x45-\xc4\xd1]",
        rb"[\x11\x28-\x3e]" + _NUMBER * 2,
        rb"\x43.{4}|\x44.{8}|\x1c\x01.",
        rb"\xfc(?:[\x00-\x07]|[\x0b\x0f-\x11].|\x0a..)",
    )
)
_ONE = re.compile(_INSTRUCTION, re.DOTALL)
_MANY = re.compile(b"(?:%s)*+" % _INSTRUCTION, re.DOTALL)


class UnknownLayout(ValueError):
    """The binary is not made as the pinned Pyodide's is."""


class Reader:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def number(self) -> int:
        value = shift = 0
        while (part := self.byte()) & 0x80:
            value, shift = value | (part & 0x7F) << shift, shift + 7
        return value | part << shift

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.data[self.at - size : self.at]

    def each(self) -> Iterator["Reader"]:
        """This reader, once for each item of the list that it stands at."""
        return (self for _ in range(self.number()))

    def expect(self, wanted: bytes, what: str) -> None:
        if bytes(self.byte() for _ in wanted) != wanted:
            raise UnknownLayout(f"it has a new kind of {what}")


def number(value: int, *, signed: bool = False) -> bytes:
    parts = []
    while value >= (0x40 if signed else 0x80):
        parts.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*parts, value])


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def listed(items: Sequence[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def after_locals(body: bytes) -> int:
    """Where a function's first instruction is."""
    reader = Reader(body)
    for each in reader.each():  # So many, of a type.
        each.number(), each.byte()
    return reader.at


def instructions(body: bytes) -> list[bytes]:
    found: list[bytes] = []
    at = after_locals(body)
    while (run := _MANY.match(body, at)) and run.end() < len(body):
        found += _ONE.findall(body, at, run.end())
        reader = Reader(body, run.end())
        reader.expect(bytes([_BR_TABLE]), "instruction")
        for _ in range(reader.number() + 1):
            reader.number()
        found.append(body[run.end() : (at := reader.at)])
    return found + _ONE.findall(body, at)


def operand(instruction: bytes) -> int:
    return Reader(instruction, 1).number()


def address_in(instruction: bytes) -> int | None:
    """The constant that this could use as an address."""
    reader = Reader(instruction, 1)
    if instruction[0] in _LOADS_AND_STORES:
        reader.number()  # Its alignment.
    elif instruction[0] != I32_CONST or instruction[-1] & 0x40:  # The sign.
        return None
    return reader.number()


def trapping_at(code: Sequence[bytes], doomed: set[bytes]) -> list[bytes]:
    """The same code with a trap for each doomed instruction, and for all that can only lead to it.

    What follows a trap in its block can never run, so that goes too.
    """
    kept: list[bytes] = []
    skipping = 0  # How many blocks must end before code can run again.
    for each in code:
        if skipping:
            skipping += (each[0] in _OPENS_A_BLOCK) - (each[0] in _ENDS_A_BLOCK)
            if skipping == 1 and each[0] in _STARTS_AN_ARM:
                skipping = 0
            if not skipping:
                kept.append(each)
        elif each in doomed:
            while kept and kept[-1][0] not in _STEERS:
                kept.pop()
            kept.append(UNREACHABLE)
            skipping = 1
        else:
            kept.append(each)
    return kept
