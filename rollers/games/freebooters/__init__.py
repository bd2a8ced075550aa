"""Megapolitus Freebooters: superpowered rivals, two dice each, and Momentum."""

from rollers.games.freebooters.actions.conflict import CONFLICT
from rollers.games.freebooters.actions.meters import (
    CHECK_ROSTER,
    RESTORE,
    SET_MOMENTUM,
    SHRINK_A_FORM,
)
from rollers.games.freebooters.actions.names import NAME_THEM
from rollers.games.freebooters.actions.opening import OPENING
from rollers.games.freebooters.actions.outlook import OUTLOOK
from rollers.games.freebooters.actions.respond import RESPOND
from rollers.games.freebooters.rules.carrying import PLACE, STORED, carry_over
from rollers.games.freebooters.rulings import RULINGS
from rollers.games.freebooters.screens import SEATS
from rollers.games.freebooters.sheet import CHARACTER, ROUND, STANDING
from rollers.model import Game
from rollers.sheets import TABLE, SheetKind

GAME = Game(
    "freebooters",
    "Megapolitus Freebooters",
    (
        OPENING,
        RESPOND,
        CONFLICT,
        SHRINK_A_FORM,
        RESTORE,
        CHECK_ROSTER,
        SET_MOMENTUM,
        NAME_THEM,
        OUTLOOK,
    ),
    RULINGS,
    (
        SheetKind(TABLE, "The conflict", (ROUND, STANDING, *STORED)),
        CHARACTER._replace(fields=(*CHARACTER.fields, PLACE)),
    ),
    seats=SEATS,
    carry_over=carry_over,
)
