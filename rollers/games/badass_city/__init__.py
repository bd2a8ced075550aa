"""Badass City, by D. Marshall Burns: secret stats, twelve Moves and a public score."""

from rollers.games.badass_city.audience import AUDIENCE
from rollers.games.badass_city.best_move import BEST_MOVE
from rollers.games.badass_city.challenges import CALL_OUT, CHALLENGE
from rollers.games.badass_city.days import END_SCENE, LOCATION, NEXT_DAY
from rollers.games.badass_city.exchange import PICK
from rollers.games.badass_city.harm import HARM, TREAT
from rollers.games.badass_city.ledger import SETTLE, WRITE_DOWN
from rollers.games.badass_city.moves import MAKE_MOVE
from rollers.games.badass_city.rulings import RULINGS
from rollers.games.badass_city.sheet import SHEETS
from rollers.games.badass_city.simultaneous import SIMULTANEOUS
from rollers.model import Game

GAME = Game(
    "badass-city",
    "Badass City",
    [
        MAKE_MOVE,
        SIMULTANEOUS,
        PICK,
        LOCATION,
        BEST_MOVE,
        HARM,
        TREAT,
        AUDIENCE,
        WRITE_DOWN,
        SETTLE,
        CALL_OUT,
        CHALLENGE,
        END_SCENE,
        NEXT_DAY,
    ],
    RULINGS,
    SHEETS,
    secret=True,
)
