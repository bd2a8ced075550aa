"""Bulletproof Blues: superheroes who roll 2d6 plus a rank."""

from rollers.games.bulletproof_blues.rulings import RULINGS
from rollers.games.bulletproof_blues.sheet import CHARACTER
from rollers.games.bulletproof_blues.tasks import TASK
from rollers.model import Game

GAME = Game("bulletproof-blues", "Bulletproof Blues", (TASK,), RULINGS, (CHARACTER,))
