"""One page of prep as the screen needs it: its words, its random tables and its scenes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from rollers.adventure import NOTES, cut, fill_blanks, node_of
from rollers.book.tables import RandomTable, Tables
from rollers.fields import Json
from rollers.prep.elements import element_of
from rollers.prose.dice import Habits
from rollers.prose.finding import Finder, Found, Miss
from rollers.prose.inline import HEADINGS, ROLLED, said
from rollers.prose.marking import mark_dice, mark_table, roll_button
from rollers.saves.prep import PREP
from rollers.words import InputError, slug

if TYPE_CHECKING:
    from rollers.frame import messages

_UNTITLED = "Your adventure"
_NOT_SHARED = (
    "The house rules on this page stay private. An invite carries only the page “House rules”."
)


def read_page(nodes: list[Json]) -> messages.PrepPage:
    """Whatever is wrong with it is among its `problems`, and the rest still works."""
    page = element_of(["", {}, *nodes])
    tables, problems = _mark_tables(page)
    mark_dice(page, Habits(), lambda part: part.tag == "pre")
    _box_grids(page)
    for roller in (each for each in page.iter() if "data-rolls" in each.attrib):
        _keep_private(roller)
    if any(each.tag in HEADINGS and slug(said(each)) == "house-rules" for each in page[1:]):
        problems.append(_NOT_SHARED)
    try:
        adventure = _with_cast_named(cut(page, _UNTITLED))
    except InputError as error:
        adventure = None
        problems.insert(0, f"{error} Until then, this page cannot be run.")
    fill_blanks(page)
    return {
        "nodes": [*map(node_of, page)],
        "tables": [_listed(tables, table) for table in tables.values()],
        "adventure": adventure,
        "problems": problems,
    }


def _mark_tables(page: Element) -> tuple[Tables, list[str]]:
    finder = Finder(Habits())
    finder.read(page)
    under: dict[str, list[Found]] = {}
    for each in finder.found:
        under.setdefault("" if each.heading is None else slug(said(each.heading)), []).append(each)

    def follow(link: Element) -> Found | None:
        """A link names the heading over its table, with or without the dice."""
        name = slug(said(link))
        named = under.get(name) or [e for e in finder.found if _has_id(e, name)]
        return named[0] if len(named) == 1 and named[0].readings else None

    tables = finder.settled(follow)
    problems = [*map(_refusal, finder.misses)]
    in_rows = {link for each in finder.found for part in each.parts for link in part.iter("a")}
    for rolled in [e for e in page.iter("span") if e.get("class") == ROLLED and len(e)]:
        link = rolled[0]
        link.tag = "em"
        if not (found := follow(link)):
            problems.append(f"“{said(link)}” is not the heading of one table that rolls.")
        elif link not in in_rows:
            rolled.append(roll_button(tables, found.readings[0].table.id))
    for each in finder.found:
        del mark_table(each, tables, "").attrib["id"]
    return tables, problems


def _has_id(found: Found, name: str) -> bool:
    return any(reading.table.id == name for reading in found.readings)


def _refusal(miss: Miss) -> str:
    # A second sentence is advice about an author's settings.
    reason = miss.reason.partition(". Set ")[0]
    return f"{f'“{miss.title}”' if miss.title else 'A table'} does not roll: {reason}."


def _box_grids(page: Element) -> None:
    for parent, at in [*_grids(page)]:
        box = Element("div", {"class": "scroll", "tabindex": "0", "role": "group"})
        box.set("aria-label", "Table")
        parent[at].set("class", "data")
        box.append(parent[at])
        parent[at] = box


def _grids(page: Element) -> Iterator[tuple[Element, int]]:
    for parent in page.iter():
        yield from ((parent, at) for at, child in enumerate(parent) if child.tag == "table")


def _keep_private(roller: Element) -> None:
    """Its rolls are logged with the prep, so no recap or copy of a game's log can tell one."""
    roller.set("data-table-of", PREP.id)


def _listed(tables: Tables, table: RandomTable) -> messages.PrepTable:
    """A table within a scene has the scene's title, so its column says what it is for."""
    button = roll_button(tables, table.id)
    button.set("data-first", "0")
    _keep_private(button)
    column = table.columns[0] if len(table.columns) == 1 else ""
    telling = len(column.split()) > 1 and slug(column) not in slug(table.title)
    return {"title": column if telling else table.title, "button": node_of(button)}


def _with_cast_named(adventure: messages.Adventure) -> messages.Adventure:
    """Only a name with a sheet at the table gets a card, so each scene also lists them all."""
    for scene in (*adventure["scenes"], adventure["ending"], *adventure["notes"]):
        if scene["cast"]:
            names = ", ".join(map(_in_words, scene["cast"]))
            line = ["p", {}, ["strong", {}, "Cast: "], names]
            scene["blocks"].append({"kind": NOTES, "nodes": [line]})
    return adventure


def _in_words(role: messages.Role) -> str:
    past, least, count = role["past"], role["least"], role["count"]
    if past is not None:
        return f"{role['name']} (one for each player{f' past {past}' if past else ''})"
    if least:
        return f"{role['name']} (with {least} or more players)"
    return f"{role['name']} ({count})" if count > 1 else role["name"]
