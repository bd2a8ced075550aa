"""A question as a link carries it, so that a phone with other sheets gives the same answer.

A saved character becomes the bare numbers that it fills in. Where the form has no box for what a
sheet adds, the link carries those values of the sheet, and nothing else of it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from rollers import engine
from rollers.dice import Dice
from rollers.fields import ROW_ID, Json, Rows, Values, Who
from rollers.frame.controls import follows_the_table
from rollers.lab import questions
from rollers.sheets import NAME, TABLE
from rollers.words import InputError

_LINKED = "linked-"
_SAMPLE_ROLLS = 6
Path = tuple[str | int, ...]


def portable(question: Json, sweep: questions.Sweep | None) -> tuple[Json, Json]:
    """The inputs and the sheets to put in the link."""
    _, action, table = questions.find(question)
    fields = [each for each in action.fields if each.place != "later"]
    try:
        read, _ = engine.read_inputs(action, question["inputs"], table, forgiving=True)
    except InputError:
        return question["inputs"], {}
    inputs, sheets = read.written(fields), question["sheets"]
    if sheets:
        wanted = _evidence(question, sweep)

        def same(inputs: Json, sheets: Json) -> bool:
            return _evidence(question | {"inputs": inputs, "sheets": sheets}, sweep) == wanted

        for field in fields:
            named = isinstance(field, Who) and inputs[field.name] in sheets
            if named and same(bare := inputs | {field.name: ""}, sheets):
                inputs = bare
        inputs = _settled(question | {"inputs": inputs})
        sheets = _pruned(_with_row_ids(question), lambda fewer: same(inputs, fewer))
        if sheets and same(*(apart := _renamed((inputs, sheets), [*sheets]))):
            inputs, sheets = apart
        for key in sheets.keys() - {TABLE}:
            label = table.kinds[sheets[key]["kind"]].label
            sheets[key]["values"].setdefault(NAME.name, f"{label} from a link")
    # Left out, a part would be filled from the sheets of whoever opens the link.
    parts = {e.name for e in fields if isinstance(e, Who | Rows) and follows_the_table(e)}
    defaults = Values().written(fields)
    return {k: v for k, v in inputs.items() if k in parts or v != defaults[k]}, sheets


def tells_a_secret(question: Json, sheets: Json) -> bool:
    """Whether its link does, with these sheets. An input that is left out tells its default."""
    _, action, table = questions.find(question)
    fields = [each for each in action.fields if each.place != "later"]
    for sheet in sheets.values():
        fields += [each for each in table.fields_of(sheet["kind"]) if each.name in sheet["values"]]
    columns = [column for each in fields if isinstance(each, Rows) for column in each.columns]
    return any(each.secret for each in (*fields, *columns))


def _settled(question: Json) -> Json:
    """Its inputs, without the choices that only a character now left out could make."""
    _, action, table = questions.find(question)
    inputs, _ = engine.read_inputs(action, question["inputs"], table, forgiving=True)
    return inputs.written(each for each in action.fields if each.place != "later")


def _evidence(question: Json, sweep: questions.Sweep | None) -> list[object]:
    """What two questions share if they are the same: exact odds, and the dice of a few rolls.

    A whole sweep or a measured number can take seconds, so those are sampled.
    """
    found: list[object] = []
    try:
        _, action, table = questions.find(question)
        changes: list[Json] = [{}]
        if sweep and any(each.name == sweep.name for each in questions.sweepable(action)):
            changes += [{sweep.name: sweep.values[at]} for at in (0, len(sweep.values) // 2, -1)]
        inputs, _ = engine.read_inputs(action, question["inputs"], table, forgiving=True)
        for change in changes:
            try:
                raw = question["inputs"] | change
                swept, _ = engine.read_inputs(action, raw, table, forgiving=True)
                found.append(engine.odds(action, swept, table))
            except InputError as error:
                found.append(error.field)
        for seed in range(_SAMPLE_ROLLS):
            dice = _sample(seed)
            result = action.rule(inputs, dice, table)
            measured = result.fields.get(question.get("measure", ""))
            found.append((result.outcome, measured, [die.sides for die in dice.thrown]))
    except InputError as error:
        found.append(error.field)
    return found


def _sample(seed: int) -> Dice:
    turns = count(1000 * seed + 1)
    return Dice(below=lambda sides: pow(48271, next(turns), 2**31 - 1) % sides)


def _with_row_ids(question: Json) -> Json:
    """Its sheets, with every row's id written out, as one that is known by its place would move."""

    def pinned(value: Json) -> Json:
        if not (isinstance(value, list) and all(isinstance(row, dict) for row in value)):
            return value
        return [{ROW_ID.name: str(place), **row} for place, row in enumerate(value, 1)]

    return {
        key: {"kind": each["kind"], "values": {k: pinned(v) for k, v in each["values"].items()}}
        for key, each in question["sheets"].items()
    }


def _pruned(sheets: Json, holds: Callable[[Json], bool]) -> Json:
    """Without each sheet, then each value, row and cell, that makes no difference."""
    for depth in (1, 3, 4, 5):
        dropped: set[Path] = set()
        waiting = [[path for path in _paths(sheets, depth) if path[-1] != ROW_ID.name]]
        while waiting:
            paths = waiting.pop()
            if paths and holds(_without(sheets, dropped.union(paths))):
                dropped.update(paths)
            elif half := len(paths) // 2:
                waiting += [paths[:half], paths[half:]]
        sheets = _without(sheets, dropped)
    return sheets


def _paths(tree: Json, depth: int) -> Iterator[Path]:
    if not depth:
        yield ()
    elif isinstance(tree, dict | list):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from ((key, *rest) for rest in _paths(branch, depth - 1))


def _without(tree: Json, dropped: set[Path], at: Path = ()) -> Json:
    if not isinstance(tree, dict | list):
        return tree
    branches = tree.items() if isinstance(tree, dict) else enumerate(tree)
    kept = {k: _without(v, dropped, (*at, k)) for k, v in branches if (*at, k) not in dropped}
    return kept if isinstance(tree, dict) else [*kept.values()]


def _renamed(tree: Json, ids: Sequence[str]) -> Json:
    """With new ids, so that the copy in a link never hides the whole sheet on its own phone."""
    if isinstance(tree, dict):
        return {_renamed(k, ids): _renamed(v, ids) for k, v in tree.items()}
    if isinstance(tree, list | tuple):
        return [_renamed(each, ids) for each in tree]
    # The id of a choice may start with that of its sheet.
    is_id = any(f"{tree}-".startswith(f"{key}-") for key in ids if key != TABLE)
    return _LINKED + tree.removeprefix(_LINKED) if is_id else tree
