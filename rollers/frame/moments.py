"""A game's table between two commands, and what the rules would refuse at it."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from rollers import engine
from rollers.fields import Json
from rollers.model import Game
from rollers.questions import Cue, Reply
from rollers.sheets import READINGS, TABLE, Record, Sitting, Table
from rollers.words import InputError, NotNow

if TYPE_CHECKING:
    from rollers.frame import messages


class Moment(NamedTuple):
    """`screen` is the seat whose play screen is asking, or "" for a rules page."""

    game: Game
    records: Mapping[str, Record]
    play: messages.Play
    screen: str = ""

    def table(self, stamp: str = "", settled: Collection[str] = ()) -> Table:
        """The table as a rule sees it, once the `settled` steps are off the queue."""
        steps = [step for step in self.play["owed"] if step["id"] not in settled]
        owed = {offer["action"] for step in steps for offer in step["offers"]}
        owed |= {s["stopped"]["action"] for s in steps if "stopped" in s and not s.get("optional")}
        cue = Cue(discreet=self.game.secret)
        sitting = Sitting(self.play["seat"], owed, stamp, False, self.screen, cue)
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
        screen = roll.get("seat", self.screen)
        moment = self._replace(records=ChainMap(earlier, records), screen=screen)
        return moment.table(stamp or roll["id"], self.steps_of(roll))

    def steps_of(self, roll: messages.OpenRoll) -> list[str]:
        return [step["id"] for step in self.play["owed"] if step["roll"] == roll["id"]]


def answered(table: Table, answers: Mapping[str, messages.Inputs]) -> Table:
    """The table for a script that starts with some of its questions already answered."""
    if not answers:
        return table
    cue = table.sitting.cue._replace(replies=[Reply(*each) for each in answers.items()])
    return table.at(table.sitting._replace(cue=cue))


def objection(game: Game, offer: messages.Offer, table: Table) -> str:
    """Why the rules would refuse to start this now, or ""."""
    # A screen often has the same tap in two places.
    key = repr((offer["action"], offer["sets"], offer["asks"], offer.get("answers")))
    if key not in table.objections:
        table.objections[key] = _objection(game, offer, table)
    return table.objections[key]


def _objection(game: Game, offer: messages.Offer, table: Table) -> str:
    try:
        action = engine.find_action(game, offer["action"])
        inputs, _ = engine.read_inputs(action, offer["sets"], table, asked=offer["asks"])
    except InputError as error:
        return error.on_a_form
    refusal = engine.refusal(action, inputs, answered(table, offer.get("answers", {})))
    # The answers to what it asks may mend any other fault.
    stands = refusal is not None and (isinstance(refusal, NotNow) or not offer["asks"])
    return refusal.on_a_form if refusal and stands else ""


def faces_of(roll: messages.OpenRoll) -> list[int]:
    return [die["face"] for die in roll["told"]["dice"]]
