"""Calling a rule: read its inputs, then roll it or weigh it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rollers.chances import before_the_throw, weigh
from rollers.dice import Dice, Thrown
from rollers.fields import Field, Json, Option, Pick, Picks, Values, choose
from rollers.model import WAITING, Action, Adaptation, Game, Outcome, Result
from rollers.questions import Cue, typed_reply
from rollers.sheets import READINGS, Change, Record, Table
from rollers.sides import actor_of, cast
from rollers.words import InputError, listed, quoted, slug, unknown


class Undecided(InputError):
    """A script stops before its outcome, so dice alone do not decide it."""


class Roll(NamedTuple):
    """The record of one call of a rule. Its inputs and faces are enough to replay it."""

    action: Action
    inputs: Values
    dice: Sequence[Thrown]
    result: Result
    changes: Sequence[Change]

    @property
    def outcome(self) -> Outcome:
        outcomes = (*self.action.outcomes, *self.action.later_outcomes, WAITING)
        return next(each for each in outcomes if each.id == self.result.outcome)


def find_action(game: Game, name: str) -> Action:
    wanted = slug(name)
    for action in game.actions:
        if action.id == wanted:
            return action
    raise unknown(f"{game.title} action", name, (action.id for action in game.actions))


def set_table(
    game: Game, records: Mapping[str, Record] | None = None, other_readings: Iterable[str] = ()
) -> Table:
    """A game's table, with these saved sheets and, on top of theirs, these other readings."""
    table = Table(game.sheets, records)
    switchable = {slug(each.id).replace("-", ""): each.id for each in game.rulings if each.other}
    for name in other_readings:
        ruling = switchable.get(slug(name).replace("-", ""))
        if ruling is None:
            raise unknown("other-reading", name, switchable.values())
        table = table.change(table.shared, {READINGS: (*table.shared.get(READINGS), ruling)})
    return table


def read_inputs(
    action: Action,
    raw: Mapping[str, Json],
    table: Table,
    *,
    forgiving: bool = False,
    asked: Collection[str] = (),
) -> tuple[Values, Adaptation]:
    """Check typed inputs and fill in what the chosen sheets decide.

    A form being filled in is read `forgiving`: it may lack required inputs, and choices that are
    no longer on offer are dropped. `asked` names inputs that the player has yet to give.
    """
    given = cast(action.fields, _read_given(action, raw), table, forgiving=forgiving)
    inputs = Values(given)
    adaptation = action.adapt(inputs, table) if action.adapt else Adaptation()
    chosen: dict[Field[Any], Any] = {
        field: _choose(field, inputs, adaptation.options.get(field, ()), forgiving)
        for field in open_picks(action)
    }
    inputs = inputs.changed(chosen)
    if action.adapt and chosen:
        # What a sheet fills in may depend on the choices just settled.
        adaptation = action.adapt(inputs, table)
    known = {*asked, *(field.name for field in (*given, *adaptation.fills))}
    missing = [field for field in action.fields if field.required and field.name not in known]
    if missing and not forgiving:
        wanted = listed(f"{field.name} ({field.accepts()})" for field in missing)
        raise InputError(f"{action.title} needs {wanted}.", missing[0].name)
    return inputs.changed(adaptation.fills), adaptation


def open_picks(action: Action) -> list[Pick | Picks]:
    """The fields whose options come from `adapt`."""
    return [each for each in action.fields if isinstance(each, Pick | Picks) and not each.options]


def roll(
    action: Action, raw: Mapping[str, Json], dice: Dice, table: Table, answers: Sequence[str] = ()
) -> Roll:
    """`answers` are for a script, in order: each a choice's label, then any "; input=value"."""
    if isinstance(answers, str):
        raise InputError(f"answers takes a list, such as [{answers!r}].", "answers")
    if not answers:
        return run(action, read_inputs(action, raw, table)[0], dice, table)
    table = table.at(table.sitting._replace(cue=Cue(replies=[*map(typed_reply, answers)])))
    rolled = roll(action, raw, dice, table)
    progress = rolled.result.progress
    if spare := progress.play.transcript.replies if progress else table.sitting.cue.replies:
        raise InputError(f"Nothing more was asked, so {quoted(spare[0].label)} answers nothing.")
    return rolled


def run(action: Action, inputs: Values, dice: Dice, table: Table) -> Roll:
    """Call a rule, whether it is a script or runs straight through, on inputs already read."""
    actor = actor_of(action.fields)
    dice.hand = inputs[actor] if actor else ""
    result = action.rule(inputs, dice, table)
    dice.finish()
    changes = result.table.changes_from(table) if result.table else []
    return Roll(action, inputs, dice.thrown, result, changes)


def refusal(action: Action, inputs: Values, table: Table) -> InputError | None:
    """Why the rules would not let this be done now, found without throwing a die."""
    if action.forecast or action.slow:
        return None
    try:
        before_the_throw(lambda dice: action.rule(inputs, dice, table))
    except InputError as error:
        return error
    return None


def odds(action: Action, inputs: Values, table: Table) -> dict[str, int]:
    """Each outcome's weight, in the action's own order, before any later choice."""
    if not (action.throws and action.has_odds):
        raise InputError(f"{action.id} has no odds: use roll for its answer.")
    weights = action.odds(inputs, table) if action.odds else plain_odds(action, inputs, table)
    if weights.get(WAITING.id) and WAITING.id not in (each.id for each in action.outcomes):
        raise Undecided(f"{action.title} has no odds here, because it waits for an answer.")
    return {outcome.id: weights.get(outcome.id, 0) for outcome in action.outcomes}


def plain_odds(action: Action, inputs: Values, table: Table) -> dict[str, int]:
    """Odds from the rule itself, over every set of faces. Faster methods are tested against it."""
    return weigh(lambda dice: action.rule(inputs, dice, table).outcome)


def _read_given(action: Action, raw: Mapping[str, Json]) -> dict[Field[Any], Any]:
    fields = {field.name: field for field in action.fields}
    given: dict[Field[Any], Any] = {}
    for name, value in raw.items():
        field = fields.get(name) or fields.get(slug(name))
        if field is None:
            raise unknown("input", name, fields)
        if field in given:
            raise field.error("is given twice.")
        given[field] = field.read(value)
    return given


def _choose(
    field: Pick | Picks, inputs: Values, options: Sequence[Option], forgiving: bool
) -> str | tuple[str, ...]:
    typed = inputs[field] if isinstance(field, Picks) else [inputs[field]]
    offered = {option.id for option in options}
    kept = [each for each in typed if each and (each in offered or not forgiving)]
    ids = tuple(choose(field, each, options) for each in kept)
    if isinstance(field, Picks):
        return ids
    return ids[0] if ids else options[0].id if options else ""
