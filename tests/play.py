"""Playing a game from a test, the way the page does: sheets, rolls and offers."""

import copy
import random
from collections import Counter
from fractions import Fraction

from rollers import engine
from rollers.dice import Dice


def shares(weights):
    """Weights as exact chances, without the impossible ones."""
    total = sum(weights.values())
    return {name: Fraction(ways, total) for name, ways in weights.items() if ways}


class Play:
    """A table that keeps its sheets between rolls. Inputs use `_` for `-`."""

    def __init__(self, game, *other_readings):
        self.game, self.readings, self.records = game, other_readings, {}

    @property
    def table(self):
        return engine.set_table(self.game, self.records, self.readings)

    def add(self, sheet_id, kind, **values):
        values = {"name": sheet_id.title(), **_dashed(values)}
        self.records[sheet_id] = {"kind": kind, "values": values}

    def values(self, sheet_id):
        sheet = self.table.sheet(sheet_id)
        return sheet.values.written(self.table.fields_of(sheet.kind))

    def roll(self, action, faces=(), /, **inputs):
        self.before = copy.deepcopy(self.records)
        action = engine.find_action(self.game, action)
        self.last = engine.roll(action, _dashed(inputs), Dice(faces, real=True), self.table)
        for change in self.last.changes:
            if change.key is None:
                self.records[change.sheet] = copy.deepcopy(change.after)
            else:
                self.records[change.sheet]["values"][change.key] = change.after
        return self.last.result

    def take(self, label, faces=(), /, **asked):
        """Take the one offer whose label holds `label`. `faces` are any further dice."""
        (offer,) = [each for each in self.last.result.offers if label in each.label]
        assert set(_dashed(asked)) <= {field.name for field in offer.asks}
        inputs = {each.name: each.write(value) for each, value in offer.sets.items()}
        inputs |= _dashed(asked)
        if offer.action:
            return self.roll(offer.action, faces, **inputs)
        assert offer.throws or not faces
        self.records, last = self.before, self.last
        inputs = last.inputs.written(last.action.fields) | inputs
        return self.roll(last.action.id, [*(die.face for die in last.dice), *faces], **inputs)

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
