"""What the printed sheet says beside its boxes."""

from rollers.games.bastard import sheet
from rollers.reference import Box, Paper

PAPER = Paper(
    reminders=[
        f"term {each}"
        for each in ("challenge", "lost-die", "added-die", "sets", "luck", "help", "owe-a-die")
    ],
    boxes={sheet.SPECIALITIES: Box("What you are good at")},
)
