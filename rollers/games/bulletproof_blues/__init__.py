"""Bulletproof Blues: superheroes who roll 2d6 plus a rank."""

from rollers.games.bulletproof_blues.actions.attacks import ATTACK
from rollers.games.bulletproof_blues.actions.calculator import LOOK_UP, RANK_NEEDED, THROW
from rollers.games.bulletproof_blues.actions.carrying import carry_over
from rollers.games.bulletproof_blues.actions.damage import DEAL_DAMAGE, HEAL
from rollers.games.bulletproof_blues.actions.plot_points import GAIN, NEW_SESSION, SPEND
from rollers.games.bulletproof_blues.actions.tasks import SET_DIFFICULTY, TASK
from rollers.games.bulletproof_blues.rulings import RULINGS
from rollers.games.bulletproof_blues.screens import SEATS
from rollers.games.bulletproof_blues.sheet import SHEETS
from rollers.model import Game

GAME = Game(
    "bulletproof-blues",
    "Bulletproof Blues",
    (
        TASK,
        ATTACK,
        DEAL_DAMAGE,
        HEAL,
        LOOK_UP,
        THROW,
        RANK_NEEDED,
        SPEND,
        GAIN,
        NEW_SESSION,
        SET_DIFFICULTY,
    ),
    RULINGS,
    SHEETS,
    seats=SEATS,
    carry_over=carry_over,
)
