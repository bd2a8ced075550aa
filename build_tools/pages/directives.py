"""Puts what each `:::` directive stands for in its place."""

import shlex
from collections.abc import Callable, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.tree import DIRECTIVE, LINE, line_of, replace, with_parents
from build_tools.errors import blaming
from build_tools.pages import examples, forms, play_page, rulings, site_pages, tonight
from build_tools.pages.figures import figure_markdown
from build_tools.pages.grids import table_markdown
from build_tools.pages.markup import html, link
from build_tools.report import Report
from build_tools.shelf.page import Page
from build_tools.shelf.reading import tree_from
from rollers import engine
from rollers.words import InputError, slug, unknown


def expand(page: Page, book: Book | None, books: Sequence[Book], report: Report) -> None:
    """A directive that cannot be followed is a slip. A fault in a game's Python is a BuildError."""

    def fill(body: Element) -> None:
        for parent, mark in [pair for pair in with_parents(body) if DIRECTIVE in pair[1].attrib]:
            file, line = page.blame or (page.file, line_of(mark))
            with blaming(f"{file}:{line}"):
                try:
                    made = tree_from(_markdown(mark.attrib[DIRECTIVE], page, book, books))
                except InputError as error:
                    report.slip(file, line, "{}", str(error))
                    mark.tag, mark.text, mark.attrib = "p", f"::: {mark.get(DIRECTIVE)}", {}
                    continue
            for part in made.iterfind(f".//*[@{LINE}]"):
                part.set(LINE, str(line))
            fill(made)
            replace(parent, mark, *made)

    fill(page.body)
    tonight.fold_spoilers(page.body)


def _markdown(written: str, page: Page, book: Book | None, books: Sequence[Book]) -> str:
    try:
        name, *arguments = shlex.split(written) or [""]
    except ValueError:
        raise InputError("this directive has a quotation mark that is never closed.") from None
    if book is None and name == "moved":
        return _signposts({old: at.replace("#", ".md#") for old, at in _pairs(arguments).items()})
    if book is None and name in _DIRECTIVES:
        raise InputError(f"::: {name} works only in a game's folder of pages.")
    if book is None:
        return site_pages.part(name, books)
    if name not in _DIRECTIVES:
        raise unknown("directive", name, _DIRECTIVES)
    if name in _NEED_RULES and not book.has_table:
        raise InputError(f"::: {name} needs rules in Python, and this game has none.")
    return _DIRECTIVES[name](book, page.source, *arguments)


def _roller(book: Book, page: str, action: str, *presets: str, shut: bool) -> str:
    found = engine.find_action(book.game, action)
    return html(forms.roller(book, found, _pairs(presets), page, shut=shut))


def _pairs(arguments: Sequence[str]) -> dict[str, str]:
    return {name: value for name, _, value in (each.partition("=") for each in arguments)}


def _table(book: Book, page: str, name: str, *arguments: str) -> str:
    _require("table", name, [*book.reference.tables])
    anchor = slug(" ".join(["table", name, *arguments]))
    return table_markdown(book.reference.tables[name](*arguments), anchor, book.game.id)


def _figure(book: Book, page: str, name: str) -> str:
    _require("figure", name, [*book.reference.figures])
    return figure_markdown(book.reference.figures[name](), slug(f"figure {name}"))


def _text(book: Book, page: str, name: str, *arguments: str) -> str:
    _require("text", name, [*book.reference.texts])
    return book.reference.texts[name](*arguments)


def _ruling(book: Book, page: str, name: str) -> str:
    known = {ruling.id: ruling for ruling in book.game.rulings}
    _require("ruling", name, [*known])
    return rulings.note(book, known[name], stands=True)


def _moved(book: Book, page: str, *pairs: str) -> str:
    """Anchors that were released here, and that now lead to a "page#anchor"."""
    return _signposts({old: link(page, book.source(at)) for old, at in _pairs(pairs).items()})


def _signposts(places: dict[str, str]) -> str:
    """A script follows the link that the address names. With no scripts, that one alone shows."""
    links = (
        f"[This has moved. Go to its new place.]({at}){{: #{old} }}" for old, at in places.items()
    )
    return f"{' '.join(links)}\n{{: .moved }}"


def _practice(book: Book, page: str) -> str:
    return html(play_page.screen(book, page, {}, tonight.script(book, page)))


def _require(what: str, name: str, known: Sequence[str]) -> None:
    if name not in known:
        raise unknown(what, name, known)


_NEED_RULES = ("sheets", "screen", "seats", "log")
_DIRECTIVES: dict[str, Callable[..., str]] = {
    "roller": partial(_roller, shut=False),
    "roll-it": partial(_roller, shut=True),
    "table": _table,
    "figure": _figure,
    "worked": examples.worked,
    "text": _text,
    "ruling": _ruling,
    "sheets": lambda book, page: html(forms.sheets(book)),
    "screen": lambda book, page, *ids: html(play_page.screen(book, page, _pairs(ids))),
    "practice": _practice,
    "seats": tonight.seats,
    "ways-in": tonight.ways_in,
    "ours": tonight.ours,
    "spoilers": tonight.spoilers,
    "cast": tonight.cast,
    "moved": _moved,
    "log": lambda book, page: html(forms.log(book)),
}
