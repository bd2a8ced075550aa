"""Follows a link to the elements that it names, before the pages have been linked."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS
from build_tools.pages.anchors import find_place, name_places
from build_tools.report import Report
from build_tools.shelf.finder import is_elsewhere, page_finder, parts_of
from build_tools.shelf.page import Page
from build_tools.shelf.reading import Shelf


class Place(NamedTuple):
    """start: a heading, a block that has an id, or the body of the whole page."""

    page: Page
    start: Element

    @property
    def elements(self) -> list[Element]:
        """All that it takes in, at any depth."""
        if self.start.tag not in HEADINGS:
            return list(self.start.iter())
        everything = list(self.page.body.iter())
        after = everything[everything.index(self.start) + 1 :]
        return list(takewhile(lambda e: e.tag not in HEADINGS or e.tag > self.start.tag, after))


class Places:
    def __init__(self, shelf: Shelf, pages: Sequence[Page]) -> None:
        chapters = {each: page for page in pages for each in page.chapters}
        self._heads = {page: chapters.get(page, page) for page in pages}
        heads = dict.fromkeys(self._heads.values())
        self._finder = page_finder(heads, shelf.project.top, shelf.base)
        self._outlines: dict[Page, tuple[Page, dict[tuple[Page, str], Place]]] = {}

    def follow(self, page: Page, address: str) -> Place | None:
        if is_elsewhere(address):
            return None
        path, _, anchor = parts_of(address)
        found = self._finder.find(page.file, path) if path else [page]
        if len(found) != 1:
            return None
        if not anchor:
            return Place(found[0], found[0].body)
        outline, places = self._outline(self._heads[found[0]])
        place = find_place(outline, anchor)
        return places[place] if place else None

    def _outline(self, head: Page) -> tuple[Page, dict[tuple[Page, str], Place]]:
        """Places are named on a copy, because the pages' own turn comes after their directives."""
        if head not in self._outlines:
            originals = {}
            for page in (head, *head.chapters):
                copy = Page(page.file, Element("main"))
                for part in page.body.iter():
                    if part.tag in HEADINGS or "id" in part.attrib or "name" in part.attrib:
                        heading = part.tag in HEADINGS
                        copy.body.append(
                            deepcopy(part) if heading else Element(part.tag, part.attrib)
                        )
                        originals[copy, copy.body[-1]] = Place(page, part)
            outline, *rest = [*dict.fromkeys(copy for copy, _ in originals)] or [copy]
            outline.chapters = rest
            name_places(outline, Report())
            places = {(copy, e.get("id", "")): place for (copy, e), place in originals.items()}
            self._outlines[head] = outline, places
        return self._outlines[head]
