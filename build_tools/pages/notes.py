"""Letters each ruling that a page rests on, and sets its note after the marked block."""

import re
from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.marks import MARK, mark_for
from build_tools.dialect.tree import HEADINGS, LINE, classes, element, line_of, with_parents
from build_tools.pages import rulings
from build_tools.pages.tonight import SPOILERS
from build_tools.shelf.reading import tree_from

_PUNCTUATION = re.compile(r"[.,;:!?)”’]*")


def add_notes(body: Element, book: Book) -> None:
    _close_up_marks(body)
    # A cheat sheet has no room for notes, so one sign stands for every ruling.
    if (sheet := body.find("div[@class='cheat-sheet']")) is None:
        _add_within(body, book, _letters())
    elif marks := _marks(sheet):
        for mark in marks:
            _sign(mark, "†")
        sheet.append(element("p", "† The tinted words are our ruling.", class_="key"))


def _add_within(parent: Element, book: Book, letters: Iterator[str]) -> None:
    known = {ruling.id: ruling for ruling in book.game.rulings}
    standing = _mark_for_standing_notes(parent)
    in_section: dict[str, str] = {}
    for at, block in enumerate(parent):
        if block.tag in HEADINGS:
            in_section.clear()
        if SPOILERS in classes(block):
            _add_within(block, book, letters)
            continue
        notes: dict[str, Element] = {}
        # A mark for no ruling of this game is reported later, as a dead link.
        for mark in (each for each in _marks(block) if _ruling_of(each) in known):
            name = _ruling_of(mark)
            if name not in notes:
                stands = name in standing.get(block, ())
                [notes[name]] = tree_from(rulings.note(book, known[name], stands=stands))
                if name in in_section and not stands:
                    # The margin has this note already, so only a tap shows it again.
                    notes[name].set("data-again", "")
                else:
                    in_section[name] = next(letters)
                notes[name].set("data-note", in_section[name])
                for part in notes[name].iterfind(f".//*[@{LINE}]"):
                    part.set(LINE, str(line_of(mark)))
            _sign(mark, notes[name].attrib["data-note"])
        # Pins and the menu look for headings at the top of the page's tree.
        if notes and block.tag not in HEADINGS:
            parent[at] = element("div", class_="noted")
            parent[at].extend([block, *notes.values()])


def _mark_for_standing_notes(parent: Element) -> dict[Element, set[str]]:
    """Swaps each `::: ruling` for a mark in the block before it, if that has a place for one."""
    standing: dict[Element, set[str]] = {}
    block = None
    for part in list(parent):
        name = part.get("data-ruling")
        if not name:
            block = block if "roller" in classes(part) else part
        elif block is not None and (end := _end_of(block)) is not None:
            if name not in map(_ruling_of, _marks(block)):
                [mark] = tree_from(mark_for(name))[0]
                mark.set(LINE, str(max(map(line_of, part.iter()))))
                if len(end) and _is_mark(end[-1]) and not (end[-1].tail or "").strip():
                    # Each of two marks needs room for a thumb.
                    end[-1].tail = "\N{NO-BREAK SPACE}" * 2
                end.append(mark)
            standing.setdefault(block, set()).add(name)
            parent.remove(part)
    return standing


def _end_of(block: Element) -> Element | None:
    """Where a block's last sentence is, or its caption."""
    if block.tag == "p":
        return block
    if (caption := block.find(".//figcaption")) is not None:
        return caption
    ends = [each for each in block if each.tag in ("p", "li", "dd")]
    return next(reversed(ends[-1].findall("p")), ends[-1]) if ends else None


def _close_up_marks(body: Element) -> None:
    """A mark follows the full stop, as in print."""
    for parent, mark in [pair for pair in with_parents(body) if _is_mark(pair[1])]:
        if (at := list(parent).index(mark)) and (found := _PUNCTUATION.match(mark.tail or "")):
            parent[at - 1].tail, mark.tail = found[0], (mark.tail or "")[found.end() :]


def _sign(mark: Element, sign: str) -> None:
    """The stylesheet draws the sign, so that it is no part of a caption or of copied text."""
    mark.text = ""
    mark.set("data-note", sign)
    mark.set("aria-label", f"Note {sign}: our ruling {_ruling_of(mark)}")


def _marks(block: Element) -> list[Element]:
    return [*filter(_is_mark, block.iter("a"))]


def _is_mark(part: Element) -> bool:
    return part.tag == "a" and part.get("class") == MARK


def _ruling_of(mark: Element) -> str:
    return mark.get("href", "").partition("#")[2].upper()


def _letters() -> Iterator[str]:
    """Not digits, which would read as a rule's own numbers."""
    return ("".join(each) for size in count(1) for each in product(ascii_lowercase, repeat=size))
