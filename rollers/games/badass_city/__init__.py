"""Badass City, by D. Marshall Burns: secret stats, twelve Moves and a public score."""

from rollers.games.badass_city.actions.aloud import playable_aloud
from rollers.games.badass_city.actions.audience import AUDIENCE
from rollers.games.badass_city.actions.best_move import BEST_MOVE
from rollers.games.badass_city.actions.call_out import CALL_OUT
from rollers.games.badass_city.actions.challenges import CHALLENGE
from rollers.games.badass_city.actions.days import END_SCENE, NEXT_DAY
from rollers.games.badass_city.actions.effects import PICK
from rollers.games.badass_city.actions.harm import HARM, PICK_WOUND
from rollers.games.badass_city.actions.heard import HEARD
from rollers.games.badass_city.actions.ledger import SETTLE, WRITE_DOWN
from rollers.games.badass_city.actions.location import LOCATION
from rollers.games.badass_city.actions.moves import MAKE_MOVE
from rollers.games.badass_city.actions.provoke import CALLING, TAUNT
from rollers.games.badass_city.actions.simultaneous import SIMULTANEOUS
from rollers.games.badass_city.actions.together import TOGETHER
from rollers.games.badass_city.actions.treatment import TREAT
from rollers.games.badass_city.rulings import RULINGS
from rollers.games.badass_city.screens import SEATS
from rollers.games.badass_city.sheet import SHEETS
from rollers.model import Game

_ACTIONS = (
    MAKE_MOVE,
    SIMULTANEOUS,
    TOGETHER,
    PICK,
    HEARD,
    LOCATION,
    BEST_MOVE,
    HARM,
    PICK_WOUND,
    TREAT,
    AUDIENCE,
    WRITE_DOWN,
    SETTLE,
    TAUNT,
    CALL_OUT,
    CALLING,
    CHALLENGE,
    END_SCENE,
    NEXT_DAY,
)

GAME = Game(
    "badass-city",
    "Badass City",
    [*map(playable_aloud, _ACTIONS)],
    RULINGS,
    SHEETS,
    secret=True,
    seats=SEATS,
)
