"""A worked example's dice and what they changed, drawn by running its rule on its faces."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter

from build_tools.catalog import Book
from build_tools.pages.figures import die
from build_tools.pages.markup import html
from rollers import engine
from rollers.dice import Dice, read_faces
from rollers.frame import messages, telling
from rollers.frame.controls import Node
from rollers.sheets import TABLE, Change, Table
from rollers.words import InputError, number, unknown

_MOST_PIPS = 6


def worked(book: Book, page: str, action: str, *arguments: str) -> str:
    pairs = [each.partition("=")[::2] for each in arguments]
    answers = [value for name, value in pairs if name == "answer"]
    inputs = {name: value for name, value in pairs if name != "answer" and "." not in name}
    faces, expected = read_faces(inputs.pop("dice", "")), inputs.pop("outcome", "")
    table = _table(book, {name: value for name, value in pairs if "." in name})
    found = engine.find_action(book.game, action)
    rolled = engine.roll(found, inputs, Dice(faces, real=True), table, answers)
    if (outcome := rolled.outcome.id) != expected:
        said = f", not “{expected}”" if expected else ". If that is right, say so with outcome="
        raise InputError(f"by the rule, this example's outcome is “{outcome}”{said}.")
    told = telling.open_roll(book.game, rolled, table, reused=False)["told"]
    # The table's own trackers count for a whole party, which an example does not have.
    changes = [_change(each) for each in rolled.changes if each.shown and each.sheet != TABLE]
    return html(
        [
            "div",
            {"class": "worked"},
            *(_hand(label, dice) for label, dice in groupby(told["dice"], itemgetter("label"))),
            ["p", {"class": "worked-answer"}, told["headline"]],
            *([["ul", {"class": "worked-changes"}, *changes]] if changes else []),
        ]
    )


def _table(book: Book, values: Mapping[str, str]) -> Table:
    """values: what the example's sheets hold before the roll, by "sheet.field"."""
    table = engine.set_table(book.game)
    for place, value in values.items():
        key, _, name = place.rpartition(".")
        sheet = table.sheet(key)
        fields = {field.name: field for field in table.fields_of(sheet.kind)}
        if name not in fields:
            raise unknown("field", name, fields)
        table = table.change(sheet, {fields[name]: fields[name].read(value)})
    return table


def _hand(label: str, dice: Iterable[messages.Die]) -> Node:
    items = (
        [
            "li",
            {"data-tone": each["tone"]},
            die(each["sides"], each["face"]),
            *([" ", ["small", {}, f"d{each['sides']}"]] if each["sides"] != 6 else []),
            *([" ", ["small", {"class": "die-note"}, each["note"]]] if each["note"] else []),
        ]
        for each in dice
    )
    return [
        "div",
        {},
        ["small", {}, label],
        ["ol", {"class": "dice", "aria-label": "Dice"}, *items],
    ]


def _change(change: Change) -> Node:
    shown = change.shown or {}
    before, after = values = shown["before"], shown["after"]
    was, now = (number(each) if isinstance(each, int) else each or "empty" for each in values)
    name = ["small", {}, f"{shown['sheet']}: {shown['field']}"]
    pips: list[Node] = []
    if isinstance(before, int) and isinstance(after, int) and 0 <= after < before <= _MOST_PIPS:
        pips = [["i", {"data-lost": at >= after}] for at in range(before)]
    return ["li", {}, name, " ", *pips, ["b", {}, f"{was} → {now}"]]
