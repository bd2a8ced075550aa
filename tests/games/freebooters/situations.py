"""Tables for the law of scripts."""

from rollers.games.freebooters.data import FORM_DICE, FORMS, MOMENTUM_DICE
from tests.law import Situation

NAMES = ("flint", "moth", "wren", "vex", "gale")


def conflict(random, owners):
    """Sometimes one phone has two fighters, and sometimes it begins in a later round."""
    ids = NAMES[: owners + (random.random() < 0.3)]
    readings = random.sample(["FB-1", "FB-7", "FB-10"], random.randint(0, 2))
    records = {"table": {"kind": "table", "values": {"readings": readings}}}
    for key in ids:
        values = {form: random.choice(FORM_DICE[: random.choice((2, 5))]) for form in FORMS}
        values |= {"momentum": random.choice(MOMENTUM_DICE), "roster": random.random() < 0.2}
        records[key] = {"kind": "character", "values": {"name": key.title(), **values}}
    fighters = [
        {"character": key, "first": first, "second": second}
        for key in ids
        for first, second in [random.sample([*FORMS], 2)]
    ]
    inputs = {"fighters": fighters, "round": random.choice((1, 1, 6))}
    return Situation("conflict", inputs, records, [ids[each::owners] for each in range(owners)])


SITUATIONS = {"conflict": conflict}
