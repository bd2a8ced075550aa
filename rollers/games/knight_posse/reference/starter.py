"""The Dragon's Bar Tab: its cast, and how a posse tends to fare."""

from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.sheet import (
    CREATURE_KIND,
    FIGHTS_STRONG,
    HEALTH,
    creature_values,
    traits,
)
from rollers.model import Grid
from rollers.reference import Member, Starter


def _member(
    name: str, role: str, tier: data.Tier, strength: str = "", weakness: str = ""
) -> Member:
    values = Values(creature_values(name, tier, strength, weakness))
    values = values.changed({FIGHTS_STRONG: bool(strength)})
    numbers = ", ".join([f"{values[HEALTH]} Health", *traits(values)])
    return Member(CREATURE_KIND, values, role, numbers)


VALET = _member("Goblin Valet", "He is armed with a wet paintbrush.", data.FODDER)
CHARGE = _member("Sir Charge", "He has never once made change.", data.ELITE, "not dying")
EEL = _member("The Eel", "She has told all her friends.", data.ELITE, "fighting in water")
HANGMAN = _member("The Hangman", "This is his first big booking.", data.ELITE, "rope work")
DORIS = _member(
    "Big Doris", "Nobody ever thanks her.", data.BOSS, "throwing people", "taking a compliment"
)
CREDITOR = _member("Creditor", "He has been number 5 for sixty years.", data.FODDER)
GULP = _member("Gulp", "He is a Dragon, with a Dragon's hangover.", data.DRAGON, "wrecking things")
_AGAINST_THREE = GULP.values[HEALTH] - 1
GULP = GULP._replace(
    numbers=GULP.numbers.replace("Health", f"Health ({_AGAINST_THREE} against three knights)", 1),
    by_players={3: Values({HEALTH: _AGAINST_THREE})},
)

STARTER = Starter(
    "The Dragon's Bar Tab",
    "A dragon left without paying. Go and collect.",
    (VALET, CHARGE, EEL, HANGMAN, DORIS, CREDITOR, GULP),
    players=range(3, 6),
)


def odds() -> Grid:
    """Too slow to find in a build. `tests/games/test_simulated.py` holds these to a simulation."""
    return Grid(
        "How the Story goes, by number of knights",
        ("Knights", *map(str, STARTER.players)),
        [
            ("They beat Sir Charge", "78%", "91%", "95%"),
            ("They beat the Eel", "67%", "85%", "91%"),
            ("They stop the hanging", "69%", "67%", "70%"),
            ("They beat Big Doris", "73%", "87%", "93%"),
            ("They lose the promise", "47%", "45%", "45%"),
            ("Gulp gives in", "73%", "76%", "87%"),
            ("Gulp kills them all", "23%", "18%", "9%"),
            ("Deaths in an evening", "4", "4", "4"),
        ],
    )
