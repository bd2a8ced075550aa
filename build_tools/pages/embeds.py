"""Draws a page, a section or a block where another page embeds it."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import takewhile
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS, element, line_of, with_parents
from build_tools.pages.links import Embeds
from build_tools.report import Report
from build_tools.shelf.page import Page

EMBED = "embed"
_DEEPEST = 5
# A few notes that each embed the next several times would fill any disk.
_MOST_ELEMENTS = 100_000


def draw_embeds(page: Page, embeds: Embeds, report: Report) -> dict[Element, Element]:
    """What each embed in the page stands for. Nothing changes until `put_in` has them all."""
    room = _MOST_ELEMENTS

    def drawn(mark: Element, line: int, within: Sequence[tuple[Page, str]]) -> Element:
        nonlocal room
        place = source, anchor = embeds[mark]
        link = element("a", source.title, href=f"/{source.address}" + f"#{anchor}" * bool(anchor))
        if place in within or len(within) > _DEEPEST or room < 0:
            problem = "the embed of {} loops, or is too deep or too large, so it is a link"
            report.slip(page.file, line, problem, source.title)
            return link
        box = element("div", class_=EMBED)
        box.append(element("p", class_="embed-source"))
        box[0].append(link)
        for part in _parts(source, anchor):
            box.append(copy := deepcopy(part))
            copy.tail, pairs = "\n", list(zip(part.iter(), copy.iter(), strict=True))
            room -= len(pairs)
            for _, each in pairs:
                _rehome(each, source)
            inner = {new: drawn(old, line, [*within, place]) for old, new in pairs if old in embeds}
            put_in(box, inner)
        return box

    marks = (each for each in page.body.iter("img") if each in embeds)
    return {mark: drawn(mark, line_of(mark), [(page, "")]) for mark in marks}


def put_in(body: Element, drawn: dict[Element, Element]) -> None:
    for parent, mark in list(with_parents(body)) if drawn else ():
        if (box := drawn.get(mark)) is not None:
            mark.tag, mark.attrib, mark.text, mark[:] = box.tag, box.attrib, box.text, list(box)
            # A paragraph cannot hold a block.
            parent.tag = "div" if parent.tag == "p" and box.tag == "div" else parent.tag


def _parts(page: Page, anchor: str) -> list[Element]:
    if not anchor:
        return [part for each in (page, *page.chapters) for part in each.body if part.tag != "h1"]
    parent, start = next(pair for pair in with_parents(page.body) if pair[1].get("id") == anchor)
    if start.tag == "li":
        listed = Element(parent.tag)
        listed.append(start)
        return [listed]
    if start.tag not in HEADINGS:
        return [start]
    after = parent[list(parent).index(start) + 1 :]
    return [start, *takewhile(lambda each: each.tag not in HEADINGS or each.tag > start.tag, after)]


def _rehome(copy: Element, source: Page) -> None:
    copy.attrib.pop("id", None)
    copy.tag = "h2" if copy.tag == "h1" else copy.tag
    if copy.get("href", "").startswith("#"):
        copy.set("href", f"/{source.address}{copy.get('href')}")
