"""What the theme's templates are told about each page."""

from copy import deepcopy
from itertools import pairwise
from typing import Any

from build_tools.assets.faces import emblem, first_fonts
from build_tools.catalog import Book
from build_tools.dialect.tree import LINE, WIKI, html_of
from build_tools.pages import menu
from build_tools.pages.collection import Pages
from build_tools.pages.markup import address, relative
from build_tools.pages.openings import opening
from build_tools.pages.table_page import TABLE_PAGE
from build_tools.pages.tonight import PRACTICE
from build_tools.shelf.language import direction_of
from build_tools.shelf.page import Page

_FOR_PRINTING = (
    "*[@data-whole-side]",
    "*[@data-booklet]",
    "*[@data-my-screen]",
    "*[@class='cheat-sheet']",
)
_SECTIONS = {"tools/": "Tools", "manual/": "Manual"}


class Frame:
    def __init__(self, pages: Pages) -> None:
        self.pages, self.project = pages, pages.project
        whole_site, fronts = bool(self.project.book), pages.shelf.fronts
        self.groups = {
            game: menu.groups_of(book, fronts[game], whole_site=whole_site)
            for game, book in pages.books.items()
        }
        self.after = {
            page: following
            for game, book in pages.books.items()
            for page, following in pairwise(
                menu.first_reading(book, self.groups[game], whole_site=whole_site)
            )
        }
        # An author numbers their own chapters, or chooses not to.
        self.numbers = {
            page: number
            for game, groups in self.groups.items()
            for group in groups
            if group.heading == "Rules" and pages.books[game].bundled
            for number, page in enumerate(group.pages, 1)
        }
        self.before = {following: page for page, following in self.after.items()}
        self.sections = {folder: self._under(folder) for folder in _SECTIONS}
        self.sheets = {game: self._sheets_page(book) for game, book in pages.books.items()}

    def outside_any_page(self) -> dict[str, Any]:
        loose = (page for page in self.pages.shelf.site if "/" not in page.source)
        return {
            "project": self.project,
            "books": [*self.pages.books.values()],
            "language": "en",
            "direction": "ltr",
            "fonts": first_fonts(None),
            "shortcuts": self._shortcuts(None),
            "tools": self.sections["tools/"],
            "loose": [page for page in loose if page.source not in ("index.md", "credits.md")],
            "menu": self._menu(None, None),
        }

    def of(self, page: Page) -> dict[str, Any]:
        book = self.pages.books.get(page.game)
        # A site of one book opens at a copy of its front page.
        own = self.pages.shelf.fronts[page.game] if book and page.source == "index.md" else page
        facts = {
            "title": own.title,
            "content": page_html(page),
            "paper_styles": any(page.body.find(each) is not None for each in _FOR_PRINTING),
            "language": page.language,
            "direction": direction_of(page.language),
            "reading": page.source.startswith("manual/") or page.source == "credits.md",
            "menu": self._menu(book, own),
            "tools": [] if page.source.startswith("tools/") else self.sections["tools/"],
        }
        return facts if book is None else facts | self._of_a_game(book, own)

    def _of_a_game(self, book: Book, page: Page) -> dict[str, Any]:
        front, play, table, practice = map(book.source, ("index", "play", TABLE_PAGE, PRACTICE))
        tabs = {play: "play", table: "table"} if book.has_table else {}
        rolling = (front, play, practice, self.sheets[book.game.id]) if book.has_table else ()
        has_screen = book.has_table and page.body.find(".//*[@data-play]") is not None
        for_paper = page in self.pages.printed[book.game.id].pages
        reading = not (has_screen or for_paper) and page.source not in tabs
        is_chapter = reading and page.source != front and not page.made
        return {
            "book": book,
            "reading": reading,
            "opening": opening(book, page, self.numbers.get(page, 0)) if is_chapter else "",
            "pinned_as": page.address,
            "fonts": first_fonts(book),
            "shortcuts": self._shortcuts(book),
            "read_next": self.after.get(page),
            "read_before": self.before.get(page),
            "tab": tabs.get(page.source, "rules"),
            "for_rolling": page.source in rolling,
            "for_paper": for_paper,
            "practising": page.source == practice,
            "has_screen": has_screen,
            "emblem": emblem(book) if page.source == front else "",
        }

    def _menu(self, book: Book | None, page: Page | None) -> dict[str, list[menu.Entry]]:
        shown = {}
        games = [*self.groups] if self.project.book else [book.game.id] if book else []
        for heading, pages, above in (group for game in games for group in self.groups[game]):
            shown[heading] = menu.entries(pages, above, page or self.pages.by_source["index.md"])
        if book and not self.project.book:
            shown["Start"][0] = shown["Start"][0]._replace(title="The game in brief")
        if printed := [each for game in games for each in self.pages.printed[game].pages]:
            shown["On paper"] = [
                menu.Entry(each.title, each.address, each is page, of_the_book=False)
                for each in printed
            ]
        for folder, heading in _SECTIONS.items():
            if page and page.source.startswith(folder):
                shown = {heading: menu.entries(self.sections[folder], page, page)} | shown
        return shown

    def _shortcuts(self, book: Book | None) -> dict[str, str]:
        """Where the bar's Play and Table lead. A game of pages alone has neither."""
        choices = [
            each for each in ([book] if book else self.pages.books.values()) if each.has_table
        ]
        if len(choices) != 1:
            return dict.fromkeys(("play", "table") if choices else (), "#games")
        front, play, table = map(choices[0].source, ("index#roll", "play", TABLE_PAGE))
        playing = play if play in self.pages.by_source else front
        return {"play": address(playing), "table": address(table)}

    def _sheets_page(self, book: Book) -> str | None:
        names = [*book.reference.pages, TABLE_PAGE] if book.has_table else []
        pages = (self.pages.by_source[source] for source in map(book.source, names))
        return next(
            (e.source for e in pages if e.body.find(".//*[@data-sheets]") is not None), None
        )

    def _under(self, folder: str) -> list[Page]:
        """A folder's index, then its pages in the order that the index links to them."""
        pages = {f"/{e.address}": e for e in self.pages.shelf.site if e.source.startswith(folder)}
        index = pages.get(f"/{folder}")
        linked = [link.get("href", "") for link in index.body.iter("a")] if index else []
        order = dict.fromkeys([f"/{folder}", *linked, *pages])
        return [pages[each] for each in order if each in pages]


def page_html(page: Page) -> str:
    body, here = deepcopy(page.body), page.address
    for part in body.iter():
        if attributes := part.attrib:
            attributes.pop(LINE, None)
            attributes.pop(WIKI, None)
            for name in ("href", "src"):
                if (target := attributes.get(name, ""))[:1] == "/" and target[:2] != "//":
                    attributes[name] = relative(here, target[1:])
            if attributes.get("class") == "task-list-item-checkbox":
                attributes["aria-label"] = "Done"
    return html_of(body)
