"""Reads a page's table as random tables: upright, folded side by side, or lying on its side."""

import re
from collections.abc import Sequence
from contextlib import suppress
from xml.etree.ElementTree import Element

from rollers.book.tables import Row
from rollers.prose.bands import MOST_ROWS, Misfit, plain_dice, spans_of
from rollers.prose.dice import Written
from rollers.prose.inline import said
from rollers.prose.naming import Above, check_unadjusted, named_above, named_in, speaks_of_a_change
from rollers.prose.readings import Reading, Refer, cell_of, table_of

Grid = Sequence[Sequence[Element]]

_ANY_DICE = re.compile(r"(?:(?:die|dice) )?roll(?:ed)?|die|dice|d|")
_ONLY_NAMED_DICE = re.compile(
    r"(?:roll |die |dice )?(?:result|total|score|sum)|#|no\.?|number|range|\d*d\d+ ?\+"
)
_NOT_DICE = re.compile(
    r"\b(?:level|lvl|rank|tier|day|week|month|hour|round|turn|step|phase|price|cost|xp)s?\b",
    re.IGNORECASE,
)
_NO_PLAIN_ROLL = re.compile(
    r"\b(?:damage(?! type)|hit dic?e|hd|modified|adjusted)\b", re.IGNORECASE
)
_WORD = re.compile(r"[^\W\d_]{3}")


def read_grid(table: Element, above: Above, refer: Refer) -> list[Reading]:
    """None at all if it is some other kind of table. Raises Misfit if it nearly rolls."""
    lines = [[cell for cell in row if cell.tag in ("td", "th")] for row in table.iter("tr")]
    if len(lines) > MOST_ROWS + 2:
        raise Misfit(f"it has more than {MOST_ROWS:,} rows, which is the limit")
    grid = [line for line in lines if any(map(said, line))]
    if not grid or any(len(line) != len(grid[0]) for line in grid) or len(grid[0]) < 2:
        return []
    filled = [at for at in range(len(grid[0])) if any(said(line[at]) for line in grid)]
    grid, misfit = [[line[at] for at in filled] for line in grid], None
    for turned in (grid, list(zip(*grid, strict=True))):
        try:
            if readings := _Upright(turned, above, refer).read():
                return readings
        except Misfit as reason:
            misfit = misfit or reason
    if misfit:
        raise misfit
    return []


class _Upright:
    def __init__(self, grid: Grid, above: Above, refer: Refer) -> None:
        self.above, self.refer = above, refer
        top = [*map(said, grid[0])]
        headed = not spans_of(top[0])
        self.head = top if headed else [""] * len(top)
        self.body = [line for line in grid[headed:] if [*map(said, line)] != self.head]

    def read(self) -> list[Reading]:
        if len(self.body) < 2 or len(self.head) < 2:
            return []
        keys = [at for at in range(len(self.head)) if self._holds_totals(at)]
        named = {at: named_in(self.head[at], self.above.habits) for at in keys}
        with_dice = [at for at in keys if named[at]]
        if 0 not in keys:
            if with_dice == [len(self.head) - 1]:
                return [self._reading([[with_dice[0], *range(with_dice[0])]])]
            self._explain()
            return []
        if square := self._square(named[0]):
            return [square]
        alike = [at for at in keys if named[at] or self.head[at] in ("", self.head[0])]
        for width in range(2, len(self.head) // 2 + 1):
            starts = range(0, len(self.head), width)
            if len(self.head) % width == 0 and all(at in alike for at in starts):
                blocks = [list(range(at, at + width)) for at in starts]
                with suppress(Misfit, _NotRandom):
                    return [self._reading(blocks)]
                if all(at in with_dice for at in starts):
                    return self._side_by_side(blocks)
        try:
            return [self._reading([list(range(len(self.head)))])]
        except _NotRandom:
            return []

    def _holds_totals(self, column: int) -> bool:
        """A fold may end early."""
        labels = [said(line[column]) for line in self.body]
        while column and labels and not labels[-1]:
            labels.pop()
        return bool(labels) and all(map(spans_of, labels))

    def _explain(self) -> None:
        labels = [said(line[0]) for line in self.body]
        counts = any(each[:1].isdigit() and "d" not in each.lower() for each in labels)
        if counts and named_in(self.head[0], self.above.habits):
            odd = next(each for each in labels if not spans_of(each))
            if not odd:
                raise Misfit("one of its rows has no total in the first column")
            raise Misfit(f"“{odd[:30]}” is not a total or a range", slip=True)

    def _side_by_side(self, blocks: Sequence[Sequence[int]]) -> list[Reading]:
        """Each has its own dice, unless they were meant as one table and have a fault."""
        try:
            return [self._reading([block]) for block in blocks]
        except Misfit:
            return [self._reading(blocks)]

    def _square(self, dice: Written | None) -> Reading | None:
        """A d66 table with one die down its side, and the other along its top."""
        faces = [*"123456"]
        if not dice or not dice.formula.endswith("66") or self.head[1:] != faces:
            return None
        pairs = [(line, at) for line in self.body for at in range(1, 7)]
        rows = [self._row(f"{said(line[0])}{at}", [line[at]]) for line, at in pairs]
        return Reading(table_of(dice, rows), [[line[at]] for line, at in pairs])

    def _row(self, label: str, cells: Sequence[Element]) -> Row:
        return Row(label, spans_of(label), [cell_of(cell, self.refer) for cell in cells])

    def _reading(self, blocks: Sequence[Sequence[int]]) -> Reading:
        """Each block is its column of totals, and then its columns of results."""
        lines = [[line[at] for at in block] for block in blocks for line in self.body]
        lines = [line for line in lines if said(line[0])]
        rows = [self._row(said(line[0]), line[1:]) for line in lines]
        if len(blocks) > 1:
            order = sorted(range(len(rows)), key=lambda at: _place(rows[at]))
            rows, lines = [rows[at] for at in order], [lines[at] for at in order]
        header, *columns = (self.head[at] for at in blocks[0])
        dice, sure = self._dice(header, columns, rows)
        try:
            table = table_of(dice, rows, columns)
        except Misfit:
            if sure:
                raise
            raise _NotRandom from None
        return Reading(table._replace(apart=len(columns) > 1 and self.above.each_column), lines)

    def _dice(
        self, header: str, columns: Sequence[str], rows: Sequence[Row]
    ) -> tuple[Written, bool]:
        above = self.above
        if dice := named_in(header, above.habits):
            if other := _NO_PLAIN_ROLL.search(header[: dice.start] + header[dice.end :]):
                raise Misfit(f"its header says “{other[0]}”, so it may not hold plain totals")
            check_unadjusted(above.line, above.habits)
            return _in_full(dice, above), True
        kind = header.lower().strip(" :")
        open_to_any = _ANY_DICE.fullmatch(kind)
        if not (open_to_any or _ONLY_NAMED_DICE.fullmatch(kind)):
            if not _NOT_DICE.search(header) and (named := _quietly(above)) and named[1]:
                raise Misfit(f"its first column is headed “{header[:30]}”, and not by its dice")
            raise _NotRandom
        if named := named_above(above):
            return named
        plain = plain_dice(rows)
        if not (plain and open_to_any):
            if plain or kind.endswith("roll"):
                raise Misfit("no dice are named for it")
            raise _NotRandom
        about = " ".join([*above.headings[-1:], *columns])
        worded = any(
            not isinstance(e, str) or _WORD.search(e) for r in rows for c in r.cells for e in c
        )
        if not kind and (_NOT_DICE.search(about) or not worded):
            raise Misfit("no dice are named for it, and it may count levels, days or prices")
        if speaks_of_a_change(above.line):
            raise Misfit("no dice are named for it, and its text changes the roll in words")
        return Written(0, 0, plain), bool(kind)


class _NotRandom(Exception):
    """Nothing suggests that the table was meant to be rolled."""


def _in_full(dice: Written, above: Above) -> Written:
    """The line above may say 2d6 + Nerve, or to keep one of them, where the header is brief."""
    named, own = _quietly(above), re.escape(dice.formula.removeprefix("1"))
    longer = named and named[1] and re.match(rf"1?{own} ?[-+−]|\d*{own}k", named[0].formula)
    return named[0] if named and longer else dice


def _quietly(above: Above) -> tuple[Written, bool] | None:
    try:
        return named_above(above)
    except Misfit:
        return None


def _place(row: Row) -> tuple[bool, int]:
    """A fold may run across or down. 00 comes last."""
    low, high = row.spans[0]
    return low == high == 0 and len(row.label) > 1, low if low is not None else high or 0
