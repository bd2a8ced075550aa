"""Random tables and moves: what they hold, how they roll, and the chance of each row."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rollers.dice import Dice, Thrown
from rollers.fields import Json
from rollers.notation.odds import distribution
from rollers.notation.parse import parse
from rollers.notation.roll import Rolled, throw
from rollers.notation.weights import Meter, TakesLong, Weights
from rollers.words import InputError, listed, number, quoted, slug, unknown

Cell = Sequence[str | Mapping[str, str]]
"""Words, with {"dice": notation} or {"table": id} wherever something is rolled with them."""

_PATIENCE = 500_000
_MOST_NAMED = 12


class Row(NamedTuple):
    """label: its totals as written. spans: each a lowest and a highest, or None if open."""

    label: str
    spans: Sequence[Sequence[int | None]]
    cells: Sequence[Cell]

    def holds(self, total: int) -> bool:
        return any(
            (low is None or low <= total) and (high is None or total <= high)
            for low, high in self.spans
        )


class RandomTable(NamedTuple):
    """Dice, and a row for every total. With no rows, it is only dice.

    formula: the dice, with {0} for the first of `stats`, and so on.
    apart: its text says to roll for each of its `columns`.
    move: its rows are degrees of success, so each shows its chance.
    at: its "page#anchor".
    """

    id: str
    title: str
    formula: str
    rows: Sequence[Row] = ()
    stats: Sequence[str] = ()
    columns: Sequence[str] = ()
    apart: bool = False
    move: bool = False
    at: str = ""

    @property
    def dice(self) -> str:
        return self.formula.format(*self.stats)

    def notation(self, stats: Sequence[int] = ()) -> str:
        if len(stats) != len(self.stats):
            raise InputError(f"{self.title} needs a number for {listed(self.stats)}.")
        return self.formula.format(*(each if each >= 0 else f"({each})" for each in stats))

    def chances(self, stats: Sequence[int] = ()) -> list[int]:
        """Each row's weight. Its chance is its share of them all."""
        ways = [0] * len(self.rows)
        for total, weight in weights_of(self.notation(stats)).ways.items():
            ways[self.row_for(total)] += weight
        return ways

    def row_for(self, total: int) -> int:
        # A long table nearly always has one row for each face.
        if 0 < total <= len(self.rows) and self.rows[total - 1].holds(total):
            return total - 1
        return next(at for at, row in enumerate(self.rows) if row.holds(total))


class Drawn(NamedTuple):
    """One roll of a table.

    total: of its own dice; where each column is rolled, of the first column's.
    rows: the place of the row that came up, or of one for each column.
    throws: the table's own dice first, then whatever its row rolled.
    """

    total: int
    text: str
    rows: Sequence[int]
    throws: Sequence[Rolled]

    @property
    def dice(self) -> list[Thrown]:
        return [die for each in self.throws for die in each.dice]


class Tables(Mapping[str, RandomTable]):
    """Tables by id, with every table that their rows roll."""

    def __init__(self, tables: Iterable[RandomTable]) -> None:
        self._tables = {table.id: table for table in tables}

    def __getitem__(self, key: str) -> RandomTable:
        return self._tables[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def find(self, name: str) -> RandomTable:
        """By its id, or by a title that only it has."""
        if name in self._tables:
            return self[name]
        wanted = slug(name)
        found = [each for each in self.values() if slug(each.id) == wanted]
        found = found or [each for each in self.values() if slug(each.title) == wanted]
        if len(found) > 1:
            ids = listed((each.id for each in found[:_MOST_NAMED]), "or")
            raise InputError(f"{len(found)} tables are called {quoted(name)}. Name one: {ids}.")
        if not found and len(self) > _MOST_NAMED:
            raise InputError(f"There is no table {quoted(name)}. `tableside table` lists them.")
        if not found:
            raise unknown("table", name, self)
        return found[0]

    def roll(
        self,
        name: str,
        dice: Dice | None = None,
        *,
        stats: Sequence[int] = (),
        apart: bool | None = None,
    ) -> Drawn:
        """apart: whether to roll for each column. By default, as the table's text says."""
        table, dice = self.find(name), dice or Dice()
        width = max(1, len(table.columns))
        apart = table.apart if apart is None else apart
        expression = parse(table.notation(stats))
        throws = [throw(expression, dice) for _ in range(width if apart else 1)]
        total = throws[0].total
        if not table.rows:
            return Drawn(total, number(total), (), throws)
        rows = [table.row_for(each.total) for each in throws]
        cells = [table.rows[rows[at % len(rows)]].cells[at] for at in range(width)]
        said = [self.filled(cell, dice, throws) for cell in cells]
        return Drawn(total, _joined(table.columns, said), rows, throws)

    def filled(self, cell: Cell, dice: Dice, throws: list[Rolled]) -> str:
        """A cell's words, with its dice and tables rolled. Each throw is added to `throws`."""
        words = []
        for part in cell:
            if isinstance(part, str):
                words.append(part)
            elif "dice" in part:
                throws.append(throw(parse(part["dice"]), dice))
                words.append(number(throws[-1].total))
            else:
                drawn = self.roll(part["table"], dice)
                throws += drawn.throws
                words.append(drawn.text)
        return "".join(words)

    def text_of(self, table: RandomTable, row: Row) -> str:
        """A row as it reads before it is rolled."""

        def unrolled(part: str | Mapping[str, str]) -> str:
            if isinstance(part, str):
                return part
            return part["dice"] if "dice" in part else f"[{self[part['table']].title}]"

        return _joined(table.columns, ["".join(map(unrolled, cell)) for cell in row.cells])

    def changed(self, change: Callable[[str], str | Mapping[str, str]]) -> list[RandomTable]:
        """The tables, with `change(id)` wherever a row rolls another."""

        def cell_of(cell: Cell) -> Cell:
            return [e if isinstance(e, str) or "dice" in e else change(e["table"]) for e in cell]

        return [
            table._replace(rows=[e._replace(cells=[*map(cell_of, e.cells)]) for e in table.rows])
            for table in self.values()
        ]

    def needed_for(self, keys: Iterable[str]) -> list[RandomTable]:
        """These tables, and then all that they roll."""
        found = {key: self[key] for key in keys}
        waiting = list(found.values())
        while waiting:
            for key in tables_in(cell for row in waiting.pop().rows for cell in row.cells):
                if key not in found:
                    found[key] = self[key]
                    waiting.append(self[key])
        return list(found.values())


def read_tables(written: Json) -> Tables:
    """From the JSON of a list of tables, in which each record is a list."""
    return Tables(RandomTable(*each)._replace(rows=[Row(*e) for e in each[3]]) for each in written)


def tables_in(cells: Iterable[Cell]) -> Iterator[str]:
    parts = (part for cell in cells for part in cell if not isinstance(part, str))
    return (part["table"] for part in parts if "table" in part)


@lru_cache(maxsize=256)
def weights_of(notation: str) -> Weights:
    try:
        return distribution(parse(notation), Meter(_PATIENCE))
    except TakesLong:
        raise InputError(f"The odds of {notation} take too long to work out.") from None


def _joined(columns: Sequence[str], cells: Sequence[str]) -> str:
    if len(cells) == 1:
        return cells[0]
    pairs = zip(columns, cells, strict=True)
    return " · ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
