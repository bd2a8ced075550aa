"""Calling Bullshit as a roll of its own: on a deed, or on a crit or Rez of other phones."""

from rollers.fields import Values
from rollers.games.knight_posse.rules import callers, calls
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.calls import CALLED, CALLER, CRIT, DEED, ON, Call
from rollers.games.knight_posse.rules.edges import toggles
from rollers.games.knight_posse.rules.parts import cast, side_of, storyteller
from rollers.games.knight_posse.rules.roll_off import LOSE, TIE, WIN
from rollers.games.knight_posse.rules.voices import is_voice
from rollers.games.knight_posse.sheet import is_knight
from rollers.model import Action, Adaptation, Outcome
from rollers.scripts import Play, script
from rollers.sheets import Table
from rollers.sides import Side, need_distinct
from rollers.words import NotNow


@script
def bullshit(play: Play, inputs: Values) -> None:
    caller, called = cast(play, *_sides(inputs, play.table))
    need_distinct(CALLED, caller.side, called.side)
    on, feat = inputs[ON], ON.show(inputs[ON]).removeprefix("A ")
    # A crit or a Rez on this phone that is open to a call takes this start for its own script.
    if on != DEED and not is_voice(called.side) and any(play.table.each(*CALLED.kinds)):
        raise NotNow(
            f"There is no {feat} here that a call could still change. "
            f"If it was rolled elsewhere, choose “{CALLED.voice}”."
        )
    wins = calls.call_bullshit(play, Call(on, caller, called, rolls.bonuses(inputs)), WIN, LOSE)
    if on != DEED and not called.here:
        # Whoever was hit or Rezzed is waiting on a third phone.
        play.call_out(calls.VERDICT[on].words(wins))


def _sides(inputs: Values, table: Table) -> tuple[Side, Side]:
    """At a seat, or opposite a knight, a side with no name is the storyteller."""
    caller, called = side_of(CALLER, inputs, table), side_of(CALLED, inputs, table)
    seated = table.sitting.screen
    if not caller.id and (seated or is_knight(called.sheet)):
        return storyteller(table), called
    if not called.id and (seated or (inputs[ON] == CRIT and caller.sheet)):
        return caller, storyteller(table)
    return caller, called


def _adapt(inputs: Values, table: Table) -> Adaptation:
    caller, called = (toggles(calls.contender(each, table).edges) for each in _sides(inputs, table))
    return Adaptation(options={calls.EDGES: caller, calls.CALLED_EDGES: called})


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    return rolls.odds_of(calls.line_up(*_sides(inputs, table), rolls.bonuses(inputs), table), table)


BULLSHIT = Action(
    callers.ACTION,
    "Call Bullshit",
    bullshit,
    (ON, CALLER, calls.EDGES, CALLED, calls.CALLED_EDGES, calls.BONUS, calls.CALLED_BONUS),
    (
        Outcome(WIN, "The call wins", "good"),
        Outcome(TIE, "Tie"),
        Outcome(LOSE, "The call fails", "bad"),
    ),
    at="dice#calling-bullshit",
    button="Call it",
    adapt=_adapt,
    odds=_odds,
)
