"""A session as an evening: its foes, and the state that it leaves the heroes in."""

from rollers.evening import Evening
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.screens import gm
from rollers.pieces import Piece, Seat
from rollers.sheets import Sheet


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    card = gm.card(foe)
    if not sheet.endurance_left(foe):
        return [card]
    hit = gm.is_hit(foe)._replace(label="Is hit")
    return [card._replace(note=""), Piece("chip", "Takes a turn", card.tap), hit]


EVENING = Evening(foe=_foe)
