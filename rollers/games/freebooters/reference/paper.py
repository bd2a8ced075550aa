"""What the printed sheet says beside its boxes."""

from rollers.games.freebooters import sheet
from rollers.reference import Box, Paper

PAPER = Paper(
    {
        sheet.MOMENTUM: Box("Ring the die that you hold, if any"),
        sheet.LOST: Box("Each makes its Form a die size smaller"),
        sheet.EXTRA: Box(left_out=True),
    },
    [*(f"term {each}" for each in ("forms", "opening", "response", "momentum")), "table bands"],
)
