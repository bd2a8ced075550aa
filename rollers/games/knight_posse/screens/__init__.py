"""The two seats: a knight's, and the storyteller's."""

from rollers.games.knight_posse.screens import knight, storyteller
from rollers.games.knight_posse.sheet import KNIGHT_KIND
from rollers.pieces import SeatKind
from rollers.sheets import TABLE

SEATS = (
    SeatKind("player", "Knight", KNIGHT_KIND, knight.screen),
    SeatKind("gm", "Storyteller", TABLE, storyteller.screen),
)
