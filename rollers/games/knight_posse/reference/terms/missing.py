"""What players look for and the text lacks."""

from rollers.reference import term

MISSING = (
    term(
        "tie-in-a-fight",
        "Tie in a fight",
        "The text has no rule for it. We say nobody is hurt and both dice are spent; "
        "a tied Bullshit call is rolled again for free.",
        "dice#ties",
        "tie, tied roll, draw, same number, equal rolls, both rolled the same, who wins ties",
        missing=True,
    ),
    term(
        "out-of-dice",
        "Out of dice",
        "The text has no rule for it. We say you cannot start a roll, "
        "and count as 0 plus bonuses when opposed.",
        "dice#no-dice",
        "no dice left, zero dice, ran out of dice, empty pool, exhausted",
        missing=True,
    ),
    term(
        "healing",
        "Healing",
        "The text has none: only a Rez gives Health back.",
        "death#health",
        "heal, cure, potion, first aid, regain health, recover hp, regenerate",
        missing=True,
    ),
    term(
        "initiative",
        "Initiative",
        "The text has no turn order. Take your three actions whenever you like.",
        "index#missing",
        "who goes first, turn order, whose turn, init, surprise",
        missing=True,
    ),
    term(
        "weapons-and-armour",
        "Weapons and armour",
        "The text has no rules for gear, range or money. Only Loot gives a bonus.",
        "index#missing",
        "armor, AC, sword, shield, equipment, inventory, gold, shop, range, movement, horse",
        missing=True,
    ),
    term(
        "experience",
        "Experience",
        "The text has no experience or levels. Knights improve only by winning Loot.",
        "index#missing",
        "XP, level up, levelling, leveling, advancement, progression",
        missing=True,
    ),
    term(
        "skill-checks",
        "Skill checks",
        "The text has no difficulty numbers, and a 1 is nothing special. "
        "A deed works unless it is fought or called.",
        "index#missing",
        "DC, difficulty, target number, ability check, saving throw, fumble, rolled a 1, nat 1",
        missing=True,
    ),
)
