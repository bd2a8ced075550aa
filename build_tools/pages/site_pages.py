"""The parts of the site that speak of all the games at once."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from build_tools.assets.faces import TEXT_FACE, emblem, face_styles, site_styles
from build_tools.catalog import Book
from build_tools.dialect.tree import html_of
from build_tools.pages.grids import table_markdown
from build_tools.pages.lab_page import forecasts, lab
from build_tools.pages.markup import as_text, html
from build_tools.pages.signatures import signatures
from build_tools.project import Colours
from build_tools.shelf.reading import tree_from
from rollers.model import Grid
from rollers.words import unknown

_COMMENT = re.compile(r"/\*.*?\*/\n?", re.DOTALL)


def part(name: str, books: Sequence[Book]) -> str:
    """The Markdown for a directive in a page outside any game."""
    parts: dict[str, Callable[[Sequence[Book]], str]] = {
        "face-credits": _face_credits,
        "game-cards": _cards,
        "game-comparison": _comparison,
        "game-credits": _credits,
        "game-forecasts": forecasts,
        "odds-lab": lab,
        "signatures": lambda _: signatures(),
        "saves": lambda _: html(["div", {"data-saves": True}]),
    }
    if name not in parts:
        raise unknown("directive", name, parts)
    return parts[name](books)


def stylesheet(folder: Path, books: Sequence[Book], colours: Colours) -> str:
    """Every stylesheet in `folder`, the site's colours and each game's face, as one download."""
    return "\n".join([site_styles(colours), joined_styles(folder), face_styles(books)])


def joined_styles(folder: Path) -> str:
    files = sorted(folder.glob("*.css"), key=lambda file: (file.stem == "print", file.name))
    # Comments are for whoever reads the source, and every first roll would wait for them.
    return "\n".join(_COMMENT.sub("", file.read_text(encoding="utf-8")) for file in files)


def _cards(books: Sequence[Book]) -> str:
    groups = {
        "Whole games": [book for book in books if book.reference.about.whole],
        "Core rules only": [book for book in books if not book.reference.about.whole],
    }
    lists = {
        heading: f'<ul class="game-cards">{"".join(map(_card, group))}</ul>'
        for heading, group in groups.items()
        if group
    }
    headed = (f"### {heading}\n\n{cards}" for heading, cards in lists.items())
    return "\n\n".join(headed if len(lists) > 1 else lists.values())


def _card(book: Book) -> str:
    game, about = book.game, book.reference.about
    name = html(["a", {"class": "game-name", "href": f"{game.id}/"}, game.title])
    words = html(["p", {}, about.pitch]) + html(["p", {"class": "players"}, about.players])
    rest = html_of(tree_from(about.rest)).strip().replace("<p>", '<p class="rest">')
    return f'<li data-game="{game.id}"><div>{name}{words}</div>{emblem(book)}{rest}</li>'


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
        f"### {as_text(game.title)} {{#{game.id}}}\n\n{about.credit}\n\n{about.content_note}"
        for game, about in ((book.game, book.reference.about) for book in books)
    )


def _face_credits(books: Sequence[Book]) -> str:
    rows = [("All text", TEXT_FACE, "None")]
    for book in books:
        if face := book.reference.about.face:
            drawing = f"“{face.emblem.name}” by {face.emblem.artist}"
            own = ", under a licence of its own" * bool(face.typeface.file)
            rows.append((book.game.title, face.typeface.name + own, drawing))
    grid = Grid("Typefaces and emblems", ("Used for", "Typeface", "Emblem"), rows)
    return table_markdown(grid, "table-faces")
