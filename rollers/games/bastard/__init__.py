"""BASTARD!: DungeonPunk heists, where every die rolled is a die at risk."""

from rollers.games.bastard.actions.challenge import CHALLENGE
from rollers.games.bastard.actions.contest import CONTEST_WITH_DM
from rollers.games.bastard.actions.difficulty import DIFFICULTY
from rollers.games.bastard.actions.dm import DM_SIDE
from rollers.games.bastard.actions.helping import HELP_SOMEONE, HELPED
from rollers.games.bastard.actions.levels import LEVEL_UP, PLACE_A_DIE
from rollers.games.bastard.actions.owing import OWED
from rollers.games.bastard.actions.reckoning import MY_LUCK, RECKONING
from rollers.games.bastard.actions.risk import RISK
from rollers.games.bastard.actions.rival import RIVAL_SIDE
from rollers.games.bastard.actions.statics import LEND, PARTY_STATICS, SET_ASIDE
from rollers.games.bastard.rulings import RULINGS
from rollers.games.bastard.screens import SEATS
from rollers.games.bastard.sheet import SHEETS
from rollers.model import Game

_TRACKERS = (PARTY_STATICS, LEVEL_UP, PLACE_A_DIE, RECKONING)
_BY_VOICE = (DIFFICULTY, HELP_SOMEONE, HELPED, OWED, SET_ASIDE, LEND, MY_LUCK)

GAME = Game(
    "bastard",
    "BASTARD!",
    (CHALLENGE, CONTEST_WITH_DM, DM_SIDE, RIVAL_SIDE, RISK, *_TRACKERS, *_BY_VOICE),
    RULINGS,
    SHEETS,
    seats=SEATS,
)
