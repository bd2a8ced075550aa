"""A job as an evening: its foes, and the reckoning that ends it."""

from rollers.evening import Evening
from rollers.games.bastard.screens import dm
from rollers.pieces import Piece, Seat
from rollers.sheets import Sheet


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    return [Piece("card", foe.name, dm.facing(foe), note="Tap for a contest")]


EVENING = Evening(foe=_foe, newest_leads=True)
