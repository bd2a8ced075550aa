"""A whole conflict in two rounds, against a rival whose numbers are called from another phone."""

from rollers.fields import Values
from rollers.games.freebooters.sheet import CHARACTER
from rollers.reference import GO, Lesson, Practice
from rollers.sheets import COMPANY, TABLE

PRACTICE = Practice(
    "Try a fight",
    "One minute, against Bone Dome",
    {
        "you": (CHARACTER.id, CHARACTER.examples["longpunch"]),
        TABLE: (TABLE, Values({COMPANY: ("Bone Dome",)})),
    },
    (
        Lesson(
            "You grab a serum, to destroy it. Bone Dome's player objects, so it's a fight. You act "
            "on principle: tap For Duty.",
            "For Duty",
        ),
        Lesson(
            "You each roll two Forms that fit, and keep the higher die. These are loaded. Roll.",
            GO,
            (4, 2),
        ),
        Lesson("You keep the 4. From his own phone he calls “I open with 7”. Tap 7.", "7"),
        Lesson(
            "His 7 is the challenge: skeletons drag you off. You respond by vaulting them, which "
            "uses your d12. Tap Finesse.",
            "Finesse",
        ),
        Lesson("Beat 7 to win the round. With 3 or less you are out. Tap Respond.", GO, (3, 9)),
        Lesson(
            "Your 9 wins the round, and Momentum: an extra die, added to your rolls. Roll for "
            "round 2.",
            GO,
            (2, 8, 3),
        ),
        Lesson("You keep 8, and Momentum makes it 11. He opens with 6. Tap 6.", "6"),
        Lesson("Now you challenge. He responds with 5: half or less. Tap what he says.", "I’m out"),
    ),
    "The serum is yours, and one of his dice shrinks. Next, another player goes after what "
    "they want.",
)
