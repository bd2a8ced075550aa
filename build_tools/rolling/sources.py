"""Turns what fills a box of a declared sheet, such as "[[Names]] the [[Trades]]", into cells."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS
from build_tools.rolling.finding import Rolls
from build_tools.rolling.places import Place
from build_tools.shelf.page import Page
from rollers.book.tables import Cell, RandomTable, Row, Tables
from rollers.prose.dice import Habits, dice_in, is_one_roll
from rollers.prose.finding import Found
from rollers.prose.inline import said
from rollers.prose.naming import is_harm
from rollers.words import InputError, listed, quoted, slug, unknown

REFERENCE = re.compile(r"\[\[\s*([^\[\]]*?)\s*\]\]")
_OPENS_WITH_DICE = re.compile(r"[\d( +*-]*[dD][\d%F]")
_NTH_TABLE = re.compile(r"table-(\d+)")


def is_dice(text: str) -> bool:
    return bool(_OPENS_WITH_DICE.match(text)) and is_one_roll(text)


class Sources:
    """`made` gathers the tables that were made of lists and of single columns."""

    def __init__(self, rolls: Rolls) -> None:
        self.rolls = rolls
        self.made: dict[str, RandomTable] = {}

    @property
    def tables(self) -> Tables:
        return Tables([*self.rolls.tables.values(), *self.made.values()])

    def cell(self, written: str, leader: str = "", page: Page | None = None) -> Cell:
        """leader: the box whose row leads to `page`, for such as [[Background > Names]]."""
        cell: list[str | dict[str, str]] = []
        for at, part in enumerate(REFERENCE.split(written)):
            if at % 2 == 0:
                cell += [part] if part else []
            elif is_dice(part):
                cell.append({"dice": part})
            else:
                cell += self._drawn(part, leader, page)
        return cell

    def items(self, written: str, leader: str = "", page: Page | None = None) -> list[Cell]:
        """For a list. A name that stands alone, and leads to a list, brings all of it."""
        alone = REFERENCE.fullmatch(written)
        source = self._source(alone[1], leader, page) if alone and not is_dice(alone[1]) else None
        if isinstance(source, Place):
            return [*map(_with_its_amount, self._choices(source))]
        return [self.cell(written, leader, page)]

    def pages_of(self, written: str) -> dict[str, Page]:
        """For a box that others follow: each of its texts, with the page that its row links to."""
        alone = REFERENCE.fullmatch(written)
        table = self._source(alone[1], "", None) if alone else None
        found = (e for each in self.rolls.found for e in each.readings)
        reading = next(
            (e for e in found if isinstance(table, RandomTable) and e.table.id == table.id), None
        )
        if reading is None:
            raise InputError("another box follows this one, so it must be one random table.")
        home, pages = self.rolls.page_of[self._found(reading.table.id).parts[0]], {}
        for row, holders in zip(reading.table.rows, reading.holders, strict=False):
            links = (link.get("href", "") for holder in holders for link in holder.iter("a"))
            place = next(filter(None, (self.rolls.places.follow(home, e) for e in links)), None)
            if place is None or any(not isinstance(e, str) for cell in row.cells for e in cell):
                raise InputError(
                    f"row {row.label} of {reading.table.title} must be a plain link to a page."
                )
            pages[self.tables.text_of(reading.table, row)] = place.page
        return pages

    def _found(self, key: str) -> Found:
        return next(e for e in self.rolls.found if any(r.table.id == key for r in e.readings))

    def _drawn(self, name: str, leader: str, page: Page | None) -> list[str | dict[str, str]]:
        source = self._source(name, leader, page)
        if isinstance(source, Place):
            choices = self._choices(source)
            rows = [Row(str(at), [(at, at)], [[e]]) for at, e in enumerate(choices, 1)]
            source = self._make(RandomTable("", name, f"d({len(rows)})", rows))
        if source.stats:
            raise InputError(f"{quoted(name)} adds a stat, so it cannot fill a new sheet.")
        # Each page asks its own question, which the answer needs beside it.
        asks = page and _NTH_TABLE.fullmatch(slug(name.rpartition(">")[2]))
        return [*([f"{_question(source.title)} "] if asks else []), {"table": source.id}]

    def _source(self, name: str, leader: str, page: Page | None) -> RandomTable | Place:
        outer, _, inner = (each.strip() for each in name.partition(">"))
        if inner and page and slug(outer) == leader:
            return self._on_a_page(inner, page)
        source = self._named(outer)
        if inner and isinstance(source, RandomTable):
            return self._column(source, inner)
        if inner:
            raise InputError(f"{quoted(outer)} is neither a random table nor a box of text.")
        return source

    def _named(self, name: str) -> RandomTable | Place:
        tables, pages = self.rolls.tables, self.rolls.pages
        if "#" in name:
            places = [*filter(None, [self.rolls.places.follow(pages[0], name)])]
        elif any(slug(name) in (table.id, slug(table.title)) for table in tables.values()):
            return tables.find(name)
        else:
            places = [Place(page, each) for page in pages for each in _headed(page, name)]
        if not places:
            raise InputError(f"there is no table or heading {quoted(name)}.")
        if len(places) > 1:
            some = listed((f"[[{each.page.file}#{name}]]" for each in places[:3]), "or")
            raise InputError(f"{len(places)} headings are {quoted(name)}. Say which, as in {some}.")
        return self._within(places[0], name)

    def _on_a_page(self, name: str, page: Page) -> RandomTable | Place:
        if nth := _NTH_TABLE.fullmatch(slug(name)):
            found = self.rolls.found_in(Place(page, page.body))
            if not 0 < int(nth[1]) <= len(found):
                raise InputError(f"{page.file} has no random {name}.")
            return self.rolls.tables[found[int(nth[1]) - 1].readings[0].table.id]
        headings = _headed(page, name)
        if len(headings) != 1:
            raise InputError(
                f"{page.file} needs one heading {quoted(name)}, and has {len(headings)}."
            )
        return self._within(Place(page, headings[0]), name)

    def _within(self, place: Place, name: str) -> RandomTable | Place:
        keys = [e.table.id for found in self.rolls.found_in(place) for e in found.readings]
        if len(keys) > 1:
            raise InputError(f"{quoted(name)} has several tables. Name one: {listed(keys, 'or')}.")
        return self.rolls.tables[keys[0]] if keys else place

    def _column(self, table: RandomTable, name: str) -> RandomTable:
        columns = [*map(slug, table.columns)]
        if slug(name) not in columns:
            raise unknown(f"column in {table.title} called", name, filter(None, table.columns))
        at = columns.index(slug(name))
        rows = [row._replace(cells=[row.cells[at]]) for row in table.rows]
        return self._make(table._replace(rows=rows, columns=(), apart=False))

    def _make(self, table: RandomTable) -> RandomTable:
        key = f"({len(self.made)})"
        return self.made.setdefault(key, table._replace(id=key))

    def _choices(self, place: Place) -> Sequence[str]:
        """A section's first list or, failing that, its first paragraph with commas between."""
        elements = place.elements
        lists = ([*map(said, each)] for each in elements if each.tag in ("ul", "ol"))
        lines = (said(each).rstrip(".").split(", ") for each in elements if each.tag == "p")
        choices = next(lists, None) or next((each for each in lines if len(each) > 1), None)
        if not choices:
            where = f"{quoted(said(place.start))} in {place.page.file}"
            raise InputError(f"{where} has no random table, list or line of choices with commas.")
        return choices


def _headed(page: Page, name: str) -> list[Element]:
    """A heading's number, as in "3. Gear", may be left out."""
    wanted = re.compile(rf"(?:\d+-)*{re.escape(slug(name))}")
    headings = [e for e in page.body.iter() if e.tag in HEADINGS]
    exact = [e for e in headings if slug(said(e)) == slug(name)]
    return exact or [e for e in headings if wanted.fullmatch(slug(said(e)))]


def _with_its_amount(item: str) -> Cell:
    """Dice that open an item say how many there are. Any others are for later."""
    dice = next(dice_in(item, Habits()), None)
    if dice and not dice.start and not dice.stats and not is_harm(item, dice.end):
        return [{"dice": dice.formula}, item[dice.end :]]
    return [item]


def _question(title: str) -> str:
    asked, mark, _ = title.partition("?")
    return asked + (mark or ":")
