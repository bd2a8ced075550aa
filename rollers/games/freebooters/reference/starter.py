"""Finders Keepers: its cast, and how its conflicts tend to go."""

from collections.abc import Mapping

from rollers.fields import Values
from rollers.games.freebooters.data import FORMS
from rollers.games.freebooters.sheet import EXTRA, FULL_DICE, KIND, NOTES, PURSUITS
from rollers.model import Grid
from rollers.reference import Member, Starter
from rollers.sheets import NAME


def _extra(name: str, power: str, pursuit: str, dice: Mapping[str, int]) -> Values:
    values = Values({FULL_DICE[form]: sides for form, sides in dice.items()})
    return values.changed({NAME: name, NOTES: power, PURSUITS: pursuit, EXTRA: True})


def _member(extra: Values) -> Member:
    usual = Values()[FULL_DICE["for-duty"]]
    large = [(FORMS[form].short, extra[die]) for form, die in FULL_DICE.items()]
    named = ", ".join(f"{name}\u00a0d{sides}" for name, sides in large if sides != usual)
    return Member(KIND, extra, f"{extra[NOTES]}.", f"{named}, the rest d{usual}")


COMPTROLLER = _extra(
    "The Comptroller",
    "She wears a filing cabinet with legs, and fires real red tape",
    "Get that egg into Lost Property",
    {"for-duty": 10, "methodically": 10, "with-force": 8},
)
BABY = _extra(
    "Baby",
    "It is forty feet tall, and has all of your powers, badly",
    "Be just like you",
    {"for-duty": 10, "for-myself": 12, "for-others": 10, "with-force": 12},
)

STARTER = Starter(
    "Finders Keepers",
    "An egg has fallen on the city, and each of you has a different plan for it.",
    (_member(COMPTROLLER), _member(BABY)),
    players=range(3, 6),
)


def odds() -> Grid:
    """Too slow to find in a build. `tests/games/test_simulated.py` holds these to a simulation."""
    return Grid(
        "How the conflicts go, by number of players",
        ("Players", *map(str, STARTER.players)),
        [
            ("The keeper wins scene 2", "48%", "33%", "24%"),
            ("The keeper wins scene 3", "68%", "69%", "69%"),
            ("The keeper wins scene 4", "48%", "38%", "30%"),
            ("The keeper wins scene 5", "42%", "37%", "30%"),
            ("The finder wins the evening", "34%", "26%", "18%"),
            ("Rounds in the whole evening", "22", "24", "25"),
        ],
    )
