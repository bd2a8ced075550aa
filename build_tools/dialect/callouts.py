"""Boxed asides in every spelling: `> [!tip]`, `!!! tip`, and `:::tip` with a closing `:::`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

from build_tools.dialect.lines import text_at

# Any other kind is drawn as a note.
_LOOKS = {
    **dict.fromkeys(("tip", "hint", "important", "success", "check", "done"), "tip"),
    **dict.fromkeys(("warning", "caution", "attention", "danger", "error", "bug"), "warning"),
    **dict.fromkeys(("failure", "fail", "missing"), "warning"),
    "example": "example",
}
_QUOTED = re.compile(r"\[!([^\]|\n]+)(?:\|[^\]\n]*)?\]([+-]?)[ \t]*(.*)\n?")
_FENCED = re.compile(r"(:{3,})[ {.]*([\w-]+)\}?[ \[]*(.*?)\]?")
_FOLDS = {"???": "-", "???+": "+"}


def plugin(md: MarkdownIt) -> None:
    md.use(admon_plugin)
    md.block.ruler.before("directive", "fenced_callout", _fenced)
    md.core.ruler.before("inline", "callouts", _callouts)


def _fenced(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A directive starts in the same way, and is never closed."""
    found = _FENCED.fullmatch(text_at(state, line))
    later = range(line + 1, end) if found else ()
    last = next((at for at in later if found and text_at(state, at) == found[1]), None)
    if not found or last is None:
        return False
    opening, outer_end = state.push("admonition_open", "div", 1), state.lineMax
    opening.meta = {"tag": found[2]}
    state.tokens += _title(found[3] or found[2].capitalize(), line)
    state.lineMax = last
    state.md.block.tokenize(state, line + 1, last)
    state.lineMax, state.line = outer_end, last + 1
    state.push("admonition_close", "div", -1)
    return True


def _callouts(state: StateCore) -> None:
    tokens, opened = state.tokens, []
    # The list grows as titles are put in.
    for at, token in enumerate(tokens):
        if token.type == "blockquote_open":
            _take_title(tokens, at)
        if token.type in ("admonition_open", "blockquote_open"):
            opened.append(token)
        if token.type == "admonition_open":
            _dress(tokens, at)
        elif token.type in ("admonition_close", "blockquote_close"):
            token.tag = opened.pop().tag


def _take_title(tokens: list[Token], at: int) -> None:
    quote, first = tokens[at : at + 2]
    found = _QUOTED.match(tokens[at + 2].content) if first.type == "paragraph_open" else None
    if not found:
        return
    text, line = tokens[at + 2], first.map[0] if first.map else 0
    quote.type, quote.meta = "admonition_open", {"tag": found[1], "fold": found[2]}
    text.content, text.map = text.content[found.end() :], [line + 1, line + 2]
    title = _title(found[3].strip() or found[1].capitalize(), line)
    tokens[at + 1 : at + (1 if text.content else 4)] = title


def _title(text: str, line: int) -> list[Token]:
    return [
        Token("admonition_title_open", "p", 1, {"class": "admonition-title"}, block=True),
        Token("inline", "", 0, map=[line, line + 1], children=[], content=text),
        Token("admonition_title_close", "p", -1, block=True),
    ]


def _dress(tokens: list[Token], at: int) -> None:
    box = tokens[at]
    fold = box.meta.get("fold") or _FOLDS.get(box.markup)
    box.tag = "div"
    box.attrs = {"class": f"admonition {_LOOKS.get(box.meta['tag'].lower(), 'note')}"}
    if fold and tokens[at + 1].type == "admonition_title_open":
        box.tag, tokens[at + 1].tag, tokens[at + 3].tag = "details", "summary", "summary"
        box.attrs |= {"open": ""} if fold == "+" else {}
