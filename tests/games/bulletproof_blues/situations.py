"""Tables at which to try the law of scripts: a GM with foes, and one to three heroes."""

from tests.law import Situation

ATTRIBUTES = ("brawn", "agility", "reason", "willpower", "prowess", "accuracy")


def fighter(random, name, kind):
    values = {each: random.randint(1, 9) for each in ATTRIBUTES}
    values |= {"name": name, "endurance": random.randint(3, 12), "damage": random.randrange(3)}
    values |= {"protection": random.randrange(5), "powers": random.choice(["", "Blast:7:range"])}
    points = {"plot-points": random.choice((0, 1, 2))} if kind == "character" else {}
    return {"kind": kind, "values": values | points}


def table(random, owners):
    heroes = ["ada", "bo", "cy"][: owners - 1]
    records = {key: fighter(random, key.title(), "character") for key in heroes}
    records |= {key: fighter(random, key.title(), "gmc") for key in ("hale", "pike")}
    return records, [*([key] for key in heroes), ["table", "hale", "pike"]]


def extras(random):
    return {
        "bonus": random.choice((0, 0, -2, 3)),
        "defense-bonus": random.choice((0, 0, 2)),
        "expertise": random.random() < 0.2,
        "take": random.choice(("", "", "", "average")),
    }


def attack(random, owners):
    records, phones = table(random, owners)
    who, defender = random.sample([*records], 2)
    inputs = {"who": who, "defender": defender, "using": random.choice(("prowess", "accuracy"))}
    inputs |= {"defends-with": random.choice(ATTRIBUTES), "damage-rating": random.choice(("", 7))}
    return Situation("attack", inputs | extras(random), records, phones)


def task(random, owners):
    records, phones = table(random, owners)
    inputs = {"who": random.choice([*records]), "using": random.choice(ATTRIBUTES)}
    inputs |= random.choice([{"difficulty": 9}, {"difficulty": 15}, {"against": 4}])
    return Situation("task", inputs | extras(random), records, phones)


SITUATIONS = {"attack": attack, "task": task}
