"""What one tap puts in place of a seat's rows: a hit, a rarer difficulty, bonuses, or weights."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rollers.fields import Field, Number
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import attacks, damage
from rollers.games.bulletproof_blues.actions.calculator import THROW, WEIGHT
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY
from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS
from rollers.games.bulletproof_blues.rules.task_roll import BONUS, DEFENSE_BONUS, TAKE
from rollers.games.bulletproof_blues.screens.plan import HEARD, Plan
from rollers.games.bulletproof_blues.screens.selections import ASK_RATING, BACK, PANEL, chip
from rollers.pieces import Piece, Row, Seat, Start
from rollers.sheets import Sheet, Table
from rollers.words import signed

_RATINGS = range(1, 15)
_DIFFICULTIES = range(7, 31)
_BONUSES = (-3, -2, -1, 1, 2, 3)
_MODIFIERS = range(1, 7)
_WEIGHTS = 12


def take_a_hit(target: Sheet) -> Start:
    sets: dict[Field[Any], Any] = {damage.TARGET: target.id}
    return Start("Take a hit", damage.DEAL_DAMAGE.id, sets, (damage.RATING, damage.PROTECTION))


def hit(target: Sheet) -> list[Row]:
    start = take_a_hit(target)
    ratings = [
        Piece("chip", str(each), start._replace(sets={**start.sets, damage.RATING: each}, asks=()))
        for each in _RATINGS
    ]
    protection = target.get(sheet.PROTECTION)
    less = f"Protection stops {protection}, and the rest" if protection else "All of it"
    return [
        Row(ratings, "Tap the damage rating", 7),
        Row([Piece("line", f"{less} comes off Endurance.")], columns=1),
        Row([BACK]),
    ]


def numbers(plan: Plan) -> list[Row]:
    field: Field[Any] = HEARD if plan.attacking else DIFFICULTY
    asked: Field[Any] = attacks.KNOWN_DIFFICULTY if plan.attacking else DIFFICULTY
    chosen = plan.seat.chose(field)
    chips = [chip(str(each), {field: each, PANEL: ""}, each == chosen) for each in _DIFFICULTIES]
    other = Piece("chip", "Another number", plan.start._replace(asks=(asked,)))
    return [Row(chips, "The difficulty", 6), Row([BACK, other])]


def bonuses(plan: Plan) -> list[Row]:
    seat = plan.seat

    def steps(
        field: Number, values: Sequence[int], show: Callable[[int], str], heading: str
    ) -> Row:
        chosen = seat.chose(field)
        chips = [chip(show(n), {field: 0 if n == chosen else n}, n == chosen) for n in values]
        return Row(chips, heading, len(chips))

    takes = [
        chip(f"Take the {name}", {TAKE: "" if on else name}, on)
        for name in data.TAKEN
        for on in [seat.chose(TAKE) == name]
    ]
    other = Piece("chip", "Other amounts", plan.start._replace(asks=(BONUS, DEFENSE_BONUS)))
    asks = seat.chose(ASK_RATING)
    combat = [
        _defenses(plan),
        Row([chip(ASK_RATING.label, {ASK_RATING: not asks}, asks)], columns=1),
    ]
    return [
        steps(BONUS, _BONUSES, signed, "Bonus to the roll"),
        steps(DEFENSE_BONUS, _MODIFIERS, str, "Added to the difficulty"),
        *(combat if plan.attacking else []),
        Row(takes, columns=2),
        Row([BACK, other]),
    ]


def bonuses_in_brief(seat: Seat) -> str:
    """All that the panel of bonuses has changed, to stay in view once it is shut."""
    bonus, harder, take = seat.chose(BONUS), seat.chose(DEFENSE_BONUS), seat.chose(TAKE)
    parts = (
        f"Bonus {signed(bonus)}" if bonus else "",
        f"Difficulty {signed(harder)}" if harder else "",
        f"Take {data.TAKEN[take]}" if take else "",
        ASK_RATING.label * seat.chose(ASK_RATING),
    )
    return ", ".join(filter(None, parts))


def lift_anything(lifter: Mapping[Field[Any], Any]) -> Start:
    return Start("Try another weight", THROW.id, lifter, (WEIGHT,))


def weights(lifter: Mapping[Field[Any], Any], brawn: int, table: Table) -> Row:
    """Each printed weight with the Brawn that lifts it. A tap says how far it can be thrown."""
    heaviest = min(max(brawn + 1, _WEIGHTS), data.HIGHEST_RANK)
    tiles = [
        Piece(
            "tile",
            weight.replace("pounds", "lb").replace("tonnes", "t"),
            Start(weight, THROW.id, {**lifter, WEIGHT: weight}),
            note=f"Needs {rank}" if rank > brawn else "Lifts it",
            dim=rank > brawn,
        )
        for rank in range(heaviest + 1 - _WEIGHTS, heaviest + 1)
        for weight in [sheet.units(table)(BENCHMARKS[rank].lifts)]
    ]
    return Row(tiles, "Tap a weight to throw it", 4)


def _defenses(plan: Plan) -> Row:
    labels = {each.name: each.label for each in (sheet.PROWESS, sheet.AGILITY, *sheet.ATTRIBUTES)}
    if plan.defender:
        labels |= {key: trait.label for key, trait in sheet.traits(plan.defender).items()}
    chosen = plan.defends_with
    chips = [chip(labels[key], {attacks.DEFENDS_WITH: key}, key == chosen) for key in labels]
    return Row(chips, "They defend with")
