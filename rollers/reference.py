"""What a game tells the site builder. Phones never download it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rollers.fields import Field, Pick, Values
from rollers.model import Grid

GO, DONE = "(go)", "Done"
"""For a `Lesson`: the main button, and Back under a result, which puts the result away."""


class Term(NamedTuple):
    """A word of the game. It gets a search hit, a preview and a place in the A to Z.

    id: permanent.
    definition: one or two plain sentences that answer the question in play.
    at: "page#anchor" of the section or table row that defines it; by default, its A to Z entry.
    spellings: the exact forms, letter case included, that link to it by themselves. Give none for
        an ordinary word: `[[id]]` or `[[id|words]]` links it where it is meant.
    aliases: what else a player might search for: short forms, other games' words, plain questions.
    missing: the text lacks this rule, and the definition says so.
    """

    id: str
    name: str
    definition: str
    at: str = ""
    spellings: Sequence[str] = ()
    aliases: Sequence[str] = ()
    missing: bool = False


def term(
    term_id: str,
    name: str,
    definition: str,
    at: str = "",
    aliases: str = "",
    *,
    spellings: str = "",
    missing: bool = False,
) -> Term:
    """A `Term` whose aliases and spellings are each written as one line, with commas between."""
    spelt, searched = (line.split(", ") if line else [] for line in (spellings, aliases))
    return Term(term_id, name, definition, at, spelt, searched, missing)


class Views(NamedTuple):
    """One table in several forms, such as US and metric units, by the label of each.

    setting: a field of the table's own sheet, whose options have these labels. The switch between
        the forms then sets that field, so the rules read whichever form is in view.
    """

    grids: Mapping[str, Grid]
    setting: Pick | None = None


class Rung(NamedTuple):
    """One bar of a `Scale`, as long as its `amount`. die: the sides of a die to draw with it."""

    label: str
    amount: float
    words: str
    die: int = 0


class Scale(NamedTuple):
    """A figure of bars. Up to six stand as a ladder, and more lie one under another."""

    caption: str
    rungs: Sequence[Rung]


class Stage(NamedTuple):
    """One part of a `Flow`, with what happens in it. then: what it leads to."""

    label: str
    steps: Sequence[str]
    then: str = ""


class Flow(NamedTuple):
    """A figure of stages that follow one another. Three fit across a phone."""

    caption: str
    stages: Sequence[Stage]


class Typeface(NamedTuple):
    """A display face, for titles and names. Without `file`, it is one of Tableside's own.

    size: a percentage that makes it look as large as the text face.
    capitals: headings are set in capitals.
    file: a .woff2 file in the game's folder of pages.
    """

    name: str
    weight: int = 400
    size: int = 100
    capitals: bool = False
    file: str = ""


class Emblem(NamedTuple):
    """A drawing from game-icons.net, and the artist whom its licence asks us to name."""

    name: str
    artist: str


class Face(NamedTuple):
    """How a game looks. Colours are written as "#rrggbb".

    cover: the header's colour on light pages and on dark ones. White text must read on both.
    title: the colour of the title and the emblem, on either cover.
    texture: a CSS background image of gradients, laid over the cover. It sets its own scale.
    dark_paper: the background of dark pages. Their panels and lines are tints of it.
    plate: a CSS clip-path, for the shape behind each chapter's drawing.
    """

    typeface: Typeface
    emblem: Emblem
    cover: tuple[str, str]
    title: str
    texture: str
    dark_paper: str
    plate: str = "circle()"


class About(NamedTuple):
    """A game at a glance, for the home page, the comparison and the credits.

    accent: a colour for light pages and one for dark, each with a contrast of 4.5 or more.
        By default, the site's own.
    credit: Markdown naming the author, the source and any licence.
    face: without one, the game wears the site's own, with its accent.
    whole: the text is a whole game, not its core rules alone.
    rest: Markdown that names the book which has the rest.
    """

    pitch: str
    players: str = ""
    tone: str = ""
    dice: str = ""
    completeness: str = ""
    accent: tuple[str, str] | None = None
    credit: str = ""
    content_note: str = ""
    face: Face | None = None
    whole: bool = True
    rest: str = ""


class Lesson(NamedTuple):
    """One step of a practice: a sentence, and the one tap that it asks for.

    tap: `GO`, `DONE`, or the whole label of a piece or a choice. It must open no form.
    faces: what the dice show, if the tap throws any.
    """

    say: str
    tap: str = GO
    faces: Sequence[int] = ()


class Practice(NamedTuple):
    """A minute on the play screen, at a table of its own.

    sheets: each one's kind and values, by id. The first has the seat.
    ending: the last sentence, read over what the last tap left.
    """

    title: str
    pitch: str
    sheets: Mapping[str, tuple[str, Values]]
    lessons: Sequence[Lesson]
    ending: str


class Member(NamedTuple):
    """One of a starter's cast. Its sheet is on the table in each scene that names it.

    by_players: for a size of party, the values that take the place of its own.
    """

    kind: str
    values: Values
    role: str
    numbers: str
    by_players: Mapping[int, Values] = {}


class Starter(NamedTuple):
    """An evening's play, written on the page "starter". Its title and pitch spoil nothing.

    players: the sizes of party that it is for.
    """

    title: str
    pitch: str
    cast: Sequence[Member]
    players: Sequence[int] = range(2, 6)


class Box(NamedTuple):
    """How a field is drawn on a player's printed sheet.

    hint: in place of the field's own.
    room: a number's marks to cross off, or a list's lines to write on.
    mark: the name of a Material icon, such as "heart-outline". By default, a square.
    facts: for a `Pick`, further columns of plain text, with a row for each option.
    left_out: it means nothing without a phone.
    """

    hint: str | None = None
    room: int = 0
    mark: str = ""
    facts: Grid | None = None
    left_out: bool = False


class Paper(NamedTuple):
    """What a printed sheet has besides its fields.

    reminders: the rules at the foot of a player's sheet, listed as a cheat sheet's are.
    """

    boxes: Mapping[Field[Any], Box] = {}
    reminders: Sequence[str] = ()


class Reference(NamedTuple):
    """A game's pages and the facts that they draw on.

    pages: file names under the game's folder of pages, without ".md", in reading order. Any
        others follow, in the order that the front page links to them.
    tables: what `::: table ID [ARGUMENT ...]` draws. Cells are inline Markdown.
    texts: the Markdown that `::: text ID [ARGUMENT ...]` stands for.
    cheat_sheet: its parts in order: "# Heading", "term ID", "table ID", "text ID".
    start, look_up: those of `pages` that the menu lists under these headings, and not under Rules.
    remarks: Markdown about the text itself, for the foot of the Rulings page.
    figures: what `::: figure ID` draws. A caption is inline Markdown, and the rest plain text.
    """

    about: About
    pages: Sequence[str] = ()
    terms: Sequence[Term] = ()
    tables: Mapping[str, Callable[..., Grid | Views]] = {}
    texts: Mapping[str, Callable[..., str]] = {}
    cheat_sheet: Sequence[str] = ()
    start: Sequence[str] = ()
    look_up: Sequence[str] = ()
    remarks: str = ""
    practice: Practice | None = None
    starter: Starter | None = None
    figures: Mapping[str, Callable[[], Scale | Flow]] = {}
    paper: Paper = Paper()
