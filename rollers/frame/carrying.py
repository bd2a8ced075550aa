"""An open roll or an owed step that was stored before rules were scripts, in today's form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Json
from rollers.frame import stopped, telling
from rollers.frame.moments import Moment, faces_of
from rollers.model import Former, Game, Resumed
from rollers.questions import Cue, replies
from rollers.sheets import TABLE, Table
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages


def carried_over(moment: Moment) -> Moment:
    """Nothing is stored: a step keeps its old form until answered. Only new ones have seats."""
    game, roll, owed = moment.game, moment.play["open"], moment.play["owed"]
    old_roll = roll if roll and "seat" not in roll else None
    if not old_roll and all("seat" in step for step in owed):
        return moment
    steps = [each if "seat" in each else _carried(moment, each, old_roll) for each in owed]
    if old_roll:
        roll = {**old_roll, "inputs": _known(game, old_roll["action"], old_roll["inputs"])}
        roll["seat"] = _screen(moment, old_roll)
    if roll and old_roll and not moment.steps_of(roll):
        blank: messages.Step = {
            "id": f"{roll['id']}.s",
            "roll": roll["id"],
            "title": "",
            "offers": [],
        }
        steps += [each for each in [_carried(moment, blank, old_roll)] if "stopped" in each]
    return moment._replace(play={**moment.play, "open": roll, "owed": steps})


def _carried(moment: Moment, step: messages.Step, roll: messages.OpenRoll | None) -> messages.Step:
    game, own = moment.game, roll if roll and roll["id"] == step["roll"] else None
    moment = moment._replace(screen=_screen(moment, own))
    offers = [(each["action"], each["sets"]) for each in step["offers"]]
    former = Former(offers, *((own["action"], own["inputs"], faces_of(own)) if own else ()))
    former = former._replace(shared=moment.records.get(TABLE, {}).get("values", {}))
    try:
        table = moment.before(own) if own else moment.table()
        new = game.carry_over(former, moment.table()) if game.carry_over else None
        if new is None and not offers:
            new = Resumed(former.action, _known(game, former.action, former.inputs), former.faces)
        if isinstance(new, Resumed):
            found = _caught_up(game, new, table, step["roll"])
            return {**found[0], "id": step["id"]} if found else step
    except InputError:
        return step
    if new is not None:
        return {**step, "offers": [telling.offer(game, each) for each in new]}
    return {**step, "offers": [_trimmed(game, each) for each in step["offers"]]}


def _caught_up(game: Game, resumed: Resumed, table: Table, roll: str) -> Sequence[messages.Step]:
    action = engine.find_action(game, resumed.action)
    if not action.scripted:
        return []
    said = replies(resumed.answers) if isinstance(resumed.answers, Mapping) else resumed.answers
    cue = Cue(None, said, game.secret, catching_up=True)
    table = (resumed.table or table).at(table.sitting._replace(cue=cue))
    inputs, _ = engine.read_inputs(action, resumed.inputs, table, forgiving=True)
    dice = Dice(resumed.faces, real=True)
    rolled = engine.Roll(action, inputs, dice.thrown, action.rule(inputs, dice, table), ())
    return stopped.step_for(rolled, table, roll)


def _screen(moment: Moment, roll: messages.OpenRoll | None) -> str:
    on_a_page = roll and not roll["place"].endswith("/screen")
    return "" if on_a_page else [*moment.play["seat"], ""][0]


def _known(game: Game, action: str, inputs: Mapping[str, Json]) -> messages.Inputs:
    """Without the hidden inputs that only carried a step along."""
    names = {field.name for each in game.actions if each.id == action for field in each.fields}
    return {name: value for name, value in inputs.items() if name in names}


def _trimmed(game: Game, offer: messages.Offer) -> messages.Offer:
    return {**offer, "sets": _known(game, offer["action"], offer["sets"])}
