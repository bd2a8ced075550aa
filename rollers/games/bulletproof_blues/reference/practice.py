"""A minute as Kestrel, on a phone of her own, with a GM who says the numbers aloud."""

from rollers.games.bulletproof_blues.sheet import HERO, KESTREL
from rollers.reference import GO, Lesson, Practice

PRACTICE = Practice(
    "Try a rescue",
    "One minute, one bus, one bridge.",
    {"kestrel": (HERO, KESTREL)},
    (
        Lesson(
            "A bus on a bridge has a bomb aboard. The GM says “Reason, 12.” Tap Reason.", "Reason"
        ),
        Lesson(
            "You roll two dice and add your Reason of 3. Tap Roll Reason: these dice are loaded.",
            GO,
            (3, 4),
        ),
        Lesson("10 fails. But you have a plot point, and the GM offers +2 for it. Tap +2.", "+2"),
        Lesson("12 is just enough! Now the bus slides off the bridge. Tap Brawn.", "Brawn"),
        Lesson("Your Brawn is 8, so the dice need only 4. Roll it.", GO, (2, 3)),
        Lesson("It holds! The bomber swings a wrench at the driver. Tap Prowess.", "Prowess"),
        Lesson("An attack is the same roll. Only the attacker throws dice. Attack!", GO, (4, 5)),
        Lesson("Say “14 against Prowess.” The GM answers 12: 8 plus his Prowess. Tap 12.", "12"),
        Lesson("A hit: say its damage rating. His partner shoots you. Tap I’m hit.", "I’m hit"),
        Lesson("The GM says “Damage rating 2.” Tap 2.", "2"),
    ),
    "That comes off your Endurance. When the GM says that you heal, tap its meter.",
)
