"""One way to read part of a page as a random table, with the elements that hold its rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rollers.book.tables import Cell, RandomTable, Row
from rollers.prose.bands import fitted
from rollers.prose.dice import Written, is_one_roll
from rollers.prose.inline import ROLLED, Node, is_inline, nodes_of, said, spoken

Refer = Callable[[Element], str]
"""Takes a link that is rolled with its row, and gives a name for it until its table is known."""

_MOST_DEGREES = 4


class Reading(NamedTuple):
    """holders: for each row, its label's element and one for each column, or one for all of it."""

    table: RandomTable
    holders: Sequence[Sequence[Element]]


def table_of(dice: Written, rows: Sequence[Row], columns: Sequence[str] = ()) -> RandomTable:
    """Raises Misfit. It is a move if a stat is added, or if it has a few results, as 10+ is one."""
    degrees = len(rows) <= _MOST_DEGREES and any(row.label.endswith("+") for row in rows)
    misses = not all(row.spans for row in rows)
    move = bool(dice.stats) or degrees or misses
    return fitted(RandomTable("", "", dice.formula, rows, dice.stats, columns, move=move))


def cell_of(element: Element, refer: Refer, skip: int = 0) -> Cell:
    """skip: how many letters at its start are the row's label."""
    parts: list[str | dict[str, str]] = [""]

    def read(node: Node) -> None:
        rolled = None if isinstance(node, str) else _rolled(node, refer)
        if rolled:
            parts.extend([rolled, ""])
        elif isinstance(node, str) or not any(map(_stands_out, node.iter())):
            parts[-1] = f"{parts[-1]}{spoken(node)}"
        else:
            gap = "" if is_inline(node) else " "
            for each in (" • " if node.tag == "li" else gap, *nodes_of(node), gap):
                read(each)

    for node in nodes_of(element):
        read(node)
    spaced = [_spaced(each) if isinstance(each, str) else each for each in parts]
    spaced[0] = str(spaced[0]).lstrip()[skip:].lstrip()
    spaced[-1] = str(spaced[-1]).rstrip()
    return [each for each in spaced if each]


def _stands_out(element: Element) -> bool:
    return element.tag == "li" or element.get("class") == ROLLED


def _rolled(element: Element, refer: Refer) -> dict[str, str] | None:
    if element.get("class") != ROLLED:
        return None
    if (link := element.find("a")) is not None:
        return {"table": refer(link)}
    return {"dice": said(element)} if is_one_roll(said(element)) else None


def _spaced(text: str) -> str:
    return " ".join(f"[{text}]".split())[1:-1]
