"""Laying out text for a terminal."""

import sys
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import TextIO

_WIDTH = 100
_BAR = 40
_ASCII = dict(
    zip("−–—“”‘’×÷≥≤…→⇄█·", [*"---\"\"''x/", ">=", "<=", "...", "->", "<>", *"#-"], strict=True)
)


def printable(text: str, stream: TextIO) -> str:
    """`text` with a plain stand-in for each sign that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    lacking = {each for each in set(text) if not each.encode(encoding, "ignore")}
    return text.translate({ord(each): _stand_in(each) for each in lacking})


def warn(lines: Sequence[str]) -> None:
    for line in lines if sys.stderr else ():
        print(printable(line, sys.stderr), file=sys.stderr, flush=True)


def columns(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    """Rows with their cells lined up. The columns numbered in `right` align to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if place in right else cell.ljust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def bar(ways: int, most: int) -> str:
    """A histogram's bar, full length at `most`."""
    return "█" * ((2 * _BAR * ways + most) // (2 * most))


def wrapped(lead: str, text: str) -> str:
    """`text` after `lead`, with further lines indented to match."""
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )


def _stand_in(sign: str) -> str:
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _ASCII.get(sign) or unaccented or "?"
