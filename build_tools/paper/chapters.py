"""A page as a chapter of a booklet, and the links between such chapters."""

import re
from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS, classes, element, replace, with_parents, words
from build_tools.pages.rulings import as_we_read
from build_tools.pages.terms import unmarked
from build_tools.paper.plain import make_plain, ruling_of, unwrap
from build_tools.shelf.language import direction_of
from build_tools.shelf.page import Page
from rollers.prose.marking import BOX

_SPOILER = re.compile(r"\b(spoilers?|secrets?|[GD]M)\b", re.IGNORECASE)
_SIZED_BY_THE_SCREEN = re.compile(r"\d[dls]?v(h|w|min|max)\b", re.IGNORECASE)
_LETTERS_IN_A_COLUMN = 60
_MOST_NARROW_COLUMNS = 6
_ON_SCREEN_ALONE = ("loading", "data-column", "data-row", "data-part")


class Chapter(NamedTuple):
    """address: that of its page, which links name it by."""

    address: str
    body: Element


def plain_words(markdown: str) -> str:
    return as_we_read(unmarked(markdown))


def chapter_of(page: Page, language: str) -> Chapter | None:
    """None if it has nothing but tools, and no pages under it. language: the booklet's."""
    body = deepcopy(page.body)
    _mark_rulings(body)
    _name_rollers(body)
    make_plain(body)
    for parent, part in reversed(list(with_parents(body))):
        if "credit" in classes(part) or "hidden" in part.attrib:
            replace(parent, part)
        elif "data-ruled" in part.attrib:
            unwrap(parent, part)
        elif classes(part) & {"tables", BOX} and len(part):
            # Paper has no buttons over a table, and each of its views stands by itself.
            part[0].attrib.setdefault("id", part.get("id", ""))
            unwrap(parent, part)
        elif part.tag == "details":
            _unfold(part)
        for name in _ON_SCREEN_ALONE:
            part.attrib.pop(name, None)
        if _SIZED_BY_THE_SCREEN.search(part.get("style", "")):
            del part.attrib["style"]
    if (title := body.find("h1")) is None:
        body.insert(0, title := element("h1", page.title))
    title.attrib = {"id": title.get("id", "top")}
    title.text, title[:] = words(title), []
    _drop_empty_sections(body, title)
    _widen_tables(body)
    for heading in (each for each in body.iter() if each.tag in HEADINGS[:-1]):
        heading.tag = f"h{int(heading.tag[1]) + 1}"
    for block in body if page.language != language else ():
        block.attrib = {"lang": page.language, "dir": direction_of(page.language)} | block.attrib
    return Chapter(page.address, body) if len(body) > 1 or page.children else None


def join_links(chapters: Sequence[Chapter]) -> None:
    """A link leads within the booklet, or is only its words. No other id is kept."""
    places: dict[str, tuple[Element, Chapter]] = {}
    for chapter in chapters:
        places[f"/{chapter.address}"] = chapter.body[0], chapter
        drawn = {part for svg in chapter.body.iter("svg") for part in svg.iter()}
        for part in chapter.body.iter():
            if "id" in part.attrib and part not in drawn:
                places[f"/{chapter.address}#{part.attrib.pop('id')}"] = part, chapter
    numbers: dict[Element, int] = {}
    for chapter in chapters:
        cited = set()
        for parent, link in [pair for pair in with_parents(chapter.body) if pair[1].tag == "a"]:
            href = link.get("href", "")
            href = f"/{chapter.address}{href}" if href.startswith("#") else href
            place = places.get(href) or places.get(href.partition("#")[0])
            if place and place[1].address:
                target, home = place
                target.set("id", f"place-{numbers.setdefault(target, len(numbers) + 1)}")
                link.set("href", f"#{target.get('id')}")
                if home is not chapter and target not in cited:
                    link.set("class", "see")
                cited.add(target)
            elif href.startswith("/") and not href.startswith("//"):
                unwrap(parent, link)


def _mark_rulings(body: Element) -> None:
    for parent, part in list(with_parents(body)):
        stands_alone = "ruling" in classes(part) and "noted" not in classes(parent)
        if (name := ruling_of(part)) and (part.tag == "a" or stands_alone):
            mark = element("sup", name.upper(), **{"data-ruling": name})
            if stands_alone:
                said = element("p", "We have a ruling on this.")
                said.append(mark)
            replace(parent, part, said if stands_alone else mark)


def _name_rollers(body: Element) -> None:
    """An open one is left out, and the sentence that leads into it must still make sense."""
    for before, part in pairwise(list(body)):
        if before.tag == "p" and "roller" in classes(part) and "data-shut" not in part.attrib:
            said = f"The site has a tool for this: {part.findtext('p/strong')}."
            replace(body, part, element("p", said, class_="on-the-site", lang="en"))


def _unfold(fold: Element) -> None:
    """Nobody can leave a fold shut on paper, so one that warns of a spoiler loses its text."""
    title = fold.find("summary")
    if title is not None and "open" not in fold.attrib and _SPOILER.search(words(title)):
        fold.text, title.tail = None, None
        said = "This part is left out. Read it on the site."
        fold[:] = [title, element("p", said, class_="on-the-site", lang="en")]
    fold.tag, fold.attrib = "div", fold.attrib | {"class": fold.get("class", "admonition note")}
    fold.attrib.pop("open", None)
    if title is not None:
        title.tag, title.attrib = "p", {"class": "admonition-title"}


def _drop_empty_sections(body: Element, title: Element) -> None:
    """Such as one that held only a roller."""
    following = "h1"
    for part in reversed(list(body)):
        hollow = part.tag == "div" and not len(part) and not words(part)
        bare = part.tag in HEADINGS and following in HEADINGS and following <= part.tag
        if part is not title and (hollow or bare):
            replace(body, part)
        else:
            following = part.tag


def _widen_tables(body: Element) -> None:
    """One that a column would squeeze runs across the leaf, and takes its heading along."""
    below_is_wide = False
    for block in reversed(body):
        wide = below_is_wide if block.tag in HEADINGS else any(map(_is_wide, block.iter("table")))
        if wide:
            block.set("data-across", "")
        below_is_wide = wide


def _is_wide(table: Element) -> bool:
    rows = [[len(words(cell)) for cell in row] for row in table.iter("tr")]
    columns = max(map(len, rows), default=0)
    letters = sum(max(row[at] for row in rows if at < len(row)) for at in range(columns))
    return columns > _MOST_NARROW_COLUMNS or (columns > 2 and letters > _LETTERS_IN_A_COLUMN)
