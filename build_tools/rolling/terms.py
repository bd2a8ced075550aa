"""Guesses a book's terms from its headings and its defining sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import HEADINGS, classes
from build_tools.pages.markup import as_text
from build_tools.pages.uses import CONTROLS, any_of
from build_tools.shelf.page import Page
from rollers.prose.inline import flat, said
from rollers.reference import Term
from rollers.words import slug

_NAME = re.compile(r"[^\W\d_]{2,24}(?:[ '’-][^\W\d_]{1,20}){0,2}")
_ARTICLE = re.compile(r"(?:(?:an?|the|your|each|every) )?", re.IGNORECASE)
_DEFINES = re.compile(
    r"(?: \([^)]{1,20}\))?(?:(?P<verb> (?:is|are|means?|measures?|represents?|refers?|tracks?"
    r"|describes?|reflects?|shows?)\b)| ?[:.] | [-–—] )"
)
_SENTENCE = re.compile(r".{25,}?(?:(?<!\.\w)(?<!\bvs)[.!?](?=\s|$)|[。！？])|.+")
_PARTS_OF_ANY_BOOK = re.compile(
    r"(?:about|acknowledge?ments|appendix|chapter|conclusion|contents|credits|examples?|faq|game"
    r"|glossary|home|important|index|intro(?:duction)?|licen[cs]e|notes?|overview|play(?:ers?|ing)?"
    r"|remember|roll(?:s|ing)?|rules?|summary|tables?|tips?|warning|welcome|(?:the|an?|how|what|when"
    r"|why|either|if|on|in|to|for|you|your|no|yes|and|or)(?: .*)?)",
    re.IGNORECASE,
)
_LONGEST_DEFINITION = 240
_SHORTEST_DEFINITION = 24
# A word in lower case links only if no more than one section in this many holds it.
_RARE = 10


class _Defined(NamedTuple):
    """plainly: a sentence says what it is, and a heading does not merely name it."""

    name: str
    definition: str
    at: str
    plainly: bool


def guessed_terms(
    pages: Sequence[Page], wanted: Mapping[str, bool | str]
) -> tuple[list[Term], list[str]]:
    """The terms, and the words in `wanted` that nothing defines.

    wanted: for a word, False to bar it, True to add it, or its definition.
    """
    choices = {slug(word): choice for word, choice in wanted.items()}
    found: dict[str, list[_Defined]] = {}
    for page in pages:
        for each in _defined_in(page):
            found.setdefault(slug(each.name), []).append(each)
    terms, lacking = {}, []
    for key, places in found.items():
        unique = len({each.at for each in places}) == 1 and len(places) <= 2
        best = max(places, key=lambda each: (bool(each.definition), each.plainly))
        if best.definition and choices.get(
            key, unique and not _PARTS_OF_ANY_BOOK.fullmatch(best.name)
        ):
            terms[key] = best
    for word, choice in wanted.items():
        if isinstance(choice, str):
            at = terms[slug(word)].at if slug(word) in terms else ""
            terms[slug(word)] = _Defined(word, choice, at, True)
        elif choice and slug(word) not in terms:
            lacking.append(word)
    use = _Use(pages, [each.name for each in terms.values()])
    made = []
    for key, (name, definition, at, plainly) in terms.items():
        spellings = use.spellings(name, plainly=plainly)
        if key in choices:
            spellings = [*dict.fromkeys([*spellings, name, *(e for e in wanted if slug(e) == key)])]
        if spellings or plainly:
            made.append(Term(key, name[0].upper() + name[1:], as_text(definition), at, spellings))
    taken = Counter(each for term in made for each in term.spellings)
    return [e._replace(spellings=[s for s in e.spellings if taken[s] == 1]) for e in made], lacking


class _Use:
    """How a book writes these words in its sentences."""

    def __init__(self, pages: Sequence[Page], names: Sequence[str]) -> None:
        forms = {form for name in names for form in _forms(name)}
        pattern = re.compile(rf"(?<![\w-]){any_of(forms)}(?![\w-])")
        self.within, self.opening, self.sections = Counter[str](), Counter[str](), Counter[str]()
        self.count, here = 0, set[str]()
        for block in (each for page in pages for each in _blocks(page.body)):
            if block.tag in HEADINGS:
                self.count, here = self.count + 1, set()
                continue
            line = flat(block)
            for each in pattern.finditer(line):
                opens = line[max(0, each.start() - 3) : each.start()].rstrip()[-1:] in '.!?:“"\n'
                (self.opening if opens else self.within)[each[0]] += 1
                self.sections[each[0]] += each[0] not in here
                here.add(each[0])

    def spellings(self, name: str, *, plainly: bool) -> list[str]:
        """Those that mean the term. A capital that only starts a sentence is no sign of that."""
        forms = _forms(name)
        lower = [each for each in forms if each.islower()]
        others = [each for each in forms if not each.islower()]
        small, large = (sum(self.within[each] for each in some) for some in (lower, others))
        rare = sum(self.sections[each] for each in lower) <= max(2, self.count // _RARE)
        phrase = " " in name
        kept = [*lower] if (phrase and plainly) or (rare and (phrase or name.islower())) else []
        kept += others if kept or large > small or (not small and (plainly or not lower)) else []
        return [each for each in kept if self.within[each] or self.opening[each]]


def _forms(name: str) -> list[str]:
    cases = (name, name.lower(), name[0].upper() + name[1:], name.title())
    singular = name.endswith("s") and not name.endswith(("ss", "us", "is"))
    other = (each[:-1] if singular else f"{each}s" for each in cases if name.isascii())
    return [*dict.fromkeys([*cases, *(each for each in other if len(each) > 2)])]


def _blocks(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag in ("pre", "thead") or classes(child) & {
            "credit",
            "moved",
            "record",
            *CONTROLS,
        }:
            continue
        if child.tag in ("p", "li", "td", "dd", "dt", *HEADINGS):
            yield child
        yield from _blocks(child)


def _defined_in(page: Page) -> Iterator[_Defined]:
    home = at = page.source.partition("/")[2].removesuffix(".md")
    heading = ""
    for block in _blocks(page.body):
        if block.tag in HEADINGS:
            heading, at = said(block), home if block.tag == "h1" else f"{home}#{block.get('id')}"
            # A book's own name is no term.
            heading = heading if _NAME.fullmatch(heading) and (page.parent or at != home) else ""
            continue
        line = " ".join(flat(block).split())
        if heading:
            # With no sentence of its own, it still keeps another of its name from being unique.
            yield _Defined(heading, _opening(line) if block.tag == "p" else "", at, False)
        heading = ""
        bold = said(block[0]) if len(block) and block[0].tag in ("b", "strong") else ""
        name, article = bold.rstrip(":."), _ARTICLE.match(line)
        start = article.end() if article and not line.startswith(name) else 0
        subject = block.tag != "td" and _NAME.fullmatch(name) and line.startswith(name, start)
        if subject and (defines := _DEFINES.match(line, start + len(name))):
            sentence = _opening(line if defines["verb"] else line[defines.end() :])
            yield _Defined(name, sentence, at, bool(defines["verb"]))


def _opening(line: str) -> str:
    found = _SENTENCE.match(line)
    sentence = found[0] if found else ""
    if len(sentence) > _LONGEST_DEFINITION:
        return sentence[:_LONGEST_DEFINITION].rsplit(" ", 1)[0] + "…"
    return sentence if len(sentence) >= _SHORTEST_DEFINITION or sentence[-1:] in ".。" else ""
