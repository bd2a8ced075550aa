"""Generated tables, as Markdown, so that their cells get links and anchor checks."""

from html import escape

from build_tools.links import mark_terms
from rollers.model import Grid
from rollers.reference import Views


def table_markdown(table: Grid | Views, anchor: str) -> str:
    """A captioned table. Each further view follows the first, until a script makes a switch."""
    views = table.grids if isinstance(table, Views) else {"": table}
    figures = [
        _figure(grid if place == 0 else grid._replace(anchors=()), view)
        for place, (view, grid) in enumerate(views.items())
    ]
    return "\n".join([f'<div class="tables" id="{anchor}" markdown="1">', *figures, "</div>"])


def _figure(grid: Grid, view: str) -> str:
    for row in grid.rows:
        if len(row) != len(grid.head):
            raise ValueError(f"“{grid.caption}” has {len(grid.head)} columns, but a row is {row}")
    rows = [[_cell(cell) for cell in row] for row in grid.rows]
    for cells, anchor in zip(rows, grid.anchors, strict=False):
        cells[0] += f" {{: #{anchor} }}" if anchor else ""
    lines = [[_cell(cell) for cell in grid.head], ["---"] * len(grid.head), *rows]
    named = f' data-view="{escape(view)}"' if view else ""
    return "\n".join(
        [
            f'<figure{named} markdown="1">',
            f'<figcaption markdown="span">{escape(grid.caption, quote=False)}</figcaption>',
            "",
            *(f"| {' | '.join(cells)} |" for cells in lines),
            "",
            "</figure>",
        ]
    )


def _cell(text: str) -> str:
    return mark_terms(text).replace("|", "\\|").replace("\n", " ").replace("<1%", "&lt;1%")
