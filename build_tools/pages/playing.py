"""What a book's text adds to its site: dice to tap, a page of its tables, and a report."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.tree import classes, element
from build_tools.pages.markup import address
from build_tools.pages.uses import CONTROLS
from build_tools.rolling.finding import Rolls
from build_tools.shelf.page import Page
from rollers.book.tables import Tables
from rollers.fields import Number
from rollers.prose.dice import Habits
from rollers.prose.marking import mark_dice, roll_button
from rollers.words import counted, listed

RANDOM_TABLES = "random-tables"
# Our own tables hold the sizes of dice, which are nothing to roll.
_LEFT_ALONE = {"admonition-title", "credit", "tables", *CONTROLS}


def habits_of(book: Book, rolls: Rolls | None) -> Habits:
    fields = (field for kind in book.game.sheets for field in kind.fields)
    stats = {field.label.lower() for field in fields if isinstance(field, Number)}
    return Habits(stats, rolls.habits.dice if rolls else "")


def make_dice_tappable(page: Page, book: Book, habits: Habits) -> int:
    """Returns how many there are."""
    marked = mark_dice(page.body, habits, lambda part: bool(classes(part) & _LEFT_ALONE))
    for part in page.body.iterfind(".//*[@data-rolls]") if book.has_table else ():
        part.set("data-table-of", book.game.id)
    return len(marked)


def list_tables(body: Element, book: Book, tables: Tables, pages: Sequence[Page]) -> None:
    """Fill the page that lists them, under the title of the page that each is on."""
    titles, lists = {page.source: page.title for page in pages}, dict[str, Element]()
    for table in (each for each in tables.values() if not each.stats):
        source = book.source(table.at)
        if (page := source.partition("#")[0]) not in lists:
            lists[page] = element("ul", class_="rolls-list")
            body.extend([element("h2", titles[page]), lists[page]])
        lists[page].append(item := Element("li"))
        item.append(element("a", table.title, href=f"/{address(source)}"))
        item.append(roll_button(tables, table.id))


def told(book: Book, tables: Tables, dice: int, terms: int) -> Iterator[str]:
    moves = sum(table.move for table in tables.values())
    counts = [
        (len(tables) - moves, "random table", ""),
        (moves, "move", ""),
        (dice, "roll in its sentences", "rolls in its sentences"),
    ]
    found = [counted(*each) for each in counts if each[0]]
    if found:
        yield f"{book.game.title} has {listed(found)}. Each rolls at a tap."
    if terms:
        yield f"Its A to Z has {counted(terms, 'term')}. The setting [terms] adds or bars one."
