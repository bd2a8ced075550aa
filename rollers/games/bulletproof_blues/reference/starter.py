"""The 4:10 from Atlanta: its cast, and the odds that they were tuned by. All of it is ours."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb

from rollers import engine
from rollers.chances import percent
from rollers.fields import Number, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY, TASK
from rollers.games.bulletproof_blues.data import newcomers
from rollers.games.bulletproof_blues.rules.task_roll import FAILURE, RANK
from rollers.making import Changes
from rollers.model import Grid
from rollers.reference import Member, Starter
from rollers.sheets import NAME, Table

RIFLE = 5
TURNS = 12
"""How many turns the heroes share in the last scene, so that its odds suit any number of them."""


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
LULL = _person("Mister Lull", (4, 6, 4, 4, 7, 6, 7, 14), 4, Hush=7)
BOYD = _person("Sheriff Boyd", (2, 2, 3, 3, 4, 2, 3, 3))
JUNE = _person("June", (1, 2, 3, 2, 4, 1, 1, 4), Weight=9)
HUSH = LULL[sheet.POWERS][0][sheet.POWER_RANK]


def difficulty(person: Values, attribute: Number) -> int:
    return data.opposed(person[attribute])


def chance(rank: int, needed: int) -> Fraction:
    weights = engine.odds(TASK, Values({RANK: rank, DIFFICULTY: needed}), Table())
    return 1 - Fraction(weights[FAILURE], sum(weights.values()))


def hits_to_drop(endurance: int, protection: int, rating: int) -> int:
    return -(-endurance // (rating - protection))


def heros_hit(foe: Values) -> tuple[Fraction, int]:
    """A new hero's chance to hit, by the foe's better defense, and how many hits it takes."""
    needed = max(difficulty(foe, each) for each in (sheet.PROWESS, sheet.AGILITY))
    hits = hits_to_drop(foe[sheet.ENDURANCE], foe[sheet.PROTECTION], newcomers.WEAPON)
    return chance(newcomers.FIGHTING, needed), hits


def in_time(turns: int) -> Fraction:
    """The chance that so many attacks put Mister Lull out, with no plot point spent."""
    hit, hits = heros_hit(LULL)
    each = (comb(turns, n) * hit**n * (1 - hit) ** (turns - n) for n in range(hits, turns + 1))
    return sum(each, Fraction())


def odds() -> Grid:
    def attack(foe: Values) -> tuple[str, str]:
        hit, hits = heros_hit(foe)
        return _percents([hit]), str(hits)

    def shot(foe: Values, rating: int) -> tuple[str, str]:
        defenses = map(data.opposed, newcomers.HERO_SPREAD)
        armors = (newcomers.BLASTERS_PROTECTION, newcomers.BRUISERS_PROTECTION)
        hits = (hits_to_drop(newcomers.HERO_ENDURANCE, each, rating) for each in armors)
        return _percents(chance(foe[sheet.ACCURACY], each) for each in defenses), _span(hits)

    task = _percents(chance(rank, data.USUAL_DIFFICULTY) for rank in newcomers.HERO_SPREAD)
    return Grid(
        "Chances for new heroes, before plot points",
        ("Roll", "Chance", "Hits to drop"),
        [
            ("A task at 12", task, ""),
            ("Hit Hale or Pike", *attack(HALE)),
            ("They hit a hero", *shot(HALE, RIFLE)),
            ("Hit Lull", *attack(LULL)),
            ("He hits a hero", *shot(LULL, HUSH)),
            (f"Drop him in {TURNS} turns", _percents([in_time(TURNS)]), ""),
        ],
    )


def _percents(chances: Iterable[Fraction]) -> str:
    return _span(percent(*each.as_integer_ratio()) for each in sorted(chances)).replace("%–", "–")


def _span(ordered: Iterable[object]) -> str:
    values = list(ordered)
    return "–".join(map(str, dict.fromkeys((values[0], values[-1]))))


def _fighter(person: Values, role: str, rating: int) -> Member:
    numbers = (
        f"Accuracy {person[sheet.ACCURACY]}, damage rating {rating}. "
        f"Hit on {difficulty(person, sheet.PROWESS)}. Protection {person[sheet.PROTECTION]}, "
        f"Endurance {person[sheet.ENDURANCE]}. {_swayed(person)}"
    )
    return Member(sheet.GMC, person, role, numbers)


def _swayed(person: Values) -> str:
    return f"Swayed on {difficulty(person, sheet.WILLPOWER)}."


STARTER = Starter(
    "The 4:10 from Atlanta",
    "A wrecked train, a sealed car, and a town that wants you gone.",
    (
        _fighter(HALE, "A company guard. Bored.", RIFLE),
        _fighter(PIKE, "Another guard. New, and scared.", RIFLE),
        _fighter(LULL, "The company’s posthuman. Never raises his voice.", HUSH),
        Member(sheet.GMC, BOYD, "Lost a son in Atlanta. Fair, in spite of it.", _swayed(BOYD)),
        Member(sheet.GMC, JUNE, "Nineteen. Her fear makes things heavy.", _swayed(JUNE)),
    ),
)
