"""Who is on other phones."""

from rollers.games.knight_posse.sheet import KNIGHT_KIND, players
from rollers.sheets import TABLE, VOICE, Table
from rollers.sides import Side


def storyteller_here(table: Table) -> bool:
    return TABLE in table.sitting.seat


def knights_elsewhere(table: Table) -> bool:
    """Whether the storyteller has players to tell, whose sheets are not on this phone."""
    if not storyteller_here(table):
        return False
    here = len(table.party(KNIGHT_KIND))
    return not here or players(table) > here


def anybody_elsewhere(table: Table) -> bool:
    """A roller on a rules page throws for the storyteller. A seat does not, unless that is here."""
    return knights_elsewhere(table) or bool(table.sitting.screen and not storyteller_here(table))


def is_voice(side: Side) -> bool:
    return side.id.startswith(VOICE)
