"""What players look for and the text lacks."""

from rollers.games.bulletproof_blues.terms.listing import listing
from rollers.reference import Term

TERMS = (
    Term(
        "turn-order",
        "Turn order",
        "Not in this text. The introduction speaks of rounds, but not of who acts when or how "
        "much.",
        "combat#not-covered",
        aliases=listing(
            "initiative, who goes first, surprise, actions per turn, action economy, round length"
        ),
        missing=True,
    ),
    Term(
        "healing",
        "Healing and death",
        "Not in this text. It says when you are out of the fight, but not how you recover or die.",
        "combat#not-covered",
        aliases=listing("heal, rest, recovery, first aid, regeneration, dying, death saves"),
        missing=True,
    ),
    Term(
        "maneuvers",
        "Combat maneuvers",
        "Not in this text. The GM sets a bonus or a difficulty for them.",
        "combat#not-covered",
        aliases=listing(
            "manoeuvres, grapple, grab, knockback, disarm, stun, conditions, falling, "
            "teamwork, help, assist"
        ),
        missing=True,
    ),
    Term(
        "equipment",
        "Weapons and equipment",
        "Not in this text. The GM sets each damage rating and protection value.",
        "combat#not-covered",
        aliases=listing("gear, items, weapon list, vehicles, money, prices"),
        missing=True,
    ),
    Term(
        "character-creation",
        "Character creation",
        "Not in this text. Characters are bought with character points, but it gives no budget or"
        " prices.",
        "characters#not-covered",
        aliases=listing(
            "chargen, make a character, build a hero, starting points, classes, origins"
        ),
        missing=True,
    ),
    Term(
        "power-list",
        "Lists of powers and skills",
        "Not in this text. It names only Flight, Super-running, Teleport and (Element) Mastery.",
        "characters#not-covered",
        aliases=listing("superpowers, powers, skills, spells, magic, telepathy, invisibility"),
        missing=True,
    ),
    Term(
        "advancement",
        "Advancement",
        "Not in this text. The introduction does not say how characters improve.",
        "characters#not-covered",
        aliases=listing("XP, experience, level up, leveling, levelling"),
        missing=True,
    ),
    Term(
        "natural-movement",
        "Running, swimming and jumping",
        "Not in this text. Without a power they depend on Agility and Brawn, as the Movement "
        "chapter explains.",
        "benchmarks#natural-movement",
        aliases=listing("swim, jump, leap, climb, natural movement, on foot"),
        missing=True,
    ),
)
