"""Which sections of a rules page use each term, whether or not the word is a link there."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS, classes
from rollers.reference import Term

TERM_SCHEME = "term:"
CONTROLS = {"log", "needs-scripts", "play", "roller", "sheets", "starter-top", "tool", "ways-in"}
CONTROLS |= {"drawing", "worked"}
"""The classes of what is on a page and is not its text."""
_NOT_RULES = {"ruling", "credit", "moved", "ours", *CONTROLS}
_MOST_SECTIONS = 2
_MID_SENTENCE = re.compile(r"[\w,]\s+\Z")
_BEFORE_A_NOUN = re.compile(
    r"(?i)\b(?:an?|the|each|every|any|no|your|their|its|per|next|more|one|two|three|\d+)\s+\Z"
)
_LONGEST_LEAD = 12
_TAKE_ES = ("s", "x", "z", "ch", "sh", "o")
_ENDINGS = [("", "s"), ("y", "ies"), ("die", "dice"), *((end, f"{end}es") for end in _TAKE_ES)]


class Use(NamedTuple):
    """A section that mentions a term."""

    source: str
    heading: str


def any_of(words: Collection[str]) -> str:
    """A pattern for the longest of these. It branches by letter, so thousands cost little."""
    rests: dict[str, list[str]] = {}
    if len(words) == 1:
        return re.escape(*words)
    for word in words:
        rests.setdefault(word[:1], []).append(word[1:])
    branches = [re.escape(first) + any_of(rest) for first, rest in rests.items() if first]
    if not branches:
        return "" if rests else "(?!)"
    either = "|".join(branches)
    return f"(?:{either})?" if "" in rests else f"(?:{either})" if len(branches) > 1 else either


class Mentions:
    """Finds a term by a `[[link]]`, by a spelling, or by its name where that means the term."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.named: dict[str, list[Term]] = {}
        for term in terms:
            # A word in brackets only tells two terms apart, and the rules do not repeat it.
            for form in _forms(_folded(term.name.partition(" (")[0])):
                self.named.setdefault(form, []).append(term)
        self.spelt = {each: term.id for term in terms for each in term.spellings}
        # The longest is taken, so that an Oil Can is no use of Oil.
        either = any_of({*self.named, *map(_folded, self.spelt)})
        loosely = either.replace("\\ ", r"[\s-]+").replace("'", "['’]")
        self.pattern = re.compile(rf"(?<![\w-]){loosely}(?![\w-])", re.IGNORECASE)

    def on_page(self, root: Element, page: str) -> list[tuple[str, Use]]:
        """Each term's id with each section that uses it, or with the page if many do."""
        whole = Use(page, "".join(text for each in root.iter("h1") for text in each.itertext()))
        found = [*dict.fromkeys(self._by_section(root, page))]
        counts = Counter(term for term, _ in found)
        shortened = ((term, whole if counts[term] > _MOST_SECTIONS else use) for term, use in found)
        return [*dict.fromkeys(shortened)]

    def _by_section(self, root: Element, page: str) -> Iterator[tuple[str, Use]]:
        section = Use(page, "")
        for piece in _read(root):
            if isinstance(piece, str):
                yield from ((term, section) for term in self._in(piece))
            elif piece.tag in HEADINGS:
                anchor = "" if piece.tag == "h1" else f"#{piece.get('id')}"
                section = Use(page + anchor, "".join(piece.itertext()))
            elif piece.get("href", "").startswith(TERM_SCHEME):
                yield piece.attrib["href"].removeprefix(TERM_SCHEME), section

    def _in(self, text: str) -> Iterator[str]:
        for found in self.pattern.finditer(text):
            named = self.named.get(_folded(found[0]), ())
            yield from (term.id for term in named if _is_meant(term, found))
            if found[0] in self.spelt:
                yield self.spelt[found[0]]


def _is_meant(term: Term, found: re.Match[str]) -> bool:
    """Most names are ordinary words too: a Run is not in "you run", nor Long in "as long as"."""
    words, before = found[0], found.string[max(0, found.start() - _LONGEST_LEAD) : found.start()]
    # A heading, a cell, or a word in bold or italics.
    set_apart = found.string.strip(" \n.,:") == words
    if set_apart or (words[0].isupper() and _MID_SENTENCE.search(before)):
        return True
    if term.spellings or " (" in term.name:
        return False
    return " " in _folded(words) or bool(_BEFORE_A_NOUN.search(before))


def _read(element: Element) -> Iterator[Element | str]:
    """Each element as it opens, and each run of text, leaving out what is not the rules."""
    if element.tag in ("code", "pre") or _NOT_RULES & classes(element):
        return
    yield element
    # A link's own words may be another term's name.
    if not element.get("href", "").startswith(TERM_SCHEME):
        yield element.text or ""
    for child in element:
        yield from _read(child)
        yield child.tail or ""


def _folded(words: str) -> str:
    return re.sub(r"[\s-]+", " ", words.lower().replace("’", "'"))


def _forms(name: str) -> set[str]:
    """The name, and what its singular or plural may be. A form that is no word is never met."""
    swaps = [*_ENDINGS, *((many, one) for one, many in _ENDINGS)]
    return {name, *(name.removesuffix(old) + new for old, new in swaps if name.endswith(old))}
