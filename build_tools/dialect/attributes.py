"""Ids, classes and sizes in braces, as kramdown and Python-Markdown write them, and `^block` ids.

mdit-py-plugins reads what is in the braces. Its own placing of them is Djot's, which differs.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.attrs.parse import ParseError, parse

from build_tools.dialect.lines import text_at

BLOCK_ID = "block-"
"""What stands for the caret of Obsidian's `^id`, which an address would have to escape."""
TOC = "toc"
"""The class of whatever stands for a list of the page's sections."""

_BRACES = re.compile(r"\{(?::(?!$)|(?= *(?:[#.][^\W\d]|#\d[\w-]* *\}|[a-z-]+=)))([^{}\n]*)\}")
_BLOCK_ID = re.compile(r"\^((?!\d{1,4}$)[A-Za-z0-9-]+)$")
_TOC_LINES = ("[TOC]", "[[_TOC_]]", "[[TOC]]", "[[toc]]")
_TAKE_THEM = ("image", "link_close", "code_inline", "em_close", "strong_close")


def plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("table", "attributes", _own_line, {"alt": ["paragraph", "blockquote"]})
    md.inline.ruler.push("attributes", _in_a_line)
    md.core.ruler.after("inline", "attributes", _place)


def _own_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = text_at(state, line)
    found = _BRACES.fullmatch(text) or _BLOCK_ID.match(text)
    if not found and text not in _TOC_LINES:
        return False
    if not silent:
        state.line = line + 1
        if not found:
            state.push("toc_open", "ul", 1).attrs = {"class": TOC}
            state.push("toc_close", "ul", -1)
            return True
        token = state.push("attributes", "", 0)
        token.content = text
        token.meta = {"follows": text[0] == "^" or (line > 0 and not state.isEmpty(line - 1))}
    return True


def _in_a_line(state: StateInline, silent: bool) -> bool:
    found = _BRACES.match(state.src, state.pos, state.posMax)
    if not found and state.src[state.pos - 1 : state.pos] in (" ", "]"):
        found = _BLOCK_ID.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        state.push("attributes", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _place(state: StateCore) -> None:
    kept: list[Token] = []
    waiting: list[Token] = []
    for token in state.tokens:
        if token.type == "attributes":
            follows = token.meta["follows"] and kept and kept[-1].nesting != 1
            _give(_opening(kept), token) if follows else waiting.append(token)
            continue
        while waiting:
            _give(token, waiting.pop())
        if token.children and ("{" in token.content or "^" in token.content):
            # The paragraphs of a tight list are not drawn.
            block = next((each for each in reversed(kept) if not each.hidden), token)
            token.children = _placed_in(token.children, block)
        kept.append(token)
    state.tokens = kept


def _placed_in(children: list[Token], block: Token) -> list[Token]:
    kept: list[Token] = []
    for token in children:
        if token.type == "image" and token.children:
            token.children = _placed_in(token.children, token)
        if token.type != "attributes":
            kept += [token] if token.content or token.type != "text" else []
        elif kept and kept[-1].type in _TAKE_THEM and token.content[0] == "{":
            _give(_opening(kept), token)
        elif token is children[-1] or token.content.startswith("{:"):
            _give(block, token)
            if kept and token is children[-1]:
                kept[-1].content = kept[-1].content.rstrip()
        else:
            kept.append(Token("text", "", 0, content=token.content))
    return kept


def _opening(tokens: list[Token]) -> Token:
    """The token that opens whatever the last of these closes."""
    depth = 0
    for token in reversed(tokens):
        if (depth := depth + token.nesting) >= 0:
            break
    if token.hidden:
        return next((each for each in reversed(tokens) if each.type == "list_item_open"), token)
    return token


def _give(token: Token, written: Token) -> None:
    for name, value in _read(written.content).items():
        if name == "class":
            token.attrJoin(name, value)
        elif re.fullmatch(r"[\w-]+", name):
            token.attrSet(name, value)


def _read(written: str) -> dict[str, str]:
    if written[0] == "^":
        return {"id": BLOCK_ID + written[1:].lower()}
    inside = written[1:-1].removeprefix(":").strip()
    if inside == TOC:
        return {"class": TOC}
    try:
        return parse("{" + re.sub(r"='([^']*)'|=(\d+%)", r'="\1\2"', inside) + "}")[1]
    except ParseError:
        found = re.match(r"#(\S+)", inside)
        return {"id": found[1]} if found else {}
