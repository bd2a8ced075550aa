"""Taking fair samples, and printing figures against their targets."""

import os
from collections.abc import Callable, Mapping, Sequence
from statistics import median, quantiles


def take_turns(runs: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, list[float]]:
    """Each run's samples. They alternate, so a busy spell on the machine hits all of them alike."""
    samples: dict[str, list[float]] = {name: [] for name in runs}
    for turn in range(int(os.environ.get("TABLESIDE_BENCH_ROUNDS", rounds))):
        for name in reversed(list(runs)) if turn % 2 else runs:
            samples[name].append(runs[name]())
    return samples


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Round by round. The two medians are printed."""
    print(f"  {_duration(median(ours))} against {_duration(median(theirs))}")
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def _duration(ms: float) -> str:
    return f"{ms / 1000:.2f} s" if ms >= 200 else f"{ms:.1f} ms"


def report(what: str, samples: Sequence[float], unit: str = "", verdict: str = "") -> None:
    """Print the median with its spread, the middle half."""
    low, figure, high = _quartiles(samples)
    spread = f", spread {low:.2f} to {high:.2f}" * (len(samples) > 1)
    print(f"{what}: {figure:.2f}{unit}{spread}{verdict}", flush=True)


def _quartiles(samples: Sequence[float]) -> list[float]:
    return quantiles(samples, method="inclusive") if len(samples) > 1 else [samples[0]] * 3


def within(
    what: str, samples: Sequence[float], target: float, unit: str = "", *, least: bool = False
) -> bool:
    """Report the samples against a target. Only a target outside their spread is missed."""
    low, figure, high = _quartiles(samples)
    met, near = (figure >= target, high >= target) if least else (figure <= target, low <= target)
    verdict = "met" if met else "within the spread" if near else "MISSED"
    bound = "at least" if least else "at most"
    report(what, samples, unit, f" ({bound} {target:g}{unit}: {verdict})")
    return near
