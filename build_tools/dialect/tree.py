"""A page as a tree of elements, which every stage after the parser works on."""

from collections.abc import Iterator
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement, tostring

from rollers.prose.inline import HEADINGS as HEADINGS

# Attributes for the builder's own stages. No page is written with them.
LINE = "data-source-line"
DIRECTIVE = "data-directive"
WIKI = "data-wiki"
"""On a link or a picture that was written in double brackets."""

DEEPEST = 60

_VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


class TooDeep(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(f"lists, quotes or HTML are nested more than {DEEPEST} deep")
        self.line = line


def tree_of(html: str) -> Element:
    """Raises TooDeep. The HTML must close what it opens, as the parser's does."""
    builder = _Builder()
    builder.feed(html)
    builder.close()
    return builder.open[0]


def html_of(root: Element) -> str:
    """What is inside `root`."""
    whole = tostring(root, encoding="unicode", method="html")
    return whole[whole.index(">") + 1 : whole.rindex("<")]


def words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def line_of(element: Element) -> int:
    line = element.get(LINE, "")
    return int(line) if line.isdecimal() else 1


def with_parents(root: Element) -> Iterator[tuple[Element, Element]]:
    return ((parent, child) for parent in root.iter() for child in parent)


def replace(parent: Element, old: Element, *new: Element) -> None:
    """Put these in an element's place, and keep the text that follows it."""
    at = list(parent).index(old)
    parent[at : at + 1] = new
    if at + len(new):
        before = parent[at + len(new) - 1]
        before.tail = (before.tail or "") + (old.tail or "")
    else:
        parent.text = (parent.text or "") + (old.tail or "")


def element(tag: str, text: str = "", /, **attributes: str) -> Element:
    """Write `class_` for `class`."""
    made = Element(tag, {name.rstrip("_"): value for name, value in attributes.items()})
    made.text = text
    return made


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("main")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        made = SubElement(self.open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _VOID:
            self.open.append(made)
        if len(self.open) > 2 * DEEPEST:
            raise TooDeep(max(map(line_of, self.open)))

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag and len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        inside = self.open[-1]
        if len(inside):
            inside[-1].tail = (inside[-1].tail or "") + data
        else:
            inside.text = (inside.text or "") + data
