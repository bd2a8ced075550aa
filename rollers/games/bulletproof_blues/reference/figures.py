"""The pictures on the game's pages."""

from math import log10

from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS
from rollers.games.bulletproof_blues.data.measures import read_measure
from rollers.games.bulletproof_blues.data.things import heaviest_within
from rollers.reference import Rung, Scale


def lifting() -> Scale:
    """It names things and no weights, so it holds in either units."""
    sizes = {rank: read_measure(row.lifts).size for rank, row in BENCHMARKS.items()}
    rungs = [
        Rung(str(rank), 1 + log10(sizes[rank] / sizes[1]), thing[0].upper() + thing[1:])
        for rank, row in BENCHMARKS.items()
        if (thing := heaviest_within(row.lifts))
    ]
    scale = "The weights grow far faster than the chart can show"
    return Scale(f"What each Brawn lifts, by our own estimates. {scale}", rungs)
