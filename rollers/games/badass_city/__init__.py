"""Badass City, by D. Marshall Burns: secret stats, twelve Moves and a public score."""

from rollers.games.badass_city.actions.audience import AUDIENCE
from rollers.games.badass_city.actions.best_move import BEST_MOVE
from rollers.games.badass_city.actions.call_out import CALL_OUT
from rollers.games.badass_city.actions.carrying import carry_over
from rollers.games.badass_city.actions.challenges import CHALLENGE
from rollers.games.badass_city.actions.days import END_SCENE, NEXT_DAY
from rollers.games.badass_city.actions.harm import HARM
from rollers.games.badass_city.actions.ledger import WRITE_DOWN
from rollers.games.badass_city.actions.location import LOCATION
from rollers.games.badass_city.actions.moves import MAKE_MOVE, PICK
from rollers.games.badass_city.actions.settle import SETTLE
from rollers.games.badass_city.actions.simultaneous import SIMULTANEOUS
from rollers.games.badass_city.actions.treatment import TREAT
from rollers.games.badass_city.rulings import RULINGS
from rollers.games.badass_city.screens import SEATS
from rollers.games.badass_city.sheet import SHEETS
from rollers.model import Game

_ACTIONS = (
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
)

GAME = Game(
    "badass-city",
    "Badass City",
    _ACTIONS,
    RULINGS,
    SHEETS,
    secret=True,
    seats=SEATS,
    carry_over=carry_over,
)
