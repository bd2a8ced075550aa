"""Terms for task rolls, plot points and combat."""

from rollers.reference import term

TERMS = (
    term(
        "task-roll",
        "Task roll",
        "Roll 2d6, then add your rank in the attribute that fits, and any bonuses. Reach the "
        "difficulty, usually 12, to succeed.",
        "tasks#task-roll",
        "check, skill check, ability check, test, saving throw, how do I roll, what"
        " dice, core mechanic, basic roll, rolling dice",
        spellings="task roll, task rolls",
    ),
    term(
        "success",
        "Success",
        "Your total is at least the difficulty, so a tie succeeds. {{BB-3: Doubles are nothing "
        "special.}}",
        "tasks#success",
        "pass, fail, failure, tie, ties, meet or beat, margin, natural 2, natural "
        "12, snake eyes, boxcars, doubles, fumble, botch, automatic success",
    ),
    term(
        "task-difficulty",
        "Task difficulty",
        "The total that a task roll has to reach. The GM sets it, most often at 12.",
        "tasks#difficulty",
        "DC, difficulty class, target number, TN, what do I need to roll",
        spellings="task difficulty",
    ),
    term(
        "unopposed",
        "Task difficulty, unopposed",
        "With nobody resisting: 9 is routine, 12 challenging, 15 demanding, 18 frustrating and 21"
        " nigh-impossible.",
        "tasks#difficulty",
        "DC, easy task, medium task, hard task, very hard, impossible, how hard is "
        "it, difficulty ladder, set a difficulty",
        spellings="unopposed",
    ),
    term(
        "opposed",
        "Task difficulty, opposed",
        "When somebody resists, the difficulty is 8 plus their rank in the attribute that fits. "
        "They do not roll.",
        "tasks#opposed",
        "contest, contested roll, opposed roll, versus, vs, resist, resistance, "
        "defender, passive score",
        spellings="opposed",
    ),
    term(
        "task-roll-bonus",
        "Task roll bonus",
        "Goes on top of your attribute when you roll. In combat it is called an attack bonus.",
        "tasks#bonuses",
        "modifier, mod, buff, penalty, plus to roll",
        spellings="task roll bonus",
    ),
    term(
        "difficulty-modifier",
        "Difficulty modifier",
        "Raises the difficulty of a task. In combat it is called a defense bonus.",
        "tasks#bonuses",
        "disadvantage, circumstance, make it harder",
        spellings="difficulty modifier",
    ),
    term(
        "extreme-success",
        "Extreme success",
        "Beating the difficulty by 3 or more, {{BB-1: in your field of expertise. // with or "
        "without expertise.}}",
        "tasks#extreme-success",
        "crit, critical, critical hit, critical success, nat 20, great success, "
        "degrees of success, raise",
        spellings="extreme success",
    ),
    term(
        "expertise",
        "Expertise",
        "A field in which a character is outstanding. {{BB-1: Only there can they score an "
        "extreme success. // An extreme success does not need it.}}",
        "tasks#extreme-success",
        "expert, specialty, speciality, specialization, specialisation, proficiency, mastery",
        spellings="expertise, Expertise",
    ),
    term(
        "take-the-average",
        "Take the average",
        "Count the dice as 7 instead of rolling. The GM may allow it when you are under no "
        "pressure.",
        "tasks#taking",
        "take 10, take ten, take 7, passive check, skip the roll, without rolling",
        spellings="take the average, Take the average",
    ),
    term(
        "take-the-max",
        "Take the max",
        "Count the dice as 12 instead of rolling. The GM may allow it when you are under no "
        "pressure.",
        "tasks#taking",
        "take 20, take twenty, take 12, maximum, take your time, keep trying",
        spellings="take the max, Take the max",
    ),
    term(
        "chances",
        "Chance of success",
        "A table of the odds for each rank against each named difficulty. Rank 5 passes a "
        "challenging task 58% of the time.",
        "tasks#chances",
        "odds, probability, percent, likelihood, task resolution probability, what are my chances",
    ),
    term(
        "plot-point",
        "Plot point",
        "You start a session with one. Spend it to change the world, get a skill bonus or get an "
        "edge in combat.",
        "plot-points#spending",
        "PP, hero points, fate points, luck, inspiration, bennies, karma, action "
        "points, story points, metacurrency, reroll",
        spellings="plot point, plot points",
    ),
    term(
        "gaining-plot-points",
        "Gaining plot points",
        "Earn one for entertaining play, for serious trouble from a complication, or when the GM "
        "overrides the dice to your cost.",
        "plot-points#gaining",
        "earn, award, reward, get more points, compel, GM fiat, fudge",
    ),
    term(
        "complication",
        "Complication",
        "Something about your character that can cause trouble. When the trouble is serious, you "
        "gain a plot point.",
        "plot-points#gaining",
        "flaw, weakness, hindrance, drawback, vulnerability",
        spellings="complication, complications",
    ),
    term(
        "attack",
        "Attack",
        "Roll Prowess up close, or Accuracy at range, {{BB-15: against 8 plus the defender’s "
        "rank.}}",
        "combat#attacks",
        "to hit, attack roll, fight, combat, punch, shoot, dodge, parry, block, "
        "armor class, AC, defend",
    ),
    term(
        "attack-bonus",
        "Attack bonus",
        "A task roll bonus in combat: it adds to the attacker’s roll.",
        "combat#combat-bonuses",
        "to-hit bonus, attack modifier",
        spellings="attack bonus",
    ),
    term(
        "defense-bonus",
        "Defense bonus",
        "A difficulty modifier in combat: it adds to the number that the attacker needs.",
        "combat#combat-bonuses",
        "defence bonus, cover, harder to hit",
        spellings="defense bonus",
    ),
    term(
        "damage",
        "Damage",
        "The part of a damage rating that gets past the target’s protection value. {{BB-4: It "
        "comes off Endurance.}}",
        "combat#damage",
        "dmg, harm, hurt, wounds, injury, how much damage, damage roll",
    ),
    term(
        "damage-rating",
        "Damage rating",
        "What a weapon or power deals before protection. {{BB-16: Usually the power’s rank, or "
        "your Brawn for a blow.}}",
        "combat#damage",
        "weapon damage, attack strength",
        spellings="damage rating, DR",
    ),
    term(
        "protection-value",
        "Protection value",
        "How much a power or protective gear takes off the damage of an attack.",
        "combat#damage",
        "armor, armour, soak, damage reduction, damage resistance, toughness, "
        "invulnerability, shield",
        spellings="protection value, PV",
    ),
    term(
        "out-of-the-fight",
        "Out of the fight",
        "A character who has taken as much damage as their Endurance can fight no longer.",
        "combat#out-of-the-fight",
        "0 hp, zero Endurance, knocked out, KO, unconscious, down, defeated",
        spellings="out of the fight",
    ),
)
