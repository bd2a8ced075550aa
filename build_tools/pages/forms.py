"""Rollers, sheets and the log, as HTML that reads before any script or Python has loaded."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from urllib.parse import urlencode

from build_tools.catalog import Book
from build_tools.pages.markup import href
from rollers import engine
from rollers.fields import Die, Option, Pick, Values
from rollers.frame import messages, real_dice, telling
from rollers.frame.controls import Node, control, labelled
from rollers.model import Action, Ruling
from rollers.sheets import NAME, TABLE, SheetKind, Sitting, Table
from rollers.words import InputError, slug


def roller(
    book: Book, action: Action, presets: Mapping[str, str], page: str, *, shut: bool = False
) -> Node:
    """An action's form with its first odds. Presets stay in view; `dice` presets real dice.

    shut: it is only a "Roll it" button, and its form stays out of the page until that is tapped.
    """
    table = _blank_table(book)
    given = {slug(name): value for name, value in presets.items() if name != "dice"}
    inputs, adaptation = engine.read_inputs(action, given, table, forgiving=True)
    main: list[Node] = []
    more: list[Node] = []
    for field in action.fields:
        if field.place != "later" or field.name in given:
            node = control(field, inputs, table, adaptation.options.get(field))
            in_view = field.place == "main" or field.name in given
            node[1] |= {
                "data-filled": field in adaptation.fills,
                "data-preset": field.name in given,
                "data-folded": not in_view,
            }
            (main if in_view else more).append(node)
    if action.throws:
        hint = real_dice.action_hint(action, inputs, table)
        more.append(_real_dice(presets.get("dice", ""), hint))
    summary = "Real dice and options" if action.throws else "Options"
    folded = _folded(summary if len(more) > 1 or not action.throws else "Real dice", more)
    folded[1]["open"] = "dice" in presets
    odds, blocked = telling.outlook(action, inputs, table)
    if blocked and not action.tracker:
        raise InputError(blocked)
    waits = {"data-blocked": True, "aria-disabled": "true"} if blocked else {}
    form = [
        "form",
        # A dialog form goes nowhere when it is submitted before the scripts arrive.
        {"method": "dialog", "novalidate": True, "aria-label": action.title},
        ["div", {"class": "fields"}, *main],
        *([folded] if more else []),
        _odds(odds),
        ["p", {"class": "problem waits", "role": "alert"}, blocked],
        ["button", {"type": "submit", "class": "primary", **waits}, action.button],
        ["output", {"aria-live": "off"}],
    ]
    rule = ["a", {"href": href(page, book.source(action.at))}, "Rule"]
    name, mark = f"{book.game.id}/{action.id}", "data-tracker" if action.tracker else "data-roller"
    attributes = {
        "class": "roller",
        "id": slug(" ".join(["roller", action.id, *presets.values()])),
        **({"data-shut": True} if shut else {mark: name}),
        "data-place": f"{name}?{urlencode(presets)}",
        "data-slow": action.slow,
        # A front page's roller and a worked example must spend nothing of the reader's.
        "data-sample": (book.has_screen and page == book.source("index")) or given.get("who") == "",
    }
    picked = (each for each in action.fields if isinstance(each, Pick) and each.name in given)
    subject = next((each.show(inputs[each]) for each in picked if each.options), action.title)
    verb = "Roll it" if action.throws else "Open"
    opener = [
        "button",
        {"type": "button", "class": "roll-it tool", "data-opens": mark},
        *(["b", {}, verb], " ", ["span", {}, subject]),
    ]
    heading = ["p", {"class": "roller-title"}, ["strong", {}, action.title], rule]
    body = [["template", {}, form]] if shut else [needs_scripts("This roller needs"), form]
    return ["div", attributes, opener, heading, *body]


def sheets(book: Book) -> Node:
    """A template for each kind of sheet, and the buttons that add one."""
    kinds = book.game.sheets
    starts = {
        f"{kind.id}/{key}": values.written(kind.fields)
        for kind in kinds
        for key, values in {"": Values(), **kind.examples}.items()
    }
    attributes = {"class": "sheets", "data-sheets": book.game.id, "data-starts": json.dumps(starts)}
    return [
        "div",
        attributes,
        needs_scripts("Sheets need"),
        ["div", {"class": "party tool"}],
        ["div", {"class": "cards", "data-cards": True}],
        *(_adder(kind, _blank_table(book)) for kind in kinds if kind.id != TABLE),
        *card_templates(book),
    ]


def card_templates(book: Book) -> list[Node]:
    """A template for each kind of sheet, from which the page makes its cards."""
    return [_card(kind, _blank_table(book)) for kind in book.game.sheets]


def log(book: Book) -> Node:
    return ["div", {"class": "log", "data-log": book.game.id}, needs_scripts("The log needs")]


def reading_switch(book: Book, ruling: Ruling) -> Node:
    box = ["input", {"type": "checkbox", "data-reading": f"{book.game.id}/{ruling.id}"}]
    label = ["span", {}, f"Our table uses the other reading of {ruling.id}"]
    return ["div", {"class": "tool"}, ["label", {"class": "toggle"}, box, label]]


def _blank_table(book: Book) -> Table:
    return Table(book.game.sheets, sitting=Sitting(examples=False))


def needs_scripts(subject: str) -> Node:
    words = f"{subject} JavaScript in a recent browser, and the site opened from a web address."
    return ["p", {"class": "needs-scripts"}, words]


def _folded(summary: str, controls: Sequence[Node]) -> Node:
    fields = ["div", {"class": "fields"}, *controls]
    return ["details", {"class": "more"}, ["summary", {}, summary], fields]


def _real_dice(faces: str, hint: str) -> Node:
    box = {"type": "text", "name": "dice", "autocomplete": "off", "value": faces}
    label = labelled("Real dice", ["input", box])
    return ["div", {"class": "field wide", "data-real-dice": True}, label, ["small", {}, hint]]


def _odds(chances: Sequence[messages.Chance]) -> Node:
    items = [
        [
            "li",
            {"data-tone": each["tone"], "data-chance": each["id"]},
            ["b", {}, each["percent"]],
            f" {each['label']} ",
            ["small", {}, each["fraction"]],
        ]
        for each in chances
    ]
    return ["ul", {"class": "odds", "aria-label": "Exact odds"}, *items]


def _adder(kind: SheetKind, table: Table) -> Node:
    starts = [Option(key, values[NAME]) for key, values in kind.examples.items()]
    start = Pick("start", f"New {kind.label} from", [Option("", "A blank sheet"), *starts])
    chips = control(start, Values(), table, chips=True)
    button = ["button", {"type": "button"}, f"Add {kind.label}"]
    return ["div", {"class": "adder tool", "data-add": kind.id}, chips, button]


def _card(kind: SheetKind, table: Table) -> Node:
    def controls(*, counters: bool) -> list[Node]:
        fields = [
            field
            for field in kind.fields
            if field.place != "later"
            and counters == (field.place == "main" and field.name != "name")
        ]
        nodes: list[Node] = []
        for dice, run in groupby(fields, lambda field: isinstance(field, Die)):
            drawn = [control(field, Values(), table, chips=True) for field in run]
            together = dice and len(drawn) > 1
            nodes += [["div", {"class": "sheet-dice"}, *drawn]] if together else drawn
        return nodes

    editor = controls(counters=False)
    card = [
        "section",
        {"class": "card"},
        ["p", {"class": "card-title"}, ["strong", {"dir": "auto"}], ["small", {}, kind.label]],
        ["div", {"class": "fields counters"}, *controls(counters=True)],
        ["p", {"class": "problem", "role": "alert"}],
        ["ul", {"class": "notes"}],
        *([_folded("Whole sheet", editor)] if editor else []),
    ]
    return ["template", {"data-card": kind.id}, card]
