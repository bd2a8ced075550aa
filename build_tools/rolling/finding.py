"""Finds and marks the random tables and moves in each game's pages, and reports the near misses."""

from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import LINE, line_of
from build_tools.project import Play
from build_tools.report import Report
from build_tools.rolling.places import Place, Places
from build_tools.shelf.page import Page
from build_tools.shelf.reading import Shelf
from rollers.book.tables import Tables
from rollers.prose.dice import Habits
from rollers.prose.finding import Finder, Found
from rollers.prose.inline import ROLLED
from rollers.prose.marking import mark_table, roll_button


class Rolls:
    """What rolls in one game's pages. They are left as they were until `mark`."""

    def __init__(self, shelf: Shelf, front: Page, play: Play, report: Report) -> None:
        self.pages = list(front.and_below())
        self.habits = Habits(play.stats, play.dice)
        self.places = Places(shelf, self.pages)
        self._links = {link: page for page in self.pages for link in _rolled_links(page.body)}
        self._by_part: dict[Element, Found] = {}
        self.page_of: dict[Element, Page] = {}
        finder = Finder(self.habits)
        for page in self.pages:
            found, missed = len(finder.found), len(finder.misses)
            finder.read(page.body, page.title)
            self._by_part |= {e: each for each in finder.found[found:] for e in each.parts}
            self.page_of |= {e: page for each in finder.found[found:] for e in each.parts}
            self.page_of |= {miss.element: page for miss in finder.misses[missed:]}
        tables = finder.settled(self._follow)
        self.found, self._anchors = finder.found, _anchors(finder.found, self.page_of)
        homes = {
            reading.table.id: f"{_name(self.page_of[each.parts[0]])}#{anchor}"
            for each, anchor in zip(self.found, self._anchors, strict=True)
            for reading in each.readings
        }
        self.tables = Tables(table._replace(at=homes[table.id]) for table in tables.values())
        for element, heading, title, reason, slip in finder.misses:
            # A paragraph does not know its line.
            lined = element if LINE in element.attrib or heading is None else heading
            file, line = self.page_of[element].file, line_of(lined)
            (report.slip if slip else report.near_miss)(file, line, "{}", _refusal(title, reason))

    def found_in(self, place: Place) -> list[Found]:
        inside = (self._by_part.get(element) for element in place.elements)
        return [*{id(each): each for each in inside if each and each.readings}.values()]

    def mark(self) -> None:
        in_rows = {link for each in self.found for part in each.parts for link in part.iter("a")}
        leads = {link: self._follow(link) for link in self._links if link not in in_rows}
        for each, anchor in zip(self.found, self._anchors, strict=True):
            mark_table(each, self.tables, anchor)
        for page in dict.fromkeys(self._links.values()):
            for rolled in list(page.body.iterfind(f".//span[@class='{ROLLED}'][a]")):
                if found := leads.get(rolled[0]):
                    rolled.append(roll_button(self.tables, found.readings[0].table.id))

    def _follow(self, link: Element) -> Found | None:
        place = self.places.follow(self._links[link], link.get("href", ""))
        found = self.found_in(place) if place else []
        return found[0] if len(found) == 1 else None


def _rolled_links(body: Element) -> Iterator[Element]:
    return body.iterfind(f".//span[@class='{ROLLED}']/a")


def _anchors(found: Sequence[Found], pages: Mapping[Element, Page]) -> list[str]:
    """The id that the author gave a table, or else one that nothing on its page has."""
    used: dict[Page, set[str]] = {}
    anchors = []
    for each in found:
        page = pages[each.parts[0]]
        if page not in used:
            used[page] = {part.get("id", "") for part in page.body.iter()}
        anchor = f"rolling-{each.readings[0].table.id}"
        while anchor in used[page]:
            anchor += "-too"
        anchors.append(each.parts[-1].get("id", anchor))
    return anchors


def _name(page: Page) -> str:
    return page.source.partition("/")[2].removesuffix(".md")


def _refusal(title: str, reason: str) -> str:
    return f"{f'“{title}”' if title else 'This'} does not roll: {reason}"
