"""What players look for and the text lacks."""

from rollers.reference import term

MISSING = (
    term(
        "tie-in-a-fight",
        "Tie in a fight",
        "{{KP-1: Nobody is hurt, and both dice are spent. "
        "A tied Bullshit call is rolled again for free}}.",
        "dice#ties",
        "tie, tied roll, draw, same number, equal rolls, both rolled the same, who wins ties",
        missing=True,
    ),
    term(
        "out-of-dice",
        "Out of dice",
        "{{KP-5: You cannot start a roll, and count as 0 plus bonuses when opposed}}.",
        "dice#no-dice",
        "no dice left, zero dice, ran out of dice, empty pool, exhausted",
        missing=True,
    ),
    term(
        "healing",
        "Healing",
        "{{KP-28: Only a Rez gives Health back}}.",
        "death#health",
        "heal, cure, potion, first aid, regain health, recover hp, regenerate",
        missing=True,
    ),
    term(
        "initiative",
        "Initiative",
        "There is no turn order. Take your three actions whenever you like.",
        "index#missing",
        "who goes first, turn order, whose turn, init, surprise",
        missing=True,
    ),
    term(
        "weapons-and-armour",
        "Weapons and armour",
        "Gear, range and money are just for show. "
        "Bonuses come from your class, your Fact, Loot and a slap.",
        "index#missing",
        "armor, AC, sword, shield, equipment, inventory, gold, shop, range, movement, horse",
        missing=True,
    ),
    term(
        "experience",
        "Experience",
        "There are no levels. Knights improve only by winning Loot.",
        "index#missing",
        "XP, level up, levelling, leveling, advancement, progression",
        missing=True,
    ),
    term(
        "skill-checks",
        "Skill checks",
        "There are no difficulty numbers, and a 1 is nothing special. "
        "{{KP-20: A deed works unless it is fought or called}}.",
        "index#missing",
        "DC, difficulty, target number, ability check, saving throw, fumble, rolled a 1, nat 1",
        missing=True,
    ),
)
