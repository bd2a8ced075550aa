"""Walks a page for its random tables and moves, and ties each rolled link to its table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rollers.book.tables import Cell, Tables, tables_in
from rollers.prose.bands import Misfit
from rollers.prose.dice import Habits, dice_in, may_hold_dice
from rollers.prose.grids import read_grid
from rollers.prose.inline import HEADINGS, flat, is_inline, make_a_paragraph, said
from rollers.prose.lists import holds_results, read_list, read_sentences
from rollers.prose.naming import Above
from rollers.prose.readings import Reading
from rollers.words import slug

MOST_ROLLS = 100
"""How many tables and dice one tap may come to roll."""

_LOOPS = 10**9
_MOST_PARAGRAPHS = 12
_LONGEST_ID = 48
_LONGEST_CAPTION = 6  # Words.
_NOT_PROSE = ("pre", "code", "figcaption", "summary")


class Found(NamedTuple):
    """parts: the elements that make it up, side by side in `parent`. heading: the one over it."""

    parent: Element
    parts: Sequence[Element]
    heading: Element | None
    readings: list[Reading]


class Miss(NamedTuple):
    """Something that nearly rolls. slip: its author surely meant it to."""

    element: Element
    heading: Element | None
    title: str
    reason: str
    slip: bool


class Finder:
    """Reads any number of pages. `settled` then gives their tables ids, and follows their links."""

    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self.found: list[Found] = []
        self.misses: list[Miss] = []
        self._links: list[Element] = []
        self._pages: list[str] = []
        self._headings: list[Element] = []

    def read(self, body: Element, name: str = "") -> None:
        """name: the page's, which tells its tables from those of the same title elsewhere."""
        self._headings = []
        first = len(self.found)
        self._walk(body)
        shared = Counter(each.heading for each in self.found[first:] for _ in each.readings)
        for each in self.found[first:]:
            heading = name if each.heading is None else said(each.heading).rstrip(": ")
            if each.readings[0].table.move and _name_of_a_move(each.parent, self.habits):
                heading = ""
            for at, reading in enumerate(each.readings):
                own = reading.table.title if shared[each.heading] > 1 or not heading else ""
                title = ": ".join(dict.fromkeys(filter(None, (heading, own)))) or reading.table.dice
                each.readings[at] = reading._replace(table=reading.table._replace(title=title))
            self._pages.append(name)

    def settled(self, follow: Callable[[Element], Found | None]) -> Tables:
        """Every table that rolls. One that loops is taken out of `found`.

        follow: gives what a rolled link leads to, if that is one of `found`.
        """
        self._give_ids()
        targets = {str(at): follow(link) for at, link in enumerate(self._links)}
        ids = {at: e.readings[0].table.id for at, e in targets.items() if e and _is_plain(e)}
        loose = Tables(reading.table for each in self.found for reading in each.readings)
        # A link that leads to no table stays as its words.
        tables = Tables(
            loose.changed(
                lambda at: {"table": ids[at]} if at in ids else said(self._links[int(at)])
            )
        )
        rolls = _most_rolls(tables)
        for each in self.found:
            worst = max(rolls.get(reading.table.id, _LOOPS) for reading in each.readings)
            if worst > MOST_ROLLS:
                many = f"one roll of it could take over {MOST_ROLLS} more, which is the limit"
                reason = "it leads to a loop of tables" if worst == _LOOPS else many
                title = each.readings[0].table.title
                self.misses.append(Miss(each.parts[-1], each.heading, title, reason, True))
        kept = {key for key, count in rolls.items() if count <= MOST_ROLLS}
        for each in self.found:
            sound = (reading for reading in each.readings if reading.table.id in kept)
            each.readings[:] = [e._replace(table=tables[e.table.id]) for e in sound]
        self.found = [each for each in self.found if each.readings]
        return Tables(table for table in tables.values() if table.id in kept)

    def _walk(self, parent: Element) -> None:
        if parent.tag == "li" and may_hold_dice(flat(parent)) and holds_results(parent):
            make_a_paragraph(parent)
        children, taken = list(parent), 0
        for at, child in enumerate(children):
            if at < taken or is_inline(child) or child.tag in _NOT_PROSE:
                continue
            if child.tag in HEADINGS:
                self._headings = [*(e for e in self._headings if e.tag < child.tag), child]
                continue
            try:
                taken = at + self._read(parent, children, at)
            except Misfit as reason:
                heading = self._headings[-1] if self._headings else None
                title = "" if heading is None else said(heading)
                self.misses.append(Miss(child, heading, title, str(reason), reason.slip))
            if taken <= at and child.tag != "table":
                self._walk(child)

    def _read(self, parent: Element, children: Sequence[Element], at: int) -> int:
        """How many elements from here on are a table or a move."""
        child, count = children[at], 1
        earlier = children[at - 1] if at and children[at - 1].tag == "p" else None
        if self.found and earlier in self.found[-1].parts:
            earlier = None
        if child.tag in ("table", "ol", "ul"):
            read = read_grid if child.tag == "table" else read_list
            readings = read(child, self._above(parent, children, at, earlier), self._refer)
        elif child.tag == "p" and may_hold_dice(flat(child)):
            earlier = None
            readings, count = read_sentences(
                children[at : at + _MOST_PARAGRAPHS], self.habits, self._refer
            )
        else:
            return 0
        if not readings:
            return 0
        opens_it = earlier is not None and readings[0].table.move
        parts = children[at - opens_it : at + count]
        name = _caption(child if child.tag == "p" else earlier, self.habits)
        if readings[0].table.move:
            name = _name_of_a_move(parent, self.habits) or name
        readings = [
            each._replace(
                table=each.table._replace(title=name or next(iter(each.table.columns), ""))
            )
            for each in readings
        ]
        self.found.append(Found(parent, parts, [None, *self._headings][-1], readings))
        return count

    def _above(
        self, parent: Element, children: Sequence[Element], at: int, earlier: Element | None
    ) -> Above:
        own = parent.tag == "li" and earlier is None
        caption = children[at].find("caption")
        line = flat(parent) if own else "" if earlier is None else flat(earlier)
        line = line.strip() if caption is None else said(caption)
        start = at - (earlier is not None)
        first = bool(start) and children[start - 1].tag in HEADINGS
        return Above([*map(said, self._headings)], line, first, self.habits)

    def _refer(self, link: Element) -> str:
        self._links.append(link)
        return str(len(self._links) - 1)

    def _give_ids(self) -> None:
        names = [[_name(e.table.title, self.habits) for e in each.readings] for each in self.found]
        pages: dict[str, set[str]] = {}
        for page, own in zip(self._pages, names, strict=True):
            for name in own:
                pages.setdefault(name, set()).add(page)
        used: set[str] = set()
        for each, page, own in zip(self.found, self._pages, names, strict=True):
            for at, name in enumerate(own):
                whole = key = f"{slug(page)}-{name}" if len(pages[name]) > 1 else name
                for count in range(2, len(used) + 3):
                    if key not in used:
                        break
                    key = f"{whole}-{count}"
                used.add(key)
                reading = each.readings[at]
                each.readings[at] = reading._replace(table=reading.table._replace(id=key))


def _is_plain(found: Found) -> bool:
    return not found.readings[0].table.stats


def _most_rolls(tables: Tables) -> dict[str, int]:
    """The most that one roll of each can take. Those that lead to a loop are left out."""
    needs = {
        key: {*tables_in(cell for row in table.rows for cell in row.cells)}
        for key, table in tables.items()
    }
    users: dict[str, list[str]] = {key: [] for key in tables}
    for key, needed in needs.items():
        for each in needed:
            users[each].append(key)
    rolls: dict[str, int] = {}
    ready = [key for key, needed in needs.items() if not needed]
    for key in ready:
        columns = zip(*(row.cells for row in tables[key].rows), strict=True)
        most = sum(max(_rolls_in(cell, rolls) for cell in column) for column in columns)
        rolls[key] = min(1 + most, MOST_ROLLS + 1)
        for user in users[key]:
            needs[user].remove(key)
            ready += [] if needs[user] else [user]
    return rolls


def _rolls_in(cell: Cell, rolls: Mapping[str, int]) -> int:
    return sum(rolls.get(part.get("table", ""), 1) for part in cell if not isinstance(part, str))


def _caption(line: Element | None, habits: Habits) -> str:
    """A short line over a table names it, and so do the first bold words of a move."""
    if line is None:
        return ""
    words = said(line)
    if len(words.split()) <= _LONGEST_CAPTION and not words.endswith((".", ":")):
        return words
    bold = _bold(line)
    return "" if may_hold_dice(bold) or any(map(str.isdigit, bold)) else bold.rstrip(".:,")


def _name_of_a_move(holder: Element, habits: Habits) -> str:
    """The title of the callout that it stands in, or the bold words that open its item."""
    first = next(iter(holder), None)
    if first is not None and (first.tag == "summary" or "title" in first.get("class", "")):
        return said(first)
    line = first if first is not None and first.tag == "p" else holder
    opens = holder.tag == "li" and (bold := _bold(line)) and said(line).startswith(bold)
    return _caption(line, habits) if opens else ""


def _bold(line: Element) -> str:
    first = next((each for each in line if each.tag != "input"), None)
    return said(first) if first is not None and first.tag in ("b", "strong") else ""


def _name(title: str, habits: Habits) -> str:
    """Without its dice, as in "Weather (roll 1d6)"."""
    for dice in reversed([*dice_in(title, habits, label=True)]):
        title = title[: dice.start] + title[dice.end :]
    words = slug(title).removesuffix("-roll").removesuffix("-roll-a")
    return (
        words if len(words) <= _LONGEST_ID else words[:_LONGEST_ID].rpartition("-")[0]
    ) or "table"
