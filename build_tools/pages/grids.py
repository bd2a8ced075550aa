"""Generated tables, as Markdown, so that their cells get links and anchor checks."""

from collections.abc import Mapping
from html import escape

from build_tools.pages.markup import html
from build_tools.pages.terms import unmarked
from rollers.fields import Pick
from rollers.frame.controls import Node, labelled
from rollers.model import Grid
from rollers.reference import Views

_LONG = 12


def table_markdown(table: Grid | Views, anchor: str, game: str = "") -> str:
    """A captioned table. Each further view follows the first, until a script makes a switch."""
    views = table.grids if isinstance(table, Views) else {"": table}
    figures = [
        _figure(grid if place == 0 else grid._replace(anchors=()))
        for place, grid in enumerate(views.values())
    ]
    tools = _tools(views, table.setting if isinstance(table, Views) else None, game)
    marked = " data-table-tools" if tools else ""
    opening = f'<div class="tables" id="{anchor}"{marked} markdown="1">'
    return "\n\n".join([opening, *tools, *figures, "</div>"])


def _tools(views: Mapping[str, Grid], setting: Pick | None, game: str) -> list[str]:
    """A switch between views and, on a long table, a filter or else a list of its numbered rows."""
    grid = next(iter(views.values()))
    names = [row[0] for row in grid.rows]
    tools = []
    if len(names) >= _LONG and all(name.isdigit() for name in names):
        options = [["option", {"value": ""}, "All"], *(["option", {}, name] for name in names)]
        tools.append(labelled(unmarked(grid.head[0]), ["select", {"data-pick": True}, *options]))
    elif len(names) >= _LONG:
        box = {"type": "search", "data-filter": True, "autocomplete": "off"}
        tools.append(labelled("Filter", ["input", box]))
    if len(views) > 1:
        tools.append(labelled("Show", _switch(views, setting, game)))
    return [html(["div", {"class": "table-tools tool"}, *tools])] if tools else []


def _switch(views: Mapping[str, Grid], setting: Pick | None, game: str) -> Node:
    # A browser that restored an earlier choice would pass it off as a new one.
    switch = {"data-view-choice": True, "autocomplete": "off"}
    if setting is None:
        return ["select", switch, *(["option", {}, view] for view in views)]
    ids = {option.label: option.id for option in setting.options}
    if set(views) != set(ids):
        raise ValueError(f"The views are {list(views)}, but {setting.name} offers {list(ids)}")
    switch |= {"data-setting": f"{game}/{setting.name}", "data-label": setting.label}
    options = (
        ["option", {"value": ids[view], "selected": ids[view] == setting.default}, view]
        for view in views
    )
    return ["select", switch, *options]


def _figure(grid: Grid) -> str:
    for row in grid.rows:
        if len(row) != len(grid.head):
            raise ValueError(f"“{grid.caption}” has {len(grid.head)} columns, but a row is {row}")
    rows = [[_cell(cell) for cell in row] for row in grid.rows]
    for cells, anchor in zip(rows, grid.anchors, strict=False):
        cells[0] += f" {{: #{anchor} }}" if anchor else ""
    lines = [[_cell(cell) for cell in grid.head], ["---"] * len(grid.head), *rows]
    return "\n".join(
        [
            '<figure markdown="1">',
            f'<figcaption markdown="span">{escape(grid.caption, quote=False)}</figcaption>',
            "",
            *(f"| {' | '.join(cells)} |" for cells in lines),
            "",
            "</figure>",
        ]
    )


def _cell(text: str) -> str:
    return text.replace("|", "\\|").replace("\n", " ")
