"""Reads results that follow their dice: as a numbered list, a list of ranges, or in sentences."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rollers.book.tables import Cell, Row
from rollers.prose.bands import BAND, MISS, Misfit, spans_of
from rollers.prose.dice import Habits
from rollers.prose.inline import ROLLED, flat, said, wrap
from rollers.prose.naming import (
    Above,
    check_unadjusted,
    check_unchanged,
    named_above,
    named_in_a_line,
)
from rollers.prose.readings import Reading, Refer, cell_of, table_of
from rollers.prose.results import EITHER_WAY, HIT, offering, rows_of

_BANDS = rf"(?:{BAND})(?:(?:/|, ?| or )(?:{BAND})){{0,20}}"
_ON_A = (
    r"(?:(?:on|with|if you (?:roll|get)) (?:an? )?(?:(?:roll|total|result) of )?"
    # French, German, Spanish, Italian, Portuguese and Russian.
    r"|(?:sur|bei|con|com|на|при) (?:(?:un|um|einer) )?(?=\d+ ?[-–+]))"
)
_OPENS_AN_ITEM = re.compile(
    rf"(?:{_ON_A})?(?P<band>{_BANDS}|{MISS}|(?<= ){HIT})"
    rf"(?:\s*[:,.)=→⇒…]\s*|\s+[-–—]\s+|—|\s+)"
    rf"|(?=[^\W\d][^\d(:.]{{1,24}}\((?P<named>{_BANDS})\) ?:)",
    re.IGNORECASE,
)
_IN_A_SENTENCE = re.compile(
    rf"(?:^|(?<=[.;:,!] )|(?<=\n)|(?<= and )|(?<= but )|(?<=[;,] or ))"
    rf"(?:[^\w\s(“\"] ?(?=on ))?"
    rf"(?:{_ON_A}(?P<band>{_BANDS}|{MISS}|{HIT})(?:\s?[:,]\s*|\s+(?:[-–—]\s+)?)"
    rf"|(?P<bare>{_BANDS}): +)",
    re.IGNORECASE,
)
_TRAILING = re.compile(r"(?:[,;] ?(?:or|and|but)?| and| but)$")
_STEPS = re.compile(
    r"\b(?:steps|procedure|sequence|phases|stages|in (?:this |the following )?order(?! to))\b",
    re.IGNORECASE,
)
_ANOTHER_MOVE = re.compile(r"\b[Rr]oll ?(?:\d*d\d+ ?)?\+ ?[^\W\d]")


def read_list(listed: Element, above: Above, refer: Refer) -> list[Reading]:
    """None at all if it is some other list. Raises Misfit if it nearly rolls."""
    items = listed.findall("li")
    counted = listed.tag == "ol"
    if len(items) < 2 or not (counted or _are_results(items)):
        return []
    if counted and _STEPS.search(above.line):
        return []
    try:
        named = named_above(above)
    except Misfit:
        if counted:
            return []
        raise
    if not (named or counted) and _is_a_move(items):
        raise Misfit("no dice are named in the line above it")
    if not named or (counted and (named[0].stats or (above.line and not named[1]))):
        return []
    rows, items = (_numbered(listed, refer), items) if counted else _ranged(items, refer)
    if not any(row.spans for row in rows):
        return []
    try:
        return [Reading(table_of(named[0], rows), [[item] for item in items])]
    except Misfit as reason:
        if not named[1]:
            return []
        # A numbered list may well be the steps of a rule.
        raise Misfit(str(reason), slip=reason.slip and not counted) from None


def holds_results(block: Element) -> bool:
    return bool(_IN_A_SENTENCE.search(flat(block)))


def read_sentences(
    blocks: Sequence[Element], habits: Habits, refer: Refer
) -> tuple[list[Reading], int]:
    """Results in the first block, after its dice, and in the paragraphs that each open with one.

    Also says how many of the blocks they take, with any list to choose from. Raises Misfit.
    """
    places, lists, count = _results_through(blocks)
    if len(places) < 2 or not any(spans_of(each.band) for each in places):
        return [], 0
    opening = flat(blocks[0])[: places[0].start if places[0].block is blocks[0] else None]
    dice = named_in_a_line(opening, habits)
    bands = [each.band for each in places]
    # "With 1 hold" and "with 2 hold" are not totals.
    if not dice or (dice.stats and all(map(str.isdigit, bands))):
        return [], 0
    check_unchanged(opening, dice)
    check_unadjusted(opening, habits)
    if any(_ANOTHER_MOVE.search(each.words) for each in places[:-1]):
        raise Misfit("more than one roll is named for it")
    try:
        table_of(dice, rows_of(bands, [[each.words] for each in places])[0])
    except Misfit as reason:
        raise Misfit(str(reason)) from None
    holders, cells = [Element("span") for _ in places], list[Cell]()
    for each, holder in zip(places, holders, strict=True):
        words, wrapped = each.words, wrap(each.block, each.start, each.end, holder)
        rolls = wrapped and holder.find(f".//*[@class='{ROLLED}']") is not None
        cells.append(cell_of(holder, refer, each.said - each.start) if rolls else [words])
        if len(cells) in lists:
            cells = offering(cells, cell_of(lists[len(cells)], refer))
    rows, order = rows_of(bands, cells)
    return [Reading(table_of(dice, rows), [[holders[at]] for at in order])], count


class _Place(NamedTuple):
    """One result in a paragraph. said: where its own words start, after its totals."""

    block: Element
    band: str
    start: int
    said: int
    end: int

    @property
    def words(self) -> str:
        return _TRAILING.sub("", flat(self.block)[self.said : self.end])


def _results_through(blocks: Sequence[Element]) -> tuple[list[_Place], dict[int, Element], int]:
    """The results; each list, by how many of them come before it; and how many blocks they take."""
    places, lists, count = _results_in(blocks[0]), dict[int, Element](), 1
    for at, block in enumerate(blocks[1:], 2):
        if block.tag in ("ul", "ol") and places and len(places) not in lists:
            lists[len(places)] = block
            words: list[Cell] = [[each.words] for each in places]
            count = at if offering(words, []) != words else count
        elif block.tag == "p" and _IN_A_SENTENCE.match(flat(block)):
            places, count = places + _results_in(block), at
        else:
            break
    return places, lists, count


def _results_in(block: Element) -> list[_Place]:
    line = flat(block)
    found = list(_IN_A_SENTENCE.finditer(line))
    ends = [later.start() for _, later in pairwise(found)] + [len(line)]
    return [
        _Place(
            block, each["band"] or each["bare"], each.start(), each.end(), len(line[:end].rstrip())
        )
        for each, end in zip(found, ends, strict=False)
    ]


def _numbered(listed: Element, refer: Refer) -> list[Row]:
    start = listed.get("start", "1")
    if not start.isdecimal() or "reversed" in listed.attrib:
        return []
    items = enumerate(listed.findall("li"), int(start))
    return [Row(str(at), [(at, at)], [cell_of(item, refer)]) for at, item in items]


def _are_results(items: Sequence[Element]) -> bool:
    """Each opens with its totals. Only a move may hold other items."""
    opened = [_OPENS_AN_ITEM.match(said(each)) for each in items]
    return all(opened) or bool(opened[0] and _is_a_move(items))


def _is_a_move(items: Sequence[Element]) -> bool:
    """It has a result such as 10+, and one such as 7–9."""
    opened = filter(None, (_OPENS_AN_ITEM.match(said(each)) for each in items))
    bands = [each["band"] or each["named"] for each in opened]
    return any(e.endswith("+") for e in bands) and any(not e.endswith("+") for e in bands)


def _ranged(items: Sequence[Element], refer: Refer) -> tuple[list[Row], list[Element]]:
    """The rows, and the item that holds each."""
    bands, cells, holders = list[str](), list[Cell](), list[Element]()
    for found, group in groupby(items, lambda item: _OPENS_AN_ITEM.match(said(item))):
        first, *others = group
        if found:
            bands.append(found["band"] or found["named"])
            cells.append(cell_of(first, refer, found.end()))
            holders.append(first)
        elif EITHER_WAY.match(said(first)):
            cells[-1] = [*cells[-1], " ", *cell_of(first, refer)]
        else:
            (options := Element("ul")).extend([first, *others])
            cells = offering(cells, cell_of(options, refer))
    rows, order = rows_of(bands, cells)
    return rows, [holders[at] for at in order]
