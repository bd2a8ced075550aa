"""Exact odds of a throw, counted face by face, so that the DM's largest pool stays quick."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import comb

from rollers.chances import chance_of
from rollers.games.bastard.data import SIDES, SUCCESS_FROM
from rollers.games.bastard.rules.throw import Readings, dice_earned, is_six, succeeds

Weights = Mapping[int, int]
Sets = tuple[int, ...]

# Only a set of 2s or of 3s can turn from misses into successes when an added die joins it, and
# from three dice on both succeed already. So larger sets need not be told apart.
_DOUBTFUL = range(2, SUCCESS_FROM)
_SAFE_SET = SUCCESS_FROM - 1


@cache
def successes(count: int, specialised: bool, readings: Readings) -> Weights:
    """The weight of each number of successes from `count` dice and those that they add."""
    weights: Counter[int] = Counter()
    for (scored, added, sets), ways in _first_throw(count, specialised, readings).items():
        # Scale as if every die had earned another, so that all throws share one total.
        scaled = ways * SIDES ** (count - added)
        for more, orders in _added_dice(added, sets, specialised).items():
            weights[scored + more] += scaled * orders
    return dict(weights)


def together(one: Weights, other: Weights) -> Weights:
    """The successes of two separate throws, summed."""
    weights: Counter[int] = Counter()
    for first, ways in one.items():
        for second, orders in other.items():
            weights[first + second] += ways * orders
    return weights


def against(own: Weights, needed: Weights) -> dict[str, int]:
    """How often a throw reaches the number needed, and how often it falls short."""
    reached = sum(
        ways * orders
        for scored, ways in own.items()
        for need, orders in needed.items()
        if scored >= need
    )
    return {"success": reached, "failure": sum(own.values()) * sum(needed.values()) - reached}


def chance(count: int, specialised: bool, needed: int, readings: Readings) -> str:
    return chance_of(against(successes(count, specialised, readings), {needed: 1}), "success")


def losing_a_die(count: int) -> tuple[int, int]:
    """The ways that `count` dice show a 1, and all the ways that they can land."""
    return SIDES**count - (SIDES - 1) ** count, SIDES**count


def _first_throw(
    count: int, specialised: bool, readings: Readings
) -> Counter[tuple[int, int, Sets]]:
    """Weights by successes, dice earned, and the doubtful sets that added dice may join."""
    states: Mapping[tuple[int, int, int, Sets], int] = {(count, 0, 0, ()): 1}
    # Sure successes go first: they merge into the fewest states. Dice left at the end are 1s.
    for face in (*range(SUCCESS_FROM, SIDES + 1), *_DOUBTFUL):
        joinable = readings.added_dice_join and face in _DOUBTFUL
        gains = [
            (_scored(face, size, specialised), size * is_six(face, size, readings))
            for size in range(count + 1)
        ]
        following: Counter[tuple[int, int, int, Sets]] = Counter()
        for (left, scored, sixes, sets), ways in states.items():
            for size, (more, more_sixes) in enumerate(gains[: left + 1]):
                kept = (*sets, min(size, _SAFE_SET)) if joinable else sets
                state = left - size, scored + more, sixes + more_sixes, kept
                following[state] += ways * comb(left, size)
        states = following
    weights: Counter[tuple[int, int, Sets]] = Counter()
    for (_, scored, sixes, sets), ways in states.items():
        weights[scored, dice_earned(sixes, readings), sets] += ways
    return weights


@cache
def _added_dice(count: int, sets: Sets, specialised: bool) -> Weights:
    """The further successes from added dice. With no `sets`, each die stands alone."""
    if not count:
        return {0: 1}
    sizes = dict(zip(_DOUBTFUL, sets, strict=False))
    weights: Counter[int] = Counter()
    for face in range(1, SIDES + 1):
        size = sizes.get(face, 0)
        gain = _scored(face, size + 1, specialised) - _scored(face, size, specialised)
        grown = tuple(min(held + (each == face), _SAFE_SET) for each, held in sizes.items())
        for more, ways in _added_dice(count - 1, grown, specialised).items():
            weights[gain + more] += ways
    return weights


def _scored(face: int, size: int, specialised: bool) -> int:
    return size * succeeds(face, size, specialised)
