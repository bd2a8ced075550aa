"""Which choices are legal now: the open roll's offers, and those of each owed step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Json
from rollers.frame import stopped, telling
from rollers.frame.moments import Moment, faces_of, objection
from rollers.model import Offer
from rollers.sheets import TABLE, Table
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages

# Each listed step is tried against the rules at every tap.
_MOST_STEPS_LISTED = 6


def choices(moment: Moment) -> messages.Choices:
    """The open roll's offers and the owed steps, less any that has stopped being legal."""
    game, roll = moment.game, moment.play["open"]
    moment = moment._replace(screen=roll.get("seat", "") if roll else "")
    table = moment.table()
    again = _read_again(moment, roll) if roll and "offers" not in roll else None
    offers = []
    if roll and again:
        replays = _still_stands(again, roll, table)
        for offer in again.result.offers:
            if offer.action and objection(game, telling.offer(game, offer), table):
                continue
            # Once the faces cannot be read again, a step goes by the choices stored with it.
            if replays or (offer.action and not offer.owed):
                offers.append(offer)
    return listed(moment, offers, table)


def listed(moment: Moment, offers: Sequence[Offer], table: Table) -> messages.Choices:
    """The open roll's own steps come first, and are settled within it while they can be."""
    game, roll = moment.game, moment.play["open"]
    own = moment.steps_of(roll) if roll else []
    due = [step for step in moment.play["owed"] if not step.get("optional")]
    queue = [step for step in due if step["id"] in own]
    queue += [step for step in due if step["id"] not in own][:_MOST_STEPS_LISTED]
    titles = {step["title"] for step in due if step["id"] in own}

    def as_it_stands(step: messages.Step) -> messages.Step:
        if "stopped" in step:
            return stopped.listed(game, step, table)
        live = [each for each in offers if each.owed and each.group == step["title"]]
        if live and step["id"] in own:
            return {**step, "offers": [telling.offer(game, each) for each in live]}
        return {**step, "offers": _legal(moment, step["offers"], table)}

    def in_view(step: messages.Step) -> bool:
        mine = step["id"] in own or not {*table.sitting.seat[:1]}.isdisjoint(step.get("seats", ()))
        return mine and bool(step["offers"])

    optional = (as_it_stands(step) for step in moment.play["owed"] if step.get("optional"))
    free = [each for each in offers if not (each.owed and each.group in titles)]
    return {
        "offers": _kept(moment, roll, table)
        if roll and "offers" in roll
        else [telling.offer(game, each) for each in free],
        "owed": [*map(as_it_stands, queue), *filter(in_view, optional)],
        "waiting": len(due) - len(queue),
    }


def can_be_done(moment: Moment, step: messages.Step) -> bool:
    if "stopped" in step:
        return stopped.waiting_at(moment.game, step["stopped"], moment.table()) is not None
    return bool(_legal(moment, step["offers"], moment.table()))


def _legal(moment: Moment, offers: Sequence[messages.Offer], table: Table) -> list[messages.Offer]:
    return [each for each in offers if not objection(moment.game, each, table)]


def _kept(moment: Moment, roll: messages.OpenRoll, table: Table) -> list[messages.Offer]:
    """A script's own offers. One that replays its faces needs the sheets as it left them."""
    untouched = all(_holds(table, e["sheet"], e["key"], e.get("after")) for e in roll["effect"])
    return [
        each
        for each in roll["offers"]
        if (not objection(moment.game, each, table) if each["action"] else untouched)
    ]


def _read_again(moment: Moment, roll: messages.OpenRoll) -> engine.Roll | None:
    """The open roll, from today's sheets; None if an edit since has made it another roll."""
    try:
        action = engine.find_action(moment.game, roll["action"])
        if action.slow:
            return None
        dice = Dice(faces_of(roll), real=True)
        again = engine.roll(action, roll["inputs"], dice, moment.before(roll))
    except InputError:
        return None
    return again if again.result.outcome == roll["outcome"] else None


def _still_stands(again: engine.Roll, roll: messages.OpenRoll, table: Table) -> bool:
    """Whether the sheets still hold what the roll wrote, so that a replay may write it anew."""
    written = {(each.sheet, each.key): each.after for each in again.changes if each.key}
    if written.keys() != {(each["sheet"], each["key"]) for each in roll["effect"]}:
        return False
    return all(_holds(table, key, name, after) for (key, name), after in written.items())


def _holds(table: Table, key: str, name: str | None, value: Json) -> bool:
    if key != TABLE and not table.holds(key):
        return False
    sheet = table.sheet(key)
    fields = (each for each in table.fields_of(sheet.kind) if each.name == name)
    return any(field.write(sheet.get(field)) == value for field in fields)
