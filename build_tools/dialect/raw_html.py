"""HTML in a page: Markdown inside it, the source's lines on it, and no script left in it."""

import re

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from build_tools.dialect.lines import source_line, text_at
from build_tools.dialect.tree import DIRECTIVE, LINE, WIKI

_OPENS_MARKDOWN = re.compile(r"(<(\w+)[^>]*?) markdown(?:=\S+?)?((?: [^>]*)?>)(.*)")
_SUMMARY = re.compile(r"(<summary[^>]*>)(.*?)(</summary>) *$", re.DOTALL | re.MULTILINE)
_LEADS_SOMEWHERE = re.compile(
    r"<(?:a|audio|iframe|img|source|table|video)(?![^\s/>])", re.IGNORECASE
)
_BLOCKS_WITH_LINES = ("heading_open", "table_open", "bullet_list_open", "ordered_list_open")

# The page's own frame is styled and found by these.
_FRAME = {"bar", "columns", "dialog", "foot", "notice", "skip", "tool", "top"}
_EVERYWHERE = {"id", "class", "style", "title", "lang", "dir", "hidden", "align", "role"}
_OURS = {LINE, DIRECTIVE, WIKI, "data-ruled", "data-tone", "data-carry-on"}
_MORE = {
    "a": {"href", "name"},
    "audio": {"src", "controls", "loop"},
    "details": {"open"},
    "font": {"color"},
    "iframe": {"src"},
    "input": {"checked"},
    "li": {"value"},
    "ol": {"start", "type", "reversed"},
    "source": {"src", "type"},
    "video": {"src", "controls", "loop", "width", "height"},
}
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"area", "map", "nav"} | {*_MORE, "section", "tfoot"},
    clean_content_tags={"script", "style", "template", "title"},
    attributes={**nh3.ALLOWED_ATTRIBUTES, **_MORE, "*": _EVERYWHERE | _OURS},
    attribute_filter=lambda tag, name, value: _allowed(tag, name, value),
    generic_attribute_prefixes={"aria-"},
    set_tag_attribute_values={"input": {"type": "checkbox"}},
    link_rel=None,
    url_schemes=nh3.ALLOWED_URL_SCHEMES | {"data"},
)


def plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("html_block", "markdown_in_html", _markdown_inside)
    md.core.ruler.push("source_lines", _mark_lines)


def cleaned(html: str) -> str:
    """As a browser would read it, with every tag closed and nothing that could run."""
    return _CLEANER.clean(html)


def _allowed(tag: str, name: str, value: str) -> str | None:
    if name == "class":
        return " ".join(each for each in value.split() if each not in _FRAME) or None
    is_data = name in ("href", "src") and value.strip().lower().startswith("data:")
    return None if is_data and tag != "img" else value


def _markdown_inside(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """After a tag with `markdown="1"`, Markdown goes on with no blank line."""
    text = text_at(state, line)
    start, last = state.bMarks[line] + state.tShift[line], line
    if opened := _OPENS_MARKDOWN.fullmatch(text):
        inside, closing, after = opened[4].partition(f"</{opened[2]}>")
        parts = (opened[1] + opened[3], inside, closing + after)
    elif text.startswith("<summary") and (summary := _SUMMARY.match(state.src, start)):
        parts, last = (summary[1], summary[2], summary[3]), line + summary[0].count("\n")
    else:
        return False
    if last >= end:
        return False
    for kind, content in zip(("html_block", "inline", "html_block"), parts, strict=True):
        token = state.push(kind, "", 0)
        token.content, token.map, token.children = content.strip(), [line, last + 1], []
    state.line = last + 1
    return True


def _mark_lines(state: StateCore) -> None:
    for block in state.tokens:
        if block.type in _BLOCKS_WITH_LINES:
            block.attrs[LINE] = source_line(block, state.env)
        further = 0
        for token in block.children or [block]:
            if token.type in ("link_open", "image"):
                token.attrs[LINE] = source_line(block, state.env, further)
            elif token.type in ("softbreak", "hardbreak"):
                further += 1
            # An address in Tableside's own HTML is final, and one with no line is left alone.
            elif token.type in ("html_block", "html_inline") and not state.env["trusted"]:
                token.content = _with_lines(token.content, block, state, further)
                further += token.content.count("\n")


def _with_lines(html: str, block: Token, state: StateCore, further: int) -> str:
    return "\n".join(
        _LEADS_SOMEWHERE.sub(rf'\g<0> {LINE}="{source_line(block, state.env, at)}"', text)
        for at, text in enumerate(html.split("\n"), further)
    )
