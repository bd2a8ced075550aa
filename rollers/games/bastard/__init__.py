"""BASTARD!: DungeonPunk heists, where every die rolled is a die at risk."""

from rollers.games.bastard.actions.challenge import CHALLENGE
from rollers.games.bastard.actions.contest import CONTEST_WITH_DM, DM_SIDE, RIVAL_SIDE
from rollers.games.bastard.actions.risk import RISK
from rollers.games.bastard.actions.trackers import TRACKERS
from rollers.games.bastard.rulings import RULINGS
from rollers.games.bastard.sheet import SHEETS
from rollers.model import Game

GAME = Game(
    "bastard",
    "BASTARD!",
    (CHALLENGE, CONTEST_WITH_DM, DM_SIDE, RIVAL_SIDE, RISK, *TRACKERS),
    RULINGS,
    SHEETS,
)
