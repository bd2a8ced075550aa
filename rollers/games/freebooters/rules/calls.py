"""What a conflict asks of its fighters, and the words that they say across the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollers.fields import Die, Number, Option, Pick, Picks, Rows, Switch, Text, Values
from rollers.games.freebooters.data import FORM_DICE, MOMENTUM_DICE, SIZE_SUMS, TOP_TOTAL
from rollers.games.freebooters.rules.corners import RESPONDING
from rollers.games.freebooters.rules.rolls import BAND_WORDS
from rollers.games.freebooters.sheet import FORM_OPTIONS, KIND
from rollers.questions import Choice, Question, Several, numbers
from rollers.scripts import Part
from rollers.sides import Role

WHOLE_CONFLICT = "conflict"
MOST_FIGHTERS = 12
CONCEDES = "concedes"
_MOST_CHIPS = 14
_STAND_IN = "Roll theirs too"

ENTRANT = Role(
    "character", "Character", kinds=(KIND,), nobody="Nobody yet", eager=True, stand_in="Rival"
)
FIRST_FORM = Pick("first", "First Form", FORM_OPTIONS, "for-myself")
SECOND_FORM = Pick("second", "Second Form", FORM_OPTIONS, "directly")


def rows_of(fighters: Iterable[tuple[str, Sequence[str]]]) -> tuple[Values, ...]:
    return tuple(
        Values({ENTRANT: who, FIRST_FORM: forms[0], SECOND_FORM: forms[1]})
        for who, forms in fighters
    )


FIGHTERS = Rows(
    "fighters",
    "Who rolls, with which Forms",
    (ENTRANT, FIRST_FORM, SECOND_FORM),
    rows_of(
        [("longpunch", ("with-finesse", "for-duty")), ("bone-dome", ("for-myself", "directly"))]
    ),
    noun="character",
    most=MOST_FIGHTERS,
    hint="Real dice go row by row: first Form, second Form, then any Momentum",
    keeps=True,
)
TARGETS = Picks("targets", "Who is challenged?")
THEIR_SIZES = Number(
    "their-sizes", "Their die sizes add up to", SIZE_SUMS[0], low=SIZE_SUMS[0], high=SIZE_SUMS[-1]
)
_CONCEDING, _WHO = Switch("conceding", "Somebody concedes"), Text("who", "Who")
_SAID = Text("said", "What they said")
_HIGH = Number("high", "Their opening", 1, low=0, high=TOP_TOTAL)
_LOW = Number("low", "Their tie-break", 1, low=0, high=TOP_TOTAL)


class Openings(NamedTuple):
    conceding: bool = False
    fighters: tuple[Values, ...] = ()


class Targets(NamedTuple):
    conceding: bool = False
    named: tuple[str, ...] = ()
    said: str = ""  # The band, where a phone that is not involved gives both at one tap.


class TieBreak(NamedTuple):
    winner: str = ""
    low: int = 0


class Response(NamedTuple):
    conceding: bool = False
    forms: tuple[str, ...] = ()


def _unsaid(answer: object) -> str:
    return ""


def forms_to_open(title: str) -> Question[Openings]:
    return Question("openings", title, Several(Openings, _CONCEDING, FIGHTERS), words=_unsaid)


def opening(momentum: int, *, first: bool) -> Question[int]:
    """The chips are the totals that this Momentum makes likely. A 0 concedes."""
    lowest = 1 + momentum // 2
    likely = range(lowest, lowest + (_MOST_CHIPS if momentum else FORM_DICE[-1]))
    return Question(
        "opening",
        "{name}’s opening",
        _HIGH,
        [*numbers(likely), *[Choice("Concedes", 0)] * (not first)],
        words=lambda high: f"I open with {high}" if high else "",
        another="Another number",
        stand_in=_STAND_IN * first,
    )


def _lows(high: int) -> range:
    return range(1, high + 1)[-FORM_DICE[-1] :]


def lower_die(high: int) -> Question[int]:
    ask = f"Tied on {high}: {{name}}’s tie-break"
    return Question("lower", ask, _LOW, numbers(_lows(high)), words="My tie-break is {}".format)


def tie_winner(pair: Sequence[Part], high: int) -> Question[TieBreak]:
    """All that a phone outside the tie needs to hear."""
    wins = {each.key: f"{each.name} wins the tie with" for each in pair}
    choices = [
        Choice(str(low), TieBreak(key, low), group=wins[key])
        for key in wins
        for low in _lows(high)[1:]
    ]
    return Question(
        "tie",
        wins[pair[0].key],
        Several(TieBreak, _WHO, _LOW),
        [*choices, Choice("Tie", TieBreak(), group=choices[-1].group if choices else "")],
        words=lambda won: f"{wins[won.winner]} {won.low}" if won.winner else "Both dice tie",
    )


def targets(number: int, other: str) -> Question[Targets]:
    """other: the one rival whose result this phone may give in place of their name."""
    ask = f"Whom does {{name}} challenge with {number}?"
    if other:
        ask = f"{{name}}’s {number}: tap your name, or wait for {other}’s result"
    return Question("targets", ask, Several(Targets, _CONCEDING, TARGETS, _SAID), words=_unsaid)


def forms_to_respond(title: str) -> Question[Response]:
    field = Several(Response, _CONCEDING, RESPONDING.using)
    return Question("response", title, field, words=_unsaid)


def who_won(parts: Sequence[Part]) -> Question[str]:
    choices = [*(Choice(each.name, each.key) for each in parts), Choice("Nobody", "")]
    return Question("winner", "Who wins the conflict?", _WHO, choices, words=_unsaid)


_CALLS = {band: words.call for band, words in BAND_WORDS.items()}
BAND = Question(
    "band",
    "What does {name} say?",
    Pick("band", "Band", [*map(Option._make, _CALLS.items()), Option(CONCEDES, "Concede")]),
    words=lambda band: _CALLS.get(band, ""),
)
WHO_CONCEDES = Question("concedes", "Who concedes?", _WHO, words=_unsaid)
FORM_TO_SHRINK = Text("form", "Form")
SIZES = Question(
    "sizes",
    "For the Roster: what do {name}’s two die sizes add up to? It is only a harmless mark.",
    THEIR_SIZES,
    numbers(SIZE_SUMS),
)
HELD = Question(
    "momentum",
    "{name}’s Momentum",
    Die("momentum", "Momentum", 0, sizes=MOMENTUM_DICE),
    [Choice(f"d{sides}" if sides else "None", sides) for sides in MOMENTUM_DICE],
    words=lambda sides: f"I have d{sides} Momentum" if sides else "I have no Momentum",
    stand_in=_STAND_IN,
)
