"""The way into a game: its seats, its practice, and its starter's cast."""

from xml.etree.ElementTree import Element

from build_tools.catalog import Book
from build_tools.pages.grids import table_markdown
from build_tools.pages.markup import href, html
from rollers.fields import Json, Values
from rollers.frame.controls import Node
from rollers.frame.screens import seats_of
from rollers.model import Grid
from rollers.pieces import SeatKind
from rollers.sheets import NAME, TABLE
from rollers.words import InputError

PRACTICE, STARTER = "practice", "starter"
SPOILERS = "spoilers"
RUN = "run-starter"
"""The anchor of the play page that starts the starter."""


def extent(book: Book) -> str:
    return "A whole game" if book.reference.about.whole else "Core rules only"


def seats(book: Book, page: str) -> str:
    def link(place: int, seat: SeatKind) -> Node:
        attributes = {
            "class": "button" if place else "button primary",
            "href": href(page, book.source(f"play#seat-{seat.id}")),
            "data-seat": seat.id,
        }
        play = "Play an" if seat.label.upper().startswith((*"AEIO",)) else "Play a"
        return ["a", attributes, f"{'Be the' if seat.kind == TABLE else play} {seat.label}"]

    about, links = book.reference.about, (link(*each) for each in enumerate(seats_of(book.game)))
    players = f"{about.players.rstrip('.')}." if about.players else ""
    # That a game is whole is news only beside those that are not.
    size = f"**{extent(book)}.**" if book.bundled or not about.whole else ""
    glance = " ".join(filter(None, (players, size, about.rest)))
    buttons = html(["div", {"class": "seat-links tool"}, *links])
    return f"{buttons}\n\n{glance}\n{{: .glance }}" if glance else buttons


def ways_in(book: Book, page: str) -> str:
    def card(target: str, title: str, pitch: str) -> Node:
        attributes = {"href": href(page, book.source(target)), "data-way-in": target}
        return ["a", attributes, ["strong", {}, title], " ", ["small", {}, pitch]]

    practice, starter = book.reference.practice, book.reference.starter
    cards = [card(PRACTICE, practice.title, practice.pitch)] if practice else []
    if starter:
        cards.append(card(STARTER, starter.title, f"Our starter. {starter.pitch}"))
    return html(["div", {"class": "ways-in"}, *cards])


def script(book: Book, page: str) -> Json:
    """The practice, as the page plays it."""
    practice = book.reference.practice
    if practice is None:
        raise InputError("This game's reference has no practice.")
    return {
        "sheets": [
            {"id": key, **_sheet(book, kind, values)}
            for key, (kind, values) in practice.sheets.items()
        ],
        "lessons": [each._asdict() for each in practice.lessons],
        "ending": practice.ending,
        "leave": href(page, book.source("index")),
        "play": href(page, book.source("play#seat-player")),
    }


def ours(book: Book, page: str) -> str:
    """What heads a starter."""
    words = f"We wrote this starter. It is no part of {book.game.title}, and not its author's work."
    printer = html(["button", {"type": "button", "class": "tool", "data-print": True}, "Print"])
    return f'<div class="starter-top">{html(["p", {}, words])}{printer}</div>'


def spoilers(book: Book, page: str, reader: str) -> str:
    fold = html(["details", {"class": SPOILERS}, ["summary", {}, reader]])
    if not (book.reference.starter and page == book.source(STARTER)):
        return fold
    return f"{_runner(book, page, {})}\n\n{fold}"


def fold_spoilers(body: Element) -> None:
    """The fold takes in the rest of the page."""
    if (fold := body.find(f"details[@class='{SPOILERS}']")) is not None:
        after = list(body).index(fold) + 1
        fold.extend(body[after:])
        del body[after:]


def has_spoilers(body: Element) -> bool:
    return body.find(f"details[@class='{SPOILERS}']") is not None


def cast(book: Book, page: str) -> str:
    starter = book.reference.starter
    if starter is None:
        raise InputError("This game's reference has no starter.")
    rows = [(each.values[NAME], each.role, each.numbers) for each in starter.cast]
    table = table_markdown(Grid("The cast", ("Who", "Part", "Numbers"), rows), "table-cast")
    runner = _runner(book, page, {"data-cast": True})
    return f'<div class="cast" markdown="1">\n\n{table}\n\n{runner}\n\n</div>'


def _runner(book: Book, page: str, marks: dict[str, bool]) -> str:
    """It names the GM, so that no player takes it for their own way in."""
    gm = next((seat.label for seat in seats_of(book.game) if seat.id == "gm"), "")
    attributes = {"class": "button primary", "href": href(page, book.source(f"play#{RUN}"))}
    link = ["a", attributes, f"Run it as the {gm}" if gm else "Run it on my screen"]
    return html(["div", {"class": "tool toolbar", **marks}, link]) if book.has_screen else ""


def _sheet(book: Book, kind: str, values: Values) -> Json:
    fields = next(each.fields for each in book.game.sheets if each.id == kind)
    return {"kind": kind, "values": values.written(fields)}
