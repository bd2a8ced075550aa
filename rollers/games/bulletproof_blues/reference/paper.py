"""What the printed sheet says beside its boxes."""

from rollers.games.bulletproof_blues import sheet
from rollers.reference import Box, Paper

PAPER = Paper(
    {sheet.POWERS: Box(room=4), sheet.POWER_SHOWS: Box(left_out=True)},
    [
        f"term {each}"
        for each in ("task-roll", "unopposed", "opposed", "attack", "damage", "plot-point")
    ],
)
