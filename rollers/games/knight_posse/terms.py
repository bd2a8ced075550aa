"""The game's words, for links, previews, search and the A to Z."""

from collections.abc import Iterator

from rollers.games.knight_posse import data
from rollers.reference import Term
from rollers.words import slug


def _aliases(text: str) -> list[str]:
    return text.split(", ")


def _term(name: str, at: str, definition: str, aliases: str, *spellings: str) -> Term:
    return Term(slug(name), name, definition, at, spellings, _aliases(aliases))


def _missing(name: str, definition: str, aliases: str, at: str = "index#missing") -> Term:
    return _term(name, at, definition, aliases)._replace(missing=True)


_RULES = (
    _term(
        "Fight",
        "dice#fights",
        "Both sides spend a die, roll it and add bonuses. The higher total deals 1 damage, "
        "or 2 if its die shows a 6.",
        "attack, combat, battle, hit, to hit, damage, dmg, defend, defence, defense, block, dodge, "
        "opposed roll, how do I attack, how much damage, pvp, melee, kill a monster",
    ),
    _term(
        "Crit",
        "dice#crits",
        "Win a fight with a 6 on your die, and the loser drops 2 Health instead of 1. "
        "Players can Call Bullshit on it.",
        "critical hit, critical, natural 6, nat 6, rolled a 6, rolled a six, double damage, "
        "extra damage, nat 20, max roll",
        *("crit", "crits", "Crit", "Crits"),
    ),
    _term(
        "Calling Bullshit",
        "dice#calling-bullshit",
        "Contest a knight's action, a crit or a Rez. You each spend a die and add bonuses, "
        "and the winner says what happens.",
        "BS, call BS, bull, challenge, object, veto, dispute, contest, roll-off, roll off, "
        "stop another player, cancel a crit, counter, interrupt, reaction",
        *("Calling Bullshit", "Call Bullshit", "Calls Bullshit"),
    ),
    _term(
        "Bonuses",
        "dice#bonuses",
        "Class bonus, Fact, each piece of Loot and a slap give +1 where they fit; the class "
        "penalty gives −1; an attacked Zombie gets +2. We add them all.",
        "modifier, mods, plus one, stacking, buff, debuff, penalty, advantage, what do I add",
    ),
    _term(
        "Dice",
        "dice#costs",
        "Each player has three six-sided dice. A die is spent when rolled, win or lose.",
        "dice pool, how many dice, d6, spend a die, lose a die, resource, stamina, mana, cost",
    ),
    _term(
        "Getting dice back",
        "dice#refills",
        "You regain one die when a scene ends, and all three when an act starts.",
        "regain dice, recover dice, refresh, refill, recharge, restore, short rest, long rest",
    ),
    _term(
        "Storyteller",
        "dice#storyteller",
        "Whoever runs the game. The storyteller's pool equals all the players' dice together: "
        "three for each player.",
        "GM, DM, MC, game master, dungeon master, referee, narrator, GM dice, GM pool, "
        "how many dice does the GM have, monster dice, enemy dice",
        "storyteller",
    ),
    _term(
        "Health",
        "death#health",
        "A knight has 3. At 0 you are dead, and tag along as a ghost until a Rez.",
        "HP, hit points, life, lives, wounds, harm, hearts, zero health, 0 hp, injured",
        "Health",
    ),
    _term(
        "Ghost",
        "death#health",
        "A dead knight, at 0 Health. You tag along until a Paladin or Black Knight gives you a "
        "Rez. We let ghosts vote, but not act.",
        "dead, death, died, dying, killed, I am dead, what happens when I die, death save, "
        "knocked out, KO, downed, unconscious, spirit",
        *("ghost", "ghosts"),
    ),
    _term(
        "Rez",
        "death#rez",
        "A Paladin or Black Knight spends a die and an action to raise a dead knight, who loses "
        "all Loot. A Black Knight's Rez makes a Zombie.",
        "res, ress, rezz, resurrect, resurrection, revive, revivify, raise dead, respawn, "
        "bring back, come back to life",
        *("Rez", "Rezzes", "Rezzed"),
    ),
    _term(
        "Zombie",
        "death#zombie",
        "A knight raised by a Black Knight. You lose your class bonus, skill and the Loot you "
        "held, but get +2 to avoiding damage.",
        "undead, zombified, zombie knight, walking dead, damage resistance, plus two",
        "Zombie",
    ),
    _term(
        "Blocking a Rez",
        "death#blocking",
        "A Rez can be contested, but each player gets just one such call in the whole game.",
        "stop a rez, cancel a rez, deny resurrection, bullshit on a rez, once per game",
    ),
    _term(
        "Action",
        "story#actions",
        "One concrete, helpful deed. A knight gets three in each scene, to take at any time.",
        "turn, move, action economy, how many actions, what can I do, three things, AP",
    ),
    _term(
        "Two actions in one",
        "story#two-actions",
        "A deed that could count as two actions is open to a Bullshit call.",
        "double action, combo, multiple actions, bonus action, free action, two things at once",
    ),
    _term(
        "Wasted Action",
        "story#wasted",
        "An action that helps nobody. It is spent, and your knight just stands there.",
        "friendly fire, attack an ally, stab a friend, griefing, trolling, problem player, kick",
        *("Wasted Action", "Wasted Actions"),
    ),
    _term(
        "Story",
        "story#acts",
        "One whole game: three acts of three scenes each.",
        "adventure, campaign, session, quest, one-shot, game length, structure, plot",
        "Story",
    ),
    _term(
        "Act",
        "story#acts",
        "Three scenes, best set in one area. It opens with full dice and ends with a Loot vote.",
        "chapter, new act, end of act, next act",
    ),
    _term(
        "Scene",
        "story#endings",
        "A third of an act. Each knight has three actions in it, and gets a die back at its end.",
        "round, encounter, end of scene, next scene",
    ),
    _term(
        "Loot",
        "loot#vote",
        "Kit voted to the knight with the coolest deed of an act. It gives +1 to anything "
        "related to that deed.",
        "treasure, reward, magic item, item, prize, vote, voting, MVP, coolest thing, second place",
        "Loot",
    ),
    _term(
        "Die-off",
        "loot#die-off",
        "Settles a tied Loot vote: each knight in the tie rolls a die, and the highest wins.",
        "dice-off, die off, tied vote, vote tie, tiebreak, tie-breaker",
        "die-off",
    ),
    _term(
        "Winning the game",
        "loot#winning",
        "The knight with the most Loot at the end wins.",
        "who wins, how to win, victory, end of game, endgame, standings, score, leaderboard",
    ),
    _term(
        "Making a knight",
        "knights#name",
        "Write a name like Sir X the Y, 3 Health, a class and a Fact.",
        "character creation, chargen, create a character, new character, character sheet, PC, "
        "name, sir, build",
    ),
    _term(
        "Class",
        "knights#class",
        "Paladin, Red Knight, Black Knight, Blue Knight or Pimp Knight. "
        "Each has a +1, a skill and a −1.",
        "type of knight, kind of knight, playbook, archetype, job, role, abilities, powers",
    ),
    _term(
        "Fact",
        "knights#fact",
        "One specific thing about your knight. It gives +1 to anything related to it.",
        "trait, aspect, background, quirk, feat, perk, speciality, specialty",
        "Fact",
    ),
)

_SKILLS = (
    _term(
        "Healy",
        "classes#healy",
        "The Paladin's Rez. On 1–2, 3–4 or 5–6 the knight returns with 1, 2 or 3 Health, "
        "keeping class but not Loot.",
        "paladin rez, paladin skill, lay on hands, healer",
        "Healy",
    ),
    _term(
        "Fire-spitty",
        "classes#fire-spitty",
        "The Red Knight rolls a die to set something on fire, and a creature cannot avoid the "
        "damage. We make it 1, or 2 on a 6.",
        "fire breath, breathe fire, spit fire, fireball, burn, fire damage, red knight skill",
        "Fire-spitty",
    ),
    Term(
        "zombies-skill",
        "Zombies!",
        "The Black Knight's Rez, which makes a Zombie with 1 or 2 Health. The text lists a 3 in "
        "both bands; we read 1–3 as 1 Health and 4–6 as 2.",
        "classes#zombies",
        ("Zombies!",),
        _aliases("black knight rez, black knight skill, rez on a 3, necromancy, animate dead"),
    ),
    _term(
        "Hydro Pump",
        "classes#hydro-pump",
        "The Blue Knight rolls a die to hose a target, who may defend. "
        "A beaten target is knocked down and loses a die.",
        "water magic, hose, water blast, knock down, knockdown, prone, blue knight skill, spell",
        "Hydro Pump",
    ),
    _term(
        "Bitchslap",
        "classes#slap",
        "The Pimp Knight slaps somebody, who gets +1 to whatever they choose. "
        "We make it one action, no die, and good for one roll.",
        "slap, bitch slap, pimp hand, pimp knight skill, help, assist, aid, inspire, inspiration",
        "Bitchslap",
    ),
)

_CREATURES = (
    _term(
        "Cannon Fodder",
        "creatures#fodder",
        "Goblins, kobolds, zombies and giant bats: 1 Health, no bonus, and lots of them.",
        "minion, mook, mob, horde, swarm, grunt, trash, weak enemies, goblin, kobold, giant bat",
        "Cannon Fodder",
    ),
    _term(
        "Elite Dude",
        "creatures#elite",
        "Orcs, skeletons and the like: 3 Health, and +1 to one thing that suits them.",
        "elite, lieutenant, medium enemy, orc, ork, skeleton",
        *("Elite Dude", "Elite Dudes"),
    ),
    _term(
        "Boss Guy",
        "creatures#boss",
        "A tough enemy, such as an ogre: 5 Health, +1 to one thing and −1 to another.",
        "boss, big bad, BBEG, brute, ogre, weakness, boss health",
        *("Boss Guy", "Boss Guys"),
    ),
    _term(
        "Dragon",
        "creatures#dragons",
        "6 Health, +1 to wrecking things, and fire like a Red Knight's. "
        "Every Story needs one, ideally in Act 3.",
        "wyrm, drake, final boss, dragon breath, breath weapon, dragon health",
        *("Dragon", "Dragons"),
    ),
    _term(
        "Creatures",
        "creatures#bestiary",
        "Cannon Fodder has 1 Health, an Elite Dude 3, a Boss Guy 5 and a Dragon 6.",
        "monsters, enemies, foes, NPC, bestiary, stat block, monster stats, enemy health",
    ),
    _term(
        "Odds of a whole fight",
        "creatures#showdown",
        "The exact chance that one knight slays one creature with the dice in hand.",
        "can I take it, can I win, chance to kill, probability, encounter balance, simulator",
    ),
)

_MISSING = (
    _missing(
        "Tie in a fight",
        "The text has no rule for it. We say nobody is hurt and both dice are spent; "
        "a tied Bullshit call is rolled again for free.",
        "tie, tied roll, draw, same number, equal rolls, both rolled the same, who wins ties",
        "dice#ties",
    ),
    _missing(
        "Out of dice",
        "The text has no rule for it. We say you cannot start a roll, "
        "and count as 0 plus bonuses when opposed.",
        "no dice left, zero dice, ran out of dice, empty pool, exhausted",
        "dice#no-dice",
    ),
    _missing(
        "Healing",
        "The text has none: only a Rez gives Health back.",
        "heal, cure, potion, first aid, regain health, recover hp, regenerate",
        "death#health",
    ),
    _missing(
        "Initiative",
        "The text has no turn order. Take your three actions whenever you like.",
        "who goes first, turn order, whose turn, init, surprise",
    ),
    _missing(
        "Weapons and armour",
        "The text has no rules for gear, range or money. Only Loot gives a bonus.",
        "armor, AC, sword, shield, equipment, inventory, gold, shop, range, movement, horse",
    ),
    _missing(
        "Experience",
        "The text has no experience or levels. Knights improve only by winning Loot.",
        "XP, level up, levelling, leveling, advancement, progression",
    ),
    _missing(
        "Skill checks",
        "The text has no difficulty numbers, and a 1 is nothing special. "
        "A deed works unless it is fought or called.",
        "DC, difficulty, target number, ability check, saving throw, fumble, rolled a 1, nat 1",
    ),
)

_CLASS_ALIASES = {
    data.PALADIN.id: "pally, pali, pal, holy knight, white knight, cleric, priest",
    data.RED_KNIGHT.id: "red, dragon knight, half-dragon, dragonborn, fire knight",
    data.BLACK_KNIGHT.id: "black, anti-paladin, dark knight, death knight, necromancer, BK",
    data.BLUE_KNIGHT.id: "blue, water knight, sea knight, beach, surfer",
    data.PIMP_KNIGHT.id: "purple knight, bard, rescuer, face, support",
}
_FEATURE_ALIASES = {
    "Holy": "smite, versus undead, demons",
    "Honorable": "honourable, princess",
    "Speedy": "speed, fast, quick, run, chase",
    "Yo Momma!": "yo mama, your mom, your mum, insult, taunt",
    "Hardcore": "smash, destroy, break, wreck",
    "Hardhead": "hard head, reckless, stubborn, willpower",
    "Wet": "swim, dive, underwater, drowning",
    "Nerd": "geek, flirt, chat up",
    "Pimp": "charm, seduce, woo, romance, charisma",
    "Fancy": "posh, clothes, fighting penalty",
}


def _class_terms(chosen: data.KnightClass) -> Iterator[Term]:
    at, bonus, skill, penalty = f"classes#{chosen.id}", chosen.bonus, chosen.skill, chosen.penalty
    yield _term(
        chosen.name,
        at,
        f"+1 to {bonus.covers}, and −1 to {penalty.covers}. Skill ({skill.name}): {skill.covers}.",
        _CLASS_ALIASES[chosen.id],
        *(chosen.name, f"{chosen.name}s"),
    )
    for line, role in ((bonus, "bonus: +1"), (penalty, "penalty: −1")):
        definition = f"The {chosen.name}'s {role} to {line.covers}."
        yield _term(line.name, at, definition, _FEATURE_ALIASES[line.name])


TERMS = (
    *_RULES,
    *(term for chosen in data.CLASSES.values() for term in _class_terms(chosen)),
    *_SKILLS,
    *_CREATURES,
    *_MISSING,
)
