"""Terms for task rolls, plot points and combat."""

from rollers.games.bulletproof_blues.terms.listing import listing
from rollers.reference import Term

TERMS = (
    Term(
        "task-roll",
        "Task roll",
        "Roll 2d6, then add your rank in the attribute that fits, and any bonuses. Reach the "
        "difficulty to succeed.",
        "tasks#task-roll",
        spellings=listing("task roll, task rolls"),
        aliases=listing(
            "check, skill check, ability check, test, saving throw, how do I roll, what"
            " dice, core mechanic, basic roll, rolling dice"
        ),
    ),
    Term(
        "success",
        "Success",
        "Your total is at least the difficulty, so a tie succeeds. A double 1 or a double 6 is "
        "nothing special.",
        "tasks#success",
        aliases=listing(
            "pass, fail, failure, tie, ties, meet or beat, margin, natural 2, natural "
            "12, snake eyes, boxcars, doubles, fumble, botch, automatic success"
        ),
    ),
    Term(
        "task-difficulty",
        "Task difficulty",
        "The total that a task roll has to reach. The GM sets it, most often at 12.",
        "tasks#difficulty",
        spellings=listing("task difficulty"),
        aliases=listing("DC, difficulty class, target number, TN, what do I need to roll"),
    ),
    Term(
        "unopposed",
        "Task difficulty, unopposed",
        "With nobody resisting: 9 is routine, 12 challenging, 15 demanding, 18 frustrating and 21"
        " nigh-impossible.",
        "tasks#difficulty",
        spellings=listing("unopposed"),
        aliases=listing(
            "DC, easy task, medium task, hard task, very hard, impossible, how hard is "
            "it, difficulty ladder, set a difficulty"
        ),
    ),
    Term(
        "opposed",
        "Task difficulty, opposed",
        "When somebody resists, the difficulty is 8 plus their rank in the attribute that fits. "
        "They do not roll.",
        "tasks#opposed",
        spellings=listing("opposed"),
        aliases=listing(
            "contest, contested roll, opposed roll, versus, vs, resist, resistance, "
            "defender, passive score"
        ),
    ),
    Term(
        "task-roll-bonus",
        "Task roll bonus",
        "Goes on top of your attribute when you roll. In combat it is called an attack bonus.",
        "tasks#bonuses",
        spellings=listing("task roll bonus"),
        aliases=listing("modifier, mod, buff, penalty, plus to roll"),
    ),
    Term(
        "difficulty-modifier",
        "Difficulty modifier",
        "Raises the difficulty of a task. In combat it is called a defense bonus.",
        "tasks#bonuses",
        spellings=listing("difficulty modifier"),
        aliases=listing("disadvantage, circumstance, make it harder"),
    ),
    Term(
        "extreme-success",
        "Extreme success",
        "Beating the difficulty by 3 or more. In our reading, it takes expertise.",
        "tasks#extreme-success",
        spellings=listing("extreme success"),
        aliases=listing(
            "crit, critical, critical hit, critical success, nat 20, great success, "
            "degrees of success, raise"
        ),
    ),
    Term(
        "expertise",
        "Expertise",
        "A field in which a character is outstanding. It makes an extreme success possible there.",
        "tasks#extreme-success",
        spellings=listing("expertise, Expertise"),
        aliases=listing(
            "expert, specialty, speciality, specialization, specialisation, proficiency, mastery"
        ),
    ),
    Term(
        "take-the-average",
        "Take the average",
        "Count the dice as 7 instead of rolling. Sometimes allowed when you are free of pressure.",
        "tasks#taking",
        spellings=listing("take the average, Take the average"),
        aliases=listing("take 10, take ten, take 7, passive check, skip the roll, without rolling"),
    ),
    Term(
        "take-the-max",
        "Take the max",
        "Count the dice as 12 instead of rolling. Sometimes allowed when you are free of pressure.",
        "tasks#taking",
        spellings=listing("take the max, Take the max"),
        aliases=listing("take 20, take twenty, take 12, maximum, take your time, keep trying"),
    ),
    Term(
        "chances",
        "Chance of success",
        "A table of the odds for each rank against each named difficulty. Rank 5 passes a "
        "challenging task 58% of the time.",
        "tasks#chances",
        aliases=listing(
            "odds, probability, percent, likelihood, task resolution probability, what "
            "are my chances"
        ),
    ),
    Term(
        "plot-point",
        "Plot point",
        "You start a session with one. Spend it to change the world, get a skill bonus or get an "
        "edge in combat.",
        "plot-points#spending",
        spellings=listing("plot point, plot points"),
        aliases=listing(
            "PP, hero points, fate points, luck, inspiration, bennies, karma, action "
            "points, story points, metacurrency, reroll"
        ),
    ),
    Term(
        "gaining-plot-points",
        "Gaining plot points",
        "Earn one for entertaining play, for serious trouble from a complication, or when the GM "
        "overrides a roll against the characters.",
        "plot-points#gaining",
        aliases=listing("earn, award, reward, get more points, compel, GM fiat, fudge"),
    ),
    Term(
        "complication",
        "Complication",
        "Something about your character that can cause trouble. When the trouble is serious, you "
        "gain a plot point.",
        "plot-points#gaining",
        spellings=listing("complication, complications"),
        aliases=listing("flaw, weakness, hindrance, drawback, vulnerability"),
    ),
    Term(
        "attack",
        "Attack",
        "An opposed task roll. Prowess is for close combat and Accuracy for range; the difficulty"
        " is 8 plus the defender’s rank.",
        "combat#attacks",
        aliases=listing(
            "to hit, attack roll, fight, combat, punch, shoot, dodge, parry, block, "
            "armor class, AC, defend"
        ),
    ),
    Term(
        "attack-bonus",
        "Attack bonus",
        "A task roll bonus in combat: it adds to the attacker’s roll.",
        "combat#combat-bonuses",
        spellings=listing("attack bonus"),
        aliases=listing("to-hit bonus, attack modifier"),
    ),
    Term(
        "defense-bonus",
        "Defense bonus",
        "A difficulty modifier in combat: it adds to the number that the attacker needs.",
        "combat#combat-bonuses",
        spellings=listing("defense bonus"),
        aliases=listing("defence bonus, cover, harder to hit"),
    ),
    Term(
        "damage",
        "Damage",
        "The part of a damage rating that gets past the target’s protection value. In our "
        "reading, it comes off Endurance.",
        "combat#damage",
        aliases=listing("dmg, harm, hurt, wounds, injury, how much damage, damage roll"),
    ),
    Term(
        "damage-rating",
        "Damage rating",
        "The most damage that a weapon or power can deal, before protection.",
        "combat#damage",
        spellings=listing("damage rating, DR"),
        aliases=listing("weapon damage, attack strength"),
    ),
    Term(
        "protection-value",
        "Protection value",
        "How much a power or protective gear takes off the damage of an attack.",
        "combat#damage",
        spellings=listing("protection value, PV"),
        aliases=listing(
            "armor, armour, soak, damage reduction, damage resistance, toughness, "
            "invulnerability, shield"
        ),
    ),
    Term(
        "out-of-the-fight",
        "Out of the fight",
        "A character who has taken as much damage as their Endurance can fight no longer.",
        "combat#out-of-the-fight",
        spellings=listing("out of the fight"),
        aliases=listing("0 hp, zero Endurance, knocked out, KO, unconscious, down, defeated"),
    ),
)
