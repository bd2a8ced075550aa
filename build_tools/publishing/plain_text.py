"""A manuscript in plain text as Markdown, with its headings, lists and tables found."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

_BULLET = re.compile(r"\s*(?:[•·▪◦‣●○■]\s*|[*-]\s+)(?=\S)")
_NUMBER = re.compile(r"\s*(\d{1,3})[.)]\s+(?=\S)")
_UNDERLINE = re.compile(r"\s*([=-])\1{2,}\s*")
_CHAPTER = re.compile(r"(chapter|part|appendix) \w+", re.IGNORECASE)
_MARKS = re.compile(r"[\\`*_\[\]<|~]|%(?=%)|=(?==)|\{(?=[:{%#.])|&(?=#?\w+;)|^[#>+:=!-]")
_SHORT_CHAPTER = 1000
_LONGEST_HEADING, _WIDEST_WRAP, _PROSE = 70, 100, 90


def markdown_from(text: str) -> str:
    """The first line is the title. Chapters get one #, and their sections two."""
    lines = _unwrapped([line.rstrip() for line in text.replace("\f", "\n").strip().split("\n")])
    kinds = [_kind(lines, at) for at in range(len(lines))]
    if len(lines[0]) <= _LONGEST_HEADING:
        kinds[0] = "title"
    # Capitals mark chapters only in a text that keeps to the habit.
    has_sections = kinds.count("chapter") > 2
    blocks: list[str] = []
    for kind, pairs in groupby(zip(kinds, lines, strict=True), key=lambda pair: pair[0]):
        blocks += _blocks(kind, [line for _, line in pairs], has_sections)
    return "\n\n".join([blocks[0], *_gathered(blocks[1:])]) + "\n"


def _gathered(blocks: Sequence[str]) -> Iterator[str]:
    """A chapter with no text of its own takes in the next, and the short ones after that."""
    starts = [at for at, block in enumerate(blocks) if block.startswith("# ")]
    yield from blocks[: starts[0]] if starts else blocks
    gathering = empty = False
    for start, end in pairwise([*starts, len(blocks)]):
        heading, *text = blocks[start:end]
        gathering = empty or (gathering and sum(map(len, text)) < _SHORT_CHAPTER)
        for block in (heading, *text):
            yield f"#{block}" if gathering and block.startswith("#") else block
        empty = not text


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """Join the lines of a paragraph that was wrapped at a fixed width."""
    lengths = sorted(len(line) for line in lines if line and "\t" not in line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    full = sum(width * 0.8 <= length for length in lengths)
    if not 50 <= width <= _WIDEST_WRAP or full < len(lengths) / 3:
        return list(lines)
    joined: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        ran_on = line and len(before) + len(line.split()[0]) >= width * 0.9
        starts = _BULLET.match(line) or _NUMBER.match(line) or _UNDERLINE.fullmatch(line)
        if ran_on and not starts and "\t" not in before + line:
            joined[-1] += f" {line.strip()}"
        else:
            joined.append(line)
    return joined


def _kind(lines: Sequence[str], at: int) -> str:
    line, before, after = lines[at], lines[at - 1] if at else "", "".join(lines[at + 1 : at + 2])
    if not line.strip() or _UNDERLINE.fullmatch(line):
        return "gap"
    if underline := _UNDERLINE.fullmatch(after):
        return "chapter" if underline[1] == "=" else "section"
    if _BULLET.match(line):
        return "bullets"
    if _has_cells(line) and (_has_cells(before) or _has_cells(after)):
        return "table"
    if _could_head(line.strip()):
        following = next((each for each in lines[at + 1 : at + 3] if each.strip()), "")
        letters = [each for each in line if each.isalpha()]
        if _CHAPTER.match(line) or (line.isupper() and len(letters) > 3):
            return "chapter"
        ended = not before or len(before) > _PROSE or before[-1] in ".!?"
        set_apart = not before and (not after or len(line.split()) <= 3)
        # A glossary's word is followed by no sentence.
        if (
            ended
            and (len(following) > _PROSE or set_apart)
            and not following[:1].islower()
            and following
        ):
            return "section"
    return "numbers" if _NUMBER.match(line) else "prose" if len(line) > _PROSE else "lines"


def _has_cells(line: str) -> bool:
    return "\t" in line.strip() and not _BULLET.match(line) and not _NUMBER.match(line)


def _could_head(line: str) -> bool:
    is_sentence = re.search(r"(?<!\.)[.,;]$|: \S|\w\. \w.*[!:]$|\S \S+ \S+ .*:$|^\W*$|^[+-]", line)
    starts_well = not line[0].islower()
    return len(line) <= _LONGEST_HEADING and starts_well and (not is_sentence or line.isupper())


def _blocks(kind: str, lines: Sequence[str], has_sections: bool) -> Iterator[str]:
    match kind:
        case "title" | "chapter" | "section":
            marks = "##" if kind == "section" and has_sections else "#"
            yield from (f"{marks} {_escaped(line).removesuffix(':')}" for line in lines)
        case "bullets":
            yield "\n".join(f"- {_escaped(_BULLET.sub('', line, 1))}" for line in lines)
        case "numbers":
            items = (_NUMBER.split(line, 1)[1:] for line in lines)
            yield "\n".join(f"{number}. {_escaped(text)}" for number, text in items)
        case "table":
            rows = [[_escaped(cell) for cell in line.split("\t")] for line in lines]
            width = max(map(len, rows))
            rows.insert(1, ["---"] * width)
            yield "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)
        case "lines":
            yield "  \n".join(map(_escaped, lines))
        case "prose":
            yield from map(_escaped, lines)


def _escaped(text: str) -> str:
    return _MARKS.sub(lambda mark: f"\\{mark[0]}", text.strip())
