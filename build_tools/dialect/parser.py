"""The one reading of a page: markdown-it-py, with a plugin for each of its author's habits."""

from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from build_tools.dialect import attributes, callouts, comments, fences, marks, raw_html
from build_tools.dialect.tree import DEEPEST, TooDeep


class Reading(NamedTuple):
    """A page as HTML that names its source's lines, and the line and words of each slip in it."""

    html: str
    slips: tuple[tuple[int, str], ...]


def read(text: str, *, trusted: bool = False, breaks: bool = False) -> Reading:
    """Raises TooDeep.

    trusted: Tableside wrote it, so its HTML is kept as it is.
    breaks: every line break shows, as in Obsidian.
    """
    parser = _parser(breaks)
    shown = comments.without_comments(text, parser)
    env = {"lines": shown.lines, "trusted": trusted}
    tokens = parser.parse(shown.text, env)
    # Past its limit, the parser drops text without a word.
    if deep := next((each for each in tokens if each.level >= DEEPEST and each.map), None):
        raise TooDeep(shown.lines[deep.map[0]] if deep.map else 1)
    html = parser.renderer.render(tokens, parser.options, env)
    return Reading(html if trusted else raw_html.cleaned(html), shown.slips)


@cache
def _parser(breaks: bool) -> MarkdownIt:
    options = {
        "breaks": breaks,
        "maxNesting": DEEPEST + 3,
        "strikethrough_single_tilde": True,
        "tasklists": True,
        "xhtmlOut": False,
    }
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    theirs = (deflist_plugin, footnote_plugin, gfm_autolink_plugin)
    ours = (marks.plugin, callouts.plugin, attributes.plugin, fences.plugin, raw_html.plugin)
    for plugin in (*theirs, *ours):
        parser.use(plugin)
    return parser
