"""The four dice, and which of them counts."""

from collections.abc import Sequence
from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules.inputs import STATS
from rollers.games.badass_city.sheet import boxes
from rollers.model import Mark
from rollers.sides import Side


def winning_faces(sides: int, bonus: int) -> int:
    """How many faces of a die succeed. No face wins or loses by itself (BC-6)."""
    return sum(face + bonus >= data.NEEDED for face in range(1, sides + 1))


def stat_die(who: Side, given: Values, stat: str) -> int:
    """A stat's die. Typed stats must use each die once; only a sheet may overrule that."""
    if who.sheet:
        return who.sheet.get(boxes.STATS[stat])
    owners: dict[int, str] = {}
    for name, field in STATS.items():
        if owners.setdefault(given[field], name) != name:
            taken = f"{owners[given[field]]} already has the d{given[field]}"
            raise field.error(f"{taken}. Give d4, d6, d8 and d10 to one stat each.")
    return given[STATS[stat]]


def stat_line(badass: Values) -> str:
    return ", ".join(f"{stat} d{badass[box]}" for stat, box in boxes.STATS.items())


def sheet_stats(who: Side) -> dict[Field[Any], int]:
    sheet = who.sheet
    return {STATS[stat]: sheet.get(box) for stat, box in boxes.STATS.items()} if sheet else {}


def throw_all_four(who: Side, dice: Dice, label: str = "") -> tuple[int, ...]:
    # Always in order of size: any order by stat would give the stats away.
    return tuple(who.throw(dice, sides, label) for sides in data.DICE)


def marks(counted: int, *, success: bool) -> Sequence[Mark]:
    counts = Mark("counts", "good" if success else "bad")
    return [counts if sides == counted else Mark() for sides in data.DICE]
