"""Playing a game from a test, through the commands that the page sends."""

import copy
import json
import random
from collections import Counter
from fractions import Fraction

from rollers import engine
from rollers.dice import Dice
from rollers.fields import ROW_ID
from rollers.frame import turns
from rollers.frame.moments import Moment

BLANK = {"seat": [], "open": None, "owed": [], "held": []}


def start_request(game, action, **inputs):
    """What the page sends for the first tap on a blank table."""
    command = {"do": "start", "place": "", "action": action, "inputs": inputs}
    return {"op": "play.turn", "game": game, "play": BLANK, "id": "1", "command": command}


def shares(weights):
    """Weights as exact chances, without the impossible ones."""
    total = sum(weights.values())
    return {name: Fraction(ways, total) for name, ways in weights.items() if ways}


class Play:
    """A table that keeps its sheets, its open roll and its owed steps. Inputs use `_` for `-`.

    All of it is JSON between commands, so each one follows a restart.
    """

    screen_seat = ""
    """The seat whose screen sends its commands. With none, they come from a rules page."""

    def __init__(self, game, *other_readings):
        self.game, self.records, self.commands, self.below = game, {}, 0, _no_fresh_dice
        self.play = copy.deepcopy(BLANK)
        if other_readings:
            self.edit("table", readings=list(other_readings))

    @property
    def moment(self):
        return Moment(self.game, self.records, self.play)

    @property
    def table(self):
        return self.moment.table()

    @property
    def offers(self):
        """The labels of all that is legal now, owed or not."""
        return [offer["label"] for offer, _ in self.legal()]

    @property
    def owed(self):
        """The titles of the steps that must still be done."""
        return [step["title"] for step in self.play["owed"] if not step.get("optional")]

    @property
    def told(self):
        """The newest result, as the page gets it."""
        return self.play["open"]["told"]

    def add(self, sheet_id, kind, **values):
        kept = self.records.get("table", {"values": {}})["values"] if sheet_id == "table" else {}
        readings = {"readings": kept["readings"]} if "readings" in kept else {}
        values = {"name": sheet_id.title(), **readings, **_dashed(values)}
        self.records[sheet_id] = {"kind": kind, "values": values}

    def edit(self, sheet_id, **values):
        self._apply({"sheet": sheet_id, "key": k, "after": v} for k, v in _dashed(values).items())

    def delete(self, sheet_id):
        removal = turns.remove(self.moment, sheet_id)
        self._apply(removal["changes"])
        self.play["owed"] = [s for s in self.play["owed"] if s["id"] not in removal["settles"]]

    def sit(self, *sheet_ids):
        self.play["seat"] = list(sheet_ids)

    def values(self, sheet_id):
        """A sheet's values as JSON, without the ids of its rows."""
        sheet = self.table.sheet(sheet_id)
        text = json.dumps(sheet.values.written(self.table.fields_of(sheet.kind)))
        return json.loads(text, object_hook=lambda o: {k: o[k] for k in o if k != ROW_ID.name})

    def roll(self, action, faces=(), /, **inputs):
        return self.send({"do": "start", "action": action, "inputs": _dashed(inputs)}, faces)

    def take(self, label, faces=(), /, **asked):
        """Take the one legal offer whose label holds `label`. `faces` are any further dice."""
        legal = self.legal()
        exact = [each for each in legal if label == each[0]["label"]]
        found = exact or [each for each in legal if label in each[0]["label"]]
        assert len(found) == 1, f"{label!r} in {self.offers}"
        ((offer, step),) = found
        assert set(_dashed(asked)) <= set(offer["asks"])
        return self.choose_offer(offer, step, faces, _dashed(asked))

    def choose_offer(self, offer, step, faces=(), inputs=None):
        if "sit" in offer:
            return self.sit(*dict.fromkeys([offer["sit"], *self.play["seat"]]))
        return self.send({"do": "choose", "offer": offer, "inputs": inputs or {}, **step}, faces)

    def legal(self):
        """Each legal offer, with what names its step in a command."""
        legal = turns.choices(self.moment)
        owed = [(each, {"step": step["id"]}) for step in legal["owed"] for each in step["offers"]]
        return [*owed, *((each, {}) for each in legal["offers"])]

    def send(self, command, faces=()):
        self.commands += 1
        self.before = copy.deepcopy((self.records, self.play))
        command |= {"place": "", "seat": self.screen_seat, "typed": " ".join(map(str, faces))}
        self.last, turn = self.turn(command, f"{self.commands:04}")
        turn = json.loads(json.dumps(turn))
        self._apply(turn["changes"])
        owed = [step for step in self.play["owed"] if step["id"] not in turn["settles"]]
        self.play |= {"open": turn["open"], "owed": owed + turn["owes"]}
        for die in turn["used"]:
            self.play["held"].remove(die)
        assert turn["choices"] == turns.choices(self.moment), "a restart would change the choices"
        return self.last.result

    def turn(self, command, stamp):
        return turns.take(self.moment, command, stamp, self.below)

    def undo(self):
        """Take back the last roll or choice."""
        self.records, self.play = self.before

    def _apply(self, changes):
        for change in changes:
            key, after = change["sheet"], change.get("after")
            if "after" not in change:
                self.records.get(key, {"values": {}})["values"].pop(change["key"], None)
            elif change["key"] is not None:
                record = self.records.setdefault(key, {"kind": "table", "values": {}})
                record["values"][change["key"]] = after
            elif after is None:
                del self.records[key]
            else:
                self.records[key] = after

    def odds(self, action, /, **inputs):
        return self._weigh(engine.odds, action, inputs)

    def plain_odds(self, action, /, **inputs):
        return self._weigh(engine.plain_odds, action, inputs)

    def assert_rolls_match_odds(self, action, /, runs=1500, **inputs):
        """Seeded runs of the roller land within four standard errors of its exact odds."""
        exact, below = self.odds(action, **inputs), random.Random(1).randrange
        action, table = engine.find_action(self.game, action), self.table
        seen = Counter(
            engine.roll(action, _dashed(inputs), Dice(below=below), table).result.outcome
            for _ in range(runs)
        )
        assert set(seen) <= set(exact)
        for name, chance in exact.items():
            error = float(chance * (1 - chance) / runs) ** 0.5
            assert abs(seen[name] / runs - chance) <= 4 * error, name

    def _weigh(self, method, action, inputs):
        action, table = engine.find_action(self.game, action), self.table
        return shares(method(action, engine.read_inputs(action, _dashed(inputs), table)[0], table))


def _dashed(values):
    return {name.replace("_", "-"): value for name, value in values.items()}


def _no_fresh_dice(sides):
    raise AssertionError(f"The test gives no face for a d{sides}.")
