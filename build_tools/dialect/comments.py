"""Takes out what an author's own tools never show: comments, and Jekyll's Liquid tags.

This comes before the parser, because a comment can start in one paragraph and end in another.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

_FOUND = re.compile(
    r"""
      (?P<code>
          (?<![`\\]) (?P<ticks>`+) (?!`) [^\n]+? (?<!`)(?P=ticks)(?!`)
        | \\[\\%<{]
        | (?:\A|\n\n) (?:[ ]{4}|\t) <!-- [^\n]*? -->
      )
    | (?P<comment>
          (?<!\b[dD]) (?<!\d[dD]) %% .*? %%
        | <!-- .*? -->
        | \{%-?\s*comment\s*-?%\} .*? \{%-?\s*endcomment\s*-?%\}
        | \{::comment\} .*? \{:/(?:comment)?\}
      )
    | (?P<unclosed> (?:(?<![\w%])%%|<!--) .* )
    | \{\{-?\s*site\.(?:baseurl|url)\s*-?\}\}
    | \{\{-?\s*["'](?P<address>[^"'\n]*)["']\s*\|\s*(?:relative|absolute)_url\s*-?\}\}
    | \{%-?\s*link\s+/?(?P<file>[^\n%]*?)\s*-?%\}
    | \{%-?\s*(?P<tag>\w+)[^\n]*?%\}
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_ANY = re.compile(r"%%|<!--|\{[%{]|\{::")


class Shown(NamedTuple):
    """lines: for each line of `text`, its number in the source."""

    text: str
    lines: list[int]
    slips: tuple[tuple[int, str], ...]


def without_comments(source: str, md: MarkdownIt) -> Shown:
    source = re.sub(r"\r\n?", "\n", source)
    parts, lines, slips = [], [1], []
    line, done = 1, 0

    def keep(text: str) -> None:
        nonlocal line
        parts.append(text)
        lines.extend(range(line + 1, line + 1 + text.count("\n")))
        line += text.count("\n")

    for found in _outside_code(source, md) if _ANY.search(source) else ():
        keep(source[done : found.start()])
        if found["unclosed"]:
            slips.append((line, "this comment is never closed, so it hides the rest of the page"))
        elif found["tag"] not in (None, "raw", "endraw"):
            slips.append((line, f"Jekyll's “{found['tag']}” tag is left out"))
        parts.append(found["address"] or (f"/{found['file']}" if found["file"] else ""))
        line, done = line + found[0].count("\n"), found.end()
        # CommonMark parts two lists at a comment, and Obsidian does not part a table at one.
        alone = source[found.start() - 1 : found.start()] in ("", "\n")
        if alone and source.startswith("\n", done):
            if found[0].startswith("<"):
                parts.append("<!---->")
            else:
                line, done = line + 1, done + 1
                lines[-1] = line
    keep(source[done:])
    return Shown("".join(parts), lines, tuple(slips))


def _outside_code(source: str, md: MarkdownIt) -> Iterator[re.Match[str]]:
    fences, at = _fences(source, md), 0

    def end_of_fence(place: int) -> int:
        before = bisect(fences, place, key=lambda fence: fence.start)
        return fences[before - 1].stop if before and place in fences[before - 1] else 0

    while found := _FOUND.search(source, at):
        # The look of indented code starts with the line break before it.
        if at := end_of_fence(found.start() + found[0].startswith("\n")):
            continue
        at = found.end()
        if not found["code"]:
            yield found
            if end_of_fence(at - 1):
                # What looked like the start of a fence was inside the comment.
                source = source[: found.start()] + "x" * len(found[0]) + source[at:]
                fences = _fences(source, md)


def _fences(source: str, md: MarkdownIt) -> list[range]:
    """Where each lies. Only the parser knows: a fence also ends with its quote or its list."""
    tokens: list[Token] = []
    if "```" in source or "~~~" in source:
        md.block.parse(source, md, {"lines": [1]}, tokens)
    starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    return [range(*(starts[n] for n in e.map)) for e in tokens if e.type == "fence" and e.map]
