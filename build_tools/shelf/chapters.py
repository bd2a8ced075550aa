"""Gives each page one title, and cuts a file of many chapters into a page for each."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from build_tools.dialect.front_matter import first
from build_tools.dialect.tree import HEADINGS, classes, element, replace, with_parents, words
from build_tools.shelf.names import word_of
from build_tools.shelf.page import Page

# In characters. A shorter file among others is one page, however it is headed.
_LONG = 15_000
_VERY_LONG = 150_000


def cut(page: Page, name: str, *, alone: bool, has_title: bool = False) -> None:
    """Move any chapters into `page.chapters`.

    alone: the file is the whole book. has_title: its first h1 is known to be no chapter's.
    """
    body, length = page.body, sum(map(len, page.body.itertext()))
    tops = body.findall("h1")
    if len(tops) > 1 and (alone or (len(tops) > 2 and length > _LONG)):
        starts = tops[1:] if has_title or _is_title(page, tops, name) else tops
    elif len(tops) < 2 and length > (_LONG if alone else _VERY_LONG):
        starts = body.findall("h2")
    else:
        return
    if len(starts) < 2:
        return
    notes, kept, opening = _take_footnotes(body), list(body), set(starts)
    del body[:]
    into = page
    for part in kept:
        if part in opening:
            into = Page(page.file, Element("main"), words(part))
            page.chapters.append(into)
        into.body.append(part)
    for chapter in page.chapters:
        _shift(_headings(chapter.body), 1 - int(chapter.body[0].tag[1]))
        chapter.body[0].tag = "h1"
    for each in (page, *page.chapters):
        _give_footnotes(each.body, notes)


def give_title(page: Page, name: str, *, by_name: bool = False) -> None:
    """Leave it one h1. by_name: as in Obsidian, a note with several is known by its file's name."""
    given, headings = first(page.settings, "title"), _headings(page.body)
    tops = [each for each in headings if each.tag == "h1"]
    own = headings[0] if headings and words(headings[0]) else None
    if own is not None:
        repeats = word_of(words(own)) in (word_of(given), word_of(name))
        leads = own.tag == "h1" and (len(tops) == 1 or not (given or by_name))
        own = own if leads or (repeats and (own.tag == "h1" or own is page.body[0])) else None
    if any(each is not own for each in tops):
        _shift([each for each in headings if each is not own], 1)
    if own is None:
        own = element("h1", given or name)
        own.tail, page.body.text = page.body.text, None
        page.body.insert(0, own)
    own.tag, page.title = "h1", given or words(own)


def _is_title(page: Page, tops: Sequence[Element], name: str) -> bool:
    """Whether the first heading is the book's own, and not that of its first chapter."""
    parts = list(page.body)
    under = parts[parts.index(tops[0]) + 1 : parts.index(tops[1])]
    title, given = word_of(words(tops[0])), word_of(first(page.settings, "title"))
    if title in (given, word_of(name)):
        return True
    opens = title.partition("-")[0] in ("1", "chapter", "intro", "introduction", "part", "preface")
    return not (given or opens or any(each.tag in HEADINGS for each in under))


def _headings(body: Element) -> list[Element]:
    return [each for each in body.iter() if each.tag in HEADINGS]


def _shift(headings: Sequence[Element], by: int) -> None:
    for heading in headings:
        heading.tag = f"h{min(6, max(2, int(heading.tag[1]) + by))}"


def _take_footnotes(body: Element) -> dict[str, Element]:
    notes = {}
    for parent, part in list(with_parents(body)):
        if classes(part) & {"footnotes", "footnotes-sep"} and parent is body:
            replace(parent, part)
            for number, note in enumerate(part.iterfind("ol/li"), 1):
                note.set("value", str(number))
                notes[f"#{note.get('id')}"] = note
    return notes


def _give_footnotes(body: Element, notes: dict[str, Element]) -> None:
    """Each goes to the first chapter that cites it."""
    listed = element("ol")
    # A note may cite another, so the list is searched too.
    for part in (body, listed):
        for link in part.iter("a") if notes else ():
            if (note := notes.pop(link.get("href", ""), None)) is not None:
                listed.append(note)
    if len(listed):
        body.extend([element("hr"), element("section", class_="footnotes")])
        body[-1].append(listed)
