"""The 4:10 from Atlanta: its cast, and the odds that they were tuned by. All of it is ours."""

from collections.abc import Sequence

from rollers.fields import Number, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.making import Changes
from rollers.model import Grid
from rollers.reference import Member, Starter
from rollers.sheets import NAME

RIFLE = 5


def _person(name: str, ranks: Sequence[int], protection: int = 0, **powers: int) -> Values:
    """`ranks` are in the order of the sheet, from Brawn to Endurance."""
    rows = tuple(
        Values({NAME: power, sheet.POWER_RANK: rank, sheet.POWER_SHOWS: "range"})
        for power, rank in powers.items()
    )
    attributes: Changes = dict(zip(sheet.ATTRIBUTES, ranks, strict=True))
    return Values({NAME: name, **attributes, sheet.PROTECTION: protection, sheet.POWERS: rows})


HALE = _person("Hale", (3, 4, 3, 3, 3, 4, 5, 8), 3, Rifle=RIFLE)
PIKE = HALE.changed({NAME: "Pike"})
GUARD = HALE.changed({NAME: "Guard"})
ESCORT = HALE.changed({NAME: "Escort"})
LULL = _person("Mister Lull", (4, 6, 4, 4, 7, 6, 7, 14), 5, Hush=7)
HUSH = LULL[sheet.POWERS][0][sheet.POWER_RANK]
LULLS_ENDURANCE = {2: 6, 3: 12}
"""Against the smaller parties. The larger ones meet escorts as well."""


def difficulty(person: Values, attribute: Number) -> int:
    return data.opposed(person[attribute])


def _fighter(person: Values, role: str, rating: int, smaller: str = "") -> Member:
    numbers = (
        f"Accuracy {person[sheet.ACCURACY]}, damage rating {rating}. "
        f"Hit on {difficulty(person, sheet.PROWESS)}. Protection {person[sheet.PROTECTION]}, "
        f"full Endurance {smaller}{person[sheet.ENDURANCE]}. "
        f"Swayed on {difficulty(person, sheet.WILLPOWER)}."
    )
    return Member(sheet.GMC, person, role, numbers)


_WEAKER = "".join(f"{n} against {size} heroes, " for size, n in LULLS_ENDURANCE.items())
_LULL = _fighter(
    LULL,
    "He is the company’s own posthuman, and never raises his voice.",
    HUSH,
    f"{_WEAKER}or else ",
)

STARTER = Starter(
    "The 4:10 from Atlanta",
    "A wrecked train, a sealed car, and a town that wants you gone.",
    (
        _fighter(HALE, "He is a company guard, and bored.", RIFLE),
        _fighter(PIKE, "He is a new guard, and scared.", RIFLE),
        _fighter(GUARD, "Meridian pays by the hour.", RIFLE),
        _fighter(ESCORT, "He stays between you and Mister Lull.", RIFLE),
        _LULL._replace(
            by_players={size: Values({sheet.ENDURANCE: n}) for size, n in LULLS_ENDURANCE.items()},
        ),
    ),
    players=range(2, 6),
)


def odds() -> Grid:
    """Too slow to find in a build. `tests/games/test_simulated.py` holds these to a simulation."""
    return Grid(
        "How the fights go, by number of heroes",
        ("Heroes", *map(str, STARTER.players)),
        [
            ("They win in the church", ">99%", ">99%", ">99%", ">99%"),
            ("They save the dam by force", "82%", "72%", "73%", "91%"),
            ("They do so with Boyd’s help", "87%", "87%", "90%", "97%"),
            ("They save it by talk alone", "43%", "66%", "77%", "84%"),
            ("They all fall at the dam", "9%", "<1%", "<1%", "<1%"),
        ],
    )
