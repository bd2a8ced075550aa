"""Makes each rendered table readable by a screen reader and scrollable by a keyboard."""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor


class TableRoles(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Pass(md), "table_roles", 3)


class _Pass(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in list(root.iter()):
            for place, table in enumerate(parent):
                if table.tag == "table":
                    parent[place] = _boxed(table, parent.find("figcaption"))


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
