"""Answers side by side, as figures that the page draws without any arithmetic of its own.

A figure has `places` along its axis, a label for each, and one or more views. A view is a set of
series to chart and a table of the same numbers.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from rollers.chances import fraction
from rollers.fields import Json
from rollers.lab.questions import Answer, Measured
from rollers.model import Grid
from rollers.notation.summary import decimal, fine_percent, mean_and_deviation
from rollers.notation.weights import Weights
from rollers.words import number

LETTERS = "ABCD"
_TABLE = "As a table"
_LONGEST_FRACTION = 10**12


class _Series(NamedTuple):
    """`slot` picks its colour and its dashes. A value is None where the series has none."""

    name: str
    slot: int
    values: Sequence[float | None]
    texts: Sequence[str]


Answers = Mapping[int, Answer]
"""By the place of their question."""


def figures(answers: Answers, swept: str) -> Iterator[Json]:
    """Numbers share one figure and outcomes another. `swept` labels the swept input, if any."""
    outcomes = {slot: each for slot, each in answers.items() if _first(each).labels}
    numbers = {slot: each for slot, each in answers.items() if slot not in outcomes}
    if numbers:
        yield _swept_means(numbers, swept) if swept else _totals(numbers)
    if outcomes:
        yield from _swept_outcomes(outcomes, swept) if swept else [_outcomes(outcomes)]


def _totals(answers: Answers) -> Json:
    weights = {slot: _first(each).weights for slot, each in answers.items()}
    places = sorted({total for each in weights.values() for total in each.ways})
    axis = " or ".join(dict.fromkeys(each.axis for each in answers.values()))
    views: dict[str, list[_Series]] = {"Exactly": [], "At least": [], "At most": []}
    for slot, (ways, out_of) in weights.items():
        exactly = [ways.get(total, 0) for total in places]
        at_least, at_most = [*accumulate(exactly[::-1])][::-1], [*accumulate(exactly)]
        for series, counts in zip(views.values(), (exactly, at_least, at_most), strict=True):
            series.append(_chances(_name(slot, answers), slot, [(each, out_of) for each in counts]))
    shared = None
    if len(answers) == 1:
        shared = [series[0]._replace(name=view) for view, series in views.items()]
        shared += _fractions(*weights.values())
    return _figure(f"Chance of each {axis.lower()}", axis, places, views, shared)


def _outcomes(answers: Answers) -> Json:
    labels = list(
        dict.fromkeys(label for each in answers.values() for label in _first(each).labels)
    )
    series = [
        _chances(_name(slot, answers), slot, [_ways(_first(each), label) for label in labels])
        for slot, each in answers.items()
    ]
    columns = None
    if len(answers) == 1:
        (only,) = answers.values()
        columns = [series[0]._replace(name="Chance"), *_fractions(_first(only).weights)]
    figure = _figure("Chance of each outcome", "Outcome", labels, {"Exactly": series}, columns)
    return figure | {"shape": "rows"}


def _swept_means(answers: Answers, swept: str) -> Json:
    places = _swept_places(answers)

    def series(slot: int, which: int) -> _Series:
        points = answers[slot].points
        found = {place: mean_and_deviation(each.weights)[which] for place, each in points.items()}
        values = [found.get(place) for place in places]
        return _Series(_name(slot, answers), slot, values, _texts(values, decimal))

    views = {
        view: [series(slot, which) for slot in answers]
        for which, view in enumerate(("Mean", "Standard deviation"))
    }
    shared = [each[0]._replace(name=view) for view, each in views.items()]
    caption = f"Mean and spread as {swept} changes"
    figure = _figure(caption, swept, places, views, shared if len(answers) == 1 else None)
    return figure | {"shape": "lines", "unit": ""}


def _swept_outcomes(answers: Answers, swept: str) -> Iterator[Json]:
    """One answer gets a line per outcome. Several get a view per outcome, with a line each."""
    places = _swept_places(answers)
    labels = dict.fromkeys(label for each in answers.values() for label in _first(each).labels)

    def series(name: str, slot: int, answer: Answer, label: str) -> _Series:
        points = (answer.points.get(place) for place in places)
        return _chances(name, slot, [each and _ways(each, label) for each in points])

    if len(answers) == 1:
        (only,) = answers.values()
        lines = [series(label, slot, only, label) for slot, label in enumerate(labels)]
        views = {"Exactly": lines}
    else:
        views = {
            label: [series(_name(slot, answers), slot, answers[slot], label) for slot in answers]
            for label in labels
        }
    yield _figure(f"Chances as {swept} changes", swept, places, views, None) | {"shape": "lines"}


def _figure(
    caption: str,
    axis: str,
    places: Sequence[int] | Sequence[str],
    views: Mapping[str, Sequence[_Series]],
    columns: Sequence[_Series] | None,
) -> dict[str, Json]:
    """With `columns`, every view has that one table. Without, each tabulates its own series."""
    labels = [number(each) if isinstance(each, int) else each for each in places]

    def grid(title: str, series: Sequence[_Series]) -> Json:
        rows = list(zip(labels, *(each.texts for each in series), strict=True))
        return Grid(title, [axis, *(each.name for each in series)], rows)._asdict()

    return {
        "caption": caption,
        "axis": axis,
        "places": places,
        "unit": "%",
        "shape": "lines" if columns is None else "bars",
        "grid": columns and grid(_TABLE, columns),
        "views": [
            {
                "name": name,
                "series": [each._asdict() for each in series],
                "grid": None if columns else grid(name if len(views) > 1 else _TABLE, series),
            }
            for name, series in views.items()
        ],
    }


def _first(answer: Answer) -> Measured:
    return next(iter(answer.points.values()))


def _name(slot: int, answers: Answers) -> str:
    return f"{LETTERS[slot]}: {answers[slot].title}"


def _swept_places(answers: Answers) -> list[int]:
    return sorted({place for each in answers.values() for place in each.points})


def _ways(measured: Measured, label: str) -> tuple[int, int] | None:
    if label not in measured.labels:
        return None
    return measured.weights.ways[measured.labels.index(label)], measured.weights.out_of


def _chances(name: str, slot: int, shares: Sequence[tuple[int, int] | None]) -> _Series:
    values = [each and round(100 * each[0] / each[1], 4) for each in shares]
    texts = [fine_percent(*each) if each else "–" for each in shares]
    return _Series(name, slot, [None if each is None else float(each) for each in values], texts)


def _texts(values: Sequence[float | None], show: Callable[[float], str]) -> list[str]:
    return ["–" if each is None else show(each) for each in values]


def _fractions(weights: Weights) -> list[_Series]:
    """A column of fractions, if they are short enough to read."""
    if weights.out_of > _LONGEST_FRACTION:
        return []
    texts = [fraction(ways, weights.out_of) for ways in weights.ways.values()]
    return [_Series("Fraction", 0, (), texts)]
