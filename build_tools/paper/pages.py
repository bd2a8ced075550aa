"""Which pages a game has for printing, and what goes into them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from build_tools.catalog import Book
from build_tools.pages.game_pages import PRINT, excerpts
from build_tools.pages.markup import address
from build_tools.pages.menu import groups_of
from build_tools.pages.table_page import BLANK_SHEET, TABLE_PAGE
from build_tools.pages.tonight import STARTER
from build_tools.paper.booklet import draw_booklet
from build_tools.paper.sheets import draw_sheets, own_kinds
from build_tools.report import Report
from build_tools.shelf.limits import BOOKLET_CHARACTERS
from build_tools.shelf.page import Page

BOOKLET = "booklet"

_SHEET = "This fits A4 and Letter. For one that is filled in, tap **Print** on a character’s sheet."
_BOOKLET = "These are the whole rules, with the same page numbers on A4 and on Letter."


class Printed:
    """One game's pages for paper. They start as Markdown, and are drawn once the rest are."""

    def __init__(self, book: Book, front: Page, report: Report, *, whole_site: bool) -> None:
        self.book, self.pages = book, list[Page]()
        self.rules = [*_rules(book, front, whole_site=whole_site)]
        texts = {}
        if own_kinds(book):
            lines = book.reference.paper.reminders
            reminders = excerpts(book, lines, "reminders") if lines else ""
            texts[BLANK_SHEET] = "\n\n".join(["# Blank sheet", _SHEET, PRINT, reminders])
        if _fits(self.rules):
            texts[BOOKLET] = "\n\n".join(["# Booklet", _BOOKLET, PRINT])
        else:
            report.notes.append(
                f"{book.game.title} gets no booklet, as it has over "
                f"{BOOKLET_CHARACTERS:,} characters of text. Each page still prints."
            )
        # A written page keeps its address.
        taken = {page.address.casefold() for page in front.and_below()}
        self.texts = {n: text for n, text in texts.items() if address(book.source(n)) not in taken}

    def draw(self) -> None:
        for page in self.pages:
            if page.source == self.book.source(BOOKLET):
                page.language = self.rules[0].language
                draw_booklet(self.book, self.rules, page.body)
            else:
                draw_sheets(self.book, page.body)


def _rules(book: Book, front: Page, *, whole_site: bool) -> Iterator[Page]:
    """The written pages in the menu's order, without the starter."""
    if whole_site:
        yield from front.and_below()
        return
    left_out = [*map(book.source, (STARTER, *("play", TABLE_PAGE) * book.has_table))]
    for group in groups_of(book, front, whole_site=False):
        for top in (page for page in group.pages if page.source not in left_out):
            yield from top.and_below() if top.parent else [top]


def _fits(pages: Sequence[Page]) -> bool:
    lengths = (len(text) for page in pages for text in page.body.itertext())
    return all(total <= BOOKLET_CHARACTERS for total in accumulate(lengths))
