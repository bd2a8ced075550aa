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
from rollers.sheets import Table
from rollers.sides import candidates

Node = list[Json]
_LONGEST_NARROW_LABEL = 16


def control(
    field: Field[Any],
    values: Values,
    table: Table,
    options: Sequence[Option] | None = None,
    row: tuple[Rows, Values] | None = None,
    *,
    chips: bool = False,
) -> Node:
    """The control of `field`, among `values`. `options` are those of a pick that has none.

    row: for a column, its list and the row that it stands in.
    chips: every choice is a chip to tap, and nothing is a drop-down.
    """
    name = f"{row[0].name}.{field.name}" if row else field.name
    value = (row[1] if row else values)[field]
    if isinstance(field, Pick | Picks):
        options = field.options or options or ()
    elif isinstance(field, Die):
        options = [Option(field.show(size), field.show(size)) for size in field.sizes]
    elif isinstance(field, Who):
        options = candidates(field, value, values, table)
    if isinstance(field, Rows):
        kind, parts = "rows", [_rows(field, values, table, chips=chips)]
    else:
        kind, parts = _parts(field, name, value, options or (), chips=chips)
    long_options = any(len(option.label) > _LONGEST_NARROW_LABEL for option in options or ())
    attributes = {
        "class": "field wide" if long_options else "field",
        "data-field": field.name,
        "data-kind": kind,
        "data-chips": chips and kind in ("pick", "who"),
        "data-label": field.label,
        "data-secret": field.secret,
        "data-open": follows_the_table(field),
        "data-keeps": field.keeps,
        "data-acts": isinstance(field, Who) and field.acts and not row,
        "hidden": isinstance(field, Pick | Picks) and not options,
    }
    hint = [["small", {}, field.hint]] if field.hint else []
    return ["div", attributes, *parts, *hint]


def follows_the_table(field: Field[Any]) -> bool:
    """Whether a field's choices depend on the sheets, so that the page must ask for them."""
    if isinstance(field, Rows):
        return any(isinstance(column, Who) for column in field.columns)
    return isinstance(field, Who) or (isinstance(field, Pick | Picks) and not field.options)


def _parts(
    field: Field[Any], name: str, value: Any, options: Sequence[Option], *, chips: bool
) -> tuple[str, list[Node]]:
    if isinstance(field, Number):
        names = [_names(field, value, chips=chips)] if field.names else []
        return "number", [*_stepper(field, name, value, optional=False), *names]
    if isinstance(field, MaybeNumber):
        return "number", _stepper(field.number, name, value, optional=True)
    if isinstance(field, Switch):
        return "switch", [_toggle(name, Option("yes", field.label), value)]
    if isinstance(field, Picks):
        toggles = [_toggle(name, option, option.id in value) for option in options]
        return "picks", [["fieldset", {}, ["legend", {}, field.label], *toggles]]
    if isinstance(field, Text) and not isinstance(field, Who):
        common = {"name": name, "maxlength": field.LONGEST, "dir": "auto", "autocomplete": "off"}
        area = ["textarea", common | {"rows": field.lines}, value]
        line = ["input", common | {"type": "text", "value": value}]
        return "text", [labelled(field.label, area if field.lines > 1 else line)]
    kind, chosen = "who" if isinstance(field, Who) else "pick", field.write(value)
    kinds = {"data-kinds": " ".join(field.kinds)} if isinstance(field, Who) else {}
    if chips:
        return kind, [["fieldset", kinds, ["legend", {}, field.label], *_chips(options, chosen)]]
    return kind, [labelled(field.label, _select({"name": name} | kinds, options, chosen))]


def labelled(label: str, box: Node) -> Node:
    return ["label", {}, ["span", {"class": "label"}, label], box]


def _select(attributes: dict[str, Json], options: Sequence[Option], value: str) -> Node:
    return [
        "select",
        attributes,
        *(["option", {"value": key, "selected": key == value}, label] for key, label in options),
    ]


def _chips(options: Sequence[Option], value: str) -> list[Node]:
    # Radios of one name are one group across a page, so ui/controls.js names each group afresh.
    return [
        [
            "label",
            {"class": "toggle"},
            ["input", {"type": "radio", "value": key, "checked": key == value}],
            ["span", {"dir": "auto"}, label],
        ]
        for key, label in options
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
        "data-demand": field.demand,
    }
    down = {"type": "button", "data-step": -1, "aria-label": f"{field.label} minus 1"}
    up = {"type": "button", "data-step": 1, "aria-label": f"{field.label} plus 1"}
    up["data-plus"] = field.plus or False
    return [
        ["span", {"class": "label", "aria-hidden": "true"}, field.label],
        ["div", {"class": "stepper"}, ["button", down, "−"], ["input", box], ["button", up, "+"]],
    ]


def _names(field: Number, value: int, *, chips: bool) -> Node:
    named = [Option(str(worth), each.capitalize()) for each, worth in field.names.items()]
    attributes = {"data-names": True, "aria-label": f"{field.label} by name"}
    if chips:
        return ["fieldset", attributes, *_chips(named, str(value))]
    return _select(attributes, [Option("", "Other"), *named], str(value))


def _rows(field: Rows, values: Values, table: Table, *, chips: bool) -> Node:
    return [
        "fieldset",
        {"data-most": field.most},
        ["legend", {}, field.label],
        ["ol", {}, *(_row(field, row, values, table, chips=chips) for row in values[field])],
        ["template", {}, _row(field, Values(), values, table, chips=chips)],
        ["button", {"type": "button", "data-add-row": True}, f"Add {field.noun}"],
    ]


def _row(field: Rows, row: Values, values: Values, table: Table, *, chips: bool) -> Node:
    cells = [
        control(column, values, table, row=(field, row), chips=chips)
        for column in field.columns
        if column.place != "later"
    ]
    remove = {"type": "button", "data-remove-row": True, "class": "quiet"}
    return ["li", {"class": "fields"}, *cells, ["button", remove, "Remove"]]
