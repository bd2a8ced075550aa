"""The few pieces from which a game describes a seat's screen, and what a tap on one does."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from rollers.fields import Field, Json, Values
from rollers.questions import Asked, Question
from rollers.sheets import Sheet, Table
from rollers.words import InputError

T = TypeVar("T")


class Select(NamedTuple):
    """Change what is selected on the screen. It lasts one roll, unless its field `keeps`.

    shared: every seat on the device sees it, as for a roll that several of them make together.
    """

    values: Mapping[Field[Any], Any]
    shared: bool = False


class Start(NamedTuple):
    """Start an action with these inputs, after a form of chips for those that it `asks`.

    label: for the main button, a form's title, and the list of further actions.
    answers: for a script, what this tap already tells it, such as what was heard.
    """

    label: str
    action: str
    sets: Mapping[Field[Any], Any] = {}
    asks: Sequence[Field[Any]] = ()
    answers: Mapping[Question[Any], Any] = {}


class Add(NamedTuple):
    """Put a new sheet on the table."""

    kind: str
    values: Values


class Show(NamedTuple):
    """Open a sheet, where values can be corrected. Only a secret piece opens its secrets too."""

    sheet: str


class Make(NamedTuple):
    """Make up one of the game's `Makers.ideas`: a sheet joins the table, and words are shown."""

    idea: str


class Menu(NamedTuple):
    """Offer a meter's own rules, up and down, beside a way to correct it on this sheet."""

    sheet: str
    starts: Sequence[Start]


Tap = Select | Start | Add | Show | Make | Menu


class Piece(NamedTuple):
    """Something on a screen.

    kind: a meter has a value or pips over its label; a tile is a box in a grid; a chip is a small
        button; a die is its shape over its label, with no box; a card is a whole line; and a line
        is quiet text.
    tap: a `Start` that the rules would refuse takes a chip off the screen, and dims anything else.
    value: the large text, or the number on its die.
    note: the small text.
    on: whether it is selected, for a piece that can be.
    pips: how many are left, and of how many. Over 8, they are written as numbers.
    sides: draws that die.
    dim: it is spent or out of the question. Say so in `note` too.
    secret: Hide takes it off the screen.
    """

    kind: Literal["meter", "tile", "chip", "die", "card", "line"]
    label: str
    tap: Tap | None = None
    value: str = ""
    note: str = ""
    on: bool | None = None
    pips: tuple[int, int] | None = None
    sides: int = 0
    dim: bool = False
    secret: bool = False


class Row(NamedTuple):
    """Pieces in a grid of `columns`. With none they share one line, which scrolls if it must."""

    pieces: Sequence[Piece]
    heading: str = ""
    columns: int = 0


class Screen(NamedTuple):
    """What one seat has, and what it can do now.

    line: a few words under the name. It is never secret.
    meters: they stay in view over a result.
    go: the main button. If the rules would refuse it, the screen says why.
    wins: the outcomes whose chance the main button shows, if this phone knows enough.
    more: rarer things, one tap further. Those that are not legal now are left out.
    next: a few chips that stand under a result: what this seat is likeliest to do or hear next.
    board: what this seat adds to the board besides its meters, such as its foes. Nothing secret.
    """

    line: str
    meters: Sequence[Piece]
    rows: Sequence[Row]
    go: Start
    wins: Sequence[str] = ()
    more: Sequence[Start] = ()
    next: Sequence[Piece] = ()
    board: Sequence[Piece] = ()


class Seat(NamedTuple):
    """Whom a screen is for. A GM's sheet is the table's own.

    asked: gives what the script of the action with this id waits for, if it has stopped.
    """

    sheet: Sheet
    table: Table
    selected: Mapping[str, Json]
    asked: Callable[[str], Asked | None] = lambda action: None

    def chose(self, field: Field[T]) -> T:
        """What a `Select` has set, or else the field's default."""
        try:
            return field.read(self.selected[field.name])
        except (KeyError, InputError):
            return field.default

    def toggled(self, field: Field[tuple[str, ...]], option: str) -> Select:
        """The tap that ticks an option, or unticks it."""
        ticked = self.chose(field)
        others = tuple(each for each in ticked if each != option)
        return Select({field: others if option in ticked else (*ticked, option)})


class SeatKind(NamedTuple):
    """A way to sit at a game. A player's seat plays a sheet of `kind`; the GM's kind is "table"."""

    id: Literal["player", "gm"]
    label: str
    kind: str
    screen: Callable[[Seat], Screen]
