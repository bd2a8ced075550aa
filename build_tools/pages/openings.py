"""What a chapter opens with: its drawing, and its place among the rules."""

from collections.abc import Iterable

from build_tools.assets.faces import drawing_named, emblem
from build_tools.catalog import Book
from build_tools.dialect.front_matter import first
from build_tools.pages.markup import html
from build_tools.report import Report
from build_tools.shelf.page import Page
from rollers.reference import Emblem


def check_drawing(page: Page, report: Report) -> None:
    if (written := first(page.settings, "drawing")) and not drawing_of(page):
        problem = "“{}” is no drawing from game-icons.net with its artist, as in: anchor by Lorc"
        report.slip(page.file, 1, problem, written)


def drawing_of(page: Page) -> Emblem | None:
    name, _, artist = first(page.settings, "drawing").partition(" by ")
    return Emblem(name, artist) if artist and drawing_named(name) else None


def drawing_credits(pages: Iterable[Page]) -> str:
    """Markdown that names each artist, as the drawings' licence asks."""
    artists: dict[str, list[str]] = {}
    for name, artist in sorted({*filter(None, map(drawing_of, pages))}):
        artists.setdefault(artist, []).append(f"“{name}”")
    items = (["li", {}, f"By {each}: {', '.join(artists[each])}."] for each in sorted(artists))
    return f"The chapters open with these drawings.\n\n{html(['ul', {}, *items])}" * bool(artists)


def opening(book: Book, page: Page, number: int) -> str:
    """HTML for just above the title. number: which chapter of the rules it is, or 0."""
    own = drawing_of(page)
    drawn = drawing_named(own.name) if own else emblem(book)
    plate = f'<div class="plate">{drawn}</div>' * bool(drawn)
    return plate + f'<p class="chapter" lang="en">The rules · chapter {number}</p>' * bool(number)
