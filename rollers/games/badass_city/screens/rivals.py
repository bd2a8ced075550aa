"""What others do to a badass, what the badass starts with them, and the table's clock."""

from rollers.fields import Values
from rollers.games.badass_city.actions import challenges, simultaneous
from rollers.games.badass_city.actions.audience import OPPONENT
from rollers.games.badass_city.actions.best_move import WANTED
from rollers.games.badass_city.actions.call_out import SHOWDOWN
from rollers.games.badass_city.actions.moves import SUCCESS
from rollers.games.badass_city.actions.treatment import TREATMENT
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.rules.audience import EVENT
from rollers.games.badass_city.rules.challenges import CHALLENGED, CHALLENGER
from rollers.games.badass_city.rules.deeds import SAID
from rollers.games.badass_city.rules.exchange import sentence
from rollers.games.badass_city.rules.inputs import MOVE
from rollers.games.badass_city.screens import talk
from rollers.games.badass_city.screens.parts import chip, done_to_me, event, opener, start
from rollers.pieces import Piece, Row, Seat, Show, Start
from rollers.sheets import TABLE

_TERMS = (challenges.STAKE, challenges.PLAYERS, challenges.JOINERS)
_CLOCK = (Start("End scene", "end-scene"), Start("Next day", "next-day"))


def ducking(seat: Seat) -> Start:
    return done_to_me(seat, "I duck a call-out", "call-out", {SHOWDOWN: "no-show"})


def _dared(seat: Seat) -> Start:
    who = [CHALLENGER] if seat.table.voices else []
    return done_to_me(seat, "I dare you to…", "challenge", {}, [*who, challenges.KIND, *_TERMS])


def heard(seat: Seat) -> list[Row]:
    """Each is in the words that the speaker's phone shows."""
    effects = [
        event(seat, sentence(words), kind)
        if kind == "support"
        else done_to_me(seat, sentence(words), "audience", {EVENT: kind})
        for kind, words in SAID.items()
    ]
    ducked = ducking(seat)._replace(label="You ducked my call-out")
    chips = [*map(chip, (*effects, _dared(seat), ducked)), opener("I call you out!", "talk")]
    return [Row(chips, "What were you told?", columns=2)]


def _done_by_me(seat: Seat) -> list[Start]:
    terms = {"wager": _TERMS[:1], "contest": _TERMS, "deathmatch": ()}
    return [
        *(
            start(seat, label, "challenge", {challenges.KIND: key}, terms[key], at=CHALLENGED)
            for key, label in challenges.KIND.options
        ),
        event(seat, "They submit", "submission"),
        event(seat, "Cash in support", "cash-in"),
    ]


def rows(seat: Seat) -> list[Row]:
    table = [*map(chip, (*_CLOCK, start(seat, "Where am I?", "location")))]
    return [
        Row([talk.calling_out(seat), *map(chip, _done_by_me(seat))], "Take someone on", columns=3),
        Row([*table, Piece("chip", "Audience", Show(TABLE))], "Time and place", columns=2),
    ]


def more(seat: Seat) -> list[Start]:
    rarer = [
        start(seat, "Location Die", "location"),
        *_CLOCK,
        start(seat, "Medical treatment", "treatment", asks=[TREATMENT]),
        start(seat, "The audience reacts", "audience", asks=[EVENT], at=OPPONENT),
        start(seat, "Rank my Moves", "best-move", asks=[WANTED]),
        start(seat, "Pick effects late", "effects", {MOVE: seat.chose(MOVE)}, [MOVE, SUCCESS]),
    ]
    others = roles.bystanders(seat.table, seat.sheet.id)
    if not others:
        return rarer
    pair = tuple(Values({simultaneous.ACTOR: key}) for key in (seat.sheet.id, others[0].id))
    actors = simultaneous.ACTORS
    return [*rarer, Start("Roll for several at once", "simultaneous", {actors: pair}, [actors])]
