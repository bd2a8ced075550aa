"""A starter's page, as the scenes that the play screen fetches to run it."""

import json
from copy import deepcopy
from itertools import chain, count, takewhile
from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.dialect.tree import HEADINGS, LINE, WIKI, classes, line_of
from build_tools.pages.tonight import SPOILERS
from build_tools.report import Report
from build_tools.shelf.page import Page
from rollers.adventure import cut, fill_blanks
from rollers.frame import messages
from rollers.frame.staging import name_key
from rollers.reference import Member, Starter
from rollers.sheets import NAME
from rollers.words import InputError, unknown

_PAGE_ONLY = {"starter-top", "credit", "moved", "tool", "cast"}


def scenes_file(book: Book, starter: Starter, page: Page, report: Report) -> str:
    """A cast that is wrong is a slip. With no cast named, everybody is in every scene.

    The page itself is left with its outcomes worded for a reader.
    """
    blocks, members, names = _blocks(page), [], dict[str, str]()
    for member in starter.cast:
        # A scene knows its cast by name, so each needs one of their own.
        own = member.values[NAME].strip() or member.role or member.kind
        numbered = chain([own], (f"{own} {number}" for number in count(2)))
        name = next(each for each in numbered if name_key(each) not in names)
        names[name_key(name)] = name
        members.append(_member(book, member, name))
    fill_blanks(page.body)
    line = 1  # A paragraph does not know its own, so a slip has that of its scene's heading.
    for part in [*blocks]:
        line = line_of(part) if part.tag in HEADINGS else line
        try:
            _check_cast(part, names)
        except InputError as error:
            report.slip(page.file, line, "{}", str(error))
            blocks.remove(part)
    for part in blocks.iter():
        _for_the_screen(part, page)
    adventure = cut(blocks, starter.title)
    if not any(scene["cast"] for scene in adventure["scenes"]):
        for scene in adventure["scenes"]:
            scene["cast"] = [
                {"name": name, "count": 1, "past": None, "least": 0} for name in names.values()
            ]
    whole = adventure | {"members": members, "players": [*starter.players]}
    return json.dumps(whole, separators=(",", ":"))


def _check_cast(part: Element, names: dict[str, str]) -> None:
    alone = Element("main")
    alone.append(part)
    for role in cut(alone)["scenes"][0]["cast"] if part.tag == "p" else ():
        if name_key(role["name"]) not in names:
            raise unknown("member of the cast", role["name"], names.values())


def _blocks(page: Page) -> Element:
    """The page with its fold opened. What is folded away under no heading stays a secret."""
    body, blocks = deepcopy(page.body), Element("main")
    for part in body:
        if SPOILERS in classes(part):
            for each in takewhile(lambda each: each.tag not in HEADINGS, part[1:]):
                each.set("data-secret", "")
        inside = part[1:] if SPOILERS in classes(part) else [part]
        blocks.extend(e for e in inside if e.tag in HEADINGS or not classes(e) & _PAGE_ONLY)
    return blocks


def _for_the_screen(part: Element, page: Page) -> None:
    """Addresses start from the site's root."""
    for name in (LINE, WIKI):
        part.attrib.pop(name, None)
    for name in {"href", "src"} & part.attrib.keys():
        target = part.attrib[name]
        if target.startswith("#"):
            part.set(name, page.address + target)
        elif target.startswith("/") and not target.startswith("//"):
            part.set(name, f".{target}")


def _member(book: Book, member: Member, name: str) -> messages.Member:
    fields = next(each.fields for each in book.game.sheets if each.id == member.kind)
    return {
        "name": name,
        "role": member.role,
        "numbers": member.numbers,
        "kind": member.kind,
        "values": member.values.written(fields),
        "by_players": {
            str(size): own.written(each for each in fields if each in own)
            for size, own in member.by_players.items()
        },
    }
