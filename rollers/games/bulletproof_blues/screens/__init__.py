"""The two seats: a hero's and the GM's."""

from rollers.games.bulletproof_blues.screens import gm, hero
from rollers.games.bulletproof_blues.sheet import HERO
from rollers.pieces import SeatKind
from rollers.sheets import TABLE

SEATS = (SeatKind("player", "Hero", HERO, hero.screen), SeatKind("gm", "GM", TABLE, gm.screen))
