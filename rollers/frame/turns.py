"""What a command does to a table in play.

It is all a function of the sheets and the `Play` that the page sends. The page stores the answer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollers import engine
from rollers.dice import Dice, FaceWanted, Held, read_faces, secure_below
from rollers.fields import Values
from rollers.frame import legal, real_dice, stopped, telling
from rollers.frame.carrying import carried_over
from rollers.frame.moments import Moment, answered, faces_of
from rollers.model import Action
from rollers.questions import Reply
from rollers.sheets import TABLE, Change, Table
from rollers.sides import actor_of
from rollers.words import InputError, NotNow

if TYPE_CHECKING:
    from rollers.frame import messages


def choices(moment: Moment) -> messages.Choices:
    return legal.choices(carried_over(moment))


def take(
    stored: Moment,
    command: messages.Start | messages.Choose,
    stamp: str,
    below: Callable[[int], int] = secure_below,
) -> tuple[engine.Roll, messages.Turn]:
    """Carry out a command. `stamp` is its id, from which all that it makes takes its own."""
    moment = carried_over(stored)._replace(screen=command.get("seat", ""))
    if command["do"] == "start":
        action = engine.find_action(moment.game, command["action"])
        actor, inputs = actor_of(action.fields), command["inputs"]
        if actor and command.get("sheet", TABLE) != TABLE:
            inputs = inputs | {actor.name: command["sheet"]}
        order = _started(moment, action, inputs, command.get("answers", {}), stamp)
    else:
        order = _chosen(moment, command, stamp)
    typed, replayed = read_faces(command.get("typed", "")), order.replayed
    held = [Held(max(1, die["sides"]), die["face"], die["hand"]) for die in moment.play["held"]]
    faces = [*(faces_of(replayed) if replayed else ()), *typed]
    dice = Dice(faces, real=bool(typed) or command.get("real", False), held=held, below=below)
    rolled = _run(order, dice, faces)

    earlier = moment.play["open"]
    goes_on = earlier and (replayed or {*order.settles} & {*moment.steps_of(earlier)})
    reused = bool(dice.reused) or bool(replayed and replayed["reused"])
    roll = telling.open_roll(moment.game, rolled, order.table, reused=reused)
    roll["id"], roll["place"] = stamp, command["place"]
    roll["real"] = bool(typed) or bool(goes_on and earlier and earlier["real"])
    owes = telling.steps(moment.game, rolled.result.offers, stamp)
    owes += stopped.step_for(rolled, order.table, stamp)
    settles = {*order.settles, *_lapsed(moment, order, rolled, owes)}
    owed = [step for step in stored.play["owed"] if step["id"] not in settles] + owes
    later = carried_over(moment._replace(play={**moment.play, "open": roll, "owed": owed}))
    later = later._replace(screen=roll["seat"])
    after = _on_top_of(rolled.result.table or order.table, later)
    listed = legal.listed(later, rolled.result.offers, after)
    in_view = {step["id"] for step in listed["owed"]}
    return rolled, {
        "open": roll,
        "changes": _net(replayed["effect"] if replayed else (), rolled.changes),
        "owes": [step for step in owes if step["id"] in in_view or not step.get("optional")],
        "settles": [step["id"] for step in stored.play["owed"] if step["id"] in settles],
        "thrown": [telling.held(die) for die in dice.fresh],
        "used": [telling.held(die) for die in dice.reused],
        "choices": listed,
    }


def remove(moment: Moment, key: str) -> messages.Removal:
    """Delete a sheet, and take it out of whatever it was part of."""
    table = moment.table()
    if key == TABLE or not table.holds(key):
        raise NotNow("That sheet has already gone.")
    try:
        sheet = table.sheet(key)
        name, left = sheet.name, table.kinds[sheet.kind].leave(sheet, table).changes_from(table)
    except InputError:
        # A sheet that the rules cannot read must still be one that can be deleted.
        name, left = "A sheet", []
    others = [change for change in left if change.sheet != key]
    rest = moment._replace(records={k: moment.records[k] for k in moment.records if k != key})
    stranded = [
        step
        for step in moment.play["owed"]
        if legal.can_be_done(moment, step) and not legal.can_be_done(rest, step)
    ]
    dropped = [step for step in stranded if not step.get("optional")]
    return {
        "told": telling.deletion(moment.game, name, others, dropped),
        "settles": [step["id"] for step in stranded],
        "changes": [*_net((), others), {"sheet": key, "key": None, "after": None}],
    }


class _Order(NamedTuple):
    """One call of a rule, with the steps that it settles and the roll whose faces it keeps."""

    action: Action
    inputs: Values
    table: Table
    settles: Sequence[str] = ()
    replayed: messages.OpenRoll | None = None


def _run(order: _Order, dice: Dice, faces: Sequence[int]) -> engine.Roll:
    def run(dice: Dice) -> engine.Roll:
        return engine.run(order.action, order.inputs, dice, order.table)

    try:
        return run(dice)
    except FaceWanted as error:
        error.wanted = real_dice.to_come(run, faces) or error.wanted
        raise


def _chosen(moment: Moment, command: messages.Choose, stamp: str) -> _Order:
    now, offer, roll = legal.choices(moment), command["offer"], moment.play["open"]
    ids = [step["id"] for step in now["owed"] if step["id"] == command.get("step")]
    offered = [each for step in now["owed"] if step["id"] in ids for each in step["offers"]]
    if offer not in (offered if "step" in command else now["offers"]) or "sit" in offer:
        raise NotNow("That choice has gone.")
    asked = {k: v for k, v in command.get("inputs", {}).items() if k in offer["asks"]}
    for step in (each for each in moment.play["owed"] if each["id"] in ids and "stopped" in each):
        stop = stopped.waiting_at(moment.game, step["stopped"], moment.table())
        assert stop
        return _resumed(moment, step, [stopped.reply(stop, offer, asked)], stamp)
    if roll and not offer["action"]:
        action, table = engine.find_action(moment.game, roll["action"]), moment.before(roll, stamp)
        inputs, _ = engine.read_inputs(action, roll["inputs"] | offer["sets"] | asked, table)
        return _Order(action, inputs, table, moment.steps_of(roll), roll)
    action, answers = engine.find_action(moment.game, offer["action"]), offer.get("answers", {})
    return _started(moment, action, offer["sets"] | asked, answers, stamp, ids)


def _resumed(moment: Moment, step: messages.Step, replies: list[Reply], stamp: str) -> _Order:
    table = moment.table(stamp, [step["id"]])
    return _Order(*stopped.resumed(moment.game, step["stopped"], table, replies), [step["id"]])


def _started(
    moment: Moment,
    action: Action,
    raw: messages.Inputs,
    answers: dict[str, messages.Inputs],
    stamp: str,
    settles: Sequence[str] = (),
) -> _Order:
    """Doing just what a step asks settles it, even from another button."""
    if not settles and moment.play["owed"]:
        given = engine.read_inputs(action, raw, moment.table())[0].written(action.fields)
        if found := stopped.in_place_of(moment, action, given):
            more = (Reply(ask, values, guess=True) for ask, values in answers.items())
            return _resumed(moment, found[0], [found[1], *more], stamp)
        settles = [
            step["id"]
            for step in moment.play["owed"]
            for offer in step["offers"]
            if offer["action"] == action.id
            and all(k in offer["asks"] or given.get(k) == v for k, v in offer["sets"].items())
        ][:1]
    table = answered(moment.table(stamp, settles), answers)
    return _Order(action, engine.read_inputs(action, raw, table)[0], table, settles)


def _lapsed(
    moment: Moment, order: _Order, rolled: engine.Roll, owes: Sequence[messages.Step]
) -> Iterator[str]:
    """What was only an offer goes once its seat rolls for something else, or the scene ends."""
    actor, earlier = actor_of(order.action.fields), order.table.sitting.cue.stopped
    # A script that listens first throws its first dice at a later tap.
    begins = not earlier or (earlier["seat"] == moment.screen and not earlier["story"]["dice"])
    seat = moment.screen or (order.inputs[actor] if actor else "")
    newer = {(step["seat"], step["stopped"]["action"]) for step in owes if "stopped" in step}
    heir = rolled.result.progress.play.heir if rolled.result.progress else ""
    had = [step.get("seat") for step in moment.play["owed"] if step["id"] in order.settles]
    if heir and heir not in had:
        seat, begins = heir, True
    for step in (e for e in moment.play["owed"] if e.get("optional") and "stopped" in e):
        moved_on = begins and rolled.dice and step.get("seat") in ("", seat)
        replaced = (step.get("seat"), step["stopped"]["action"]) in newer
        if moved_on or replaced or order.action.ends_scene:
            yield step["id"]


def _on_top_of(changed: Table, moment: Moment) -> Table:
    """The sheets as a rule left them, with the table's own readings and steps."""
    now = moment.table()
    return changed.at(now.sitting).reading(now.readings)


def _net(undone: Sequence[messages.Change], made: Sequence[Change]) -> list[messages.Change]:
    """The changes that take one effect back and make another. The table's sheet makes itself."""
    final = {(each["sheet"], each["key"]): each.get("before", ...) for each in undone}
    final |= {(each.sheet, each.key): each.after for each in made}
    return [
        {"sheet": sheet, "key": key}
        if after is ...
        else {"sheet": sheet, "key": key, "after": after}
        for (sheet, key), after in final.items()
        if (sheet, key) != (TABLE, None)
    ]
