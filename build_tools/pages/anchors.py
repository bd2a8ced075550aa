"""Gives every heading an id, and notes each way that a link may name a place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from build_tools.dialect.attributes import BLOCK_ID, TOC
from build_tools.dialect.tree import HEADINGS, classes, element, line_of, words
from build_tools.report import Report
from build_tools.shelf.names import word_of
from build_tools.shelf.page import Page

# The frame around the text has these.
_TAKEN = {"announcer", "content", "contents", "from-disk", "notices", "page", "search", "too-old"}


def name_places(
    head: Page, report: Report, *, needs_ids: bool = False, signposts: bool = False
) -> None:
    """For one file: a page and its chapters.

    needs_ids: each heading must give its own.
    signposts: the id that ASCII alone gives a heading leads to it too, as readers' pins expect.
    """
    pages, places = (head, *head.chapters), dict[str, tuple[Page, str]]()
    written = [each for page in pages for each in _give_ids(page, report, needs_ids, signposts)]
    headings = [(page, each) for page in pages for each in page.body.iter() if each.tag in HEADINGS]
    repeats, on_github, by_words = Counter[str](), [], []
    above: list[Element] = []
    for page, heading in headings:
        place, name = (page, heading.attrib["id"]), _as_on_github(words(heading))
        # A title that came from the file's name is none of GitHub's.
        if heading.keys() != ["id"]:
            on_github.append((f"{name}-{repeats[name]}" if repeats[name] else name, place))
            repeats[name] += 1
        above = [*(each for each in above if each.tag < heading.tag), heading]
        own = _loosely(words(heading))
        by_words += [(own, place), *((f"{_loosely(words(up))}#{own}", place) for up in above[:-1])]
    ids = [(heading.attrib["id"], (page, heading.attrib["id"])) for page, heading in headings]
    for name, place in (*written, *on_github, *ids, *by_words):
        places.setdefault(name, place)
    for page in pages:
        page.places = places
        _list_sections(page.body)


def find_place(page: Page, anchor: str, *, exactly: bool = False) -> tuple[Page, str] | None:
    if exactly:
        place = page.places.get(anchor)
        return place if place and place[1] == anchor else None
    anchor = unicodedata.normalize("NFC", anchor).removeprefix("user-content-")
    if anchor.startswith("^"):
        return page.places.get(BLOCK_ID + anchor[1:].lower())
    *_, outer, own = "", *map(_loosely, anchor.split("#"))
    names = (anchor, anchor.lower(), f"{outer}#{own}", own)
    return next((page.places[name] for name in names if name and name in page.places), None)


def sections_of(body: Element) -> list[Element]:
    """The headings of the highest rank below the title."""
    headings = [each for each in body if each.tag in HEADINGS[1:] and each.get("id")]
    top = min((each.tag for each in headings), default="")
    return [each for each in headings if each.tag == top]


def _give_ids(
    page: Page, report: Report, needs_ids: bool, signposts: bool
) -> Iterator[tuple[str, tuple[Page, str]]]:
    """Yields each id as it was written, with the place that it now names."""
    used, nameless = set(_TAKEN), []
    for part in page.body.iter():
        name = part.get("id") or (part.attrib.pop("name", "") if part.tag == "a" else "")
        if name in used and name not in _TAKEN and part.tag in HEADINGS:
            where = page.blame or (page.file, line_of(part))
            report.slip(*where, "the id “{}” is already used on this page", name)
        if name:
            part.set("id", _unused(name, used))
            yield name, (page, part.attrib["id"])
        elif part.tag in HEADINGS:
            nameless.append(part)
    given = set(used)
    for heading in nameless:
        if needs_ids and heading.tag != "h1":
            where = page.blame or (page.file, line_of(heading))
            report.slip(*where, "give this heading a permanent id, such as {#harm}")
        heading.set("id", _unused(_id_for(words(heading)), used))
    if signposts:
        _add_signposts(page.body, nameless, given)


def _add_signposts(body: Element, headings: Sequence[Element], given: set[str]) -> None:
    box, now = element("p", class_="moved"), {each.get("id") for each in headings}
    for heading in headings:
        if (old := _unused(_in_ascii(words(heading)), given)) not in now:
            box.append(element("a", words(heading), id=old, href=f"#{heading.get('id')}"))
    if len(box):
        body.append(box)


def _id_for(text: str) -> str:
    """Latin letters lose their accents, as they have in every site that is already published."""
    return word_of(text) if not text.isascii() and any(map(_is_foreign, text)) else _in_ascii(text)


def _in_ascii(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())


def _is_foreign(letter: str) -> bool:
    return letter.isalpha() and "LATIN" not in unicodedata.name(letter, "")


def _unused(name: str, used: set[str]) -> str:
    free, count = name, 0
    while not free or free in used:
        count += 1
        free = f"{name}_{count}"
    used.add(free)
    return free


def _as_on_github(text: str) -> str:
    kept = (
        each for each in text.lower() if each in " -_" or unicodedata.category(each)[0] in "LMN"
    )
    return "".join(kept).replace(" ", "-")


def _loosely(text: str) -> str:
    return word_of(text).replace("-", "")


def _list_sections(body: Element) -> None:
    for listed in [each for each in body.iter() if each.tag in ("ol", "ul")]:
        if TOC in classes(listed):
            listed[:] = [element("li") for _ in sections_of(body)]
            for item, heading in zip(listed, sections_of(body), strict=True):
                item.append(element("a", words(heading), href=f"#{heading.get('id')}"))
