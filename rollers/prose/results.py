"""What the results of a move share: a list to choose from, a hit, or "either way"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from rollers.book.tables import Cell, Row
from rollers.prose.bands import spans_of

HIT = "hit"
EITHER_WAY = re.compile(r"\b(?:Either way|In either case)\b.+")

_PICKS = r"(?i:\b(?:pick|choose|select|ask) (?:all )?(?:\d|one|two|three|four|all)\b)"
_ENDS_ON_A_PICK = re.compile(rf"{_PICKS}(?: \w+)?[.:]?$")
_OWN_OPTIONS = re.compile(rf"{_PICKS}(?: \w+)?: (.+)")
_FORKS = re.compile(r"\b(?:or|if|may|can)\b|•")


def offering(cells: Sequence[Cell], options: Cell) -> list[Cell]:
    """The options go to each result that says to pick, and to a last one that leads up to them."""
    *earlier, last = (_with_options(cell, options) for cell in cells)
    return [*earlier, [*cells[-1], " ", *options] if _end(cells[-1]).endswith(":") else last]


def rows_of(bands: Sequence[str], cells: Sequence[Cell]) -> tuple[list[Row], list[int]]:
    """The rows, and which result each is. What a hit gives is part of every result but a miss."""
    cells = _shared(cells)
    rows = [Row(band, spans_of(band), [cell]) for band, cell in zip(bands, cells, strict=True)]
    hit = next((at for at, row in enumerate(rows) if row.label.lower() == HIT), None)
    if hit is None:
        return rows, list(range(len(rows)))
    ends = [high for row in rows for low, high in row.spans if low is not None]
    for at, row in enumerate(rows):
        if any(low is not None for low, _ in row.spans):
            rows[at] = row._replace(cells=[[*cells[hit], " ", *cells[at]]])
    if ends and None not in ends:
        top = 1 + max(each for each in ends if each is not None)
        rows[hit] = Row(f"{top}+", [(top, None)], [cells[hit]])
    order = [at for at, row in enumerate(rows) if at != hit or row.spans]
    return [rows[at] for at in order], order


def _shared(cells: Sequence[Cell]) -> list[Cell]:
    shared = list(cells)
    own = [(at, e[1]) for at, cell in enumerate(cells) if (e := _OWN_OPTIONS.search(_end(cell)))]
    # A result picks from the next options after it, or else from the last.
    for at, options in own:
        reach = len(cells) if at == own[-1][0] else at
        shared[:reach] = [_with_options(cell, [options]) for cell in shared[:reach]]
    words = "".join(e for e in cells[1] if isinstance(e, str)) if len(cells) > 1 else ""
    both = EITHER_WAY.search(words)
    # After "they flee or fight", those are the two ways.
    if both and not _FORKS.search(words, 0, both.start()):
        shared[0] = [*shared[0], " ", both[0]]
    return shared


def _with_options(cell: Cell, options: Cell) -> Cell:
    if not _ENDS_ON_A_PICK.search(_end(cell)):
        return cell
    return [*cell, " " if _end(cell)[-1] in ".:" else ": ", *options]


def _end(cell: Cell) -> str:
    """Its words, after anything that is rolled with them."""
    words = takewhile(lambda part: isinstance(part, str), reversed(cell))
    return "".join(map(str, reversed([*words])))
