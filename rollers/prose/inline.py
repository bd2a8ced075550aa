"""A block's words as one string, whatever emphasis and links lie across them."""

import re
from itertools import takewhile
from urllib.parse import unquote
from xml.etree.ElementTree import Element

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
ROLLED = "rolled"
"""The class of dice, or of a link to a table, that the author wrote with Obsidian's `dice:`."""
ROLLED_CODE = re.compile(r"dice(?:-mod|[+-])?:\s*(.+)")

Node = Element | str

_EMPHASIS = {"b", "em", "font", "i", "ins", "mark", "small", "span", "strong", "u"}
_NEVER_CUT = {"a", "abbr", "code", "del", "kbd", "s", "sub", "sup"}
_IN_A_LINE = {"br", "img", "input"}
# A line that opens with "7–9:" was broken on purpose.
_WRAPPED = re.compile(r"(?<=\ba)\n|\n(?!\d[\d+–-]*: )")


def is_inline(element: Element) -> bool:
    return element.tag in _EMPHASIS or element.tag in _NEVER_CUT


def flat(block: Element) -> str:
    """Its own words. Each line break, picture or block inside it is one new line."""
    return "".join(map(_text, nodes_of(block)))


def said(element: Element) -> str:
    """All its words, as a reader would say them."""
    return " ".join(spoken(element).split())


def spoken(node: Node) -> str:
    if isinstance(node, str):
        return node
    if "footnote-ref" in node.get("class", ""):
        return ""
    inside = "".join(map(spoken, nodes_of(node))) or node.get("alt") or _label(node)
    return inside if is_inline(node) else f" {inside} "


def nodes_of(element: Element) -> list[Node]:
    nodes: list[Node] = [element.text] if element.text else []
    for child in element:
        nodes += [child, child.tail] if child.tail else [child]
    return nodes


def wrap(block: Element, start: int, end: int, wrapper: Element) -> bool:
    """Put `flat(block)[start:end]` in `wrapper`, unless that would cut into a link or the like."""
    nodes, at = nodes_of(block), 0
    for node in nodes:
        length = len(_text(node))
        if at <= start and end <= at + length and not isinstance(node, str):
            return node.tag in _EMPHASIS and wrap(node, start - at, end - at, wrapper)
        at += length
    if not (_can_cut(nodes, start) and _can_cut(nodes, end)):
        return False
    before, rest = _cut(nodes, start)
    inside, after = _cut(rest, end - start)
    _fill(wrapper, inside)
    _fill(block, [*before, wrapper, *after])
    return True


def make_a_paragraph(item: Element) -> None:
    """Of the words that open a list's item, which a tight list leaves bare."""
    nodes = nodes_of(item)
    words = list(
        takewhile(lambda e: isinstance(e, str) or is_inline(e) or e.tag in _IN_A_LINE, nodes)
    )
    _fill(paragraph := Element("p"), words)
    _fill(item, [paragraph, *nodes[len(words) :]])


def _text(node: Node) -> str:
    if isinstance(node, str):
        return _WRAPPED.sub(" ", node)
    text = flat(node) or _label(node) if is_inline(node) else "\n"
    # Dice that are marked already keep their length, and are not found again.
    return "\n" * len(text) if "data-dice" in node.attrib else text


def _label(link: Element) -> str:
    """A link in double brackets has no words of its own until it is followed."""
    return unquote(link.get("href", "")).rpartition("/")[2].partition("#^")[0].lstrip("#")


def _can_cut(nodes: list[Node], at: int) -> bool:
    for node in nodes:
        length = len(_text(node))
        if 0 < at < length and not isinstance(node, str):
            return node.tag in _EMPHASIS and _can_cut(nodes_of(node), at)
        at -= length
    return True


def _cut(nodes: list[Node], at: int) -> tuple[list[Node], list[Node]]:
    for place, node in enumerate(nodes):
        length = len(_text(node))
        if at == 0:
            return nodes[:place], nodes[place:]
        if at < length:
            first, second = (node[:at], node[at:]) if isinstance(node, str) else _halves(node, at)
            return [*nodes[:place], first], [second, *nodes[place + 1 :]]
        at -= length
    return nodes, []


def _halves(element: Element, at: int) -> tuple[Node, Node]:
    second = Element(element.tag, {k: v for k, v in element.attrib.items() if k != "id"})
    for half, nodes in zip((element, second), _cut(nodes_of(element), at), strict=True):
        _fill(half, nodes)
    return element, second


def _fill(element: Element, nodes: list[Node]) -> None:
    element.text, element[:] = "", []
    for node in nodes:
        if not isinstance(node, str):
            node.tail = ""
            element.append(node)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + node
        else:
            element.text += node
