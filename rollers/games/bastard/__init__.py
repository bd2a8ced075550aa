"""BASTARD!: DungeonPunk heists, where every die rolled is a die at risk."""

from rollers.games.bastard.actions.carrying import carry_over
from rollers.games.bastard.actions.challenge import CHALLENGE
from rollers.games.bastard.actions.contest import CONTEST, DM_SIDE, RIVAL_SIDE
from rollers.games.bastard.actions.helping import HELP_SOMEONE
from rollers.games.bastard.actions.levels import LEVEL_UP
from rollers.games.bastard.actions.reckoning import RECKONING
from rollers.games.bastard.actions.risk import RISK
from rollers.games.bastard.actions.statics import PARTY_STATICS, SET_ASIDE
from rollers.games.bastard.actions.tallies import OWED, REGAIN
from rollers.games.bastard.rulings import RULINGS
from rollers.games.bastard.screens import SEATS
from rollers.games.bastard.sheet import SHEETS
from rollers.model import Game

_TRACKERS = (PARTY_STATICS, SET_ASIDE, OWED, REGAIN, LEVEL_UP, RECKONING)

GAME = Game(
    "bastard",
    "BASTARD!",
    (CHALLENGE, CONTEST, DM_SIDE, RIVAL_SIDE, HELP_SOMEONE, RISK, *_TRACKERS),
    RULINGS,
    SHEETS,
    seats=SEATS,
    carry_over=carry_over,
)
