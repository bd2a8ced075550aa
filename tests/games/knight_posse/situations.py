"""Tables at which each script starts, for the law of scripts."""

from rollers.games.knight_posse import GAME, data
from rollers.games.knight_posse.rules.edges import edges_of
from rollers.sheets import TABLE, Table
from tests.law import Situation

KNIGHTS = ("ada", "bo", "cy", "di")


class Scene:
    """Varied knights and a creature. Ada acts, and the last phone is the storyteller's."""

    def __init__(self, random, owners, ada=None):
        self.random, keys = random, KNIGHTS[: owners - 1]
        self.owners = [*([key] for key in keys), [TABLE, "foe"]]
        if random.random() < 0.3 or owners == 2:
            self.owners[random.randrange(owners - 1)].append(KNIGHTS[-1])
            keys = (*keys, KNIGHTS[-1])
        self.records = {key: {"kind": "knight", "values": self._knight(key)} for key in keys}
        self.comrade = random.choice(keys[1:])
        creature = {"name": "Gulp", "tier": "dragon", "health": random.choice((1, 2, 3, 6))}
        creature |= {"strength": "biting", "weakness": "sums", "slapped": random.random() < 0.25}
        self.records["foe"] = {"kind": "creature", "values": creature}
        spent = random.choice((0, 0, 1, 2, 3 * len(keys)))
        self.records[TABLE] = {"kind": TABLE, "values": {"spent": spent}}
        self.edit(
            "ada", dice=random.randint(1, 3), **({"knight": ada, "zombie": False} if ada else {})
        )

    def _knight(self, key):
        choice = self.random.choice
        return {
            "name": f"Sir {key.title()}",
            "knight": choice([*data.CLASSES]),
            "fact": "Hums",
            "health": choice((1, 2, 3, 3)),
            "dice": choice((0, 1, 2, 3, 3)),
            "loot": [{"name": "Grail", "use": "toasts"}] * choice((0, 1)),
            **{name: self.random.random() < 0.25 for name in ("zombie", "slapped", "called-rez")},
        }

    def edit(self, key, **values):
        self.records[key]["values"] |= values
        return self

    def anybody(self):
        return self.random.choice(("foe", self.comrade))

    def bonuses(self, first, second):
        def ticks(key):
            edges = edges_of(Table(GAME.sheets, self.records).maybe(key), ())
            return [each.id for each in edges if self.random.random() < 0.3]

        bonus = self.random.choice((0, 0, 0, -1, 9))
        return {"edges": ticks(first), "foe-edges": ticks(second), "bonus": bonus}

    def starts(self, action, **inputs):
        unsaid = ("edges", "foe-edges", "bonus", "foe-bonus")
        return Situation(action, inputs, self.records, self.owners, unsaid=unsaid)


def fight(random, owners):
    scene = Scene(random, owners)
    foe, attacked = scene.anybody(), random.random() < 0.3
    return scene.starts("fight", who="ada", foe=foe, attacked=attacked, **scene.bonuses("ada", foe))


def bullshit(random, owners):
    scene = Scene(random, owners)
    who, foe = random.choice((("ada", "foe"), ("ada", scene.comrade), ("", "ada")))
    return scene.starts("bullshit", who=who, foe=foe, **scene.bonuses(who, foe))


def rez(random, owners):
    kind = random.choice([*data.REZ_HEALTH])
    scene = Scene(random, owners, kind)
    return scene.edit(scene.comrade, health=0).starts(
        "rez", knight=kind, by="ada", ghost=scene.comrade
    )


def hydro_pump(random, owners):
    scene = Scene(random, owners, "blue-knight")
    foe, defends = scene.anybody(), random.random() < 0.7
    return scene.starts(
        "hydro-pump", by="ada", foe=foe, defends=defends, **scene.bonuses("ada", foe)
    )


def fire_spitty(random, owners):
    scene = Scene(random, owners, "red-knight")
    return scene.starts("fire-spitty", by="ada", target=scene.anybody())


def slap(random, owners):
    scene = Scene(random, owners, "pimp-knight")
    target = scene.anybody()
    return scene.edit(target, slapped=False).starts("slap", by="ada", target=target)


SITUATIONS = {
    "fight": fight,
    "bullshit": bullshit,
    "rez": rez,
    "hydro-pump": hydro_pump,
    "fire-spitty": fire_spitty,
    "dragon-fire": lambda *given: Scene(*given).starts("dragon-fire", dragon="foe", target="ada"),
    "slap": slap,
    "act": lambda *given: Scene(*given).starts("act", who="ada"),
}
