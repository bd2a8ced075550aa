"""A table in play: which choices are legal now, and what a command does.

It is all a function of the sheets and the `Play` that the page sends. The page stores the answer.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollers import engine, telling
from rollers.dice import Dice, Held, read_faces, secure_below
from rollers.fields import Json
from rollers.model import Action, Game, Offer
from rollers.sheets import READINGS, TABLE, Change, Record, Sitting, Table
from rollers.sides import actor_of
from rollers.words import InputError, NotNow

if TYPE_CHECKING:
    from rollers import messages

# Each listed step is tried against the rules at every tap.
_MOST_STEPS_LISTED = 6


class Moment(NamedTuple):
    """A game's table between two commands."""

    game: Game
    records: Mapping[str, Record]
    play: messages.Play

    def table(self, stamp: str = "", settled: Collection[str] = ()) -> Table:
        """The table as a rule sees it, once the `settled` steps are off the queue."""
        steps = (step for step in self.play["owed"] if step["id"] not in settled)
        owed = {offer["action"] for step in steps for offer in step["offers"]}
        sitting = Sitting(self.play["seat"], owed, stamp, examples=False)
        return Table(self.game.sheets, self.records, sitting=sitting)

    def before(self, roll: messages.OpenRoll, stamp: str = "") -> Table:
        """The table without what the open roll did, and with the readings that it was thrown by."""
        readings: messages.Change = {"sheet": TABLE, "key": READINGS.name}
        readings["before"] = roll["readings"]
        earlier: dict[str, Json] = {}
        for change in (*roll["effect"], readings):
            key = change["sheet"]
            if key in self.records or key == TABLE:
                record = earlier.get(key) or self.records.get(key, {"kind": TABLE, "values": {}})
                values = {k: v for k, v in record["values"].items() if k != change["key"]}
                values |= {change["key"]: change["before"]} if "before" in change else {}
                earlier[key] = {"kind": record["kind"], "values": values}
        records: Json = self.records
        moment = self._replace(records=ChainMap(earlier, records))
        return moment.table(stamp or roll["id"], self.steps_of(roll))

    def steps_of(self, roll: messages.OpenRoll) -> list[str]:
        return [step["id"] for step in self.play["owed"] if step["roll"] == roll["id"]]


def choices(moment: Moment) -> messages.Choices:
    """The open roll's offers and the owed steps, less any that has stopped being legal."""
    game, roll, table = moment.game, moment.play["open"], moment.table()
    again = _read_again(moment, roll) if roll else None
    offers = []
    if roll and again:
        replays = _still_stands(again, roll, table)
        for offer in again.result.offers:
            if offer.action and not _is_legal(game, telling.offer(game, offer), table):
                continue
            # Once the faces cannot be read again, a step goes by the choices stored with it.
            if replays or (offer.action and not offer.owed):
                offers.append(offer)
    return _listed(moment, offers, table)


def take(
    moment: Moment,
    command: messages.Start | messages.Choose,
    stamp: str,
    below: Callable[[int], int] = secure_below,
) -> tuple[engine.Roll, messages.Turn]:
    """Carry out a command. `stamp` is its id, from which all that it makes takes its own."""
    if command["do"] == "start":
        action = engine.find_action(moment.game, command["action"])
        actor, inputs = actor_of(action.fields), command["inputs"]
        if actor and command.get("sheet", TABLE) != TABLE:
            inputs = inputs | {actor.name: command["sheet"]}
        order = _started(moment, action, inputs, stamp)
    else:
        order = _chosen(moment, command, stamp)
    typed, replayed = read_faces(command.get("typed", "")), order.replayed
    held = [Held(max(1, die["sides"]), die["face"], die["hand"]) for die in moment.play["held"]]
    faces = [*(_faces(replayed) if replayed else ()), *typed]
    dice = Dice(faces, real=bool(typed) or command.get("real", False), held=held, below=below)
    rolled = engine.roll(order.action, order.inputs, dice, order.table)

    reused = bool(dice.reused) or bool(replayed and replayed["reused"])
    roll = telling.open_roll(moment.game, rolled, order.table, reused=reused)
    roll["id"], roll["place"] = stamp, command["place"]
    roll["real"] = bool(typed) or bool(replayed and replayed["real"])
    owes = telling.steps(moment.game, rolled.result.offers, stamp)
    owed = [step for step in moment.play["owed"] if step["id"] not in order.settles] + owes
    later = moment._replace(play={**moment.play, "open": roll, "owed": owed})
    after = (rolled.result.table or order.table).at(later.table().sitting)
    return rolled, {
        "open": roll,
        "changes": _net(replayed["effect"] if replayed else (), rolled.changes),
        "owes": owes,
        "settles": list(order.settles),
        "thrown": [telling.held(die) for die in dice.fresh],
        "used": [telling.held(die) for die in dice.reused],
        "choices": _listed(later, rolled.result.offers, after),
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
        if _can_be_done(moment, step) and not _can_be_done(rest, step)
    ]
    return {
        "told": telling.deletion(moment.game, name, others, stranded),
        "settles": [step["id"] for step in stranded],
        "changes": [*_net((), others), {"sheet": key, "key": None, "after": None}],
    }


class _Order(NamedTuple):
    """One call of a rule, with the steps that it settles and the roll whose faces it keeps."""

    action: Action
    inputs: messages.Inputs
    table: Table
    settles: Sequence[str] = ()
    replayed: messages.OpenRoll | None = None


def _chosen(moment: Moment, command: messages.Choose, stamp: str) -> _Order:
    legal, offer, roll = choices(moment), command["offer"], moment.play["open"]
    steps = [step for step in legal["owed"] if step["id"] == command.get("step")]
    offered = [each for step in steps for each in step["offers"]]
    if offer not in (offered if "step" in command else legal["offers"]):
        raise NotNow("That choice has gone.")
    asked = {k: v for k, v in command.get("inputs", {}).items() if k in offer["asks"]}
    if roll and not offer["action"]:
        action = engine.find_action(moment.game, roll["action"])
        inputs = roll["inputs"] | offer["sets"] | asked
        return _Order(action, inputs, moment.before(roll, stamp), moment.steps_of(roll), roll)
    action, inputs = engine.find_action(moment.game, offer["action"]), offer["sets"] | asked
    return _started(moment, action, inputs, stamp, [step["id"] for step in steps])


def _started(
    moment: Moment, action: Action, raw: messages.Inputs, stamp: str, settles: Sequence[str] = ()
) -> _Order:
    """Doing just what a step asks settles it, even from another button."""
    if not settles and (table := moment.table()).owes(action.id):
        inputs = engine.read_inputs(action, raw, table)[0].written(action.fields)
        settles = [
            step["id"]
            for step in moment.play["owed"]
            for offer in step["offers"]
            if offer["action"] == action.id
            and all(k in offer["asks"] or inputs.get(k) == v for k, v in offer["sets"].items())
        ][:1]
    return _Order(action, raw, moment.table(stamp, settles), settles)


def _faces(roll: messages.OpenRoll) -> list[int]:
    return [die["face"] for die in roll["told"]["dice"]]


def _read_again(moment: Moment, roll: messages.OpenRoll) -> engine.Roll | None:
    """The open roll, from today's sheets; None if an edit since has made it another roll."""
    try:
        action = engine.find_action(moment.game, roll["action"])
        if action.slow:
            return None
        again = engine.roll(
            action, roll["inputs"], Dice(_faces(roll), real=True), moment.before(roll)
        )
    except InputError:
        return None
    return again if again.result.outcome == roll["outcome"] else None


def _still_stands(again: engine.Roll, roll: messages.OpenRoll, table: Table) -> bool:
    """Whether the sheets still hold what the roll wrote, so that a replay may write it anew."""
    written = {(each.sheet, each.key): each.after for each in again.changes if each.key}
    if written.keys() != {(each["sheet"], each["key"]) for each in roll["effect"]}:
        return False
    for (key, name), after in written.items():
        sheet = table.sheet(key)
        field = next(each for each in table.fields_of(sheet.kind) if each.name == name)
        if field.write(sheet.get(field)) != after:
            return False
    return True


def objection(game: Game, offer: messages.Offer, table: Table) -> str:
    """Why the rules would refuse to start this now, or ""."""
    try:
        action = engine.find_action(game, offer["action"])
        inputs, _ = engine.read_inputs(action, offer["sets"], table, asked=offer["asks"])
    except InputError as error:
        return error.on_a_form
    refusal = engine.refusal(action, inputs, table)
    # The answers to what it asks may mend any other fault.
    stands = refusal is not None and (isinstance(refusal, NotNow) or not offer["asks"])
    return refusal.on_a_form if refusal and stands else ""


def _is_legal(game: Game, offer: messages.Offer, table: Table) -> bool:
    return not objection(game, offer, table)


def _can_be_done(moment: Moment, step: messages.Step) -> bool:
    return any(_is_legal(moment.game, offer, moment.table()) for offer in step["offers"])


def _listed(moment: Moment, offers: Sequence[Offer], table: Table) -> messages.Choices:
    """The open roll's own steps come first, and are settled within it while they can be."""
    game, roll, owed = moment.game, moment.play["open"], moment.play["owed"]
    own = moment.steps_of(roll) if roll else []
    queue = sorted(owed, key=lambda step: step["id"] not in own)[: len(own) + _MOST_STEPS_LISTED]

    titles = {step["title"] for step in owed if step["id"] in own}

    def legal(step: messages.Step) -> list[messages.Offer]:
        live = [each for each in offers if each.owed and each.group == step["title"]]
        if live and step["id"] in own:
            return [telling.offer(game, each) for each in live]
        return [each for each in step["offers"] if _is_legal(game, each, table)]

    return {
        "offers": [
            telling.offer(game, each) for each in offers if not (each.owed and each.group in titles)
        ],
        "owed": [{**step, "offers": legal(step)} for step in queue],
        "waiting": len(owed) - len(queue),
    }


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
