"""Makes each rendered table readable by a screen reader, on a phone and with a keyboard."""

from html import unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import render_inner_html, strip_tags
from markdown.treeprocessors import Treeprocessor

_SENTENCE = 10  # Words.


class TableRoles(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Pass(md), "grid_roles", 3)


class _Pass(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in list(root.iter()):
            for place, table in enumerate(parent):
                if table.tag == "table":
                    parent[place] = _boxed(table, parent.find("figcaption"))
                    self._mark_if_wordy(table)

    def _mark_if_wordy(self, table: Element) -> None:
        """Such a table loses its head on a phone, so each cell carries its column's name."""
        columns = [*map(self._words, table.iterfind("thead/tr/th"))][1:]
        rows = table.findall("tbody/tr")
        longest = (max(len(self._words(cell).split()) for cell in row) for row in rows)
        if len(columns) > 1 and sum(words >= _SENTENCE for words in longest) > 1:
            table.set("class", "data wordy")
            for row in rows:
                for cell, column in zip(row[1:], columns, strict=True):
                    cell.set("data-column", column)

    def _words(self, cell: Element) -> str:
        return unescape(strip_tags(render_inner_html(cell, self.md)))


def _boxed(table: Element, caption: Element | None) -> Element:
    for cell in table.iterfind("thead/tr/th"):
        cell.set("scope", "col")
    for row in table.iterfind("tbody/tr"):
        row[0].tag = "th"
        row[0].set("scope", "row")
    label = "Table" if caption is None else "".join(caption.itertext())
    box = Element("div", {"class": "scroll", "tabindex": "0", "role": "group", "aria-label": label})
    table.set("class", "data")
    box.append(table)
    return box
