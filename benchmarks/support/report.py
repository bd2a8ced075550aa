"""Taking fair samples, and printing figures against their targets."""

import os
from collections.abc import Callable, Mapping
from statistics import median


def take_turns(runs: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Each run's median. They alternate, so a busy spell on the machine hits all of them alike."""
    samples: dict[str, list[float]] = {name: [] for name in runs}
    for turn in range(int(os.environ.get("TABLESIDE_BENCH_ROUNDS", rounds))):
        for name in reversed(list(runs)) if turn % 2 else runs:
            samples[name].append(runs[name]())
    return {name: median(times) for name, times in samples.items()}


def within(what: str, figure: float, most: float, unit: str = "") -> bool:
    met = figure <= most
    verdict = "met" if met else "MISSED"
    print(f"{what}: {figure:.2f}{unit} (at most {most:g}{unit}: {verdict})", flush=True)
    return met
