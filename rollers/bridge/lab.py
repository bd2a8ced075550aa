"""What the odds lab asks. A question carries its own game's sheets, as games may differ."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from typing import TYPE_CHECKING, Any

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Die, Field, MaybeNumber, Number, Option, Pick, Picks, Values
from rollers.frame.controls import control
from rollers.lab import links, questions
from rollers.lab.figures import figures
from rollers.model import Action
from rollers.notation import summary
from rollers.notation.weights import TakesLong
from rollers.sheets import Record, Table
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages

_WIDEST_FIRST_SWEEP = 20


def form(request: messages.Question, records: Mapping[str, Record]) -> messages.LabForm:
    """The controls for one action, showing the question's inputs, and what can be swept."""
    game, action, table = questions.find(request)
    usable, dropped = _usable(action, request["inputs"], table)
    inputs, adaptation = engine.read_inputs(action, usable, table, forgiving=True)
    fields = [each for each in action.fields if each.place != "later"]
    switchable = [
        Option(each.id, f"{each.id}: {each.other}") for each in game.rulings if each.other
    ]
    readings = Picks("readings", "Other readings", switchable)
    measures = [
        Option(each, questions.named(each)) for each in ("", *_numbers(action, inputs, table))
    ]
    measure = Pick("measure", "Odds of", measures)
    return {
        "controls": {
            place: [
                control(each, inputs, table, adaptation.options.get(each))
                for each in fields
                if each.place == place
            ]
            for place in ("main", "more")
        },
        "inputs": inputs.written(fields),
        "dropped": dropped,
        "readings": control(readings, table.shared.values, table),
        "measure": control(measure, Values({measure: measure.read(request.get("measure"))}), table),
        "sweeps": [_sweep(each) for each in questions.sweepable(action)],
    }


def link(request: messages.LinkRequest, records: Mapping[str, Record]) -> messages.Link:
    swept = request["sweep"]
    try:
        sweep = questions.read_sweep(swept) if swept else None
    except InputError:
        sweep = None
    inputs, sheets = links.portable(request["question"], sweep)
    secret = links.tells_a_secret(request["question"], sheets)
    return {"inputs": inputs, "sheets": sheets, "secret": secret}


def compare(request: messages.CompareRequest, records: Mapping[str, Record]) -> messages.Comparison:
    """A note on each question, and figures of those that have an answer.

    With `quick`, a job that would delay a roll is only called `long`.
    """
    swept = request.get("sweep")
    sweep = questions.read_sweep(swept) if swept else None
    pace = questions.Pace(quick=bool(request.get("quick")))
    answers: dict[int, questions.Answer] = {}
    notes: list[messages.LabNote] = []
    for slot, question in enumerate(request["questions"]):
        if question is None:
            notes.append({})
            continue
        try:
            answers[slot] = questions.answer(question, sweep, pace)
        except TakesLong:
            return {"long": True, "notes": [], "figures": []}
        except InputError as error:
            notes.append({"error": {"message": str(error), "field": error.field}})
        else:
            notes.append(_note(answers[slot], swept=sweep is not None))
    label = swept["label"] if swept else ""
    return {"long": False, "notes": notes, "figures": list(figures(answers, label))}


def _usable(
    action: Action, raw: messages.Inputs, table: Table
) -> tuple[messages.Inputs, list[str]]:
    """A link's inputs without those that cannot be read here, and what is wrong with each."""
    usable: messages.Inputs = {}
    dropped = []
    for name, value in raw.items():
        try:
            engine.read_inputs(action, usable | {name: value}, table, forgiving=True)
        except InputError as error:
            dropped.append(str(error))
        else:
            usable[name] = value
    return usable, dropped


def _note(answer: questions.Answer, *, swept: bool) -> messages.LabNote:
    points = [each.weights for each in answer.points.values()]
    lines = [f"{answer.reading}."]
    if not swept and not answer.points[0].labels:
        lines.append(summary.mean_note(points[0]))
    most_cut = max(points, key=lambda each: summary.left_out(each) / each.out_of)
    return {"lines": [*lines, *filter(None, [answer.gaps, summary.cut_off_note(most_cut)])]}


def _numbers(action: Action, inputs: Values, table: Table) -> list[str]:
    """The fields of a result that are numbers, as one roll with unlike faces shows."""
    turns = count()
    try:
        result = action.rule(inputs, Dice(below=lambda sides: next(turns) % sides), table)
    except InputError:
        return []
    return [name for name, value in result.fields.items() if type(value) is int]


def _sweep(field: Field[Any]) -> messages.Sweep:
    """A field that can be swept, with a first range for it."""
    number = field.number if isinstance(field, MaybeNumber) else field
    if isinstance(field, Die):
        low, high = min(filter(None, field.sizes)), max(field.sizes)
    elif isinstance(number, Number):
        low, high = number.low, number.high
        if high - low > _WIDEST_FIRST_SWEEP:
            low, high = (number.within(number.default + step) for step in (-5, 5))
    return {"input": field.name, "label": field.label, "from": low, "to": high}
