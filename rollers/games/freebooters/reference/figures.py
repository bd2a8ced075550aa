"""The pictures on the game's pages."""

from rollers.games.freebooters.data import MOMENTUM_DICE, TOP_MOMENTUM
from rollers.reference import Rung, Scale
from rollers.words import counted


def momentum() -> Scale:
    rungs = [
        Rung(counted(wins, "win"), average, f"+{average}", sides)
        for wins, sides in enumerate(MOMENTUM_DICE)
        for average in [(sides + 1) / 2]
        if sides
    ]
    top = f"With the d{TOP_MOMENTUM}, any win is outright"
    return Scale(f"The Momentum ladder, and what each die adds on average. {top}", rungs)
