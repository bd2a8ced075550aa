"""A ruling as a note beside its rule, and as an entry of its page."""

from build_tools.catalog import Book
from build_tools.dialect.marks import RULED, either
from build_tools.pages import forms
from build_tools.pages.markup import html
from rollers.model import Ruling


def as_we_read(markdown: str) -> str:
    """Only our reading of each `{{ID: our reading // the other}}`."""
    return RULED.sub(r"\2", markdown)


def note(book: Book, ruling: Ruling, *, stands: bool) -> str:
    """stands: no sentence of the page gives the ruling, so the note does, and is always in view."""
    if stands:
        said = ruling.line or ruling.reading
        if ruling.other:
            said = either(ruling.id, said, "your table reads it the other way.")
    else:
        said = ruling.why or ruling.reading
    label = f"{_whose(ruling)}{':' if stands else '.'}"
    parts = [f"[{label}](rulings.md#{ruling.id.lower()}){{: .ruling-label }} {said}"]
    marks = f'role="note" data-ruling="{ruling.id}"{" data-stands" * stands}'
    opening = f'<div class="ruling" {marks} markdown="1">'
    return "\n\n".join([opening, *parts, *_authors(ruling), *_switch(book, ruling), "</div>"])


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
    why = [f"*Why:* {ruling.why}"] * bool(ruling.why)
    return [*parts, *_authors(ruling), *why, *_switch(book, ruling)]


def _authors(ruling: Ruling) -> list[str]:
    return [f"*The author's part:* {ruling.authors}\n{{: .authors }}"] * bool(ruling.authors)


def _switch(book: Book, ruling: Ruling) -> list[str]:
    switch = [f"⇄ *Other reading:* {ruling.other}", html(forms.reading_switch(book, ruling))]
    return switch if ruling.other else []
