"""A game's rules as one run of text, with contents, an index and the rulings as notes.

The page breaks it into numbered leaves, and sets each note at the foot of its leaf.
"""

from collections.abc import Iterator, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from build_tools.assets.faces import emblem
from build_tools.catalog import Book
from build_tools.dialect.tree import HEADINGS, element, tree_of, words
from build_tools.pages.markup import address
from build_tools.paper.chapters import Chapter, chapter_of, join_links, plain_words
from build_tools.paper.plain import make_plain
from build_tools.shelf.page import Page
from rollers.model import Ruling

_MOST_CONTENTS = 100
_RULINGS = (
    "Where the text leaves a question open, the answer is ours, and a footnote says so. "
    "The rules follow our reading. If your table may choose another, the footnote gives that too."
)


def draw_booklet(book: Book, pages: Sequence[Page], body: Element) -> None:
    """`body` holds the credit, which moves under the contents."""
    chapters = [each for page in pages if (each := chapter_of(page, pages[0].language))]
    if chapters and book.bundled:
        # The front page bears the game's name, which the cover has already given.
        chapters[0].body[0].text = "The game in brief"
    marked = {sup.get("data-ruling") for each in chapters for sup in each.body.iter("sup")}
    others = [each for each in book.game.rulings if each.id.lower() not in marked]
    chapters += filter(None, (_other_rulings(book, others), _index(book, chapters)))
    opening = Chapter("", Element("div"))
    opening.body.extend([_cover(book), _heading("Contents"), _contents(chapters)])
    for credit in body.findall("div[@class='credit']"):
        body.remove(credit)
        opening.body.append(credit)
    make_plain(opening.body)
    join_links([opening, *chapters])
    for first in chapters[:1]:
        first.body[0].set("data-first", "")

    booklet = SubElement(body, "div", {"class": "paper booklet", "data-booklet": book.game.title})
    for chapter in (opening, *chapters):
        booklet.extend(chapter.body)
    if noted := [each for each in book.game.rulings if each not in others]:
        notes = SubElement(booklet, "div", {"class": "endnotes"})
        notes.extend([_heading("Our rulings"), *map(_note, noted)])


def _cover(book: Book) -> Element:
    cover = element("header", class_="cover")
    cover.extend([*tree_of(emblem(book)), element("h2", book.game.title)])
    cover.append(element("p", book.reference.about.pitch, class_="pitch"))
    cover.extend([element("p", _RULINGS)] if book.game.rulings else [])
    return cover


def _heading(title: str) -> Element:
    return element("h2", title, id="top", lang="en")


def _contents(chapters: Sequence[Chapter]) -> Element:
    def entries(deepest: str) -> Iterator[Element]:
        for chapter in chapters:
            for part in (each for each in chapter.body if "h2" <= each.tag <= deepest):
                if part.tag in HEADINGS and part.get("id"):
                    item = _entry(words(part), f"/{chapter.address}#{part.get('id')}")
                    item.attrib = {"class": "main"} if part.tag == "h2" else {}
                    yield item

    listed, whole = element("ul", class_="leaders"), [*entries("h3")]
    listed.extend(whole if len(whole) <= _MOST_CONTENTS else entries("h2"))
    return listed


def _entry(title: str, target: str) -> Element:
    item = Element("li")
    item.append(element("a", title, href=target))
    return item


def _index(book: Book, chapters: Sequence[Chapter]) -> Chapter | None:
    """A term that has no place in the rules is defined here."""
    terms = sorted((e for e in book.reference.terms if not e.missing), key=lambda e: e.name.lower())
    body, listed = Element("div"), element("ul", class_="leaders index")
    printed = {chapter.address for chapter in chapters}
    for term in terms:
        page, _, anchor = address(book.home_of(term)).partition("#")
        if quote(page) in printed:
            listed.append(_entry(term.name, f"/{quote(page)}#{anchor}"))
    body.extend([_heading("Index"), *[listed] * bool(len(listed))])
    for term in (each for each in terms if not each.at):
        body.append(_said(f"{term.name}.", plain_words(term.definition)))
    return Chapter(address(book.source("a-z")), body) if terms else None


def _other_rulings(book: Book, rulings: Sequence[Ruling]) -> Chapter | None:
    body = Element("div")
    body.extend([_heading("Other rulings"), *map(_note, rulings)])
    return Chapter(address(book.source("rulings")), body) if rulings else None


def _note(ruling: Ruling) -> Element:
    whose = "Partly our ruling" if ruling.authors else "Our ruling"
    note = _said(f"{whose} {ruling.id}.", "")
    note.set("data-ruling", ruling.id.lower())
    note.append(element("i", plain_words(ruling.question)))
    note[-1].tail = " "
    said = [ruling.reading]
    said += [f"The author's part: {ruling.authors}"] * bool(ruling.authors)
    said += [f"Other reading: {ruling.other}"] * bool(ruling.other)
    note.append(element("span", plain_words(" ".join(said))))
    return note


def _said(name: str, text: str) -> Element:
    paragraph = Element("p")
    paragraph.append(element("b", name))
    paragraph[0].tail = f" {text}"
    return paragraph
