"""The game, put together from its rules and its screen."""

from rollers.model import Game

from .rules import BRAVE, KEEPER, WARM_UP
from .screen import KEEPER_SEAT

GAME = Game(
    "night-light",
    "Night Light",
    actions=[BRAVE, WARM_UP],
    sheets=[KEEPER],
    seats=[KEEPER_SEAT],
)
