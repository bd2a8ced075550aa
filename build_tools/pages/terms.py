"""Term links and tappable dice, made in one pass over a page."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.marks import ROLLED, WIKI_LINK
from build_tools.dialect.tree import HEADINGS, WIKI, classes
from build_tools.pages.markup import address
from build_tools.pages.uses import CONTROLS, TERM_SCHEME
from build_tools.shelf.names import is_dice
from build_tools.shelf.page import Page
from rollers.reference import Term

_DICE = re.compile(r"(?=[\dd])(?<![\w+])\d{0,2}d(?:4|6|8|10|12|20|100)(?:[+−-]\d+)?(?![\w=])")
_STYLED = re.compile(r"\[([^\]]+)\]\([^)]*\)|\*{1,2}(\S[^*]*)\*{1,2}")
_LEFT_ALONE = {"a", "button", "code", "dt", "figcaption", "pre", "summary", "thead", *HEADINGS}
_CLASSES_LEFT_ALONE = {"admonition-title", "credit", ROLLED, *CONTROLS}


def unmarked(text: str) -> str:
    """A definition without links or emphasis. The page reads its `{{ruled}}` words by the table."""
    unlinked = WIKI_LINK.sub(lambda mark: mark[2] or mark[1].replace("-", " "), text)
    return _STYLED.sub(lambda styled: styled[1] or styled[2], unlinked)


class Terms:
    """One game's."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.terms = {term.id: term for term in book.reference.terms}
        self.spelt = {each: term for term in book.reference.terms for each in term.spellings}
        longest_first = sorted(self.spelt, key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first))
        self.spelling = re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])") if choices else None
        self.page = ""
        self.here: set[str] = set()
        self.linked: set[str] = set()

    def claim(self, body: Element) -> None:
        """Double brackets around a term's id mean that term, and not a page."""
        for link in body.iter("a") if self.terms else ():
            if WIKI in link.attrib and link.get("href") in self.terms:
                link.set("href", TERM_SCHEME + link.attrib["href"])

    def link(self, page: Page) -> None:
        self.page, self.here, self.linked = page.source, set(), set()
        self._walk(page.body)

    def _walk(self, element: Element, in_table: bool = False) -> None:
        if element.tag in HEADINGS:
            self.here, self.linked = {self.page} if element.tag == "h1" else set(), set()
        if element.get("id"):
            self.here.add(f"{self.page}#{element.get('id')}")
        if element.tag == "a" and element.get("href", "").startswith(TERM_SCHEME):
            term = self.terms[element.attrib["href"].removeprefix(TERM_SCHEME)]
            element.text = element.text or ("" if len(element) else term.name)
            self._point(element, term)
        if element.get("class") == ROLLED and not len(element) and is_dice(element.text or ""):
            element.attrib = _dice_button(element.text or "").attrib
            return
        if element.tag in _LEFT_ALONE or classes(element) & _CLASSES_LEFT_ALONE:
            return
        in_table = in_table or element.tag == "table"
        linked_before = set(self.linked)
        children: list[Element] = []
        element.text = self._split(element.text, children, in_table)
        for child in list(element):
            self._walk(child, in_table)
            children.append(child)
            child.tail = self._split(child.tail, children, in_table)
        element[:] = children
        if element.get("class") == "ruling":
            # A link that is folded away must not use up the section's one link to its term.
            self.linked = linked_before

    def _split(self, text: str | None, made: list[Element], in_table: bool) -> str | None:
        """Add the links in `text` to `made`, and return the words before the first."""
        if not text or text.isspace():
            return text
        found = [*_found(self.spelling, text, self._term_link)] if self.spelling else []
        found += [] if in_table else _found(_DICE, text, _dice_button)
        if not found:
            return text
        found.sort(key=lambda each: each[0].start())
        ends = [match.start() for match, _ in found[1:]] + [len(text)]
        for (match, element), end in zip(found, ends, strict=True):
            element.text, element.tail = match[0], text[match.end() : end]
            made.append(element)
        return text[: found[0][0].start()]

    def _term_link(self, spelling: str) -> Element | None:
        term = self.spelt[spelling]
        if term.id in self.linked or self.book.home_of(term) in self.here:
            return None
        return self._point(Element("a"), term)

    def _point(self, element: Element, term: Term) -> Element:
        element.set("href", f"/{address(self.book.home_of(term))}")
        element.set("data-term", term.name)
        element.set("data-definition", unmarked(term.definition))
        self.linked.add(term.id)
        return element


def _found(
    pattern: re.Pattern[str], text: str, make: Callable[[str], Element | None]
) -> Iterator[tuple[re.Match[str], Element]]:
    for match in pattern.finditer(text):
        element = make(match[0])
        if element is not None:
            yield match, element


def _dice_button(notation: str) -> Element:
    # A script makes it a button, so that a page without scripts has no dead ones.
    return Element("span", {"data-dice": notation})
