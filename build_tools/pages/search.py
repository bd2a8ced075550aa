"""What search can find: every term, ruling, page, table and section, each as a hit of its own."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.tree import classes, words
from build_tools.pages.embeds import EMBED
from build_tools.pages.markup import address
from build_tools.pages.rulings import as_we_read
from build_tools.pages.synonyms import PAGES, SITE_PAGES, SYNONYMS
from build_tools.pages.terms import unmarked
from build_tools.pages.tonight import SPOILERS
from build_tools.shelf.page import Page
from rollers.words import slug

_HEADINGS = ("h1", "h2", "h3", "h4")
_NOT_PROSE = {"roller", "sheets", "log", "play", "tool", "game-cards", "ways-in"}
_NOT_PROSE |= {"ruling", "ours", "credit", "moved", "signatures", "pages-below", "toc"}
_NOT_PROSE |= {EMBED, SPOILERS, "worked"}
_BLOCKS = {"br", "dd", "div", "dt", "h5", "h6", "li", "p", "pre", "summary", "td", "th"}


class Hit(NamedTuple):
    """One thing to find.

    kind: "term", "missing" (the text lacks this rule), "ruling", "page", "table" or "section".
    page: in an author's book, the title of the page that it lies in or under.
    ruled: `text` with its `{{ruled}}` marks, if it has any. It is drawn, and never searched.
    """

    kind: str
    game: str
    address: str
    title: str
    text: str = ""
    aliases: Sequence[str] = ()
    body: str = ""
    ruled: str = ""
    page: str = ""


def search_index(books: Sequence[Book], written: Iterable[Page], pages: Container[str]) -> str:
    """The JSON that the page searches. `pages` has the source of each page, written or made."""
    authors = {book.game.id for book in books if not book.bundled}
    defined = {
        (hit.address, slug(hit.title), place): hit
        for book in books
        for place, hit in enumerate(_from_data(book))
    }
    named = {hit.address: hit for book in books for hit in _named_pages(book, pages)}
    by_heading = {key[:2]: key for key in defined}
    others = []
    for page in written:
        for hit in _sections(page, named_in_hits=page.game in authors):
            if hit.address in named:
                named[hit.address] = named[hit.address]._replace(title=hit.title, body=hit.body)
            # A section that only spells a term out joins that term's hit.
            elif key := by_heading.get((hit.address, slug(hit.title))):
                defined[key] = defined[key]._replace(body=hit.body)
            else:
                others.append(hit)
    found = (*defined.values(), *named.values(), *others)
    hits = [{k: v for k, v in hit._asdict().items() if v} for hit in found if hit.title]
    index = {"hits": hits, "synonyms": SYNONYMS}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _from_data(book: Book) -> Iterator[Hit]:
    game = book.game.id
    for term in book.reference.terms:
        kind, home = "missing" if term.missing else "term", address(book.home_of(term))
        aliases = [*dict.fromkeys([*term.spellings, *term.aliases])]
        yield _saying(term.definition, Hit(kind, game, home, term.name, aliases=aliases))
    for ruling in book.game.rulings:
        home = address(book.source(f"rulings#{ruling.id.lower()}"))
        question, other = _plain(ruling.question), _plain(ruling.other)
        yield _saying(ruling.reading, Hit("ruling", game, home, question, "", [ruling.id], other))


def _named_pages(book: Book, pages: Container[str]) -> Iterator[Hit]:
    for name, (title, purpose, aliases) in PAGES.items():
        # With nothing to roll, a page called Table or Play is only what its author wrote.
        own = name in ("play", "practice", "table") and not book.has_table
        if (page := book.source(name)) in pages and not own:
            yield Hit("page", book.game.id, address(page), title, purpose, aliases.split(", "))


def _saying(markdown: str, hit: Hit) -> Hit:
    text, ruled = _plain(markdown), unmarked(markdown)
    return hit._replace(text=text, ruled="" if ruled == text else ruled)


def _plain(markdown: str) -> str:
    return as_we_read(unmarked(markdown))


def _sections(page: Page, *, named_in_hits: bool) -> Iterator[Hit]:
    """Splits a page at its headings, and takes each table of ours apart from its section."""
    opening: list[str] = []
    found: list[tuple[str, str, str, list[str]]] = []

    def read(parent: Element, text: list[str]) -> list[str]:
        """Returns the list that the words after `parent` go into."""
        text.append(parent.text or "")
        for part in parent:
            kinds = classes(part)
            if kinds & _NOT_PROSE or "hidden" in part.attrib or _lists_contents(part):
                text.append(" " * (part.tag in _BLOCKS))
            elif "tables" in kinds and (caption := part.find(".//figcaption")) is not None:
                cells = _joined(read(part, [])).removeprefix(words(caption))
                found.append(("table", part.get("id", ""), words(caption), [cells]))
            elif part.tag in _HEADINGS and words(part):
                text, anchor = (opening, "") if part.tag == "h1" else ([], part.get("id", ""))
                found.append(("section", anchor, words(part), text))
            else:
                text = read(part, text)
                text.append(" " * (part.tag in _BLOCKS))
            text.append(part.tail or "")
        return text

    read(page.body, opening)
    for kind, anchor, title, body in found:
        hit = Hit(kind, page.game, page.address + f"#{anchor}" * bool(anchor), title)
        other_names = [page.title] * (page.title != title) + page.settings.get("aliases", [])
        if page.source in SITE_PAGES:
            other_names += SITE_PAGES[page.source].split(", ")
        if not anchor:
            hit = hit._replace(aliases=[each for each in other_names if each != title])
        above = page if anchor else page.parent
        within = above.title if above and named_in_hits else ""
        yield hit._replace(body=_joined(body), page=within)


def _lists_contents(part: Element) -> bool:
    """Such a list would outrank the sections that it leads to."""
    return part.tag in ("ol", "ul") and all(map(_is_signpost, part))


def _is_signpost(item: Element) -> bool:
    if not len(item) or f"{item.text or ''}{item[0].tail or ''}".strip():
        return False
    leads = item[0].get("href", "").startswith("/") and not words(item[0]).endswith(".")
    return leads and all(map(_lists_contents, item[1:]))


def _joined(pieces: Sequence[str]) -> str:
    return " ".join("".join(pieces).split())
