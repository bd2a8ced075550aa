"""Takes from a part of a page whatever works only on a screen."""

from xml.etree.ElementTree import Element

from build_tools.dialect.tree import classes, replace, with_parents
from build_tools.pages.tonight import SPOILERS

_TOOLS = {"log", "needs-scripts", "play", "roller", "sheets", "tool", "ways-in"}
_NOT_PRINTED = {*_TOOLS, SPOILERS, "footnote-backref", "moved", "pages-below", "ruling", "toc"}
_WRAPPERS = {"noted", "our-words", "scroll"}


def ruling_of(part: Element) -> str:
    """The id, in small letters, of the ruling that this is the mark or the note of."""
    if part.tag == "a" and "ours" in classes(part):
        return part.get("href", "").partition("#")[2]
    return part.get("data-ruling", "").lower()


def make_plain(root: Element) -> None:
    for parent, part in reversed(list(with_parents(root))):
        if classes(part) & _NOT_PRINTED or part.tag in ("audio", "video", "button", "template"):
            replace(parent, part)
        elif classes(part) & _WRAPPERS or {"data-term", "data-dice"} & {*part.attrib}:
            unwrap(parent, part)
        elif part.tag == "table":
            part.attrib.pop("class", None)


def unwrap(parent: Element, part: Element) -> None:
    """Leave an element's words and children in its place."""
    at = list(parent).index(part)
    if at:
        parent[at - 1].tail = (parent[at - 1].tail or "") + (part.text or "")
    else:
        parent.text = (parent.text or "") + (part.text or "")
    replace(parent, part, *part)
