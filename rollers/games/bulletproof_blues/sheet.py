"""A character's sheet."""

from rollers.fields import Number
from rollers.games.bulletproof_blues.data import ATTRIBUTES, HIGHEST_RANK, LOWEST_RANK
from rollers.sheets import NAME, SheetKind

RANKS = [
    Number(each.name.lower(), each.name, 2, low=LOWEST_RANK, high=HIGHEST_RANK, place="more")
    for each in ATTRIBUTES
]
CHARACTER = SheetKind("character", "Character", (NAME, *RANKS))
