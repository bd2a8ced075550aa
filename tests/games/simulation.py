"""Many evenings of a starter. Every roll is drawn from the exact results of a game's own action."""

import json
import random
from collections import defaultdict
from functools import cache
from itertools import accumulate

from rollers import engine
from rollers.chances import percent, weigh
from rollers.dice import Dice

EVENINGS = 2000


def rolls_of(game, action, read, sheets=None, **inputs):
    """What `read` can find in this action's result, and the running total of the ways to each."""
    action, table = engine.find_action(game, action), engine.set_table(game, sheets)
    raw = json.loads(json.dumps({name.replace("_", "-"): each for name, each in inputs.items()}))
    given = engine.read_inputs(action, raw, table)[0]
    return drawable(weigh(lambda dice: read(engine.run(action, given, dice, table).result)))


def drawable(weights):
    # Sorted, so that a seed does not depend on the order in which a rule throws its dice.
    answers = sorted(weights)
    return answers, [*accumulate(weights[each] for each in answers)]


class Luck(random.Random):
    def draw(self, rolls):
        answers, running = rolls
        return self.choices(answers, cum_weights=running)[0]


@cache
def characters(make):
    """Two hundred new characters, as a game deals them."""
    dice = Dice(below=random.Random(0).randrange)
    return [make(dice) for _ in range(200)]


def figures(evening, sizes):
    """A row for each thing that `evening(luck, size)` reports: how often it was so, or its mean."""
    seen = defaultdict(lambda: defaultdict(list))
    for size in sizes:
        luck = Luck(size)
        for _ in range(EVENINGS):
            for label, value in evening(luck, size).items():
                seen[label][size].append(value)
    return [(label, *map(_figure, by_size.values())) for label, by_size in seen.items()]


def _figure(values):
    if isinstance(values[0], bool):
        # No sample shows that a thing is certain, or impossible.
        return percent(min(max(sum(values), 1), len(values) - 1), len(values))
    return str(round(sum(values) / len(values)))
