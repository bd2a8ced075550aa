"""Marks that Markdown lacks: `[[links]]`, `==highlights==`, `{{rulings}}`, dice and directives."""

import re
from html import escape
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from build_tools.dialect.lines import source_line, text_at
from build_tools.dialect.tree import DIRECTIVE, LINE, WIKI
from rollers.prose.inline import ROLLED, ROLLED_CODE

WIKI_LINK = re.compile(r"\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
RULED = re.compile(r"\{\{([A-Z]+-\d+): (.+?)(?: // (.+?))?\}\}")
MARK = "ours"
"""The class of the link that follows words which rest on a ruling."""

_HIGHLIGHT = re.compile(r"==(?![\s=])((?:(?!==).)+)(?<![\s=])==", re.DOTALL)
_BAR = "\ufdd0"  # Unicode keeps this for a program's own use.


def plugin(md: MarkdownIt) -> None:
    md.core.ruler.before("block", "hide_bars", _hide_bars)
    md.core.ruler.after("block", "show_bars", _show_bars)
    md.block.ruler.before("table", "directive", _directive, {"alt": ["paragraph", "blockquote"]})
    md.inline.ruler.before("link", "wiki_link", _wiki_link)
    md.inline.ruler.before("link", "ruled", _ruled)
    md.inline.ruler.before("link", "highlight", _highlight)
    md.core.ruler.after("inline", "dice", _dice)


def either(ruling: str, ours: str, other: str) -> str:
    """Markdown whose two halves follow a ruling's switch."""
    return f'<span data-ruled="{ruling}"><span>{ours}</span><span hidden>{other}</span></span>'


def mark_for(ruling: str) -> str:
    return f'[our ruling](rulings.md#{ruling.lower()} "Our ruling {ruling}"){{: .{MARK} }}'


def _hide_bars(state: StateCore) -> None:
    """The bar in `[[id|words]]` must not end a table's cell."""
    if "[[" in state.src:
        state.src = WIKI_LINK.sub(lambda link: re.sub(r"(?<!\\)\|", _BAR, link[0]), state.src)


def _show_bars(state: StateCore) -> None:
    for token in state.tokens if _BAR in state.src else ():
        token.content = token.content.replace(_BAR, "|")


def _directive(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = text_at(state, line)
    if not text.startswith(":::"):
        return False
    if not silent:
        token = state.push("html_block", "", 0)
        token.map, state.line = [line, line + 1], line + 1
        place = f'{LINE}="{source_line(token, state.env)}"'
        token.content = f'<div {DIRECTIVE}="{escape(text.lstrip(":").strip())}" {place}></div>\n'
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    embeds = state.src[state.pos] == "!"
    found = WIKI_LINK.match(state.src, state.pos + embeds, state.posMax)
    # [[1]](page.md) is an ordinary link, with brackets in its words.
    if not found or state.src.startswith("(", found.end()):
        return False
    if not silent:
        target, label = found[1].strip(), (found[2] or "").strip()
        if embeds:
            picture = state.push("image", "img", 0)
            picture.attrs = {"src": quote(target, "/#^"), "alt": "", WIKI: ""}
            picture.children = [Token("text", "", 0, content=label)]
        else:
            state.push("link_open", "a", 1).attrs = {"href": quote(target, "/#^"), WIKI: ""}
            if label:
                _inside(state, *found.span(2))
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _ruled(state: StateInline, silent: bool) -> bool:
    found = RULED.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        name, ours, other = found.groups()
        words = either(name, ours, other) if other else ours
        text = f'<span class="our-words">{words}</span>{mark_for(name)}'
        for token in state.md.inline.parse(text, state.md, state.env, []):
            made = state.push(token.type, token.tag, token.nesting)
            made.attrs, made.content, made.children = token.attrs, token.content, token.children
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("mark_open", "mark", 1)
        _inside(state, *found.span(1))
        state.push("mark_close", "mark", -1)
    state.pos = found.end()
    return True


def _inside(state: StateInline, start: int, end: int) -> None:
    outer_end, state.pos, state.posMax = state.posMax, start, end
    state.md.inline.tokenize(state)
    state.posMax = outer_end


def _dice(state: StateCore) -> None:
    for block in state.tokens:
        if block.children and "`dice" in block.content:
            block.children = [new for old in block.children for new in _rolled(old, state)]


def _rolled(token: Token, state: StateCore) -> list[Token]:
    found = ROLLED_CODE.fullmatch(token.content) if token.type == "code_inline" else None
    if not found:
        return [token]
    link = WIKI_LINK.search(found[1])
    # What follows a bar says how Obsidian draws the dice.
    dice = Token("text", "", 0, content=found[1].partition("|")[0].strip())
    inside = state.md.inline.parse(link[0], state.md, state.env, []) if link else [dice]
    return [
        Token("span_open", "span", 1, {"class": ROLLED}),
        *inside,
        Token("span_close", "span", -1),
    ]
