"""Makes each table readable by a screen reader, on a phone and with a keyboard."""

from xml.etree.ElementTree import Element

from build_tools.dialect.tree import LINE, with_parents, words

_SENTENCE = 10  # Words.


def give_roles(body: Element) -> None:
    tables = {table for table in body.iter("table") if LINE in table.attrib}
    for parent, table in (
        [pair for pair in with_parents(body) if pair[1] in tables] if tables else ()
    ):
        # Markdown has no table without a head, so authors leave it empty.
        if (head := table.find("thead")) is not None and not any(map(_shows, head.iter("th"))):
            table.remove(head)
        parent[list(parent).index(table)] = _boxed(table, parent.find("figcaption"))
        _mark_if_wordy(table)


def _shows(cell: Element) -> bool:
    return bool(len(cell) or words(cell))


def _mark_if_wordy(table: Element) -> None:
    """Such a table loses its head on a phone, so each cell carries its column's name."""
    columns = [*map(words, table.iterfind("thead/tr/th"))][1:]
    rows = table.findall("tbody/tr")
    width = len(columns) + 1 if columns else max(map(len, rows), default=0)
    if width < 3 or any(len(row) != width for row in rows):
        return
    longest = (max(len(words(cell).split()) for cell in row) for row in rows)
    if sum(count >= _SENTENCE for count in longest) > 1:
        table.set("class", "data wordy")
        for row in rows:
            for cell, column in zip(row[1:], columns, strict=False):
                cell.set("data-column", column)


def _boxed(table: Element, caption: Element | None) -> Element:
    for cell in table.iterfind("thead/tr/th"):
        cell.set("scope", "col")
    for row in table.iterfind("tbody/tr"):
        if len(row) > 1 and _shows(row[0]) and "colspan" not in row[0].attrib:
            row[0].tag = "th"
            row[0].set("scope", "row")
    label = "Table" if caption is None else "".join(caption.itertext())
    box = Element("div", {"class": "scroll", "tabindex": "0", "role": "group", "aria-label": label})
    table.set("class", "data")
    box.append(table)
    box.tail, table.tail = table.tail, None
    return box
