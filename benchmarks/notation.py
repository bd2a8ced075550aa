"""Dice notation beside icepool (odds) and d20 (rolls), as ratios within one run."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import d20
import icepool

import rollers

ODDS_TARGET, ROLL_TARGET = 1.1, 1.0
ODDS_RUNS, ROLL_RUNS = 7, 200


def _die(sides: int) -> Any:
    # icepool.d() would hand back a cached die that remembers its sums.
    return icepool.Die(range(1, sides + 1))


# Ours, the same dice as d20 spells them, and the same dice in icepool.
CASES: list[tuple[str, str, Callable[[], Any]]] = [
    ("2d6+3", "2d6+3", lambda: 2 @ _die(6) + 3),
    ("4d6kh3", "4d6kh3", lambda: _die(6).highest(4, 3)),
    ("2d20kl1", "2d20kl1", lambda: _die(20).lowest(2, 1)),
    ("10d6", "10d6", lambda: 10 @ _die(6)),
    ("100d6", "100d6", lambda: 100 @ _die(6)),
    ("20d10kh5", "20d10kh5", lambda: _die(10).highest(20, 5)),
    ("40d12kh10", "40d12kh10", lambda: _die(12).highest(40, 10)),
    ("10d6!", "10d6e6", lambda: 10 @ _die(6).explode()),
    ("8d6ro1", "8d6ro1", lambda: 8 @ _die(6).reroll([1], depth=1)),
    # d20 cannot count successes. Keeping them is the nearest work that it does.
    ("12d10>=8", "12d10k>7", lambda: 12 @ (_die(10) >= 8)),
]


def _icepool_caches() -> Iterator[Callable[[], object]]:
    """How to empty each cache that icepool keeps between questions."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == "icepool":
            for key, value in vars(module).items():
                owned = vars(value).values() if isinstance(value, type) else ()
                for each in (value, *(getattr(member, "__func__", member) for member in owned)):
                    if hasattr(each, "cache_clear"):
                        yield each.cache_clear
                if isinstance(value, dict) and key.endswith("_cache"):
                    yield value.clear
                if isinstance(value, icepool.MultisetEvaluator) and hasattr(value, "_cache"):
                    yield value._cache.clear


def _fastest(work: Callable[[], object], runs: int, caches: list[Callable[[], object]]) -> float:
    """The least processor time of several runs, which other programs disturb least."""
    gc.collect()
    times = []
    for _ in range(runs):
        for clear in caches:
            clear()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _measure(ours: str, theirs: str, weigh: Callable[[], Any]) -> list[float]:
    if abs(rollers.odds(ours).mean - float(weigh().mean())) > 1e-4:
        raise SystemExit(f"{ours}: icepool was asked a different question")
    roller = d20.Roller()
    return [
        _fastest(lambda: rollers.odds(ours), ODDS_RUNS, []),
        _fastest(weigh, ODDS_RUNS, list(_icepool_caches())),
        _fastest(lambda: rollers.roll(ours), ROLL_RUNS, []),
        _fastest(lambda: roller.roll(theirs), ROLL_RUNS, [roller._parse_cache.clear]),
    ]


def main() -> bool:
    """Print the comparison, and say whether both targets hold."""
    rows = {case[0]: _measure(*case) for case in CASES}
    rows["In sum"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    heads = ("odds ms", "icepool", "ratio", "roll ms", "d20", "ratio")
    print("Dice".ljust(12) + "".join(head.rjust(10) for head in heads))
    for name, (odds, icepools, roll, d20s) in rows.items():
        cells = (1e3 * odds, 1e3 * icepools, odds / icepools, 1e3 * roll, 1e3 * d20s, roll / d20s)
        print(name.ljust(12) + "".join(f"{cell:10.3f}" for cell in cells))
    odds, icepools, roll, d20s = rows["In sum"]
    verdicts = [
        ("Odds against icepool", odds / icepools, ODDS_TARGET),
        ("Rolls against d20", roll / d20s, ROLL_TARGET),
    ]
    for name, ratio, target in verdicts:
        print(f"{name}: {ratio:.2f} (at most {target}) {'met' if ratio <= target else 'MISSED'}")
    return all(ratio <= target for _, ratio, target in verdicts)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
