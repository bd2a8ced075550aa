"""The game's words, for links, previews, search and the A to Z."""

from collections.abc import Iterator

from rollers.games.knight_posse import data
from rollers.games.knight_posse.reference.terms.missing import MISSING
from rollers.reference import Term, term
from rollers.words import slug

_RULES = (
    term(
        "fight",
        "Fight",
        "Both sides spend a die, roll it and add bonuses. The lower total loses 1 Health, "
        "or 2 if {{KP-2: the winner's die}} shows a 6.",
        "dice#fights",
        "attack, combat, battle, hit, to hit, damage, dmg, defend, defence, defense, block, dodge, "
        "opposed roll, how do I attack, how much damage, pvp, melee, kill a monster",
    ),
    term(
        "crit",
        "Crit",
        "{{KP-2: Win a fight}} with a 6 on your die, and the loser drops 2 Health instead of 1. "
        "Players can Call Bullshit on it.",
        "dice#crits",
        "critical hit, critical, natural 6, nat 6, rolled a 6, rolled a six, double damage, "
        "extra damage, nat 20, max roll",
        spellings="crit, crits, Crit, Crits",
    ),
    term(
        "calling-bullshit",
        "Calling Bullshit",
        "Object to a knight's action, a crit or a Rez. You each roll a die and add bonuses, and "
        "the winner says what happens. {{KP-26: A deed is called only once}}.",
        "dice#calling-bullshit",
        "BS, call BS, bull, challenge, object, veto, dispute, contest, roll-off, roll off, "
        "stop another player, cancel a crit, counter, interrupt, reaction",
        spellings="Calling Bullshit, Call Bullshit, Calls Bullshit",
    ),
    term(
        "bonuses",
        "Bonuses",
        "Where they fit: +1 each for your class, your Fact, a piece of Loot and a slap; −1 for "
        "your class's weak spot; +2 for {{KP-9: a Zombie who is attacked}}. {{KP-14: All stack}}.",
        "dice#bonuses",
        "modifier, mods, plus one, stacking, buff, debuff, penalty, advantage, what do I add",
    ),
    term(
        "dice",
        "Dice",
        "Each player has three six-sided dice. A die is spent when rolled, win or lose.",
        "dice#costs",
        "dice pool, how many dice, d6, spend a die, lose a die, resource, stamina, mana, cost",
    ),
    term(
        "getting-dice-back",
        "Getting dice back",
        "You regain one die when a scene ends, and all three when an act starts. {{KP-4: The "
        "storyteller regains as many for each player}}.",
        "dice#refills",
        "regain dice, recover dice, refresh, refill, recharge, restore, short rest, long rest",
    ),
    term(
        "storyteller",
        "Storyteller",
        "Whoever runs the game. The storyteller's pool equals all the players' dice together: "
        "three for each player.",
        "dice#storyteller",
        "GM, DM, MC, game master, dungeon master, referee, narrator, GM dice, GM pool, "
        "how many dice does the GM have, monster dice, enemy dice",
        spellings="storyteller",
    ),
    term(
        "health",
        "Health",
        "A knight has 3 Health. At 0 you are dead, and tag along as a ghost until a Rez. "
        "{{KP-28: Nothing else heals}}.",
        "death#health",
        "HP, hit points, life, lives, wounds, harm, hearts, zero health, 0 hp, injured",
        spellings="Health",
    ),
    term(
        "ghost",
        "Ghost",
        "A dead knight, at 0 Health. You tag along until a Paladin or Black Knight gives you a "
        "Rez. You can vote, {{KP-27: but not act}}.",
        "death#health",
        "dead, death, died, dying, killed, I am dead, what happens when I die, death save, "
        "knocked out, KO, downed, unconscious, spirit",
        spellings="ghost, ghosts",
    ),
    term(
        "rez",
        "Rez",
        "A Paladin or Black Knight spends a die and an action to raise a dead knight, who loses "
        "all Loot. A Black Knight's Rez makes a Zombie.",
        "death#rez",
        "res, ress, rezz, resurrect, resurrection, revive, revivify, raise dead, respawn, "
        "bring back, come back to life",
        spellings="Rez, Rezzes, Rezzed",
    ),
    term(
        "zombie",
        "Zombie",
        "A knight raised by a Black Knight. You lose your class bonus, skill and the Loot you "
        "held, but get +2 to avoiding damage, {{KP-9: which means whenever you are attacked}}.",
        "death#zombie",
        "undead, zombified, zombie knight, walking dead, damage resistance, plus two",
        spellings="Zombie",
    ),
    term(
        "blocking-a-rez",
        "Blocking a Rez",
        "You can Call Bullshit on a Rez, but each player only once in the whole game.",
        "death#blocking",
        "stop a rez, cancel a rez, deny resurrection, bullshit on a rez, once per game",
    ),
    term(
        "action",
        "Action",
        "One concrete, helpful deed. A knight gets three in each scene, to take at any time. "
        "{{KP-20: If nobody opposes it, it works}}.",
        "story#actions",
        "turn, move, action economy, how many actions, what can I do, three things, AP",
    ),
    term(
        "two-actions-in-one",
        "Two actions in one",
        "A deed that could count as two actions is open to a Bullshit call.",
        "story#two-actions",
        "double action, combo, multiple actions, bonus action, free action, two things at once",
    ),
    term(
        "wasted-action",
        "Wasted Action",
        "An action that helps nobody. It is spent, and your knight just stands there.",
        "story#wasted",
        "friendly fire, attack an ally, stab a friend, griefing, trolling, problem player, kick",
        spellings="Wasted Action, Wasted Actions",
    ),
    term(
        "story",
        "Story",
        "One whole game: three acts of three scenes each.",
        "story#acts",
        "adventure, campaign, session, quest, one-shot, game length, structure, plot",
        spellings="Story",
    ),
    term(
        "act",
        "Act",
        "Three scenes, best set in one area. It opens with full dice and ends with a Loot vote.",
        "story#acts",
        "chapter, new act, end of act, next act",
    ),
    term(
        "scene",
        "Scene",
        "A third of an act. Each knight has three actions in it, and gets a die back at its end.",
        "story#endings",
        "round, encounter, end of scene, next scene",
    ),
    term(
        "loot",
        "Loot",
        "Kit voted to the knight with the coolest deed of an act. It gives +1 to anything "
        "related to that deed.",
        "loot#vote",
        "treasure, reward, magic item, item, prize, vote, voting, MVP, coolest thing, second place",
        spellings="Loot",
    ),
    term(
        "die-off",
        "Die-off",
        "Settles a tied Loot vote. {{KP-23: Each knight in the tie rolls, and the highest wins}}.",
        "loot#die-off",
        "dice-off, die off, tied vote, vote tie, tiebreak, tie-breaker",
        spellings="die-off",
    ),
    term(
        "winning-the-game",
        "Winning the game",
        "The knight with the most Loot at the end wins.",
        "loot#winning",
        "who wins, how to win, victory, end of game, endgame, standings, score, leaderboard",
    ),
    term(
        "making-a-knight",
        "Making a knight",
        "Write a name like Sir X the Y, 3 Health, a class and a Fact.",
        "knights#name",
        "character creation, chargen, create a character, new character, character sheet, PC, "
        "name, sir, build",
    ),
    term(
        "class",
        "Class",
        "Paladin, Red Knight, Black Knight, Blue Knight or Pimp Knight. "
        "Each has a +1, a skill and a −1.",
        "knights#class",
        "type of knight, kind of knight, playbook, archetype, job, role, abilities, powers",
    ),
    term(
        "fact",
        "Fact",
        "One specific thing about your knight. It gives +1 to anything related to it.",
        "knights#fact",
        "trait, aspect, background, quirk, feat, perk, speciality, specialty",
        spellings="Fact",
    ),
)

_SKILLS = (
    term(
        "healy",
        "Healy",
        "The Paladin's Rez. The knight returns with 1 Health on a 1 or 2, with 2 on a 3 or 4, and "
        "with 3 on a 5 or 6. They keep their class, but not their Loot.",
        "classes#healy",
        "paladin rez, paladin skill, lay on hands, healer",
        spellings="Healy",
    ),
    term(
        "fire-spitty",
        "Fire-spitty",
        "The Red Knight rolls a die to set something on fire, and a creature cannot avoid the "
        "damage: {{KP-6: 1 Health, or 2 on a 6}}.",
        "classes#fire-spitty",
        "fire breath, breathe fire, spit fire, fireball, burn, fire damage, red knight skill",
        spellings="Fire-spitty",
    ),
    term(
        "zombies-skill",
        "Zombies!",
        "The Black Knight's Rez, which makes a Zombie with "
        "{{KP-3: 1 Health on 1–3, or 2 on 4–6 // 1 Health on 1–2, or 2 on 3–6}}.",
        "classes#zombies",
        "black knight rez, black knight skill, rez on a 3, necromancy, animate dead",
        spellings="Zombies!",
    ),
    term(
        "hydro-pump",
        "Hydro Pump",
        "The Blue Knight rolls a die to hose a target, who may defend. "
        "A beaten target is knocked down and loses a die.",
        "classes#hydro-pump",
        "water magic, hose, water blast, knock down, knockdown, prone, blue knight skill, spell",
        spellings="Hydro Pump",
    ),
    term(
        "bitchslap",
        "Bitchslap",
        "The Pimp Knight slaps somebody, who gets +1 to whatever they choose. "
        "{{KP-8: It takes an action and no die, and lasts for one roll}}.",
        "classes#slap",
        "slap, bitch slap, pimp hand, pimp knight skill, help, assist, aid, inspire, inspiration",
        spellings="Bitchslap",
    ),
)

_CREATURES = (
    term(
        "cannon-fodder",
        "Cannon Fodder",
        "Goblins, kobolds, zombies and giant bats: 1 Health, no bonus, and lots of them.",
        "creatures#fodder",
        "minion, mook, mob, horde, swarm, grunt, trash, weak enemies, goblin, kobold, giant bat",
        spellings="Cannon Fodder",
    ),
    term(
        "elite-dude",
        "Elite Dude",
        "Orcs, skeletons and the like: 3 Health, and +1 to one thing that suits them.",
        "creatures#elite",
        "elite, lieutenant, medium enemy, orc, ork, skeleton",
        spellings="Elite Dude, Elite Dudes",
    ),
    term(
        "boss-guy",
        "Boss Guy",
        "A tough enemy, such as an ogre: 5 Health, +1 to one thing and −1 to another.",
        "creatures#boss",
        "boss, big bad, BBEG, brute, ogre, weakness, boss health",
        spellings="Boss Guy, Boss Guys",
    ),
    term(
        "dragon",
        "Dragon",
        "6 Health, +1 to wrecking things, and fire like a Red Knight's. "
        "Every Story needs one, ideally in Act 3.",
        "creatures#dragons",
        "wyrm, drake, final boss, dragon breath, breath weapon, dragon health",
        spellings="Dragon, Dragons",
    ),
    term(
        "creatures",
        "Creatures",
        "Cannon Fodder has 1 Health, an Elite Dude 3, a Boss Guy 5 and a Dragon 6.",
        "creatures#bestiary",
        "monsters, enemies, foes, NPC, bestiary, stat block, monster stats, enemy health",
    ),
    term(
        "odds-of-a-whole-fight",
        "Odds of a whole fight",
        "The exact chance that one knight slays one creature with the dice in hand.",
        "odds#showdown",
        "can I take it, can I win, chance to kill, probability, encounter balance, simulator",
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
    yield term(
        slug(chosen.name),
        chosen.name,
        f"+1 to {bonus.covers}, and −1 to {penalty.covers}. Skill ({skill.name}): {skill.covers}.",
        at,
        _CLASS_ALIASES[chosen.id],
        spellings=f"{chosen.name}, {chosen.name}s",
    )
    for line, role in ((bonus, "bonus: +1"), (penalty, "penalty: −1")):
        definition = f"The {chosen.name}'s {role} to {line.covers}."
        yield term(slug(line.name), line.name, definition, at, _FEATURE_ALIASES[line.name])


TERMS = (
    *_RULES,
    *(each for chosen in data.CLASSES.values() for each in _class_terms(chosen)),
    *_SKILLS,
    *_CREATURES,
    *MISSING,
)
