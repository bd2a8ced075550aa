"""A game's Table page: who is playing, their sheets, their rulings and their log."""

from build_tools.catalog import Book

TABLE_PAGE = "table"


def table_page(book: Book) -> str:
    parts = ["# Table", "## Sheets {#sheets}", "::: sheets", "## Log {#log}", "::: log"]
    return "\n\n".join(parts)
