"""Reading a page's source: expanding its `:::` directives, and noting its anchors and links."""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markdown.extensions.toc import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

from build_tools.catalog import Book
from build_tools.errors import BuildError, blaming
from build_tools.pages import forms, play_page, rulings, tonight
from build_tools.pages.grids import table_markdown
from build_tools.pages.links import mark_terms
from build_tools.pages.markup import html, link
from rollers import engine
from rollers.words import InputError, slug, unknown

_READER = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"])
_HEADING_ID = re.compile(r"\{:? ?#([\w-]+)[^}]*\}\s*$")
_OTHER_IDS = re.compile(r'\{:? ?#([\w-]+)| id="([\w-]+)"')


class Source(NamedTuple):
    """A page with its directives expanded. Each link comes with the file and line it came from."""

    markdown: str
    anchors: set[str]
    links: list[tuple[str, str]]


def read_page(page: str, text: str, book: Book | None, place: str = "") -> Source:
    """Expand one page. Text that a directive made is blamed on that directive's `place`."""
    lines = text.splitlines()
    source = Source("", set(), [])
    tokens = _READER.parse(text)
    written: set[str] = set()
    for before, token in zip([None, *tokens], tokens, strict=False):
        first = token.map[0] if token.map else 0
        here = place or f"docs/{page}:{first + 1}"
        if token.type == "table_open" and book and book.bundled and not place:
            raise BuildError(f"{here}: a game's tables come from its data: use ::: table")
        if token.type != "inline" or before is None:
            continue
        if before.type == "heading_open":
            needs_id = bool(book and book.bundled) and before.tag != "h1"
            source.anchors.add(_anchor(token, here, written, needs_id=needs_id))
        for offset, line in enumerate(token.content.splitlines()):
            here = place or f"docs/{page}:{first + offset + 1}"
            if line.lstrip().startswith(":::"):
                if book is None:
                    raise BuildError(f"{here}: a directive works only in a game's folder of pages")
                made = read_page(page, _expand(line, page, book, here), book, here)
                indent = lines[first + offset].partition(":::")[0]
                lines[first + offset] = "".join(
                    f"{indent}{each}\n" for each in made.markdown.splitlines()
                )
                source.anchors.update(made.anchors)
                source.links.extend(made.links)
            else:
                source.anchors.update(one or other for one, other in _OTHER_IDS.findall(line))
                source.links.extend((target, here) for target in _links(line, marks=bool(book)))
    markdown = "\n".join(lines)
    if tonight.SPOILERS in markdown and not place:
        markdown += "\n\n</details>"
    return source._replace(markdown=mark_terms(markdown) if book else markdown)


def _anchor(heading: Token, place: str, written: set[str], *, needs_id: bool) -> str:
    """A heading's id. One that it gives itself joins `written`."""
    found = _HEADING_ID.search(heading.content)
    if needs_id and not found:
        raise BuildError(f"{place}: give this heading a permanent id, such as {{#harm}}")
    if not found:
        return str(slugify("".join(each.content for each in heading.children or ()), "-"))
    if found[1] in written:
        raise BuildError(f"{place}: the id “{found[1]}” is already used on this page")
    written.add(found[1])
    return found[1]


def _links(line: str, *, marks: bool) -> Iterator[str]:
    if any(mark in line for mark in ("](", "[[", "{{")):
        for token in _READER.parseInline(mark_terms(line) if marks else line)[0].children or ():
            if token.type == "link_open":
                yield str(token.attrs["href"])


def _expand(line: str, page: str, book: Book, place: str) -> str:
    with blaming(place):
        try:
            name, *arguments = shlex.split(line.strip().removeprefix(":::")) or [""]
            if name not in _DIRECTIVES:
                raise unknown("directive", name, _DIRECTIVES)
            if name in _NEED_RULES and not book.has_table:
                raise InputError(f"::: {name} needs rules in Python, and this game has none.")
            return _DIRECTIVES[name](book, page, *arguments)
        except InputError as error:
            raise BuildError(f"{place}: {error}") from error


def _roller(book: Book, page: str, action: str, *presets: str, shut: bool) -> str:
    found = engine.find_action(book.game, action)
    return html(forms.roller(book, found, _pairs(presets), page, shut=shut))


def _pairs(arguments: Sequence[str]) -> dict[str, str]:
    return {name: value for name, _, value in (each.partition("=") for each in arguments)}


def _table(book: Book, page: str, name: str, *arguments: str) -> str:
    _require("table", name, [*book.reference.tables])
    anchor = slug(" ".join(["table", name, *arguments]))
    return table_markdown(book.reference.tables[name](*arguments), anchor, book.game.id)


def _text(book: Book, page: str, name: str, *arguments: str) -> str:
    _require("text", name, [*book.reference.texts])
    return book.reference.texts[name](*arguments)


def _ruling(book: Book, page: str, name: str) -> str:
    known = {ruling.id: ruling for ruling in book.game.rulings}
    _require("ruling", name, [*known])
    return rulings.folded(book, known[name])


def _moved(book: Book, page: str, *pairs: str) -> str:
    """Anchors that were released here, and that now lead to a "page#anchor".

    A script follows the link that the address names. Without scripts, that one alone is shown.
    """
    links = (
        f"[This has moved. Go to its new place.]({link(page, book.source(at))}){{: #{old} }}"
        for old, at in _pairs(pairs).items()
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
