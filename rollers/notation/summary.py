"""A distribution as people read it: its table, mean and spread, and what is left out."""

from collections.abc import Iterator
from math import log10, sqrt
from typing import NamedTuple

from rollers.notation.weights import Weights


class Row(NamedTuple):
    """The ways to one total, to that or more, and to that or less."""

    total: int
    exactly: int
    at_least: int
    at_most: int


def rows(weights: Weights) -> Iterator[Row]:
    above, below = sum(weights.ways.values()), 0
    for total, ways in weights.ways.items():
        below += ways
        yield Row(total, ways, above, below)
        above -= ways


def mean_and_deviation(weights: Weights) -> tuple[float, float]:
    count = sum(weights.ways.values())
    first = sum(total * ways for total, ways in weights.ways.items())
    second = sum(total * total * ways for total, ways in weights.ways.items())
    return first / count, sqrt((second * count - first * first) / (count * count))


def mean_note(weights: Weights) -> str:
    mean, deviation = map(decimal, mean_and_deviation(weights))
    return f"Mean {mean}, standard deviation {deviation}."


def left_out(weights: Weights) -> int:
    """The ways that were lost by cutting explosions off."""
    return weights.out_of - sum(weights.ways.values())


def cut_off_note(weights: Weights) -> str:
    missing = left_out(weights)
    if not missing:
        return ""
    rarity = weights.out_of // missing
    unit = 10 ** (int(log10(rarity)) - 1)
    return (
        "The longest runs of explosions are left out: "
        f"a chance of about 1 in {rarity // unit * unit:,}."
    )


def fine_percent(ways: int, out_of: int) -> str:
    """A chance to two decimal places. 0% is only ever impossible, and 100% certain."""
    if ways in (0, out_of):
        return "100%" if ways else "0%"
    hundredths = (20_000 * ways + out_of) // (2 * out_of)
    if hundredths in (0, 10_000):
        return ">99.99%" if hundredths else "<0.01%"
    return f"{hundredths // 100}.{hundredths % 100:02}%"


def decimal(value: float) -> str:
    """A mean or a deviation, to two places at most."""
    text = f"{value:.2f}".rstrip("0").removesuffix(".")
    return "0" if text == "-0" else text.replace("-", "−")
