"""A fence for a plugin that we lack, such as a stat block, as a tidy block with all its words."""

import re
from collections.abc import Callable, Sequence
from html import escape, unescape

import yaml
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from build_tools.dialect.comments import without_comments
from build_tools.dialect.front_matter import LOADER
from build_tools.dialect.lines import source_line

# These could pass for names with values, and are meant to be read as code.
_CODE = re.compile(
    r"|ya?ml|json\w?|toml|ini|te?xt|plain\w*|md|markdown|py(thon)?|[jt]s|javascript|css|html"
    r"|(ba|z)?sh|shell|console|diff|http|make(file)?"
)
_NAMES, _TEXTS = ("name", "title"), ("desc", "description", "text")
_MARKUP = re.compile(r"[*_`\[<~=&\\]")
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 20_000

_Draw = Callable[[str], str]


def plugin(md: MarkdownIt) -> None:
    def fence(
        renderer: RendererHTML, tokens: Sequence[Token], at: int, options: OptionsDict, env: EnvType
    ) -> str:
        token = tokens[at]
        kind = token.info.strip().lower().partition(" ")[0]
        inner = {"lines": [int(source_line(token, env))], "trusted": env["trusted"]}

        def draw(text: str) -> str:
            return md.renderInline(text, inner) if _MARKUP.search(text) else escape(text)

        if _CODE.fullmatch(kind):
            return renderer.fence(tokens, at, options, env)
        shown = without_comments(token.content, md)
        if kind.startswith("ad-"):
            return str(md.render(_as_callout(kind, shown.text), inner))
        tidy = None if shown.slips else _record(shown.text, draw)
        return tidy or renderer.fence(tokens, at, options, env)

    md.add_render_rule("fence", fence)


def _as_callout(kind: str, text: str) -> str:
    """Obsidian had these before it had callouts."""
    options = re.match(r"(?:(?:title|collapse|icon|color):.*\n)*", text)
    given = dict(re.findall(r"(\w+): *(.*)", options[0] if options else ""))
    fold = {"": "", "none": "", "open": "+"}.get(given.get("collapse", ""), "-")
    lines = text[options.end() if options else 0 :].split("\n")
    return "\n> ".join([f"> [!{kind[3:]}]{fold} {given.get('title', '')}", *lines])


def _record(text: str, draw: _Draw) -> str | None:
    """None unless it is names with values, and every word of it can be shown that way."""
    # An anchor lets a few lines of YAML stand for millions.
    if len(text) > _LONGEST or re.search(r"(?:^|[\s\[{,])&\w", text):
        return None
    try:
        node = yaml.compose(text, LOADER)
        html = _drawn(node, draw) if isinstance(node, yaml.MappingNode) else ""
    except (yaml.YAMLError, RecursionError):
        return None
    unescaped = re.sub(r"\\[nt]", " ", text).lower()
    hidden = {*_WORD.findall(unescaped)} - {*_WORD.findall(unescape(html).lower())}
    return f'<div class="record">{html}</div>\n' if html and hidden <= {*_NAMES, *_TEXTS} else None


def _drawn(node: yaml.Node, draw: _Draw) -> str:
    if isinstance(node, yaml.ScalarNode):
        return draw(node.value.strip())
    if isinstance(node, yaml.SequenceNode):
        items = [_drawn(each, draw) for each in node.value]
        if all(isinstance(each, yaml.ScalarNode) for each in node.value):
            return ", ".join(items)
        return f"<ul>{''.join(f'<li>{each}</li>' for each in items)}</ul>"
    names, texts, rest = [], [], []
    for key, value in node.value:
        name, shown = _drawn(key, draw), _drawn(value, draw)
        plain = isinstance(value, yaml.ScalarNode)
        if plain and name.lower() in _NAMES:
            names.append(f"<strong>{shown}</strong>")
        elif plain and name.lower() in _TEXTS:
            texts.append(shown)
        else:
            rest.append(f"<div><dt>{name}</dt> <dd>{shown}</dd></div>")
    lead = f"<p>{' '.join(names + texts)}</p>" if names or texts else ""
    return lead + (f"<dl>{' '.join(rest)}</dl>" if rest else "")
