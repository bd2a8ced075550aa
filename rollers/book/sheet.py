"""A sheet that its author declared in settings, as the fields and the maker that Python gives."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rollers.book.tables import Cell, Tables
from rollers.dice import Dice
from rollers.fields import Field, Number, Rows, Text, Values
from rollers.making import Changes, Line, several
from rollers.notation.parse import parse
from rollers.notation.roll import throw
from rollers.words import number, signed, slug

KIND = "character"
LARGEST = 1_000_000
ITEM = Text("item", "Item")

_LONG_TEXT = 4  # Lines.


class Box(NamedTuple):
    """One line of the settings.

    labels: one, or several stats among which `numbers` are shared out.
    dice: what a stat is, or the most that a track holds, with {0} for the first of `uses`.
    numbers: for a track, what it starts at, if that is not full.
    cells: what fills a text, or each item of a list. Where that goes by the text of the box that
        it `follows`, they are listed under each such text. Otherwise, they are under "".
    uses: the names of the fields that it is worked out from.
    """

    kind: Literal["stat", "track", "text", "long text", "list"]
    labels: Sequence[str]
    dice: str = ""
    numbers: Sequence[int] = ()
    cells: Mapping[str, Sequence[Cell]] = {}
    follows: str = ""
    uses: Sequence[str] = ()

    @property
    def label(self) -> str:
        return ", ".join(self.labels)


class Track(NamedTuple):
    now: Number
    most: Number


def number_field(label: str) -> Number:
    return Number(slug(label), label, low=-LARGEST, high=LARGEST)


def track_of(box: Box) -> Track:
    name, label = slug(box.label), box.label
    most = Number(f"{name}-at-most", f"{label} at most", low=0, high=LARGEST, place="more")
    return Track(Number(name, label, low=0, high=LARGEST), most)


def text_field(box: Box) -> Text:
    return Text(slug(box.label), box.label, lines=_LONG_TEXT if box.kind == "long text" else 1)


def list_field(box: Box) -> Rows:
    return Rows(slug(box.label), box.label, [ITEM], noun="line")


def fields_of(box: Box) -> Sequence[Field[Any]]:
    if box.kind == "stat":
        return [*map(number_field, box.labels)]
    if box.kind == "track":
        return track_of(box)
    return [list_field(box) if box.kind == "list" else text_field(box)]


def lines_of(boxes: Sequence[Box], tables: Tables) -> list[Line]:
    """In their order, except that a sum waits for all that it uses."""
    owners = {field.name: box for box in boxes for field in fields_of(box)}
    lines: dict[str, Line] = {}

    def add(box: Box) -> None:
        if box.label not in lines:
            used = [owners[name] for name in box.uses]
            for each in used:
                add(each)
            lines[box.label] = _line(box, tables, [slug(each.label) for each in used])

    for box in boxes:
        add(box)
    return [*lines.values()]


def _line(box: Box, tables: Tables, follows: Sequence[str]) -> Line:
    if box.kind == "stat" and not box.dice:
        return _shared_line(box)
    if box.kind in ("stat", "track"):
        line = _stat_line(box) if box.kind == "stat" else _track_line(box)
        return line._replace(fixed="d" not in box.dice.lower(), follows=follows, worked_out=True)
    parts = (part for cells in box.cells.values() for cell in cells for part in cell)
    return _words_line(box, tables)._replace(fixed=all(isinstance(each, str) for each in parts))


def _total(box: Box, dice: Dice, values: Values) -> int:
    used = (f"({values[number_field(name)]})" for name in box.uses)
    total = throw(parse(box.dice.format(*used)), dice).total
    return max(0 if box.kind == "track" else -LARGEST, min(total, LARGEST))


def _stat_line(box: Box) -> Line:
    stat = number_field(box.label)
    return Line(
        stat.name,
        stat.label,
        lambda dice, values: {stat: _total(box, dice, values)},
        lambda values: number(values[stat]),
        lambda _, typed: {stat: stat.read(typed)},
    )


def _shared_line(box: Box) -> Line:
    stats = [*map(number_field, box.labels)]
    show = signed if min(box.numbers) < 0 else number
    return Line(
        slug(box.label),
        "Stats",
        lambda dice, _: dict(zip(stats, several(dice, box.numbers, len(stats)), strict=True)),
        lambda values: ", ".join(f"{each.label} {show(values[each])}" for each in stats),
    )


def _track_line(box: Box) -> Line:
    now, most = track_of(box)

    def filled(to: int) -> Changes:
        return {most: to, now: min([to, *box.numbers])}

    line = Line(
        now.name,
        now.label,
        lambda dice, values: filled(_total(box, dice, values)),
        lambda values: f"{values[now]} of {values[most]}" if box.numbers else str(values[most]),
    )
    return line if box.numbers else line._replace(put=lambda _, typed: filled(now.read(typed)))


def _words_line(box: Box, tables: Tables) -> Line:
    text, rows, leader = text_field(box), list_field(box), Text(box.follows, "")

    def roll(dice: Dice, values: Values) -> Changes:
        cells = box.cells.get(values[leader])
        if cells is None:
            # The player has typed over the line that this one follows.
            return {}
        said = [tables.filled(cell, dice, []).strip()[: Text.LONGEST] for cell in cells]
        if box.kind == "list":
            return {rows: tuple(Values({ITEM: each}) for each in said)}
        return {text: " ".join(said)}

    line = Line(text.name, text.label, roll, lambda values: values[text], follows=[box.follows])
    if box.kind == "list":
        return line._replace(words=lambda values: items_in_words(values[rows]))
    return line._replace(put=lambda _, typed: {text: text.read(typed)})


def items_in_words(rows: Sequence[Values]) -> str:
    return " · ".join(row[ITEM] for row in rows)
