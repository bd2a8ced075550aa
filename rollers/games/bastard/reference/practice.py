"""A minute on a character's own phone, with the DM's calls heard aloud."""

from rollers.fields import Values
from rollers.games.bastard.sheet import AREA, BRAINZ, BRAWNZ, CHARACTER, SPECIALITIES
from rollers.reference import Lesson, Practice
from rollers.sheets import NAME

_SOOT = Values(
    {NAME: "Soot Overdraft", BRAINZ: 1, BRAWNZ: 2, SPECIALITIES: (Values({AREA: "lying"}),)}
)

PRACTICE = Practice(
    "Try a break-in",
    "One minute, three doors, loaded dice.",
    {"soot": (CHARACTER, _SOOT)},
    (
        Lesson(
            "A crypt door. The DM calls “Brawnz: 1 success needed, up to 2 dice”. "
            "Roll our loaded dice.",
            faces=(6, 2, 4),
        ),
        Lesson(
            "Each 4 or more is a success, and a 6 adds a die and 1 Luck. The vault door is "
            "heavier: the DM calls “2 needed”.",
            "2 needed",
        ),
        Lesson("Every die that you roll is a die that you could lose. Roll both.", faces=(1, 2)),
        Lesson(
            "That 1 costs you the die. Spend your Luck to save it and make it a success.",
            "Spend 1 Luck",
        ),
        Lesson(
            "Still short, so Owe a Die: a success now, but the DM banks a die to use against "
            "you all.",
            "Owe a Die",
        ),
        Lesson("You have the loot! The way out needs 2 as well. Roll.", faces=(5, 1)),
        Lesson(
            "Short, with no Luck left. You could ask for help or owe again, but accept this one.",
            "Accept the failure",
        ),
    ),
    "The die is gone, and the DM says what goes wrong. Aim to get out with the loot, and more "
    "Luck than the DM has banked.",
)
