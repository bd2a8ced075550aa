"""Tables at which each script is checked against the law."""

from tests.law import Situation

NAMES = ("soot", "rivet", "ash")
# Nobody else hears which dice a player answers a call with.
UNSAID = ("pool", "specialised")


def party(random, owners):
    """The DM, and a phone for each character. The first two always take part."""
    ids = NAMES[: max(2, owners - 1)]
    records = {"table": {"kind": "table", "values": {"bank": random.randrange(4)}}}
    for key in ids:
        values = {
            "name": key.title(),
            "luck": random.choice((0, 1, 3)),
            "level": random.randrange(4),
        }
        values |= {"brainz": random.randint(1, 3), "brawnz": random.randint(3, 4)}
        values |= {"brawnz-lost": random.randrange(2)}
        records[key] = {"kind": "character", "values": values}
    phones = [[key] for key in ids] + [["table"]]
    return records, phones if owners > 2 else [phones[0], ["table", ids[1]]]


def dice(random):
    return {"pool": random.randint(1, 2), "specialised": random.random() < 0.3}


def situation(action, inputs):
    return lambda random, owners: Situation(
        action, inputs(random), *party(random, owners), unsaid=UNSAID
    )


def challenge(random):
    who = random.choice(("soot", "soot", ""))
    terms = {"needed": random.randint(1, 5), "static": random.randrange(2), "cap": 3}
    return {"who": who, **terms, **dice(random)}


def dms_dice(random):
    return {"bank-dice": int(random.random() < 0.3), "dm-specialised": random.random() < 0.5}


def level_up(random, owners):
    """It has one side, so only restarts, undos and changes of seat can upset it."""
    records, phones = party(random, owners)
    return Situation("level-up", {"who": "soot"}, records, [[key for ids in phones for key in ids]])


SITUATIONS = {
    "challenge": situation("challenge", challenge),
    "contest": situation("contest", lambda r: {"who": "soot", **dice(r), **dms_dice(r)}),
    "dm": situation("dm", lambda r: {"cap": r.randint(1, 3), **dms_dice(r)}),
    "rival": situation("rival", lambda r: {"rival": "rivet", "cap": 2, **dice(r)}),
    "help": situation("help", lambda r: {"who": "rivet", **dice(r)}),
    "reckoning": situation("reckoning", lambda r: {}),
    "level-up": level_up,
}
