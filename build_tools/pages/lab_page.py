"""The odds lab's form, and its links to each game's own forecasts."""

from collections.abc import Sequence

from build_tools.catalog import Book
from build_tools.pages.markup import html
from rollers.frame.controls import Node


def lab(books: Sequence[Book]) -> str:
    """The lab, with a template for one question that lists every action with odds."""
    subjects = ["select", {"data-subject": True}, ["option", {"value": ""}, "Any dice"]]
    subjects += [_actions(book) for book in books if book.game.actions]
    needs = "The odds lab needs JavaScript, and the site opened from a web address."
    return html(
        [
            "div",
            {"class": "lab", "data-lab": True},
            ["p", {"class": "needs-scripts"}, needs],
            ["template", {}, subjects],
        ]
    )


def forecasts(books: Sequence[Book]) -> str:
    links = "\n".join(
        f"- {book.game.title}: [{action.title}](../{book.source(action.at)})"
        for book in books
        for action in book.game.actions
        if action.forecast
    )
    lead = "These answer a larger question under a game's own rules, and state what they assume."
    return links and f"## Whole conflicts and best choices {{#forecasts}}\n\n{lead}\n\n{links}"


def _actions(book: Book) -> Node:
    options = [
        ["option", {"value": f"{book.game.id}/{action.id}"}, action.title]
        for action in book.game.actions
        if action.throws and action.has_odds
    ]
    return ["optgroup", {"label": book.game.title}, *options]
