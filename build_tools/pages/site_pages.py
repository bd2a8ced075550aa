"""The parts of the site that speak of all the games at once."""

from collections.abc import Callable, Sequence
from pathlib import Path

from build_tools.catalog import Book
from build_tools.pages.lab_page import forecasts, lab
from build_tools.pages.markup import html
from build_tools.pages.tables import table_markdown
from rollers.controls import Node
from rollers.model import Grid


def fill_slots(markdown: str, books: Sequence[Book]) -> str:
    """Replace the comments that stand for generated parts in a page outside any game."""
    slots: dict[str, Callable[[Sequence[Book]], str]] = {
        "game-cards": _cards,
        "game-comparison": _comparison,
        "game-credits": _credits,
        "game-forecasts": forecasts,
        "odds-lab": lab,
        "saves": lambda _: html(["div", {"data-saves": True}]),
    }
    for name, make in slots.items():
        if f"<!-- {name} -->" in markdown:
            markdown = markdown.replace(f"<!-- {name} -->", make(books))
    return markdown


def stylesheet(folder: Path, books: Sequence[Book]) -> str:
    """Every stylesheet in `folder`, and each game's colours, as one download."""
    files = sorted(folder.glob("*.css"), key=lambda file: (file.stem == "print", file.name))
    colours = [
        f'[data-game="{book.game.id}"] {{ --accent-light: {light}; --accent-dark: {dark}; }}'
        for book in books
        for light, dark in [book.reference.about.accent]
    ]
    return "\n".join([*(file.read_text(encoding="utf-8") for file in files), *colours])


def _cards(books: Sequence[Book]) -> str:
    return html(["ul", {"class": "game-cards"}, *map(_card, books)])


def _card(book: Book) -> Node:
    game, about = book.game, book.reference.about
    roll = {
        "class": "button primary",
        "href": f"{game.id}/#roll",
        "aria-label": f"Roll {game.title}",
    }
    return [
        "li",
        {"data-game": game.id},
        ["a", {"class": "game-name", "href": f"{game.id}/"}, game.title],
        ["a", roll, "Roll"],
        ["p", {}, about.pitch],
    ]


def _comparison(books: Sequence[Book]) -> str:
    rows = [
        (f"[{game.title}]({game.id}/index.md)", *_glance(book))
        for book in books
        for game in [book.game]
    ]
    head = ("Game", "Players", "Tone", "Dice", "How complete the text is")
    return table_markdown(Grid("The games side by side", head, rows), "table-games")


def _glance(book: Book) -> tuple[str, ...]:
    about = book.reference.about
    return about.players, about.tone, about.dice, about.completeness


def _credits(books: Sequence[Book]) -> str:
    return "\n\n".join(
        f"### {game.title} {{#{game.id}}}\n\n{about.credit}\n\n{about.content_note}"
        for game, about in ((book.game, book.reference.about) for book in books)
    )
