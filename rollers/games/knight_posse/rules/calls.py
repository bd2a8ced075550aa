"""Calling Bullshit: the roll that settles it, whether it is on a deed, a crit or a Rez."""

from typing import NamedTuple

from rollers.fields import Number, Option, Pick, Picks, Switch, Values
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import need_a_die
from rollers.games.knight_posse.rules.edges import ANY_CREATURE, ANY_KNIGHT, edges_of
from rollers.games.knight_posse.rules.parts import FOE, WHO, dead, whom
from rollers.games.knight_posse.rules.roll_off import TIE, TOTAL, Bonuses, Contender, Pair
from rollers.games.knight_posse.sheet import CALLED_REZ, HEALTH, is_knight
from rollers.model import Outcome
from rollers.questions import Choice, Question
from rollers.scripts import Own, Part, Play
from rollers.sheets import TABLE, Sheet, Table
from rollers.sides import Role, Side
from rollers.words import NotNow

DEED, CRIT, REZ = "deed", "crit", "rez"
OVERRULED, STANDS = Outcome("overruled", "Overruled"), Outcome("stands", "It stands")
VERDICTS = (OVERRULED, STANDS, Outcome(TIE, "Tie"))

ON = Pick("on", "On what", [Option(DEED, "A deed"), Option(CRIT, "A crit"), Option(REZ, "A Rez")])
# Either side's phone may show these, so no label says "them".
EDGES = Picks(rolls.EDGES.name, "What applies to the caller")
CALLED_EDGES = Picks(rolls.FOE_EDGES.name, "What applies to the one called")
BONUS = Number(rolls.BONUS.name, "Other bonus for the caller", low=-20, high=20, place="more")
CALLED_BONUS = Number(
    rolls.FOE_BONUS.name, "Other bonus for the one called", low=-20, high=20, place="more"
)
VERDICT = {
    on: Question(
        "verdict",
        "How did the call end?",
        Switch("wins", "The call wins"),
        [Choice(f"{on.title()} overruled", True), Choice(f"{on.title()} stands", False)],
        stand_in=rolls.STAND_IN,
    )
    for on in (DEED, CRIT, REZ)
}


def _barred(knight: Sheet, inputs: Values, table: Table) -> str:
    used_up = inputs[ON] == REZ and knight.get(CALLED_REZ)
    return _has_called(knight.name) if used_up else dead(knight, inputs, table)


CALLER = Role(
    WHO.name,
    "Who calls it",
    kinds=WHO.kinds,
    nobody="The storyteller, or someone else",
    stand_in="The caller",
    bars=_barred,
)
CALLED = Role(
    FOE.name,
    "On whom",
    kinds=FOE.kinds,
    stand_in="The other side",
    bars=dead,
    voice="Somebody on another phone",
    keeps=False,
)


class Call(NamedTuple):
    on: str
    caller: Part
    called: Part
    bonuses: Bonuses


def call_bullshit(play: Play, call: Call, won: str = OVERRULED.id, lost: str = STANDS.id) -> bool:
    """Whether the call wins, which is all that a third phone hears. It shows `won` or `lost`."""
    sides = caller, called = call.caller, call.called
    who = "Somebody" if caller.name == CALLER.stand_in else caller.name
    title, tone = f"{who} calls Bullshit on {whom(ON.show(call.on))}", None
    play.begins(title)
    caller.does(lambda me: _shout(me, call))

    def roll_off() -> bool:
        nonlocal tone
        for each in sides:
            each.does(lambda me: _note_bonus(me, call))
        ours, theirs = play.each_says(sides, TOTAL, lambda me: _roll(me, call))
        tone = rolls.compare(play, title, sides, (ours, theirs))
        while ours == theirs:
            play.shows(TIE, "A tie: nobody wins yet")
            play.cite("KP-1")
            play.pause("A tied call", "Roll again for free", optional=not (caller.id or called.id))
            play.begins(title)
            ours, theirs = play.each_says(sides, TOTAL, _roll_again)
            tone = rolls.compare(play, title, sides, (ours, theirs))
        return ours > theirs

    wins = play.between(sides, VERDICT[call.on], roll_off)
    # Whoever wins says what happens. For a crit or a Rez, the rulings say it for them.
    says = f"{(caller if wins else called).name} says what happens"
    news = says if call.on == DEED else VERDICT[call.on].words(wins)
    news += ": it is only a hit" * (wins and call.on == CRIT)
    play.shows(won if wins else lost, news, tone=tone)
    storytellers = {DEED: called, CRIT: caller}.get(call.on)
    play.cite({"KP-12": call.on == REZ, "KP-24": storytellers and storytellers.side.hand == TABLE})
    return wins


def contender(side: Side, table: Table) -> Contender:
    sheet = side.sheet and table.sheet(side.sheet.id)
    return Contender(side, edges_of(sheet, ANY_CREATURE if sheet else ANY_KNIGHT))


def line_up(caller: Side, called: Side, bonuses: Bonuses, table: Table) -> Pair:
    return rolls.line_up((contender(caller, table), contender(called, table)), bonuses, table)


def _shout(me: Own, call: Call) -> None:
    need_a_die(me)
    if call.on == REZ and me.get(CALLED_REZ):
        raise NotNow(_has_called(me.name))
    me.change({CALLED_REZ: True} if call.on == REZ else {})
    me.cite({"KP-13": is_knight(me.sheet), "KP-16": is_knight(me.sheet) and not me.get(HEALTH)})


def _own(me: Own, call: Call) -> Contender:
    pair = line_up(call.caller.side, call.called.side, call.bonuses, me.table)
    return pair[me.part is call.called]


def _roll(me: Own, call: Call) -> int:
    return rolls.roll_a_die(me, _own(me, call)).total


def _note_bonus(me: Own, call: Call) -> None:
    """A tie is rolled again with the same, though the die and any slap are spent by then."""
    one = _own(me, call)
    me.notes |= {"bonus": one.bonus, "rolls": one.rolls}


def _roll_again(me: Own) -> int:
    me.cite("KP-1")
    return rolls.roll_for_free(
        me, Contender(me.side, (), me.notes["bonus"], me.notes["rolls"])
    ).total


def _has_called(name: str) -> str:
    return f"{name} has already called Bullshit on a Rez this game."
