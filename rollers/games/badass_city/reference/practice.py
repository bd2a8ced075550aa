"""A minute's practice: blow a Move, pull one off, win the crowd, and cash a Boast."""

from rollers.fields import ROW_ID, Values
from rollers.games.badass_city.sheet import boxes
from rollers.games.badass_city.sheet.examples import EXAMPLES
from rollers.reference import Lesson, Practice

_BOAST = Values(
    {ROW_ID: "chili", boxes.KIND: "boast", boxes.WORTH: 5, boxes.ABOUT: "I can finish that chili"}
)

PRACTICE = Practice(
    "Try a Boast",
    "One minute, against a bowl of chili",
    {"hank": (boxes.BADASS, EXAMPLES["fire-chief-hank"].changed({boxes.LEDGER: (_BOAST,)}))},
    [
        Lesson(
            "You boasted that you can finish the Widowmaker chili. Pick a Move to prove it: "
            "tap Suck It Up.",
            "Suck It Up",
        ),
        Lesson(
            "It uses Hard, which is your d10. You need a 4 or more. Roll. (Practice dice are "
            "loaded.)",
            faces=[3, 5, 6, 2],
        ),
        Lesson(
            "Only the d10 counts: the other dice hide your stats. A 2 fails, so you pick a cost. "
            "Take the pain.",
            "Be in pain",
        ),
        Lesson(
            "One Move is your turn. Your rivals take theirs, and the spoon is yours again. Roll.",
            faces=[1, 3, 2, 7],
        ),
        Lesson(
            "A 7! Take any effects you like. Boasts pay only if the crowd is with you, so win "
            "support.",
            "Win support",
        ),
        Lesson("Now make the feat itself stick: pull a stunt.", "Pull a stunt"),
        Lesson(
            "The bowl is empty and the diner is chanting your name. Time to collect: your Boasts "
            "are under Big talk, at the top.",
            "Big talk",
        ),
        Lesson("You rated this one 5. A rival’s taunt could have cost you 5. Tap it.", "Boast 5"),
        Lesson("You did what you said, and you have support. Tap I fulfill it.", "I fulfill it"),
    ],
    "Score 5! To top the town: brag, win the crowd, deliver, and taunt anyone who doesn’t.",
)
