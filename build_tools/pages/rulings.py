"""A ruling as one quiet line beside its rule, and as an entry of its page."""

from build_tools.catalog import Book
from build_tools.dialect.marks import RULED, either
from build_tools.pages import forms
from build_tools.pages.markup import html
from rollers.model import Ruling


def as_we_read(markdown: str) -> str:
    """Only our reading of each `{{ID: our reading // the other}}`."""
    return RULED.sub(r"\2", markdown)


def folded(book: Book, ruling: Ruling) -> str:
    line = ruling.line or ruling.question
    if ruling.other:
        line = either(ruling.id, line, f"your table reads it the other way. {ruling.other}")
    summary = f'<summary markdown="span">**{_whose(ruling)}:** {line}</summary>'
    opening = '<details class="ruling" markdown="1">'
    return "\n\n".join([opening, summary, *_parts(book, ruling), "</details>"])


def entry(book: Book, ruling: Ruling) -> str:
    return "\n\n".join(['<div class="ruling" markdown="1">', *_parts(book, ruling), "</div>"])


def page(book: Book) -> str:
    rulings = book.game.rulings
    credited = " Where a part is the author's own rule, the ruling says so."
    parts = [
        "# Our rulings {#rulings}",
        f"The text of {book.game.title} leaves these questions open, and the answers are ours."
        + credited * any(ruling.authors for ruling in rulings),
    ]
    if any(ruling.other for ruling in rulings):
        parts += [
            "Where you see ⇄, your table can switch to the other reading. The rules pages, the "
            "rolls and their odds will follow.",
            f'<div class="tool" data-share-readings="{book.game.id}"></div>',
        ]
    for ruling in rulings:
        parts += [f'<div id="{ruling.id.lower()}"></div>', entry(book, ruling)]
    if book.reference.remarks:
        parts += ["## About the text {#the-text}", book.reference.remarks]
    return "\n\n".join(parts)


def _whose(ruling: Ruling) -> str:
    return "Partly our ruling" if ruling.authors else "Our ruling"


def _parts(book: Book, ruling: Ruling) -> list[str]:
    label = f"[{_whose(ruling)} {ruling.id}](rulings.md#{ruling.id.lower()}){{: .ruling-id }}"
    parts = [f"{label} **{ruling.question}** {ruling.reading}"]
    parts += [f"*The author's part:* {ruling.authors}"] * bool(ruling.authors)
    parts += [f"*Why:* {ruling.why}"] * bool(ruling.why)
    if ruling.other:
        parts += [f"⇄ *Other reading:* {ruling.other}", html(forms.reading_switch(book, ruling))]
    return parts
