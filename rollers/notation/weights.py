"""Exact arithmetic on distributions, with a meter that refuses a job too large to finish."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate
from math import lcm
from operator import sub
from typing import NamedTuple

from rollers.notation import limits
from rollers.notation.tree import FIELD, calculate
from rollers.words import InputError

_BITS = limits.DIGITS * 3_321 // 1_000
_SPARSE = 20  # With gaps this wide between values, a full row would be mostly zeros.


class Weights(NamedTuple):
    """In how many `ways` each value comes up, `out_of` all. Ways that were cut off are missing."""

    ways: dict[int, int]
    out_of: int

    @property
    def bits(self) -> int:
        return self.out_of.bit_length()


def certain(value: int) -> Weights:
    return Weights({value: 1}, 1)


class TakesLong(Exception):
    """A job is within the limits so far, but longer than its caller will wait for."""


class Meter:
    """Counts the steps of one job. Each stage pays before it starts, so a refusal comes early.

    patience: the steps after which to raise TakesLong.
    """

    def __init__(self, patience: int | None = None) -> None:
        self._steps, self._patience = 0, patience

    def pay(self, products: int, bits: int = 0, by_bits: int = 0) -> None:
        """Pay for multiplying numbers of these sizes."""
        self._steps = self.foresee(products, bits, by_bits)
        if self._patience is not None and self._steps > self._patience:
            raise TakesLong

    def foresee(self, products: int, bits: int = 0, by_bits: int = 0) -> int:
        """The steps taken once this work is done. Refuses now if they are too many."""
        self.check_bits(bits + by_bits)
        steps = self._steps + products + products * (bits + by_bits + bits * by_bits // 75) // 2_000
        if steps > limits.STEPS:
            raise _too_large(f"{limits.STEPS:,} steps of arithmetic")
        return steps

    def check_bits(self, bits: int) -> None:
        if bits > _BITS:
            raise _too_large(f"{limits.DIGITS:,} digits in a fraction")

    def check_totals(self, totals: int) -> None:
        if totals > limits.TOTALS:
            raise _too_large(f"{limits.TOTALS:,} different totals")


def mapped(weights: Weights, change: Callable[[int], int]) -> Weights:
    ways: dict[int, int] = {}
    for value, each in weights.ways.items():
        changed = change(value)
        ways[changed] = ways.get(changed, 0) + each
    return Weights(ways, weights.out_of)


def added(left: Weights, right: Weights, meter: Meter) -> Weights:
    meter.pay(len(left.ways) * len(right.ways), left.bits, right.bits)
    ways: dict[int, int] = {}
    for one, one_ways in left.ways.items():
        for other, other_ways in right.ways.items():
            ways[one + other] = ways.get(one + other, 0) + one_ways * other_ways
        meter.check_totals(len(ways))
    return Weights(ways, left.out_of * right.out_of)


def combined(sign: str, left: Weights, right: Weights, meter: Meter) -> Weights:
    """Any operation on two independent values."""
    if sign in ("+", "-"):
        return added(left, right if sign == "+" else mapped(right, int.__neg__), meter)
    meter.pay(3 * len(left.ways) * len(right.ways), left.bits, right.bits)
    ways: dict[int, int] = {}
    for one, one_ways in left.ways.items():
        for other, other_ways in right.ways.items():
            value = calculate(sign, one, other)
            ways[value] = ways.get(value, 0) + one_ways * other_ways
        meter.check_totals(len(ways))
    return Weights(ways, left.out_of * right.out_of)


def merged(cases: Iterable[tuple[int, Weights]], meter: Meter) -> Weights:
    """Cases that exclude each other, each of which can happen in some number of orders."""
    ways: dict[int, int] = {}
    out_of = 1
    for orders, case in cases:
        meter.pay(len(ways) + len(case.ways), case.bits)
        common = lcm(out_of, case.out_of)
        old, new = common // out_of, orders * common // case.out_of
        ways, out_of = {value: each * old for value, each in ways.items()}, common
        for value, each in case.ways.items():
            ways[value] = ways.get(value, 0) + each * new
        meter.check_totals(len(ways))
    return Weights(ways, out_of)


def summed(die: Weights, count: int, meter: Meter) -> Weights:
    """The sum of `count` like dice: the die's polynomial, raised to that power."""
    if count == 0:
        return certain(0)
    if count == 1 or not die.ways:
        return Weights(die.ways, die.out_of**count)
    lowest, span = min(die.ways), max(die.ways) - min(die.ways)
    if span > _SPARSE * len(die.ways):
        return reduce(lambda total, _: added(total, die, meter), range(count), certain(0))
    meter.check_totals(count * span + 1)
    bits = count * (die.out_of - 1).bit_length()
    if count < span and len(die.ways) == span + 1 == sum(die.ways.values()):
        meter.pay(count * count * span // 2, bits)
        row = _fair_power(span + 1, count)
    else:
        meter.pay(count * span * len(die.ways), bits, die.bits)
        row = _power({value - lowest: each for value, each in die.ways.items()}, count)
    ways = {value: each for value, each in enumerate(row, count * lowest) if each}
    return Weights(ways, die.out_of**count)


def _fair_power(sides: int, count: int) -> list[int]:
    """Adding a fair die sums a sliding window, whatever its number of sides."""
    row, padding = [1], [0] * (sides - 1)
    for _ in range(count):
        running = list(accumulate(row + padding))
        row = list(map(sub, running, [0, *padding, *running]))
    return row


def _power(terms: dict[int, int], count: int) -> list[int]:
    """J. C. P. Miller's recurrence: each coefficient of a power follows from those before it."""
    (_, first), *rest = sorted(terms.items())
    row = [first**count]
    for place in range(1, count * max(terms) + 1):
        earlier = sum(
            ((count + 1) * step - place) * ways * row[place - step]
            for step, ways in rest
            if step <= place
        )
        row.append(earlier // (place * first))
    return row


def _too_large(limit: str) -> InputError:
    return InputError(
        f"These dice are too many for exact odds: the limit is {limit}. They can still be rolled.",
        FIELD,
    )
