"""Reads results that follow their dice: as a numbered list, a list of ranges, or in sentences."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rollers.book.tables import Cell, Row
from rollers.prose.bands import BAND, MISS, Misfit, spans_of
from rollers.prose.dice import Habits
from rollers.prose.inline import ROLLED, flat, said, wrap
from rollers.prose.naming import Above, check_unchanged, named_above, named_in_a_line
from rollers.prose.readings import Reading, Refer, cell_of, table_of

_HIT = "hit"
_BANDS = rf"(?:{BAND})(?:(?:/|, ?| or )(?:{BAND})){{0,20}}"
_ON_A = r"(?:on|with|if you (?:roll|get)) (?:an? )?(?:(?:roll|total|result) of )?"
_OPENS_AN_ITEM = re.compile(
    rf"(?:{_ON_A})?(?P<band>{_BANDS}|{MISS})(?:\s*[:,.)=→…]\s*|\s+[-–—]\s+|—|\s+)", re.IGNORECASE
)
_IN_A_SENTENCE = re.compile(
    rf"(?:^|(?<=[.;:,!] )|(?<=\n)|(?<= and )|(?<= but )|(?<=[;,] or ))"
    rf"(?:[^\w\s(“\"] ?(?=on ))?"
    rf"(?:{_ON_A}(?P<band>{_BANDS}|{MISS}|{_HIT})(?:[:,]\s*|\s+(?:[-–—]\s+)?)"
    rf"|(?P<bare>{_BANDS}): +)",
    re.IGNORECASE,
)
_TRAILING = re.compile(r"(?:[,;] ?(?:or|and|but)?| and| but)$")


def read_list(listed: Element, above: Above, refer: Refer) -> list[Reading]:
    """None at all if it is some other list. Raises Misfit if it nearly rolls."""
    items = listed.findall("li")
    counted = listed.tag == "ol"
    if len(items) < 2 or not (counted or all(_OPENS_AN_ITEM.match(said(e)) for e in items)):
        return []
    try:
        named = named_above(above)
    except Misfit:
        if counted:
            return []
        raise
    if not named or (counted and (named[0].stats or (above.line and not named[1]))):
        return []
    rows = _numbered(listed, refer) if counted else _ranged(items, refer)
    if not any(row.spans for row in rows):
        return []
    try:
        return [Reading(table_of(named[0], rows), [[item] for item in items])]
    except Misfit as reason:
        if not named[1]:
            return []
        # A numbered list may well be the steps of a rule.
        raise Misfit(str(reason), slip=reason.slip and not counted) from None


def read_sentences(
    blocks: Sequence[Element], habits: Habits, refer: Refer
) -> tuple[list[Reading], int]:
    """Results in the first block, after its dice, and in the paragraphs that each open with one.

    Also says how many of the blocks they take. Raises Misfit.
    """
    line = flat(blocks[0])
    first = _IN_A_SENTENCE.search(line)
    further = list(takewhile(_opens_with_a_result, blocks[1:]))
    if not (first or further):
        return [], 0
    opening = line[: first.start()] if first else line
    dice = named_in_a_line(opening, habits)
    places = [each for block in (blocks[0], *further) for each in _results_in(block)]
    if not dice or len(places) < 2 or not any(spans_of(each.band) for each in places):
        return [], 0
    check_unchanged(opening, dice)
    try:
        table_of(dice, _rows(places, [[each.words] for each in places])[0])
    except Misfit as reason:
        raise Misfit(str(reason)) from None
    holders, cells = [Element("span") for _ in places], list[Cell]()
    for each, holder in zip(places, holders, strict=True):
        words, wrapped = each.words, wrap(each.block, each.start, each.end, holder)
        rolls = wrapped and holder.find(f".//*[@class='{ROLLED}']") is not None
        cells.append(cell_of(holder, refer, each.said - each.start) if rolls else [words])
    rows, order = _rows(places, cells)
    return [Reading(table_of(dice, rows), [[holders[at]] for at in order])], 1 + len(further)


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


def _rows(places: Sequence[_Place], cells: Sequence[Cell]) -> tuple[list[Row], list[int]]:
    """The rows, and which place each is. What a hit gives is part of every result but a miss."""
    rows = [Row(e.band, spans_of(e.band), [cell]) for e, cell in zip(places, cells, strict=True)]
    hit = next((at for at, row in enumerate(rows) if row.label.lower() == _HIT), None)
    if hit is None:
        return rows, list(range(len(rows)))
    ends = [high for row in rows for low, high in row.spans if low is not None]
    for at, row in enumerate(rows):
        if any(low is not None for low, _ in row.spans):
            rows[at] = row._replace(cells=[[*cells[hit], " ", *cells[at]]])
    if ends and None not in ends:
        top = 1 + max(each for each in ends if each is not None)
        rows[hit] = Row(f"{top}+", [(top, None)], [cells[hit]])
    order = [at for at, row in enumerate(rows) if at != hit or row.spans]
    return [rows[at] for at in order], order


def _opens_with_a_result(block: Element) -> bool:
    return block.tag == "p" and bool(_IN_A_SENTENCE.match(flat(block)))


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


def _ranged(items: Sequence[Element], refer: Refer) -> list[Row]:
    return [
        Row(found["band"], spans_of(found["band"]), [cell_of(item, refer, found.end())])
        for item in items
        if (found := _OPENS_AN_ITEM.match(said(item)))
    ]
