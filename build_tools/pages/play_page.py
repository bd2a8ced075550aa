"""A game's play screen and the links that lead to its seats, as HTML."""

import json
from collections.abc import Iterator, Mapping

from build_tools.catalog import Book
from build_tools.pages import forms
from build_tools.pages.markup import href
from rollers import engine
from rollers.controls import Node
from rollers.fields import Json, Values
from rollers.pieces import SeatKind
from rollers.screens import form_of, seats_of
from rollers.sheets import TABLE, Sheet

_TABLE_PAGE = "table"


def screen(book: Book, page: str, anchors: Mapping[str, str]) -> Node:
    """`anchors` are further ids for the page, each leading to an action or to the Table page."""
    game = book.game
    actions = {
        action.id: {
            "title": action.title,
            "at": action.at,
            "button": action.button,
            "throws": action.throws,
            "slow": action.slow,
            "asks": [field.name for field in form_of(action).asks],
        }
        for action in game.actions
    }
    attributes = {
        "class": "play",
        "data-play": game.id,
        "data-seats": json.dumps([_seat(book, each) for each in seats_of(game)]),
        "data-actions": json.dumps(actions),
    }
    return [
        "div",
        attributes,
        forms.needs_scripts("Playing needs"),
        ["div", {"class": "screen tool", "data-screen": True}],
        ["aside", {"aria-label": "The rule"}],
        ["div", {"data-anchors": True, "hidden": True}, *_anchors(book, page, anchors)],
        *forms.card_templates(book),
    ]


def seat_links(book: Book, page: str) -> Node:
    def link(place: int, seat: SeatKind) -> Node:
        attributes = {
            "class": "button" if place else "button primary",
            "href": href(page, book.source(f"play#seat-{seat.id}")),
            "data-seat": seat.id,
        }
        return ["a", attributes, f"{'Be the' if seat.kind == TABLE else 'Play a'} {seat.label}"]

    links = (link(*each) for each in enumerate(seats_of(book.game)))
    return ["div", {"class": "seat-links tool"}, *links]


def _seat(book: Book, seat: SeatKind) -> Json:
    table = engine.set_table(book.game)
    kind = table.kinds[seat.kind]
    starts = [
        {
            "values": values.written(kind.fields),
            "lines": kind.describe(Sheet("new", kind.id, values), table),
        }
        for values in ([] if kind.id == TABLE else [*kind.examples.values()] or [Values()])
    ]
    return {"id": seat.id, "label": seat.label, "kind": seat.kind, "starts": starts}


def _anchors(book: Book, page: str, further: Mapping[str, str]) -> Iterator[Node]:
    for seat in seats_of(book.game):
        own = f"seat-{seat.id}"
        yield ["a", {"id": own, "href": f"#{own}", "data-takes": seat.id}, seat.label]
    leads = {f"roller-{action.id}": action.id for action in book.game.actions} | {**further}
    for anchor, target in leads.items():
        if target == _TABLE_PAGE:
            there = href(page, book.source(f"{_TABLE_PAGE}#{anchor}"))
            yield ["a", {"id": anchor, "href": there}, anchor.capitalize()]
        else:
            action = engine.find_action(book.game, target)
            yield [
                "a",
                {"id": anchor, "href": f"#{anchor}", "data-action": action.id},
                action.title,
            ]
