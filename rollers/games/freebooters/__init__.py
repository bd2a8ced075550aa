"""Megapolitus Freebooters: superpowered rivals, two dice each, and Momentum."""

from rollers.games.freebooters.actions.conflict import CONFLICT_ACTIONS
from rollers.games.freebooters.actions.outlook import OUTLOOK
from rollers.games.freebooters.actions.single_rolls import OPENING, RESPOND
from rollers.games.freebooters.rules.turns import SHARED
from rollers.games.freebooters.rulings import RULINGS
from rollers.games.freebooters.sheet import CHARACTER, RESTORE
from rollers.model import Game

GAME = Game(
    "freebooters",
    "Megapolitus Freebooters",
    (OPENING, RESPOND, *CONFLICT_ACTIONS, RESTORE, OUTLOOK),
    RULINGS,
    (SHARED, CHARACTER),
)
