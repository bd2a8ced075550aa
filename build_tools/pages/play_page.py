"""A game's play screen, as HTML."""

import json
from collections.abc import Iterator, Mapping

from build_tools.catalog import Book
from build_tools.pages import forms
from build_tools.pages.markup import href
from build_tools.pages.tonight import RUN
from rollers import engine
from rollers.fields import Json
from rollers.frame.controls import Node
from rollers.frame.drafts import makers_of
from rollers.frame.screens import form_of, seats_of
from rollers.sheets import TABLE

_TABLE_PAGE = "table"


def screen(book: Book, page: str, anchors: Mapping[str, str], practice: Json = None) -> Node:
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
    seats = [{"id": each.id, "label": each.label, "kind": each.kind} for each in seats_of(game)]
    attributes = {
        "class": "play",
        "data-play": game.id,
        "data-seats": json.dumps(seats),
        "data-ideas": json.dumps(_ideas(book)),
        "data-practice": practice and json.dumps(practice),
        "data-starter": bool(book.reference.starter and not practice),
        "data-actions": json.dumps(actions),
    }
    return [
        "div",
        attributes,
        forms.needs_scripts("Playing needs"),
        ["div", {"class": "screen tool", "data-screen": True}],
        ["aside", {"aria-label": "The rule"}],
        [
            "div",
            {"data-anchors": True, "hidden": True},
            *([] if practice else _anchors(book, page, anchors)),
        ],
        *forms.card_templates(book),
    ]


def _ideas(book: Book) -> list[Json]:
    has_characters = any(seat.kind != TABLE for seat in seats_of(book.game))
    ideas = makers_of(book.game).ideas if has_characters else ()
    return [{"id": each.id, "label": each.label} for each in ideas]


def _anchors(book: Book, page: str, further: Mapping[str, str]) -> Iterator[Node]:
    for seat in seats_of(book.game):
        own = f"seat-{seat.id}"
        yield ["a", {"id": own, "href": f"#{own}", "data-takes": seat.id}, seat.label]
    if book.reference.starter:
        yield ["a", {"id": RUN, "href": f"#{RUN}", "data-runs": True}, "Run the starter"]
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
