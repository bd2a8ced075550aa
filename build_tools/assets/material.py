"""Cuts Material's stylesheet down to its type and admonitions.

The rest styles a shell that this site does not use, and a phone would test each new element
against it on every roll.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

import tinycss2
from tinycss2.ast import AtRule, LiteralToken, Node, QualifiedRule

_NOTICE = "/* From Material for MkDocs, by Martin Donath, under the MIT licence. */"
_CLASSES = frozenset(
    {"md-typeset", "admonition", "admonition-title", "note", "tip", "example", "warning"}
)
_CLASS = re.compile(r"\.([a-zA-Z_][\w-]*)")
_NEGATION = re.compile(r":not\([^)]*\)")
# Every table here has a class. A rule for the others restyles the whole page at each new element.
# Material would also draw every fold as an admonition.
_NEVER_HERE = re.compile(r"#|\[data-md-|table:not\(\[class\]\)|\[role=columnheader|details|summary")
_VARIABLE_USE = re.compile(r"var\(\s*(--[\w-]+)")


@cache
def trimmed(material: str) -> str:
    """The rules that can match a page of this site, and the variables that they read."""
    # The text has a direction of its own, inside a frame that runs from the left.
    material = material.replace("[dir=ltr] .md-typeset", ".md-typeset:not([dir=rtl])")
    material = material.replace("[dir=rtl] .md-typeset", ".md-typeset[dir=rtl]")
    matching = "\n".join(_rules(material, lambda _: True))
    read = set(_VARIABLE_USE.findall(matching))
    return "\n".join([_NOTICE, *_rules(matching, lambda name: name[:2] != "--" or name in read)])


def _rules(css: str, wanted: Callable[[str], bool]) -> Iterator[str]:
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if isinstance(rule, QualifiedRule):
            selectors = ",".join(filter(_can_match, _split(rule.prelude, ",")))
            declarations = _split(rule.content, ";")
            body = ";".join(each for each in declarations if wanted(each.partition(":")[0].strip()))
            if selectors and body:
                yield f"{selectors}{{{body}}}"
        elif isinstance(rule, AtRule) and rule.lower_at_keyword in ("media", "supports"):
            body = "".join(_rules(tinycss2.serialize(rule.content or []), wanted))
            if body:
                yield f"@{rule.lower_at_keyword}{tinycss2.serialize(rule.prelude)}{{{body}}}"


def _split(tokens: list[Node], separator: str) -> list[str]:
    """By token, because brackets and strings may hold the separator too."""
    parts: list[list[Node]] = [[]]
    for token in tokens:
        if isinstance(token, LiteralToken) and token.value == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return [tinycss2.serialize(part) for part in parts]


def _can_match(selector: str) -> bool:
    needed = _CLASS.findall(_NEGATION.sub("", selector))
    return _CLASSES.issuperset(needed) and not _NEVER_HERE.search(selector)
