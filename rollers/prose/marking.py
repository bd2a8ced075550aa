"""Marks what rolls, so that the page can roll it. What a tap sends to Python is in `data-rolls`."""

import json
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement

from rollers.book.tables import RandomTable, Tables
from rollers.prose.dice import Habits, dice_in, is_one_roll, is_whole, may_hold_dice
from rollers.prose.finding import Found
from rollers.prose.inline import HEADINGS, ROLLED, flat, is_inline, said, wrap

BOX = "rolls"
_LONG = 12
_LEFT_ALONE = {"a", "button", "dt", "figcaption", "pre", "summary", "thead", *HEADINGS}


def mark_table(found: Found, tables: Tables, anchor: str) -> Element:
    """Put it in a box under its buttons, and number the elements that hold each row."""
    main, readings = found.parts[-1], found.readings
    box = Element("div", {"class": BOX, "id": main.attrib.pop("id", anchor)})
    box.attrib |= {"role": "group", "aria-label": readings[0].table.title}
    if readings[0].table.move:
        box.set("data-move", "")
    bar, first = SubElement(box, "div", {"class": "rolls-bar tool", "lang": "en"}), 0
    for table, holders in readings:
        bar.append(button := roll_button(tables, table.id))
        button.set("data-first", str(first))
        if len(readings) > 1:
            button.text = f"{table.dice} {table.columns[0]}"
        for row, elements in enumerate(holders, first):
            for column, element in enumerate(elements, -1):
                element.set("data-row", str(row))
                if column >= 0 and len(elements) > 2:
                    element.set("data-part", str(column))
        first += len(table.rows)
    if main.tag == "table":
        _raise_the_header(main)
        if len(main.findall("tbody/tr")) >= _LONG:
            box.set("data-long", "")
            hints = {"aria-label": f"Filter {readings[0].table.title}", "placeholder": "Filter"}
            SubElement(bar, "input", {"type": "search", "autocomplete": "off", **hints})
    at = list(found.parent).index(found.parts[0])
    box.tail, main.tail = main.tail, None
    box.extend(found.parts)
    found.parent[at : at + len(found.parts)] = [box]
    return box


def roll_button(tables: Tables, key: str) -> Element:
    table = tables[key]
    button = Element("button", {"type": "button", "class": "rolls-button tool"})
    button.set("aria-label", f"Roll {table.dice}: {table.title}")
    button.set("data-rolls", written(tables.needed_for([key])))
    button.text = table.dice
    return button


def mark_dice(block: Element, habits: Habits, skips: Callable[[Element], bool]) -> list[str]:
    """Mark the dice in this element's sentences and in those below it, and list them."""
    if block.tag in _LEFT_ALONE or skips(block) or not may_hold_dice("".join(block.itertext())):
        return []
    marked = [dice for child in block if is_inline(child) for dice in _mark_rolled(child, habits)]
    line = "" if _is_a_label(block) else flat(block)
    for dice in (each for each in dice_in(line, habits) if is_whole(line, each)):
        table = RandomTable("dice", "", dice.formula, stats=dice.stats)
        # A script makes it a button, so that a page without scripts has no dead ones.
        mark = Element("span", {"data-dice": table.dice})
        if dice.stats:
            mark.set("data-rolls", written([table._replace(title=table.dice)]))
        if wrap(block, dice.start, dice.end, mark):
            marked.append(table.dice)
    for child in block:
        if not is_inline(child):
            marked += mark_dice(child, habits, skips)
    return marked


def written(tables: Sequence[RandomTable]) -> str:
    return json.dumps(tables, ensure_ascii=False, separators=(",", ":"))


def _mark_rolled(inline: Element, habits: Habits) -> list[str]:
    """Obsidian's mark may hold notation that no sentence would."""
    dice = said(inline) if inline.get("class") == ROLLED and not len(inline) else ""
    plain = [each.end - each.start for each in dice_in(dice, habits)] == [len(dice)]
    if "d" in dice.lower() and not plain and is_one_roll(dice):
        inline.attrib = {"data-dice": dice}
        return [dice]
    return [dice for child in inline for dice in _mark_rolled(child, habits)]


def _is_a_label(block: Element) -> bool:
    return block.tag == "th" and "data-row" not in block.attrib


def _raise_the_header(table: Element) -> None:
    """Where a book leaves the head empty, and names its dice in the first row."""
    head, body = table.find("thead"), table.find("tbody")
    if head is None or body is None or said(head) or not len(body):
        return
    if not any("data-row" in cell.attrib for cell in body[0]):
        head[:] = [body[0]]
        del body[0]
        for cell in head[0]:
            cell.tag = "th"
