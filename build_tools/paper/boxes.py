"""A field as it is drawn on paper: a box, a line, a list, or choices to tick.

`data-for` names the field that a part stands for, so that the page can fill it in.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from rollers.fields import Die, Field, MaybeNumber, Number, Option, Pick, Picks, Rows, Switch, Text
from rollers.frame.controls import Node
from rollers.reference import Box

Boxes = Mapping[Field[Any], Box]

_MOST_MARKS = 10
_MOST_CHOICES = 20
_CHOICES_IN_A_HEAD = 3
_LINES = 3
# More than a side holds. A list shows as many as it has room for.
_SPARE_LINES = 36


def drawn(fields: Sequence[Field[Any]], boxes: Boxes) -> list[Field[Any]]:
    return [e for e in fields if e.place != "later" and not boxes.get(e, Box()).left_out]


def shape_of(field: Field[Any]) -> str:
    if isinstance(field, Number | MaybeNumber | Die):
        return "tile"
    if isinstance(field, Switch):
        return "tick"
    if isinstance(field, Pick | Picks) and 0 < len(field.options) <= _MOST_CHOICES:
        return "choices"
    tall = isinstance(field, Rows) or (isinstance(field, Text) and field.lines > 1)
    return "list" if tall else "line"


def tile(field: Field[Any], box: Box) -> Node:
    face: Node = ["div", {"class": "face"}, _slot()]
    if isinstance(field, Die):
        sizes = [field.show(size) for size in field.sizes if size]
        face[2:] = (["span", {"data-option": size}, size] for size in sizes)
    elif isinstance(field, Number):
        few = field.place == "main" and field.low == 0 and field.high <= _MOST_MARKS
        face += [["i", {"data-mark": box.mark}]] * (box.room or field.high * few)
    return ["div", {"data-for": field.name}, _label(field), face, *_hint(field, box)]


def tick(field: Field[Any], box: Box) -> Node:
    chosen = ["span", {"class": "square", "data-option": "true"}, field.label]
    return ["span", {"data-for": field.name}, chosen, *_hint(field, box)]


def line(field: Field[Any], box: Box) -> Node:
    return ["div", {"data-for": field.name}, _label(field), _slot(), *_hint(field, box)]


def choices(field: Pick | Picks, box: Box) -> Node:
    def option(each: Option) -> Node:
        shape = "square" if isinstance(field, Picks) else "round"
        return ["span", {"class": shape, "data-option": each.id}, each.label]

    options = [each for each in field.options if each.id]
    own = {"class": "ticks", "data-for": field.name}
    if box.facts is None:
        return ["div", own, _label(field), *_hint(field, box), *map(option, options)]
    if len(box.facts.rows) != len(options):
        raise ValueError(f"“{box.facts.caption}” needs a row for each option of {field.name}")
    head = ["tr", {}, *(["th", {}, name] for name in (field.label, *box.facts.head))]
    rows = (
        ["tr", {}, ["th", {"scope": "row"}, option(each)], *(["td", {}, cell] for cell in cells)]
        for each, cells in zip(options, box.facts.rows, strict=True)
    )
    return ["div", own, ["table", {}, ["thead", {}, head], ["tbody", {}, *rows]]]


def columns_of(field: Field[Any], boxes: Boxes) -> list[Field[Any]]:
    return drawn(field.columns, boxes) if isinstance(field, Rows) else []


def lines_of(field: Field[Any], boxes: Boxes) -> int:
    usual = field.lines if isinstance(field, Text) else _LINES
    return boxes.get(field, Box()).room or usual


def ruled_list(field: Field[Any], boxes: Boxes) -> Node:
    columns = columns_of(field, boxes)
    widths = " ".join(f"{_width(each)}fr" for each in columns) or "1fr"
    names = (["span", {"data-column": each.name}, _heading(each)] for each in columns)
    return [
        "div",
        {
            "class": "list",
            "data-for": field.name,
            "style": f"--columns:{widths};--lines:{lines_of(field, boxes)}",
        },
        ["div", {}, _label(field), *_hint(field, boxes.get(field, Box()))],
        ["div", {"class": "heads", "hidden": len(columns) < 2}, *names],
        ["div", {"class": "lines"}, ["div", {}, *[["hr", {}]] * _SPARE_LINES]],
    ]


def _heading(column: Field[Any]) -> str:
    options = column.options if isinstance(column, Pick) else ()
    named = 0 < len(options) <= _CHOICES_IN_A_HEAD
    return " / ".join(each.label for each in options) if named else column.label


def _width(column: Field[Any]) -> int:
    return 5 if isinstance(column, Text | Picks) else 4 if isinstance(column, Pick) else 2


def _label(field: Field[Any]) -> Node:
    return ["b", {}, field.label]


def _slot() -> Node:
    return ["span", {"class": "slot", "dir": "auto"}]


def _hint(field: Field[Any], box: Box) -> list[Node]:
    hint = field.hint if box.hint is None else box.hint
    return [["small", {}, hint]] if hint else []
