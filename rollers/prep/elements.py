"""A parsed page as elements. Nothing in them can run, or be fetched from anywhere."""

import re
from xml.etree.ElementTree import Element, SubElement

from rollers.fields import Json
from rollers.prose.inline import HEADINGS, ROLLED, ROLLED_CODE

_TAGS = {
    *HEADINGS,
    *("blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "s", "strong", "ul"),
    *("table", "tbody", "td", "th", "thead", "tr"),
}
_ELSEWHERE = ("https://", "http://", "mailto:")
_HEADING_MARKS = re.compile(r"\s*\{:?((?: *[.#][\w-]+\b)+) *\}$")
_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]?\s*")
_READ_ALOUD = ("quote", "cite", "read", "aloud", "readaloud", "read-aloud")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|]+)")


def element_of(node: Json) -> Element:
    """node: `[tag, attributes, *children]`. A tag that Markdown lacks keeps only its words."""
    tag, attributes, *children = node
    element = Element(tag if tag in _TAGS else "span")
    for child in children:
        if not isinstance(child, str):
            element.append(element_of(child))
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    if tag in ("a", "img"):
        _link(element, attributes.get("href") or attributes.get("src", ""))
    elif tag == "ol" and "start" in attributes:
        element.set("start", str(attributes["start"]))
    elif tag in HEADINGS:
        _take_marks(element)
    elif tag == "blockquote":
        _take_callout(element)
    elif tag == "code":
        _take_dice(element)
    return element


def _link(element: Element, address: str) -> None:
    """A picture is a link too. One that leads nowhere on the web is only its words."""
    if not (len(element) or element.text):
        element.text = address
    if address.lower().startswith(_ELSEWHERE):
        element.tag = "a"
        element.attrib = {"href": address, "target": "_blank", "rel": "noopener noreferrer"}


def _take_marks(heading: Element) -> None:
    """As in `{#id .notes}`. Any other class could borrow one of the site's own looks."""
    words = (heading[-1].tail if len(heading) else heading.text) or ""
    if not (marks := _HEADING_MARKS.search(words)):
        return
    if len(heading):
        heading[-1].tail = words[: marks.start()]
    else:
        heading.text = words[: marks.start()]
    for purpose in {"notes", "ending"} & {*re.findall(r"\.([\w-]+)", marks[1])}:
        heading.set("class", purpose)


def _take_callout(quotation: Element) -> None:
    """A callout such as `> [!secret]` is written as a quotation, but is not for reading aloud."""
    words = (quotation[0].text if len(quotation) else "") or ""
    if not (callout := _CALLOUT.match(words)):
        return
    first = quotation[0]
    first.text = words[callout.end() :]
    if not first.text and len(first) and first[0].tag == "br":
        first.text = first[0].tail
        del first[0]
    if callout[1].lower() not in _READ_ALOUD:
        quotation.tag, quotation.attrib = "div", {"class": "prep-callout"}
    if callout[1].lower() in ("secret", "spoiler", "gm"):
        quotation.set("data-secret", "")


def _take_dice(code: Element) -> None:
    """`dice: 1d4` and `dice: [[#Loot]]` are rolled with the row that they stand in."""
    if not (rolled := ROLLED_CODE.fullmatch(code.text or "")):
        return
    code.tag, code.attrib, code.text = "span", {"class": ROLLED}, None
    if link := _WIKI_LINK.search(rolled[1]):
        heading = link[1].rpartition("#")[2].strip()
        SubElement(code, "a").text = heading
    else:
        code.text = rolled[1].partition("|")[0].strip()
