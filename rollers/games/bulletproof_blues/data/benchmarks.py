"""What each rank can do, exactly as the table prints it (BB-9)."""

from collections.abc import Callable
from typing import NamedTuple

from rollers.games.bulletproof_blues.data.measures import Measure, read_measure

THROWN_WEIGHT = "50 lb"
_EDGE = 10


class Benchmark(NamedTuple):
    """One rank's row. Moves are per round, and `speed` is the all-out move as a speed."""

    breaks: str
    lifts: str
    throws: str
    affects: str
    base_move: str
    double_move: str
    all_out_move: str
    speed: str


_FEATS = {
    1: ("Cardboard", "100 pounds", "6 feet", "50 feet"),
    2: ("Plastic", "225 pounds", "12 feet", "100 feet"),
    3: ("Wood", "450 pounds", "25 feet", "400 feet"),
    4: ("Bone", "900 pounds", "50 feet", "1,600 feet"),
    5: ("Brick", "2 tons", "200 feet", "1 mile"),
    6: ("Concrete", "7 tons", "800 feet", "5 miles"),
    7: ("Stone", "30 tons", "4,000 feet", "20 miles"),
    8: ("Ceramic", "100 tons", "3 miles", "80 miles"),
    9: ("Steel", "400 tons", "10 miles", "300 miles"),
    10: ("Diamond", "2,000 tons", "40 miles", "1,200 miles"),
    11: ("Nanodiamond", "10,000 tons", "300 miles", "10,000 miles"),
    12: ("Stanlium", "100,000 tons", "3,000 miles", "80,000 miles"),
    13: ("Siegelite", "1,000,000 tons", "20,000 miles", "600,000 miles"),
    14: ("Kirbium", "10,000,000 tons", "160,000 miles", "5,000,000 miles"),
}
_MOVES = {
    1: ("50 feet", "100 feet", "300 feet", "30 mph"),
    2: ("100 feet", "200 feet", "600 feet", "70 mph"),
    3: ("400 feet", "800 feet", "2,400 feet", "300 mph"),
    4: ("1,600 feet", "3,200 feet", "2 miles", "1,000 mph"),
    5: ("1 mile", "2 miles", "6 miles", "4,000 mph"),
    6: ("5 miles", "10 miles", "30 miles", "20,000 mph"),
    7: ("20 miles", "40 miles", "120 miles", "70,000 mph"),
    8: ("80 miles", "160 miles", "480 miles", "300,000 mph"),
    9: ("300 miles", "600 miles", "1,800 miles", "1,000,000 mph"),
    10: ("1,200 miles", "2,400 miles", "7,200 miles", "5,000,000 mph"),
    11: ("10,000 miles", "20,000 miles", "60,000 miles", "30,000,000 mph"),
    12: ("80,000 miles", "160,000 miles", "480,000 miles", "300,000,000 mph"),
    13: ("600,000 miles", "1,200,000 miles", "3,600,000 miles", "0.9 c"),
    14: ("5,000,000 miles", "10,000,000 miles", "30,000,000 miles", "0.99 c"),
}
BENCHMARKS = {rank: Benchmark(*_FEATS[rank], *_MOVES[rank]) for rank in _FEATS}


def carries(brawn: int) -> str | None:
    """The most that this Brawn carries at normal speed: what one rank less lifts."""
    below = BENCHMARKS.get(brawn - 1)
    return below.lifts if below else None


def lowest_rank(column: Callable[[Benchmark], str], measure: Measure) -> int | None:
    """The first rank whose cell in `column` reaches `measure`, or None if it is off the scale."""
    reaching = (
        rank for rank, row in BENCHMARKS.items() if read_measure(column(row)).size >= measure.size
    )
    return next(reaching, None)


def on_the_edge(measure: Measure, printed: str) -> bool:
    """Whether `measure` is over a printed figure, but only just (BB-18)."""
    size = read_measure(printed).size
    return size < measure.size <= size + size // _EDGE


def nearly_reached_by(column: Callable[[Benchmark], str], measure: Measure) -> int | None:
    """The rank that falls only just short of `measure`, if there is one."""
    rank = (lowest_rank(column, measure) or len(BENCHMARKS) + 1) - 1
    return rank if rank and on_the_edge(measure, column(BENCHMARKS[rank])) else None
