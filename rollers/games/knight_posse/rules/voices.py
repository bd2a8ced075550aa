"""Playing on several phones: who is elsewhere, and the inputs of a roll that is said aloud."""

from rollers.fields import Option, Pick, Switch, Text
from rollers.games.knight_posse.sheet import CREATURE_KIND, KNIGHT_KIND, players
from rollers.sheets import TABLE, VOICE, Table
from rollers.sides import Role, Side

ROLL_ALOUD, CALL_WON = "roll-aloud", "call-won"
ATTACK, DEFEND, CALL, ANSWER, PUMP, BRACE = "attack", "defend", "call", "answer", "pump", "brace"

ME = Role(
    "who",
    "Who rolls",
    kinds=(KNIGHT_KIND, CREATURE_KIND),
    nobody="The storyteller",
    stand_in="Somebody",
)
DOING = Pick(
    "to",
    "Rolling to",
    [
        Option(ATTACK, "Attack"),
        Option(DEFEND, "Defend"),
        Option(CALL, "Call Bullshit"),
        Option(ANSWER, "Answer a call"),
        Option(PUMP, "Fire Hydro Pump"),
        Option(BRACE, "Resist Hydro Pump"),
    ],
)
FEAT_ID = Text("feat", "The roll that was called", place="later")
SEATED = Switch("seated", "Played from a seat", place="later")
"""A roller on a rules page throws for the storyteller. A seat does so only if that seat is here."""

THEM = Side(VOICE, "The other side", None, VOICE)


def storyteller_here(table: Table) -> bool:
    return TABLE in table.sitting.seat


def knights_elsewhere(table: Table) -> bool:
    """Whether the storyteller has players to tell, whose sheets are not on this phone."""
    here = len(table.party(KNIGHT_KIND))
    return storyteller_here(table) and (not here or players(table) > here)


def anybody_elsewhere(table: Table) -> bool:
    return not storyteller_here(table) or knights_elsewhere(table)


def is_voice(side: Side) -> bool:
    return side.id.startswith(VOICE)
