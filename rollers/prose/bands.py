"""The totals that a row stands for, as books write them, and whether rows fit their dice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from rollers.book.tables import Cell, RandomTable, Row, weights_of
from rollers.words import InputError, listed, number, tidy

Span = tuple[int | None, int | None]

MOST_ROWS = 10_000
MISS = "miss"

_NUMBER = r"[-−–+]?\d{1,9}"
_MORE = r" ?\+(?!\d)| (?:or|and) (?:more|higher|above|over|up|better|greater)\b"
_LESS = r"[-−–](?! ?\d)| (?:or|and) (?:less|lower|below|under|fewer)\b"
_TO = r" ?(?:[-−–—‒~]|\.\.\.?|…) ?| to | through "
BAND = rf"(?:[≤≥]|[<>]=?|up to) ?{_NUMBER}|{_NUMBER}(?:(?:{_TO}){_NUMBER}|{_MORE}|{_LESS})?"
_BAND = re.compile(
    rf"(?P<sign>[≤≥]|[<>]=?|up to)? ?(?P<low>{_NUMBER})"
    rf"(?:(?:{_TO})(?P<high>{_NUMBER})|(?P<more>{_MORE})|(?P<less>{_LESS}))?",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r" ?[,/;&] ?(?:or |and )?| (?:or|and) (?=[-−–+]?\d)")
_AS_WELL = re.compile(
    r"\b(?:also|as well|in addition|as (?:on |for )?(?:an? )?\d+\+)", re.IGNORECASE
)
_PLAIN_DICE = {
    **{(1, sides): f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)},
    (2, 12): "2d6",
    (3, 18): "3d6",
}
_NO_RESULT = "The text gives no result for this total."
_MOST_NAMED = 6


class Misfit(Exception):
    """Why rows do not roll. slip: the author meant them to, so it deserves a warning."""

    def __init__(self, reason: str, *, slip: bool = False) -> None:
        super().__init__(reason)
        self.slip = slip


def spans_of(label: str) -> list[Span]:
    """None at all, if this is no list of totals."""
    spans = [_span(each) for each in _BETWEEN.split(label.strip().rstrip(".:)*†").strip())]
    return [each for each in spans if each] if all(spans) else []


def plain_dice(rows: Sequence[Row]) -> str:
    """The dice that rows with no dice named can only mean, or ""."""
    ends = [end for row in _with_zero_as(100, rows) for span in row.spans for end in span]
    totals = [end for end in ends if end is not None]
    rising = len(totals) == len(ends) and totals == sorted(totals)
    return _PLAIN_DICE.get((totals[0], totals[-1]), "") if rising else ""


def fitted(table: RandomTable) -> RandomTable:
    """The table, once every total finds exactly one of its rows. Raises Misfit."""
    if len(table.rows) > MOST_ROWS:
        raise Misfit(f"it has more than {MOST_ROWS:,} rows, which is the limit", slip=True)
    try:
        ways, out_of = weights_of(table.notation([0] * len(table.stats)))
    except InputError as error:
        raise Misfit(str(error).rstrip("."), slip=True) from None
    if sum(ways.values()) != out_of:
        raise Misfit(f"{table.dice} has no highest total")
    totals, rows = list(ways), table.rows
    if totals[0] == 1 and len(totals) == out_of in (10, 100, 1000) and not table.stats:
        rows = _with_zero_as(out_of, rows)
    if any(
        low is not None and high is not None and low > high for e in rows for low, high in e.spans
    ):
        raise Misfit("one of its ranges runs backwards", slip=True)
    if table.move:
        rows = _with_every_total(_in_steps(rows), any_total=bool(table.stats))
    if table.stats:
        # Between two ends, every total is like the next.
        ends = {end for row in rows for span in row.spans for end in span if end is not None}
        totals = sorted({end + step for end in ends for step in (-1, 0, 1)})
    _check_cover(table.dice, totals, rows)
    return table._replace(rows=rows)


def _span(written: str) -> Span | None:
    found = _BAND.fullmatch(written)
    if not found or (found["sign"] and found.end("low") < len(written)):
        return None
    low = int(tidy(found["low"]))
    signs: dict[str, Span] = {
        **dict.fromkeys(("≤", "<=", "up to"), (None, low)),
        **dict.fromkeys(("≥", ">="), (low, None)),
        "<": (None, low - 1),
        ">": (low + 1, None),
    }
    if found["sign"]:
        return signs[found["sign"].lower()]
    if found["more"] or found["less"]:
        return (low, None) if found["more"] else (None, low)
    high = int(tidy(found["high"] or found["low"]))
    # A book that counts down writes 6–4. One that ends on 00 writes 96–00.
    return (low, high) if high == 0 < low else (min(low, high), max(low, high))


def _with_zero_as(sides: int, rows: Sequence[Row]) -> list[Row]:
    """A d10 prints its 10 as 0, and percentile dice their 100 as 00."""
    if any(row.holds(sides) for row in rows):
        return list(rows)

    def read(low: int | None, high: int | None) -> list[Span]:
        if high == 0 and low is not None:
            return [(low or sides, sides)]
        return [(1, high), (sides, sides)] if low == 0 else [(low, high)]

    return [row._replace(spans=[new for old in row.spans for new in read(*old)]) for row in rows]


def _in_steps(rows: Sequence[Row]) -> list[Row]:
    """Of two results such as 10+ and 12+, the lower stops where the higher starts."""
    rows = list(rows)
    spans = ((at, row.spans[0]) for at, row in enumerate(rows) if len(row.spans) == 1)
    steps = sorted((low, at) for at, (low, high) in spans if low is not None and high is None)
    for (low, at), (higher, above) in pairwise(steps):
        if low < higher:
            pairs = zip(rows[at].cells, rows[above].cells, strict=True)
            cells = [[*first, " ", *more] if _adds(more) else more for first, more in pairs]
            rows[at] = rows[at]._replace(spans=[(low, higher - 1)])
            rows[above] = rows[above]._replace(cells=cells)
    return rows


def _adds(cell: Cell) -> bool:
    return any(isinstance(part, str) and _AS_WELL.search(part) for part in cell)


def _with_every_total(rows: Sequence[Row], *, any_total: bool) -> list[Row]:
    """A move may call its lowest result a miss. With a stat, any total can come up."""
    lows = [low for row in rows for low, _ in row.spans]
    highs = [high for row in rows for _, high in row.spans]
    blank = [[_NO_RESULT], *[[""]] * (len(rows[0].cells) - 1)]
    added = list(rows)
    if None not in lows:
        under = min(each for each in lows if each is not None) - 1
        if not all(row.spans for row in rows):
            added = [row._replace(spans=row.spans or [(None, under)]) for row in rows]
        elif any_total:
            added.append(Row(f"{number(under)} or less", [(None, under)], blank))
    if None not in highs and any_total:
        over = max(each for each in highs if each is not None) + 1
        added.append(Row(f"{number(over)} or more", [(over, None)], blank))
    return added


def _check_cover(dice: str, totals: Sequence[int], rows: Sequence[Row]) -> None:
    steps, unreached = [0] * (len(totals) + 1), []
    for row in rows:
        reach = [
            (
                0 if low is None else bisect_left(totals, low),
                len(totals) if high is None else bisect_right(totals, high),
            )
            for low, high in row.spans
        ]
        for first, past in reach:
            steps[first] += 1
            steps[past] -= 1
        if all(first == past for first, past in reach):
            unreached.append(row.label)
    count, gaps, overlaps = 0, list[int](), list[int]()
    for total, step in zip(totals, steps, strict=False):
        count += step
        if count != 1:
            (overlaps if count else gaps).append(total)
    if gaps:
        raise Misfit(f"it has no row for {_some([*map(number, gaps)])} on {dice}", slip=True)
    if overlaps:
        raise Misfit(f"it has two rows for {_some([*map(number, overlaps)])} on {dice}", slip=True)
    if unreached:
        raise Misfit(f"{dice} alone never gives {_some(unreached)}")


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names, "or")
