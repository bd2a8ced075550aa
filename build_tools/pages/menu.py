"""The ways through a book: the part of its menu that one page shows, and the pages either side."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.tree import element, words
from build_tools.pages.anchors import sections_of
from build_tools.pages.game_pages import A_TO_Z
from build_tools.pages.playing import RANDOM_TABLES
from build_tools.pages.table_page import TABLE_PAGE
from build_tools.pages.tonight import PRACTICE, STARTER, has_spoilers
from build_tools.shelf.page import Page

# A longer list shows only the pages near this one, and leads to the rest.
LONGEST = 40
_NEAR = 10
_ALL = "all-pages"


class Entry(NamedTuple):
    """address: from the site's root, or an anchor of this page. closed: more pages lie under it."""

    title: str
    address: str
    current: bool = False
    below: Sequence["Entry"] = ()
    closed: bool = False
    of_the_book: bool = True


class Group(NamedTuple):
    """above: the page that lists all of `pages`."""

    heading: str
    pages: Sequence[Page]
    above: Page


def groups_of(book: Book, front: Page, *, whole_site: bool) -> list[Group]:
    """whole_site: it is one rulebook as its author keeps it, so no page's name means anything."""
    if whole_site:
        tabs = {*map(book.source, ("play", TABLE_PAGE))} if book.has_table else ()
        chapters = (page for page in front.children if page.source not in tabs)
        return [Group("Contents", [front, *chapters], front)]
    reference = book.reference
    named = {page.source: page for page in (front, *front.children)}
    names = {
        "Start": ["index", PRACTICE, *reference.start, STARTER],
        "Look up": [*reference.look_up, "cheat-sheet", RANDOM_TABLES, A_TO_Z, "rulings"],
    }
    # The bar leads to these.
    in_the_bar = ("play", TABLE_PAGE) if book.has_table else ()
    placed = {*names["Start"], *names["Look up"], *in_the_bar}
    names["Rules"] = [name for name in reference.pages if name not in placed]
    return [
        Group(heading, pages, front)
        for heading in ("Start", "Rules", "Look up")
        if (pages := [named[each] for each in map(book.source, names[heading]) if each in named])
    ]


def first_reading(book: Book, groups: Sequence[Group], *, whole_site: bool) -> list[Page]:
    """A game's ends at its starter, and leaves out what is only looked up."""
    if whole_site:
        return [page for page in groups[0].above.and_below() if not page.blame]
    tops = (page for group in groups if group.heading != "Look up" for page in group.pages)
    pages = [each for top in tops for each in (top.and_below() if top.parent else [top])]
    read = [page for page in pages if page.children or not page.made]
    return sorted(read, key=lambda page: page.source == book.source(STARTER))


def entries(pages: Sequence[Page], above: Page, here: Page) -> list[Entry]:
    """The menu is open only along the way to `here`."""
    way = set(here.and_above())
    shown = pages
    if len(pages) > LONGEST:
        at = next((pages.index(each) for each in way if each.parent is above and each in pages), 0)
        shown = pages[max(0, at - _NEAR) : at + _NEAR + 1]
    listed = [_entry(page, here, page in way) for page in shown]
    rest = Entry(f"All {len(above.children):,} pages", f"{above.address}#{_ALL}", of_the_book=False)
    return listed if shown is pages else [*listed, rest]


def list_children(page: Page) -> None:
    """End a page with links to those under it, unless it has them all and the menu does too."""
    own = [child for child in page.children if not child.blame]
    linked = {link.get("href", "").partition("#")[0] for link in page.body.iter("a")}
    if len(page.children) <= LONGEST and all(f"/{e.address}" in linked for e in own):
        return
    listed = element("ul", class_="pages-below", id=_ALL)
    for child in own if len(page.children) <= LONGEST else page.children:
        listed.append(item := Element("li"))
        item.append(element("a", child.title, href=f"/{child.address}"))
    page.body.append(listed)


def _entry(page: Page, here: Page, on_the_way: bool) -> Entry:
    # Those under a front page are the menu's own first level.
    children = page.children if page.parent else []
    below: Sequence[Entry] = ()
    if on_the_way and children:
        below = entries(children, page, here)
    elif page is here and not has_spoilers(page.body) and not page.source.endswith(f"/{A_TO_Z}.md"):
        sections = sections_of(page.body)
        below = [Entry(words(e), f"#{e.get('id')}") for e in sections if len(sections) <= LONGEST]
    return Entry(page.title, page.address, page is here, below, bool(children and not below))
