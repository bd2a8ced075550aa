"""BASTARD!: DungeonPunk heists, where every die rolled is a die at risk."""

from rollers.games.bastard.challenge import CHALLENGE
from rollers.games.bastard.contest import CONTEST_WITH_DM, DM_SIDE, RIVAL_SIDE
from rollers.games.bastard.risk import RISK
from rollers.games.bastard.rulings import RULINGS
from rollers.games.bastard.sheet import SHEETS
from rollers.games.bastard.trackers import TRACKERS
from rollers.model import Game

GAME = Game(
    "bastard",
    "BASTARD!",
    (CHALLENGE, CONTEST_WITH_DM, DM_SIDE, RIVAL_SIDE, RISK, *TRACKERS),
    RULINGS,
    SHEETS,
)
