"""The pages that every game gets from its data, such as its cheat sheet and its A to Z."""

from collections.abc import Mapping, Sequence

from build_tools.catalog import Book
from build_tools.errors import BuildError
from build_tools.pages import rulings
from build_tools.pages.markup import as_text, link
from build_tools.pages.table_page import TABLE_PAGE, table_page
from build_tools.pages.tonight import PRACTICE
from build_tools.pages.uses import Use
from rollers.reference import Term
from rollers.words import slug

A_TO_Z = "a-z"
# A long book has a thousand terms, and search finds the rest of their uses.
_MOST_USES = 6
PRINT = '<div class="tool"><button type="button" data-print>Print</button></div>'
Uses = Mapping[str, Sequence[Use]]


def game_pages(book: Book, uses: Uses) -> dict[str, str]:
    """Each generated page's Markdown, by its name."""
    game, reference = book.game, book.reference
    # Tableside's own games keep every address, even one with nothing to show.
    wanted = {
        "play": (game.actions and not book.bundled, "# Play\n\n::: screen"),
        PRACTICE: (reference.practice, "# Practice\n\n::: practice"),
        TABLE_PAGE: (book.has_table or book.bundled, table_page(book)),
        "cheat-sheet": (reference.cheat_sheet or book.bundled, _cheat_sheet(book)),
        "rulings": (game.rulings or book.bundled, rulings.page(book)),
        A_TO_Z: (reference.terms or book.bundled, _a_to_z(book, uses)),
    }
    # A page that the game has written stands in place of the generated one.
    return {
        name: text for name, (made, text) in wanted.items() if made and name not in reference.pages
    }


def _a_to_z(book: Book, uses: Uses) -> str:
    """Every term with its definition, and the sections that mention it."""
    letters: dict[str, list[Term]] = {}
    for term in sorted(book.reference.terms, key=lambda term: term.name.lower()):
        letter = next(each for each in term.name.upper() if each.isalnum())
        letters.setdefault(letter, []).append(term)
    jumps = " ".join(f"[{letter}](#letter-{letter.lower()})" for letter in letters)
    parts = ["# A to Z", f"{jumps}\n{{: .letters }}"]
    for letter, terms in letters.items():
        parts.append(f"## {letter} {{#letter-{letter.lower()}}}")
        parts += [_entry(book, term, uses.get(term.id, ())) for term in terms]
    return "\n\n".join(parts)


def credit(book: Book) -> str:
    """The small print at the foot of each of a game's pages."""
    about = book.reference.about
    note = f"**Content note.** {about.content_note}" if about.content_note else ""
    if not (about.credit or note):
        return ""
    return "\n\n".join(['<div class="credit" markdown="1">', about.credit, note, "</div>"])


def _entry(book: Book, term: Term, uses: Sequence[Use]) -> str:
    page = book.source(A_TO_Z)
    name = f"[{term.name}]({link(page, book.home_of(term))})" if term.at else term.name
    name += " <small>Not in the text</small>" * term.missing
    lines = [
        f"{name} {{#{term.id}}}",
        f":   {term.definition}",
    ]
    if uses:
        shown = uses if book.bundled else uses[:_MOST_USES]
        links = [f"[{as_text(use.heading)}](<{link(page, use.source)}>)" for use in shown]
        places = ", ".join(links) + f", and {len(uses) - len(shown):,} more" * (shown != uses)
        lines.append(f":   <small>Used in: {places}</small>")
    return "\n".join(lines)


def _cheat_sheet(book: Book) -> str:
    entries = excerpts(book, book.reference.cheat_sheet, "cheat-sheet")
    return "\n\n".join(["# Cheat sheet", PRINT, entries])


def excerpts(book: Book, lines: Sequence[str], box: str) -> str:
    """Headings, terms, tables and texts, in a box of this class."""
    terms = {term.id: term for term in book.reference.terms}
    parts = [f'<div class="{box}" markdown="1">']
    headings = []
    for line in lines:
        kind, _, rest = line.partition(" ")
        if kind == "#":
            headings.append(f"## {rest} {{#part-{slug(rest)}}}")
            continue
        if kind != "term":
            entry = f"::: {line}"
        elif rest in terms:
            entry = f"**{terms[rest].name}.** {terms[rest].definition}"
        else:
            raise BuildError(f"{book.where(line)}: unknown term “{rest}”")
        # A heading shares a box with its first entry, so that a column never ends between them.
        parts += ['<div class="entry" markdown="1">', *headings, entry, "</div>"]
        headings.clear()
    return "\n\n".join([*parts, "</div>"])
