"""The game, put together from its rules and its screen."""

from rollers.model import Game

from .rules import BRAVE, KEEPER, WARM_UP
from .screen import KEEPER_SEAT
from .tales import TALL_TALES

GAME = Game(
    "storm-watch",
    "Storm Watch",
    actions=[BRAVE, WARM_UP, TALL_TALES],
    sheets=[KEEPER],
    seats=[KEEPER_SEAT],
)
