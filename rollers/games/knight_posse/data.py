"""The game's numbers, classes and creatures."""

from typing import NamedTuple

SIDES = 6
CRIT_FACE = 6
HIT_DAMAGE = 1
CRIT_DAMAGE = 2

KNIGHT_HEALTH = 3
DICE_EACH = 3
DICE_BACK = 1
ACTIONS_EACH = 3
SCENES_IN_ACT = 3
ACTS_IN_STORY = 3

EDGE = 1
"""What a class bonus, a Fact, a piece of Loot, a slap or a creature's strength adds."""

ZOMBIE_BONUS = 2


class Feature(NamedTuple):
    """One of a class's three lines. `covers` follows "+1 to" or "−1 to"; a skill just says it."""

    name: str
    covers: str


class KnightClass(NamedTuple):
    id: str
    name: str
    bonus: Feature
    skill: Feature
    penalty: Feature


PALADIN = KnightClass(
    "paladin",
    "Paladin",
    Feature("Holy", "fighting zombies or demons"),
    Feature("Healy", "raise (Rez) a dead knight"),
    Feature("Honorable", "dealing with princesses"),
)
RED_KNIGHT = KnightClass(
    "red-knight",
    "Red Knight",
    Feature("Speedy", "doing things fast"),
    Feature("Fire-spitty", "spit fire that cannot be dodged"),
    Feature("Yo Momma!", "taking insults from other knights"),
)
BLACK_KNIGHT = KnightClass(
    "black-knight",
    "Black Knight",
    Feature("Hardcore", "wrecking things"),
    Feature("Zombies!", "raise a dead knight as a Zombie"),
    Feature("Hardhead", "resisting a dumb idea"),
)
BLUE_KNIGHT = KnightClass(
    "blue-knight",
    "Blue Knight",
    Feature("Wet", "swimming, diving or fighting in water"),
    Feature("Hydro Pump", "hose a foe flat, so that it loses a die"),
    Feature("Nerd", "flirting"),
)
PIMP_KNIGHT = KnightClass(
    "pimp-knight",
    "Pimp Knight",
    Feature("Pimp", "winning hearts"),
    Feature("Bitchslap", "slap anybody, who gets +1"),
    Feature("Fancy", "fighting"),
)
CLASSES = {each.id: each for each in (PALADIN, RED_KNIGHT, BLACK_KNIGHT, BLUE_KNIGHT, PIMP_KNIGHT)}

REZ_HEALTH = {PALADIN.id: (1, 1, 2, 2, 3, 3), BLACK_KNIGHT.id: (1, 1, 1, 2, 2, 2)}
"""The Health that each face brings a knight back with."""

DISPUTED_FACE = 3
DISPUTED_HEALTH = 2
"""The face in both of the Black Knight's bands, and what the other reading makes of it (KP-3)."""


class Tier(NamedTuple):
    id: str
    name: str
    health: int
    has_strength: bool
    has_weakness: bool


FODDER = Tier("fodder", "Cannon Fodder", 1, has_strength=False, has_weakness=False)
ELITE = Tier("elite", "Elite Dude", 3, has_strength=True, has_weakness=False)
BOSS = Tier("boss", "Boss Guy", 5, has_strength=True, has_weakness=True)
DRAGON = Tier("dragon", "Dragon", 6, has_strength=True, has_weakness=False)
TIERS = {each.id: each for each in (FODDER, ELITE, BOSS, DRAGON)}


class Creature(NamedTuple):
    id: str
    name: str
    tier: Tier
    strength: str = ""
    weakness: str = ""


CREATURES = (
    Creature("goblin", "Goblin", FODDER),
    Creature("zombie", "Zombie", FODDER),
    Creature("kobold", "Kobold", FODDER),
    Creature("giant-bat", "Giant bat", FODDER),
    Creature("orc", "Orc", ELITE, "wrecking things"),
    Creature("skeleton", "Skeleton", ELITE, "not dying"),
    Creature("ogre", "Ogre", BOSS, "clubbing things", "thinking harder than a sheep"),
    Creature("dragon", "Dragon", DRAGON, "wrecking things"),
)
