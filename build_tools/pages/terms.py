"""Links each term, once in each section."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.marks import WIKI_LINK
from build_tools.dialect.tree import HEADINGS, WIKI, classes
from build_tools.pages.markup import address
from build_tools.pages.uses import CONTROLS, TERM_SCHEME, any_of
from build_tools.shelf.page import Page
from rollers.prose.inline import ROLLED
from rollers.reference import Term

_STYLED = re.compile(r"\[([^\]]+)\]\([^)]*\)|\*{1,2}(\S[^*]*)\*{1,2}")
_LEFT_ALONE = {"a", "button", "code", "dt", "figcaption", "pre", "summary", "thead", *HEADINGS}
_CLASSES_LEFT_ALONE = {"admonition-title", "credit", ROLLED, *CONTROLS}


def unmarked(text: str) -> str:
    """A definition without links or emphasis. The page reads its `{{ruled}}` words by the table."""
    unlinked = WIKI_LINK.sub(lambda mark: mark[2] or mark[1].replace("-", " "), text)
    return unescape(_STYLED.sub(lambda styled: styled[1] or styled[2], unlinked))


class Terms:
    """One game's."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.terms = {term.id: term for term in book.reference.terms}
        self.spelt = {each: term for term in book.reference.terms for each in term.spellings}
        self.spelling = re.compile(rf"(?<![\w-]){any_of(self.spelt)}(?![\w-])")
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
        if self.terms:
            self._walk(page.body)

    def _walk(self, element: Element) -> None:
        if element.tag in HEADINGS:
            self.here, self.linked = {self.page} if element.tag == "h1" else set(), set()
        if element.get("id"):
            self.here.add(f"{self.page}#{element.get('id')}")
        if element.tag == "a" and element.get("href", "").startswith(TERM_SCHEME):
            term = self.terms[element.attrib["href"].removeprefix(TERM_SCHEME)]
            element.text = element.text or ("" if len(element) else term.name)
            self._point(element, term)
        if element.tag in _LEFT_ALONE or classes(element) & _CLASSES_LEFT_ALONE:
            return
        if "data-dice" in element.attrib:
            return
        linked_before = set(self.linked)
        children: list[Element] = []
        element.text = self._split(element.text, children)
        for child in list(element):
            self._walk(child)
            children.append(child)
            child.tail = self._split(child.tail, children)
        element[:] = children
        if element.get("class") == "ruling":
            # A link that is folded away must not use up the section's one link to its term.
            self.linked = linked_before

    def _split(self, text: str | None, made: list[Element]) -> str | None:
        """Add the links in `text` to `made`, and return the words before the first."""
        if not text or text.isspace():
            return text
        links = ((match, self._term_link(match[0])) for match in self.spelling.finditer(text))
        found = [(match, link) for match, link in links if link is not None]
        if not found:
            return text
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
