"""One question of the odds lab, weighed as it stands or for each value of a swept input."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, NamedTuple

from rollers import engine
from rollers.chances import weigh
from rollers.dice import Dice
from rollers.fields import Die, Field, Json, MaybeNumber, Number, Values
from rollers.games import find_game
from rollers.model import Action, Game
from rollers.notation import wording
from rollers.notation.odds import distribution
from rollers.notation.parse import parse
from rollers.notation.tree import is_comparison
from rollers.notation.weights import Meter, TakesLong, Weights
from rollers.sheets import READINGS, Table
from rollers.words import InputError, listed, number, quoted

BLANK = "?"
MOST_SWEPT = 50
MOST_THROWS = 200_000
_QUICK_STEPS = 100_000
_QUICK_SECONDS = 0.1


class Measured(NamedTuple):
    """A distribution. With `labels` it is of outcomes, and each key is a place in that list."""

    weights: Weights
    labels: Sequence[str] = ()


class Answer(NamedTuple):
    """`points` holds the distribution for each swept value, or just one under 0.

    gaps: why some swept values have no distribution.
    """

    title: str
    reading: str
    axis: str
    points: dict[int, Measured]
    gaps: str = ""


class Sweep(NamedTuple):
    name: str
    values: range


class Pace:
    """A quick job shares its worker with rolls, so it raises TakesLong rather than delay one."""

    def __init__(self, *, quick: bool) -> None:
        self._quick = quick
        self._started: float | None = None

    def check(self) -> None:
        """Call before each piece of work. The first always goes ahead."""
        if self._started is None:
            self._started = monotonic()
        elif self._quick and monotonic() - self._started > _QUICK_SECONDS:
            raise TakesLong

    def meter(self) -> Meter:
        self.check()
        return Meter(_QUICK_STEPS if self._quick else None)


def read_sweep(raw: Json) -> Sweep:
    first, last = (
        Number(name, label, low=-9999, high=9999).read(raw[name])
        for name, label in (("from", "From"), ("to", "To"))
    )
    if abs(last - first) >= MOST_SWEPT:
        raise InputError(f"The limit for a sweep is {MOST_SWEPT} values.", "to")
    return Sweep(raw["input"], range(min(first, last), max(first, last) + 1))


def find(question: Json) -> tuple[Game, Action, Table]:
    """A question's action, on a table with its sheets. Its `readings` replace the table's own."""
    game = find_game(question["game"])
    table = engine.set_table(game, question["sheets"])
    if question.get("readings") is not None:
        chosen = engine.set_table(game, None, question["readings"]).shared.get(READINGS)
        table = table.change(table.shared, {READINGS: chosen})
    return game, engine.find_action(game, question["action"]), table


def sweepable(action: Action) -> list[Field[Any]]:
    kinds = Number | MaybeNumber | Die
    return [each for each in action.fields if isinstance(each, kinds) and each.place != "later"]


def answer(question: Json, sweep: Sweep | None, pace: Pace) -> Answer:
    if "dice" in question:
        return _of_dice(question["dice"], sweep, pace)
    game, action, table = find(question)
    measure, raw = question.get("measure", ""), question["inputs"]
    inputs, adaptation = engine.read_inputs(action, raw, table, forgiving=True)
    field = next((each for each in sweepable(action) if sweep and each.name == sweep.name), None)
    about = action.title, f"{game.title}, before any later choice", named(measure)
    if sweep is None or field is None:
        return Answer(*about, _steady(_measure(action, inputs, table, measure, pace), sweep))
    if field in adaptation.fills:
        raise field.error("comes from the chosen sheet, so it cannot be swept.")

    def with_value(value: int) -> Measured:
        swept, _ = engine.read_inputs(action, raw | {field.name: value}, table, forgiving=True)
        return _measure(action, swept, table, measure, pace)

    return Answer(*about, *_swept(_values_of(field, sweep), with_value))


def named(measure: str) -> str:
    return measure.replace("_", " ").capitalize() or "Outcome"


def _steady(measured: Measured, sweep: Sweep | None) -> dict[int, Measured]:
    """A question that lacks the swept input stays level, as a line to compare against."""
    return dict.fromkeys(sweep.values if sweep else [0], measured)


def _values_of(field: Field[Any], sweep: Sweep) -> Sequence[int]:
    if not isinstance(field, Die):
        return sweep.values
    sizes = [size for size in sweep.values if size in field.sizes]
    if not sizes:
        raise field.error(f"takes {field.accepts()}, and the sweep holds none of those.")
    return sizes


def _of_dice(typed: str, sweep: Sweep | None, pace: Pace) -> Answer:
    # After a bare number, # repeats the roll and starts no comment.
    count, mark, rest = typed.partition("#")
    text = count + mark + rest.partition("#")[0] if count.strip().isdigit() else count
    if sweep is None or BLANK not in text:
        expression = parse(typed)
        points = _steady(_weigh_dice(typed, pace), sweep)
        return Answer(expression.text, f"Read as: {wording.reading(expression)}", "Total", points)
    filled = {value: text.replace(BLANK, str(value)) for value in sweep.values}
    points, gaps = _swept(sweep.values, lambda value: _weigh_dice(filled[value], pace))
    if not all(each.labels for each in points.values()):
        # In ?d6>=5, one die is a yes or a no, and more are counted. A line needs one scale.
        points = {value: _as_number(each) for value, each in points.items()}
    last = max(points)
    reading = f"With {BLANK} at {number(last)}, read as: {wording.reading(parse(filled[last]))}"
    return Answer(text.strip(), reading, "Total", points, gaps)


def _swept(
    values: Sequence[int], measure: Callable[[int], Measured]
) -> tuple[dict[int, Measured], str]:
    """Each value's distribution. A value that the rules refuse leaves a gap, and a reason."""
    points, errors = {}, {}
    for value in values:
        try:
            points[value] = measure(value)
        except InputError as error:
            errors[value] = error
    if not errors:
        return points, ""
    first = next(iter(errors.values()))
    if not points:
        raise first
    return points, f"No answer for {listed(map(number, errors))}. {first}"


def _weigh_dice(text: str, pace: Pace) -> Measured:
    expression = parse(text)
    weights = distribution(expression, pace.meter())
    if not is_comparison(expression.term):
        return Measured(weights)
    ways = {0: weights.ways.get(1, 0), 1: weights.ways.get(0, 0)}
    return Measured(weights._replace(ways=ways), ("Yes", "No"))


def _as_number(measured: Measured) -> Measured:
    """A yes as 1, and a no as 0."""
    ways, out_of = measured.weights
    return Measured(Weights({0: ways[1], 1: ways[0]}, out_of)) if measured.labels else measured


def _measure(action: Action, inputs: Values, table: Table, measure: str, pace: Pace) -> Measured:
    pace.check()
    if not measure:
        ways = dict(enumerate(engine.odds(action, inputs, table).values()))
        return Measured(Weights(ways, sum(ways.values())), [each.label for each in action.outcomes])

    def rule(dice: Dice) -> int:
        pace.check()
        value = action.rule(inputs, dice, table).fields.get(measure)
        if type(value) is not int:
            raise InputError(f"Not every roll of this action has a number for {quoted(measure)}.")
        return value

    ways = dict(sorted(weigh(rule, MOST_THROWS).items()))
    return Measured(Weights(ways, sum(ways.values())))
