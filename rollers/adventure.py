"""Cuts a page of Markdown, as a tree of elements, into the scenes that a screen shows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from rollers.fields import Json
from rollers.words import NAME_BLANK, InputError, quoted, slug

if TYPE_CHECKING:
    from rollers.frame import messages

NOTES, ENDING = "notes", "ending"
MOST_COPIES = 20

_TITLES = {
    NOTES: ("notes", "gm-notes", "house-rules", "tables", "random-tables", "cast", "the-cast"),
    ENDING: ("ending", "endings", "the-end", "epilogue"),
}
_FOR_A_READER = "[name]"
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_ACT = re.compile(r"(act|part)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"^(scene \d+[.:]|\d+[.:]) +", re.IGNORECASE)
_ROLE = re.compile(
    r"(?P<name>[^()]+?)(?: \((?:(?P<count>\d{1,2})"
    r"|(?P<each>one for each \w+)(?: past (?P<past>\d{1,2}))?"
    r"|with (?P<least>\d{1,2}) or more \w+)\))?",
    re.IGNORECASE,
)


class _Section(NamedTuple):
    """A heading, and all that stands under it."""

    heading: Element
    parts: list[Element]

    @property
    def title(self) -> str:
        return _words(self.heading)

    @property
    def purpose(self) -> str:
        marks = self.heading.get("class", "").split()
        return next((e for e in _TITLES if e in marks or slug(self.title) in _TITLES[e]), "")


def cut(page: Element, title: str = "") -> messages.Adventure:
    """The adventure that a page's blocks make. Raises InputError for a cast that it cannot read.

    It has no members: whoever has sheets for the cast's names adds them.
    """
    parts = list(page)
    if [each.tag for each in parts].count("h1") == 1 and parts[0].tag == "h1":
        title = _words(parts.pop(0))
    opening, sections = _split(parts)
    adventure: messages.Adventure = {
        "title": title,
        "scenes": [],
        "notes": [],
        "ending": _scene("The ending", []),
        "endings": [],
        "members": [],
        "players": [],
    }
    for section in sections:
        _file(section, adventure)
    if not adventure["scenes"]:
        adventure["scenes"].append(_played(title, opening))
        return adventure
    read_out = [each for each in opening if each.tag == "blockquote"]
    adventure["scenes"][0]["blocks"][:0] = _blocks(read_out)
    if any(each not in read_out for each in opening):
        adventure["notes"].insert(0, _scene("", [*_without(read_out, opening)]))
    return adventure


def _without(read_out: Sequence[Element], opening: Sequence[Element]) -> Iterator[Element]:
    """Words such as "The GM reads:" must not seem to lead into the secret that follows."""
    for before, part in zip([None, *opening], opening, strict=False):
        if part not in read_out:
            yield part
        elif before is not None and before not in read_out and _words(before).endswith(":"):
            pointer = Element("p")
            pointer.text = "(Those words open the first scene.)"
            yield pointer


def _file(section: _Section, adventure: messages.Adventure, act: str = "") -> None:
    """Put a section where it belongs."""
    own, inner = _split(section.parts)
    if section.purpose == NOTES:
        adventure["notes"].append(_scene(section.title, section.parts))
    elif section.purpose == ENDING:
        adventure["ending"] = _played(section.title, own)
        adventure["endings"] += [_scene(each.title, each.parts) for each in inner]
    elif inner and not act and (not own or _ACT.match(section.title)):
        first = len(adventure["scenes"])
        for each in inner:
            _file(each, adventure, section.title)
        if scenes := adventure["scenes"][first:]:
            start, head = _played("", own), scenes[0]
            head["blocks"][:0], head["cast"][:0] = start["blocks"], start["cast"]
            head["forks"][:0] = start["forks"]
        elif own:
            adventure["notes"].append(_scene(section.title, own))
    else:
        adventure["scenes"].append(_played(_NUMBERED.sub("", section.title), section.parts, act))


def _split(parts: Sequence[Element]) -> tuple[list[Element], list[_Section]]:
    """What stands before the first heading, and then each heading that is under no other."""
    before: list[Element] = []
    sections: list[_Section] = []
    for part in parts:
        level = _LEVELS.get(part.tag)
        if level and (not sections or level <= _LEVELS[sections[-1].heading.tag]):
            sections.append(_Section(part, []))
        else:
            (sections[-1].parts if sections else before).append(part)
    return before, sections


def _scene(title: str, parts: Sequence[Element], act: str = "") -> messages.Scene:
    return {"title": title, "act": act, "blocks": _blocks(parts), "cast": _cast(parts), "forks": []}


def _played(title: str, parts: Sequence[Element], act: str = "") -> messages.Scene:
    """A scene that comes to an end, and so can ask what happened."""
    forks = dict(_forks(parts))
    scene = _scene(title, [e for e in parts if e not in forks and e not in forks.values()], act)
    for line, items in forks.items():
        question = _words(line).partition(":")[2].strip() or "What happened?"
        scene["forks"].append(
            {"question": question, "choices": [*filter(None, map(_words, items))]}
        )
    return scene


def _forks(parts: Sequence[Element]) -> Iterator[tuple[Element, Element]]:
    return (pair for pair in pairwise(parts) if _opens(pair[0], "outcome:") and pair[1].tag == "ul")


def fill_blanks(page: Element) -> None:
    """Word the outcomes for somebody who only reads the page. Cut it first."""
    lists = [items for holder in page.iter() for _, items in _forks([*holder])]
    for part in (each for items in lists for each in items.iter()):
        part.text, part.tail = (
            e and e.replace(NAME_BLANK, _FOR_A_READER) for e in (part.text, part.tail)
        )


def _blocks(parts: Sequence[Element]) -> list[messages.Block]:
    blocks: list[messages.Block] = []
    for part in (each for each in parts if not _opens(each, "cast:")):
        kind = "aloud" if part.tag == "blockquote" else NOTES
        kind = "secret" if _opens(part, "secret:") or "data-secret" in part.attrib else kind
        if not blocks or blocks[-1]["kind"] != kind:
            blocks.append({"kind": kind, "nodes": []})
        blocks[-1]["nodes"].append(node_of(part))
    return blocks


def _cast(parts: Sequence[Element]) -> list[messages.Role]:
    lists = (_words(each).partition(":")[2].rstrip(".") for each in parts if _opens(each, "cast:"))
    return [_role(each.strip()) for names in lists for each in names.split(",") if each.strip()]


def _role(written: str) -> messages.Role:
    found = _ROLE.fullmatch(written)
    if not found or int(found["count"] or 0) > MOST_COPIES:
        raise InputError(
            f"Cannot read {quoted(written)} in a cast. A name may be followed by a number up to "
            f"{MOST_COPIES}, as in (3), or by (one for each player), "
            "(one for each player past 3) or (with 4 or more players)."
        )
    return {
        "name": found["name"],
        "count": int(found["count"] or 1),
        "past": int(found["past"] or 0) if found["each"] else None,
        "least": int(found["least"] or 0),
    }


def _opens(part: Element, word: str) -> bool:
    return part.tag == "p" and _words(part).lower().startswith(word)


def _words(part: Element) -> str:
    return " ".join("".join(part.itertext()).split())


def node_of(part: Element) -> Json:
    """As `[tag, attributes, *children]`, from which the page makes elements and never HTML."""
    return [part.tag, dict(part.attrib), *filter(None, _inside(part))]


def _inside(part: Element) -> Iterator[Json]:
    yield part.text
    for child in part:
        yield node_of(child)
        yield child.tail
