"""Writing HTML and addresses."""

import posixpath
import re
from html import escape

from rollers.frame.controls import Node

_VOID = {"hr", "input"}


def html(node: Node | str) -> str:
    """A node tree as one line of HTML. An attribute that is False or None is left out."""
    if isinstance(node, str):
        return escape(node, quote=False).replace("\n", "&#10;")
    tag, attributes, *children = node
    written = "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not False and value is not None
    )
    if tag in _VOID:
        return f"<{tag}{written}>"
    return f"<{tag}{written}>{''.join(map(html, children))}</{tag}>"


def as_text(words: str) -> str:
    """Markdown that shows these words, whatever marks are among them."""
    return re.sub(r"[\\`*_{}\[\]<>&#|~=%^]", lambda mark: f"&#{ord(mark[0])};", words)


def relative(start: str, target: str) -> str:
    """One address from the site's root, as seen from another."""
    path = target.partition("#")[0].partition("?")[0]
    if path == start and target.startswith("#", len(path)):
        return target[len(path) :]
    up = ""
    while not path.startswith(start):
        start, up = start[: start.rfind("/", 0, -1) + 1], up + "../"
    return (up + path[len(start) :] or "./") + target[len(path) :]


def address(source: str) -> str:
    """The address of a Markdown file, from the site's root: a/b.md#c gives a/b/#c."""
    path, mark, anchor = source.partition("#")
    path = path.removesuffix(".md")
    folder = path.removesuffix("index") if posixpath.basename(path) == "index" else f"{path}/"
    return f"{folder}{mark}{anchor}"


def href(page: str, target: str) -> str:
    """The address of one Markdown file as seen from another, for raw HTML."""
    return "../" * address(page).count("/") + address(target)


def link(page: str, target: str) -> str:
    """The path of one Markdown file as seen from another, for a Markdown link."""
    path, mark, anchor = target.partition("#")
    return f"{posixpath.relpath(path, posixpath.dirname(page) or '.')}{mark}{anchor}"
