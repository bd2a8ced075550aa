"""A game's Table page: who is playing, their sheets, their rulings, their log and their backup."""

import json

from build_tools.catalog import Book
from build_tools.pages.markup import href, html
from build_tools.pages.rulings import entry
from rollers.frame.screens import seats_of
from rollers.model import Game
from rollers.saves.invites import player_kinds, shared_trackers
from rollers.saves.prep import HOUSE_RULES
from rollers.sheets import TABLE

TABLE_PAGE, BLANK_SHEET = "table", "blank-sheet"


def table_page(book: Book) -> str:
    def part(name: str, **attributes: str) -> str:
        own = {"class": "tool", "data-table-part": f"{book.game.id}/{name}"}
        return html(["div", own | {f"data-{key}": value for key, value in attributes.items()}])

    needs = "A table needs JavaScript in a recent browser, and the site opened from a web address."
    rulings = _rulings(book)
    names = ["Sheets", *(["Rulings"] if rulings else []), "Prep", "Log", "Backup", "Tables"]
    jumps = [f"[{name}](#{name.lower()})" for name in names]
    return "\n\n".join(
        [
            "# Table",
            html(["p", {"class": "needs-scripts"}, needs]),
            part("name", public=json.dumps(public_parts(book.game))),
            f"{' '.join(jumps)}\n{{: .jumps .tool }}",
            "## Who is here {#company .tool}",
            part("company", kinds=json.dumps([seat.kind for seat in seats_of(book.game)])),
            "## Sheets {#sheets}",
            "::: sheets",
            *_blank_sheet(book),
            *rulings,
            "## House rules and prep {#prep}",
            part("prep", **({"plays": ""} if book.game.actions else {})),
            "## Tonight’s log {#log}",
            "::: log",
            "## Backup {#backup .tool}",
            part("backup"),
            "## Other tables {#tables .tool}",
            part("others"),
        ]
    )


def public_parts(game: Game) -> dict[str, list[str]]:
    """What an invite may carry: these values, and the names on seated sheets of these kinds."""
    return {"trackers": [*shared_trackers(game), HOUSE_RULES.name], "players": player_kinds(game)}


def _blank_sheet(book: Book) -> list[str]:
    target = href(book.source(TABLE_PAGE), book.source(BLANK_SHEET))
    link = ["a", {"href": target}, "print a blank sheet"]
    offer = html(["p", {"class": "tool"}, "For a player with no phone, ", link, "."])
    return [offer] * any(kind.id != TABLE for kind in book.game.sheets)


def _rulings(book: Book) -> list[str]:
    switches = [entry(book, ruling) for ruling in book.game.rulings if ruling.other]
    lead = "Where [our rulings](rulings.md) allow two readings, your table chooses."
    return ["## Rulings {#rulings}", lead, *switches] if switches else []
