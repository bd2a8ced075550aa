"""A field's form control, as a tree that the builder writes as HTML and the page builds as DOM.

A node is `[tag, attributes, *children]`, and a child is a node or plain text.
"""

from collections.abc import Sequence
from typing import Any

from rollers.fields import (
    Die,
    Field,
    Json,
    MaybeNumber,
    Number,
    Option,
    Pick,
    Picks,
    Rows,
    Switch,
    Text,
    Values,
    Who,
)
from rollers.sheets import NAME, Table

Node = list[Json]
_LONGEST_NARROW_LABEL = 16


def control(
    field: Field[Any],
    value: Any,
    table: Table,
    options: Sequence[Option] | None = None,
    prefix: str = "",
) -> Node:
    """The control of `field`, showing `value`. `options` are those of a pick that has none."""
    name = prefix + field.name
    if isinstance(field, Pick | Picks):
        options = field.options or options or ()
    elif isinstance(field, Die):
        options = [Option(field.show(size), field.show(size)) for size in field.sizes]
    elif isinstance(field, Who):
        options = _sheets(field, table)
    kind, parts = _parts(field, name, value, table, options or ())
    long_options = any(len(option.label) > _LONGEST_NARROW_LABEL for option in options or ())
    attributes = {
        "class": "field wide" if long_options else "field",
        "data-field": field.name,
        "data-kind": kind,
        "data-label": field.label,
        "data-secret": field.secret,
        "data-open": isinstance(field, Pick | Picks) and not field.options,
        "hidden": isinstance(field, Pick | Picks) and not options,
    }
    hint = [["small", {}, field.hint]] if field.hint else []
    return ["div", attributes, *parts, *hint]


def _parts(
    field: Field[Any], name: str, value: Any, table: Table, options: Sequence[Option]
) -> tuple[str, list[Node]]:
    if isinstance(field, Number):
        return "number", _stepper(field, name, value, optional=False)
    if isinstance(field, MaybeNumber):
        return "number", _stepper(field.number, name, value, optional=True)
    if isinstance(field, Switch):
        return "switch", [_toggle(name, Option("yes", field.label), value)]
    if isinstance(field, Picks):
        toggles = [_toggle(name, option, option.id in value) for option in options]
        return "picks", [["fieldset", {}, ["legend", {}, field.label], *toggles]]
    if isinstance(field, Rows):
        return "rows", [_rows(field, value, table)]
    if isinstance(field, Who):
        attributes = {"name": name, "data-kinds": " ".join(field.kinds)}
        return "who", [labelled(field.label, _select(attributes, options, value))]
    if isinstance(field, Text):
        common = {"name": name, "maxlength": field.LONGEST, "dir": "auto", "autocomplete": "off"}
        area = ["textarea", common | {"rows": field.lines}, value]
        line = ["input", common | {"type": "text", "value": value}]
        return "text", [labelled(field.label, area if field.lines > 1 else line)]
    return "pick", [labelled(field.label, _select({"name": name}, options, field.write(value)))]


def _sheets(field: Who, table: Table) -> list[Option]:
    """Nobody and the examples. The page adds the saved sheets."""
    nobody = [] if field.nobody is None else [Option("", field.nobody)]
    kinds = [table.kinds[kind] for kind in field.kinds if field.examples]
    return nobody + [
        Option(key, values[NAME]) for kind in kinds for key, values in kind.examples.items()
    ]


def labelled(label: str, box: Node) -> Node:
    return ["label", {}, ["span", {"class": "label"}, label], box]


def _select(attributes: dict[str, Json], options: Sequence[Option], value: str) -> Node:
    return [
        "select",
        attributes,
        *(["option", {"value": key, "selected": key == value}, label] for key, label in options),
    ]


def _toggle(name: str, option: Option, checked: bool) -> Node:
    box = ["input", {"type": "checkbox", "name": name, "value": option.id, "checked": checked}]
    return ["label", {"class": "toggle"}, box, ["span", {}, option.label]]


def _stepper(field: Number, name: str, value: int | None, *, optional: bool) -> list[Node]:
    # type=number drops a pasted "−1" without a word, so this is text with a numeric keypad.
    box = {
        "type": "text",
        "inputmode": "numeric",
        "autocomplete": "off",
        "name": name,
        "value": "" if value is None else str(value),
        "aria-label": field.label,
        "data-low": field.low,
        "data-high": field.high,
        "data-optional": optional,
    }
    down, up = (
        [
            "button",
            {"type": "button", "data-step": step, "aria-label": f"{field.label} {word}"},
            sign,
        ]
        for step, word, sign in ((-1, "minus 1", "−"), (1, "plus 1", "+"))
    )
    parts: list[Node] = [
        ["span", {"class": "label", "aria-hidden": "true"}, field.label],
        ["div", {"class": "stepper"}, down, ["input", box], up],
    ]
    if field.names:
        named = [Option(str(worth), each.capitalize()) for each, worth in field.names.items()]
        attributes = {"data-names": True, "aria-label": f"{field.label} by name"}
        parts.append(_select(attributes, [Option("", "Other"), *named], str(value)))
    return parts


def _rows(field: Rows, rows: Sequence[Values], table: Table) -> Node:
    return [
        "fieldset",
        {"data-most": field.most},
        ["legend", {}, field.label],
        ["ol", {}, *(_row(field, row, table) for row in rows)],
        ["template", {}, _row(field, Values(), table)],
        ["button", {"type": "button", "data-add-row": True}, f"Add {field.noun}"],
    ]


def _row(field: Rows, row: Values, table: Table) -> Node:
    cells = [
        control(column, row[column], table, prefix=f"{field.name}.")
        for column in field.columns
        if column.place != "later"
    ]
    remove = {"type": "button", "data-remove-row": True, "class": "quiet"}
    return ["li", {"class": "fields"}, *cells, ["button", remove, "Remove"]]
