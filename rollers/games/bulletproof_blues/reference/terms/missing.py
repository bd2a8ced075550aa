"""What players look for and the text lacks."""

from rollers.reference import term

TERMS = (
    term(
        "turn-order",
        "Turn order",
        "Not in this text. The introduction speaks of rounds, but not of who acts when or how "
        "much.",
        "combat#not-covered",
        "initiative, who goes first, surprise, actions per turn, action economy, round length",
        missing=True,
    ),
    term(
        "healing",
        "Healing and death",
        "Not in this text. It says when you are out of the fight, but not how you recover or die.",
        "combat#not-covered",
        "heal, rest, recovery, first aid, regeneration, dying, death saves",
        missing=True,
    ),
    term(
        "maneuvers",
        "Combat maneuvers",
        "Not in this text. The GM sets a bonus or a difficulty for them.",
        "combat#not-covered",
        "manoeuvres, grapple, grab, knockback, disarm, stun, conditions, falling, "
        "teamwork, help, assist",
        missing=True,
    ),
    term(
        "equipment",
        "Weapons and equipment",
        "Not in this text. The GM sets each damage rating and protection value.",
        "combat#not-covered",
        "gear, items, weapon list, vehicles, money, prices",
        missing=True,
    ),
    term(
        "character-creation",
        "Character creation",
        "Not in this text. Characters are bought with character points, but it gives no budget or"
        " prices.",
        "characters#not-covered",
        "chargen, make a character, build a hero, starting points, classes, origins",
        missing=True,
    ),
    term(
        "power-list",
        "Lists of powers and skills",
        "Not in this text. It names only Flight, Super-running, Teleport and (Element) Mastery.",
        "characters#not-covered",
        "superpowers, powers, skills, spells, magic, telepathy, invisibility",
        missing=True,
    ),
    term(
        "advancement",
        "Advancement",
        "Not in this text. The introduction does not say how characters improve.",
        "characters#not-covered",
        "XP, experience, level up, leveling, levelling",
        missing=True,
    ),
    term(
        "natural-movement",
        "Running, swimming and jumping",
        "Not in this text. Without a power they depend on Agility and Brawn, as the Movement "
        "chapter explains.",
        "benchmarks#natural-movement",
        "swim, jump, leap, climb, natural movement, on foot",
        missing=True,
    ),
)
