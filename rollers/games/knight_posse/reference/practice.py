"""A first fight, as it goes on a player's own phone: a hit, a crit taken, and a call on it."""

from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.sheet import CLASS, FACT, KNIGHT_KIND, KNIGHT_NAME
from rollers.reference import Lesson, Practice

_KNIGHT = Values(
    {KNIGHT_NAME: "Sir Loin the Rare", CLASS: data.BLACK_KNIGHT.id, FACT: "Was raised by geese"}
)

PRACTICE = Practice(
    "Try a fight",
    "One minute, one troll, three dice.",
    {"loin": (KNIGHT_KIND, _KNIGHT)},
    (
        Lesson(
            "A troll! You swing a bench at it. You get +1 to wrecking things: tap Hardcore.",
            "Hardcore +1",
        ),
        Lesson(
            "Tap Attack to roll one of your three dice. For this practice, they are loaded.",
            faces=[4],
        ),
        Lesson(
            "4 plus 1: you say “5”. The storyteller rolls for the troll, and says “3”. Tap 3.", "3"
        ),
        Lesson(
            "Higher wins: it loses 1 Health. But your die is spent. Attack again, with no bench.",
            faces=[2],
        ),
        Lesson("The troll rolls a 6, adds 1, and says “7, crit!” Tap 7!", "7!"),
        Lesson(
            "Winning with a 6 is a crit: you lose 2. But trolls can't backflip! "
            "Spend your last die: tap Call Bullshit.",
            "Call Bullshit",
            faces=[5],
        ),
        Lesson("You say “5”, and the storyteller says “2”. Tap 2.", "2"),
    ),
    "No crit, so you lose only 1 Health. Your dice are gone: one comes back each scene. "
    "Cool deeds win Loot. Most Loot wins.",
)
