"""Takes all the site's pages through each stage in turn, from their trees to their last link."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from urllib.parse import urljoin

from build_tools.assets.attachments import Attachments
from build_tools.catalog import Book
from build_tools.dialect.tree import DIRECTIVE, element, line_of
from build_tools.errors import BuildError
from build_tools.pages import menu
from build_tools.pages.anchors import find_place, name_places
from build_tools.pages.directives import expand
from build_tools.pages.embeds import draw_embeds, put_in
from build_tools.pages.game_pages import credit, game_pages
from build_tools.pages.grid_roles import give_roles
from build_tools.pages.links import Embeds, Linker, link_by_source
from build_tools.pages.notes import add_notes
from build_tools.pages.openings import check_drawing, drawing_credits
from build_tools.pages.playing import (
    RANDOM_TABLES,
    habits_of,
    list_tables,
    make_dice_tappable,
    told,
)
from build_tools.pages.search import search_index
from build_tools.pages.starter import scenes_file
from build_tools.pages.terms import Terms
from build_tools.pages.tonight import STARTER, has_spoilers
from build_tools.pages.uses import Mentions, Use
from build_tools.paper.pages import Printed
from build_tools.project import SETTINGS
from build_tools.report import Report, counted
from build_tools.rolling.finding import Rolls
from build_tools.rolling.terms import guessed_terms
from build_tools.shelf.chapters import give_title
from build_tools.shelf.finder import page_finder
from build_tools.shelf.page import Page
from build_tools.shelf.reading import Shelf, tree_from


class Pages:
    """Slips in the pages go to the report. A fault in a game's data raises BuildError."""

    def __init__(
        self, shelf: Shelf, books: Sequence[Book], report: Report, rolls: Mapping[str, Rolls]
    ) -> None:
        """rolls: what has been found in each of an author's games."""
        self.rolls, self.dice, self.guessed = rolls, Counter[str](), Counter[str]()
        self.habits = {book.game.id: habits_of(book, rolls.get(book.game.id)) for book in books}
        self.shelf, self.project, self.report = shelf, shelf.project, report
        self.books = {book.game.id: book for book in books}
        self.terms = {game: Terms(book) for game, book in self.books.items()}
        self.attachments = Attachments(shelf)
        self.printed: dict[str, Printed] = {}
        self.all = [*shelf.site]
        for page in shelf.site:
            expand(page, None, books, report)
            name_places(page, report)
        for book in books:
            self.all += self._pages_of(book)
        self.by_source = {page.source: page for page in self.all}
        self._credit_drawings()
        self._check_data()
        self._link()
        for page in self.all:
            self._finish(page)
        self.adventures = {
            game: scenes_file(book, starter, written, report)
            for game, book in self.books.items()
            if (starter := book.reference.starter)
            and (written := self.by_source.get(book.source(STARTER)))
        }
        for printed in self.printed.values():
            printed.draw()
        if self.project.book:
            self._open_at_the_front_page()
        for game, each in rolls.items():
            report.notes += told(self.books[game], each.tables, self.dice[game], self.guessed[game])

    def search_index(self) -> str:
        home = self.by_source["index.md"] if self.project.book else None
        written = (page for page in self.all if not page.blame and page is not home)
        return search_index([*self.books.values()], written, self.by_source)

    def _pages_of(self, book: Book) -> list[Page]:
        """Those that are written, and then those that are made, which list each term's uses."""
        if (front := self.shelf.fronts.get(book.game.id)) is None:
            raise BuildError(
                f"docs/{book.source('index')} is missing. It is the game's front page."
            )
        written = list(front.and_below())
        book = book._replace(has_screen=_has_screen(book, written))
        if book.bundled:
            self._hold_to_our_rules(book, written)
        for page in written:
            check_drawing(page, self.report)
        self._prepare(book, written)
        rolls, made = self.rolls.get(book.game.id), []
        book = self._with_terms(book, written) if rolls else book
        texts = game_pages(book, _uses(book, written))
        has_tables = rolls and any(not table.stats for table in rolls.tables.values())
        if has_tables and RANDOM_TABLES not in book.reference.pages:
            texts[RANDOM_TABLES] = "# Random tables"
        printed = Printed(book, front, self.report, whole_site=bool(self.project.book))
        self.printed[book.game.id] = printed
        for name, text in (texts | printed.texts).items():
            file, _, line = book.where(source := book.source(name)).rpartition(":")
            page = Page(self.project.top + source, tree_from(text), source=source, made=True)
            page.game, page.blame = book.game.id, (file, int(line))
            give_title(page, name)
            if rolls and name == RANDOM_TABLES:
                list_tables(page.body, book, rolls.tables, written)
            if name in printed.texts:
                # It is no chapter of the book, and has a part of the menu to itself.
                printed.pages.append(page)
            else:
                front.adopt(page)
            made.append(page)
        self._prepare(book, made)
        return written + made

    def _with_terms(self, book: Book, pages: Sequence[Page]) -> Book:
        """A game that declares none has those that its text suggests."""
        game, wanted = book.game.id, self.project.play_of(book.game.id).terms
        if book.reference.terms:
            return book
        terms, lacking = guessed_terms([e for e in pages if not has_spoilers(e.body)], wanted)
        for word in lacking:
            problem = "no heading or bold words define “{}”. Write its definition in place of true"
            self.report.slip(SETTINGS, 1, problem, word)
        book = book._replace(reference=book.reference._replace(terms=terms))
        self.books[game], self.terms[game], self.guessed[game] = book, Terms(book), len(terms)
        return book

    def _hold_to_our_rules(self, book: Book, pages: Sequence[Page]) -> None:
        listed = {*map(book.source, book.reference.pages)}
        for page in pages:
            if page.source not in listed:
                self.report.slip(page.file, 1, "list this page in the game's reference")
            for table in page.body.iter("table"):
                problem = "a game's tables come from its data: use ::: table"
                self.report.slip(page.file, line_of(table), problem)

    def _prepare(self, book: Book, pages: Sequence[Page]) -> None:
        small_print = credit(book)
        for page in pages:
            expand(page, book, (), self.report)
            add_notes(page.body, book)
            page.body.extend(tree_from(small_print) if small_print else ())
            self.terms[book.game.id].claim(page.body)
        for page in _heads(pages):
            name_places(page, self.report, needs_ids=book.bundled, signposts=not self.project.book)

    def _credit_drawings(self) -> None:
        """They follow the table of emblems."""
        body = self.by_source["credits.md"].body
        if (emblems := body.find("*[@id='table-faces']")) is not None:
            after = list(body).index(emblems) + 1
            body[after:after] = tree_from(drawing_credits(self.all))

    def _check_data(self) -> None:
        faults = []
        for book in self.books.values():
            pointers = [e.at for e in book.game.actions] + [e.at for e in book.reference.terms]
            for at in filter(None, (*pointers, *book.reference.pages)):
                source, _, anchor = book.source(at).partition("#")
                page = self.by_source.get(source)
                if not page or (anchor and not find_place(page, anchor, exactly=True)):
                    faults.append(f"{book.where(at)}: dead link to {book.source(at)}")
        if faults:
            raise BuildError("\n".join(dict.fromkeys(faults)))

    def _link(self) -> None:
        shelf, embeds = self.shelf, Embeds()
        # No link in a rulebook as its author keeps it can mean a page of ours.
        apart = [(shelf.site, "docs/"), (self.all[len(shelf.site) :], "")]
        places = {f"/{e.source}#{part.get('id', '')}" for e in self.all for part in e.body.iter()}
        for page in (each for each in self.all if each.blame and self.project.folder):
            link_by_source(page, places)
        for pages, top in apart if self.project.book else [(self.all, "docs/")]:
            finder = page_finder(_heads(pages), top, shelf.base)
            linker = Linker(finder, self.attachments, self.report, exactly=not self.project.folder)
            for page in counted("Linking pages", pages) if pages is not shelf.site else pages:
                book = self.books.get(page.game)
                linker.link(
                    page,
                    has_terms=bool(book and book.reference.terms and not self.guessed[page.game]),
                )
            embeds |= linker.embeds
        drawn = {page: draw_embeds(page, embeds, self.report) for page in self.all if embeds}
        for page, boxes in drawn.items():
            put_in(page.body, boxes)

    def _finish(self, page: Page) -> None:
        if page.game:
            dice = make_dice_tappable(page, self.books[page.game], self.habits[page.game])
            self.dice[page.game] += 0 if page.made else dice
            self.terms[page.game].link(page)
        give_roles(page.body)
        if page.parent or self.project.book or len(page.children) > menu.LONGEST:
            menu.list_children(page)
        roller = page.body.find("div[@class='roller']")
        if page.game and not page.parent and roller is not None and "roll" not in page.places:
            # Links from outside, and the bar of a game with no play screen, lead to #roll.
            page.body.insert(list(page.body).index(roller), element("div", id="roll"))

    def _open_at_the_front_page(self) -> None:
        [front], home = self.shelf.fronts.values(), self.by_source["index.md"]
        home.body, home.game, home.language = deepcopy(front.body), front.game, front.language
        for seat in home.body.iterfind(".//a[@data-seat]"):
            seat.set("href", urljoin(f"/{front.address}", seat.attrib["href"]))


def _heads(pages: Sequence[Page]) -> Iterator[Page]:
    """One page for each file."""
    chapters = {each for page in pages for each in page.chapters}
    return (page for page in pages if page not in chapters)


def _has_screen(book: Book, written: Sequence[Page]) -> bool:
    """A game that writes no play page is given one, with a screen."""
    play = next((page for page in written if page.source == book.source("play")), None)
    return not play or any(e.get(DIRECTIVE, "").split()[:1] == ["screen"] for e in play.body.iter())


def _uses(book: Book, pages: Sequence[Page]) -> dict[str, list[Use]]:
    if not book.reference.terms:
        return {}
    uses: dict[str, list[Use]] = {}
    mentions = Mentions(book.reference.terms)
    order = {book.source(name): at for at, name in enumerate(book.reference.pages)}
    rules = (page for page in pages if page.source not in map(book.source, (STARTER, "play")))
    for page in sorted(rules, key=lambda page: order.get(page.source, 0)):
        for term, use in mentions.on_page(page.body, page.source):
            uses.setdefault(term, []).append(use)
    return uses
