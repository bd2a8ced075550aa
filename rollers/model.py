"""What a game declares, and what its rules return."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rollers.dice import Dice
from rollers.fields import Field, Json, Option, Values
from rollers.pieces import SeatKind
from rollers.questions import Question, Reply
from rollers.sheets import SheetKind, Table

Tone = Literal["good", "bad", "plain"]


class Ruling(NamedTuple):
    """Our reading of a hole in a text. With `other`, a table may switch to that reading.

    line: the reading in a few words, to follow "Our ruling:" beside its rule.
    why: what the text says or lacks.
    authors: any part of the reading that is the author's own rule.
    """

    id: str
    question: str
    reading: str
    other: str = ""
    line: str = ""
    why: str = ""
    authors: str = ""


def applying(conditions: Mapping[str, object]) -> list[str]:
    """For `Result.rulings`: the ids of the rulings whose condition holds."""
    return [ruling for ruling, holds in conditions.items() if holds]


class Outcome(NamedTuple):
    """One way that an action can end."""

    id: str
    label: str
    tone: Tone = "plain"


WAITING = Outcome("waiting", "Waiting")
"""The outcome of a script that has stopped before it has one of its own."""


class Mark(NamedTuple):
    """One die's story in a word or two, such as "counts" or "lost"."""

    note: str = ""
    tone: Tone = "plain"


class Grid(NamedTuple):
    """A table of text. `anchors` gives each row of a page's table a permanent id."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    anchors: Sequence[str] = ()


class Offer(NamedTuple):
    """A legal next choice.

    Without `action`, taking it replays the same faces, with `sets` changed, on the table as it was
    before the roll. With `action`, it starts that action on the table as it is now, with `sets` as
    its inputs and with fresh dice.

    asks: fields that the player fills in first.
    throws: a replay that throws further dice.
    group: a heading that offers of one sort share.
    owed: the rules demand one offer of its group, which outlasts the roll. See `Account.owe`.
    later: for an owed replay, the action that makes the same choice once the roll has closed.
    price: what taking it costs or gives, in a few words. A group of short labels is drawn as chips.
    main: a seat's main button does the same, so only a roller shows it.
    answers: for a script, what is already known of the questions that it will ask.
    """

    label: str
    sets: Mapping[Field[Any], Any] = {}
    asks: Sequence[Field[Any]] = ()
    action: str = ""
    throws: bool = False
    group: str = ""
    owed: bool = False
    later: "Offer | None" = None
    price: str = ""
    main: bool = False
    answers: Mapping[Question[Any], Any] = {}


class Result(NamedTuple):
    """What a rule returns. `rollers.account.Account` builds one line by line.

    title: who did what. It is never secret.
    headline: the answer in a few words; by default, the outcome's label.
    steps: the arithmetic and what follows from it, one short sentence each.
    fields: further fields of `roll --json`.
    marks: the story of each die, in the order thrown.
    table: the table afterwards, if the rule changed a sheet.
    rulings: the ids of the rulings that decided this result.
    public: in a game with secrets, what everyone may see; by default, the outcome's label.
    say: what to call out, where another phone must act. It is never secret.
    progress: how far a script got. Only `rollers.scripts` sets it.
    tone: in place of the outcome's, for a seat that is on the other side of it.
    """

    outcome: str
    title: str
    headline: str = ""
    steps: Sequence[str] = ()
    fields: Mapping[str, Json] = {}
    marks: Sequence[Mark] = ()
    offers: Sequence[Offer] = ()
    table: Table | None = None
    rulings: Sequence[str] = ()
    grid: Grid | None = None
    public: str = ""
    say: str = ""
    progress: Any = None
    tone: Tone | None = None


class Adaptation(NamedTuple):
    """How the chosen sheets shape a form.

    fills: values that a sheet decides. They override the inputs, and the form hides those fields.
    options: the choices of each `Pick` or `Picks` that declares none of its own.
    """

    fills: Mapping[Field[Any], Any] = {}
    options: Mapping[Field[Any], Sequence[Option]] = {}


class Action(NamedTuple):
    """One thing that a player can roll, look up or track.

    rule: a pure function of the inputs, the dice and the table.
    at: where the rule is explained, as "page#anchor" within the game's pages.
    odds: a faster way to the weights that enumerating `rule` gives.
    throws: false for an action that throws no dice. A script may still, after one of its stops.
    has_odds: false where odds would mean nothing, such as a die-off among any number of players.
    tracker: it works on saved sheets, so it may refuse when there are none.
    slow: it can take seconds, so the page runs it where it can be cancelled.
    forecast: a look-up whose answer is odds, such as a whole fight's. The odds lab links to it.
    ends_scene: whatever was only on offer, to anybody, lapses.
    later_outcomes: those that only a later choice in its script leads to. They have no odds.
    """

    id: str
    title: str
    rule: Callable[[Values, Dice, Table], Result]
    fields: Sequence[Field[Any]]
    outcomes: Sequence[Outcome]
    at: str
    button: str = "Roll"
    adapt: Callable[[Values, Table], Adaptation] | None = None
    odds: Callable[[Values, Table], Mapping[str, int]] | None = None
    throws: bool = True
    has_odds: bool = True
    tracker: bool = False
    slow: bool = False
    forecast: bool = False
    ends_scene: bool = False
    later_outcomes: Sequence[Outcome] = ()

    @property
    def scripted(self) -> bool:
        return hasattr(self.rule, "script")


class Former(NamedTuple):
    """An owed step or an open roll, as an earlier version of a game stored it.

    offers: the action and the inputs of each of the step's choices.
    action, inputs, faces: those of its roll, while that is still the open one.
    shared: the table's own sheet as stored, with any fields that the game has since dropped.
    """

    offers: Sequence[tuple[str, dict[str, Json]]]
    action: str = ""
    inputs: Mapping[str, Json] = {}
    faces: Sequence[int] = ()
    shared: Mapping[str, Json] = {}


class Resumed(NamedTuple):
    """The script that takes over from a `Former`. It runs to its first stop, and changes nothing.

    answers: what has been said so far. A side that is here is not asked to work it out again.
        A list can answer one question twice, and can say who answered.
    table: the sheets as they were when it began, if that was before the open roll.
    """

    action: str
    inputs: Mapping[str, Json]
    faces: Sequence[int] = ()
    answers: Mapping[Question[Any], Any] | Sequence[Reply] = {}
    table: Table | None = None


class Game(NamedTuple):
    """A game's mechanics.

    secret: its rollers, sheets and log get a Hide button.
    carry_over: a script or new offers for what an earlier version stored. None leaves it as it is.
    """

    id: str
    title: str
    actions: Sequence[Action]
    rulings: Sequence[Ruling] = ()
    sheets: Sequence[SheetKind] = ()
    secret: bool = False
    seats: Sequence[SeatKind] = ()
    carry_over: Callable[[Former, Table], Resumed | Sequence[Offer] | None] | None = None
