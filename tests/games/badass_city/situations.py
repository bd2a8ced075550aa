"""Tables at which each script starts, for the law."""

from rollers.games.badass_city import data
from tests.law import Situation

NAMES = ("gravel", "neon", "ash", "bolt")
STATS = ("hard", "slick", "cool", "fucked-up")
SECRET_PARTS = ("own-styles", "own-swag", "objects", "modifier")
# Most Moves change no sheet, so these come up more often.
BITING = ("bring-the-pain", "blow-smoke", "take-it-too-far", "pull-some-crazy-shit", "save-face")


def a_move(random):
    return random.choice([*BITING, *BITING, *data.MOVE_BY_ID])


def badass(random, key):
    kinds = ("boast", "rumor", "bargain")
    values = {
        "name": key.title(),
        "score": random.randint(-2, 6),
        "support": random.choice((-1, 0, 1, 1, 2, 5)),
        "harm": random.randint(0, 5),
        "styles": [{"bonus": random.choice((1, -1)), "move": a_move(random)} for _ in range(4)],
        "swag": [{"name": "brick", "tags": ["hard"]}],
        "ledger": [{"kind": kind, "number": random.randint(1, 10)} for kind in kinds],
    }
    spread = dict(zip(STATS, random.sample(data.DICE, 4), strict=True))
    return {"kind": "badass", "values": values | spread}


def situation(action, inputs):
    """The last phone may run an NPC as well."""

    def situate(random, owners):
        phones = [[key] for key in NAMES[:owners]]
        phones[-1] += ["npc"] * random.randrange(2)
        ids = [key for phone in phones for key in phone]
        records = {key: badass(random, key) for key in ids}
        shared = {"audience": random.random() < 0.9, "day": 11}
        records["table"] = {"kind": "table", "values": shared}
        random.shuffle(ids)
        return Situation(action, inputs(random, ids, records), records, phones, unsaid=SECRET_PARTS)

    return situate


def move(random, ids, records):
    return {"who": ids[0], "move": a_move(random), "objects": random.randrange(2)}


def effects(random, ids, records):
    return {"who": ids[0], "move": a_move(random), "success": random.random() < 0.8}


def simultaneous(random, ids, records):
    movers = ids[: random.randint(2, len(ids))]
    return {"moves": [{"badass": e, "move": a_move(random), "bonus": 1} for e in movers]}


def harm(random, ids, records):
    return {"who": ids[0], "blocks": random.random() < 0.5}


def audience(random, ids, records):
    event = random.choice(("fool", "fool", "rattle", "distract", "shock", "support", "submission"))
    further = ids[2:] * (event == "shock")
    return {"who": ids[0], "event": event, "against": ids[1], "opponents": further}


def settle(random, ids, records):
    records[ids[1]]["values"]["support"] = random.randint(1, 3)
    row, ending = random.choice([*[(1, "taunted"), (2, "taunted")] * 3, (3, "written-off")])
    return {"who": ids[0], "entry": f"{ids[0]}-{row}", "ending": ending, "against": ids[1]}


def call_out(random, ids, records):
    entry = random.choice((f"{ids[1]}-1", f"{ids[0]}-2", f"{ids[1]}-3"))
    return {"who": ids[0], "against": ids[1], "entry": entry, "result": "called"}


def challenge(random, ids, records):
    kind = random.choice(("wager", "contest", "contest", "deathmatch"))
    terms = {"kind": kind, "stake": random.randint(1, 4), "others": ids[2:] * (kind == "contest")}
    return {"who": ids[0], "against": ids[1], **terms}


SITUATIONS = {
    action: situation(action, inputs)
    for inputs in (move, effects, simultaneous, harm, audience, settle, call_out, challenge)
    for action in [inputs.__name__.replace("_", "-")]
}
