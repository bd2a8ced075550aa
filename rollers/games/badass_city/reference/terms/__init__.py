"""Every term: those made from the data, the glossary, and what the text lacks."""

from rollers.games.badass_city import data
from rollers.games.badass_city.reference import tables
from rollers.games.badass_city.reference.terms.rules import RULES
from rollers.games.badass_city.screens.moves import GISTS
from rollers.games.badass_city.sheet import boxes, stat_line
from rollers.games.badass_city.sheet.examples import EXAMPLES
from rollers.reference import Term, term
from rollers.words import listed, slug

_MOVE_ALIASES = {
    "bring-the-pain": "BTP, attack, hit, punch, fight, shoot, stab, melee, grapple, disarm, shove",
    "tear-the-place-apart": (
        "TTPA, smash, break down a door, destroy, wreck, demolish, throw furniture"
    ),
    "suck-it-up": (
        "SIU, defend, defence, defense, soak, tank a hit, block damage, resist, endure, parry"
    ),
    "get-the-drop": (
        "GTD, stealth, sneak, hide, ambush, surprise, steal, pickpocket, quick draw, lie, bluff"
    ),
    "put-on-a-show": "POAS, show off, perform, acrobatics, stunt, impress the crowd, dodge",
    "look-sharp": (
        "perception, notice, spot, search, dodge, evade, escape, run away, insight, read a sitch"
    ),
    "save-face": "comeback, retort, avoid embarrassment, resist a taunt, answer an insult",
    "blow-smoke": (
        "intimidate, persuade, trash talk, insult, mock, charm, manipulate, social attack"
    ),
    "stand-your-ground": (
        "SYG, Stand My Ground, willpower, resist fear, keep calm, hold steady, courage"
    ),
    "take-it-too-far": (
        "TITF, coup de grace, execute, finish off, helpless target, torture, at my mercy"
    ),
    "dont-give-a-fuck": "DGAF, IDGAF, do not care, ignore pain, relentless, berserk, shrug it off",
    "pull-some-crazy-shit": "PSCS, wild stunt, something crazy, weird plan, improvise, wild card",
}
_STAT_ALIASES = {
    data.HARD: "strength, STR, constitution, might, toughness, brawn",
    data.SLICK: "dexterity, DEX, agility, speed, reflexes, wits",
    data.COOL: "charisma, CHA, presence, composure, social stat",
    data.FUCKED_UP: "FU, effed up, crazy, weird, insanity, vicious",
}

_MOVES = [
    Term(
        move.id,
        move.name,
        f"A {move.stat} Move. {GISTS[move.id]}",
        f"moves#{move.id}",
        [move.name],
        _MOVE_ALIASES[move.id].split(", "),
    )
    for move in data.MOVES
]
_STATS = [
    term(
        slug(stat),
        stat,
        f"The stat for {meaning.lower()}. It rolls "
        f"{listed(move.name for move in data.MOVES if move.stat == stat)}.",
        f"characters#{slug(stat)}",
        _STAT_ALIASES[stat],
        spellings=stat,
    )
    for stat, (meaning, _) in tables.STAT_MEANINGS.items()
]
_TAGS = [
    Term(
        f"tag-{tag}",
        f"{tag.title()} (tag)",
        f"An object gives +1 to a Move that makes use of its being {tag}."
        + (f" Example swag: {listed(swag)}." if (swag := tables.swag_tagged(tag)) else ""),
        f"objects#tag-{tag}",
    )
    for tag in data.TAGS
]
_HARM_ROWS = [
    Term(
        f"harm-{level}",
        f"Harm {tables.harm_level(level)}",
        f"The harmer inflicts {tables.harm_effects(level)}.",
        f"harm#harm-{level}",
        aliases=[f"{level} harm", f"harm level {level}"],
    )
    for level in range(1, len(data.HARM_CHART) + 1)
]
_EXAMPLES = [
    Term(
        key,
        badass[boxes.HANDLE],
        f"An example character. {badass[boxes.OCCUPATION]}: {stat_line(badass)}.",
        f"characters#{key}",
        aliases=[badass[boxes.OCCUPATION].removeprefix("Badass ")],
    )
    for key, badass in EXAMPLES.items()
]

_MISSING = [
    term(
        "prices",
        "Prices",
        "{{BC-2: Your table sets the Score}} that each of the city’s goods and services needs.",
        "city#goods",
        "how much is, how much is a motel, cost of, gear",
        missing=True,
    ),
    term(
        "consequences",
        "Consequences",
        "Being rattled, distracted, impaired, in pain, bleeding or badly placed changes a roll by "
        "{{BC-1: whatever your table agrees}}.",
        "harm#consequences",
        "conditions, status effects, penalty, rattled, distracted, distraction, impairment, "
        "bleeding, "
        "terrible pain, position, advantage, disadvantage, cover",
        missing=True,
    ),
    term(
        "initiative",
        "Initiative",
        "Nobody rolls for it. Those who act together roll together, and the highest face has "
        "precedence.",
        "rolling#simultaneous",
        "init, combat order, speed order",
        missing=True,
    ),
    term(
        "hit-points",
        "Hit points",
        "There are none. Harm Levels count upward, one for each hit, whatever the weapon.",
        "harm#chart",
        "HP, health, armor, armour, AC, weapon damage",
        missing=True,
    ),
    term(
        "critical-hits",
        "Critical hits",
        "No face is special, and no total is better than 4.",
        "rolling#outcome",
        "crit, natural 1, nat 1, rolled a 1, max roll, botch, partial success, exploding dice",
        missing=True,
    ),
    term(
        "advancement",
        "Advancement",
        "There is no rule for improving stats or Styles. Only your Score grows.",
        "index#missing",
        "level up, levelling, leveling, experience, improve a stat",
        missing=True,
    ),
    term(
        "winning-the-game",
        "Winning the game",
        "Everyone wants to be the biggest badass. Play ends {{BC-18: when your table says so}}.",
        "city#days",
        "how do I win, victory, game over, end of game",
        missing=True,
    ),
    term(
        "magic-and-range",
        "Magic and range",
        "Neither has rules. Sorcery is a Style’s circumstance, and “ranged” is a tag.",
        "index#missing",
        "spells, powers, distance, movement, grid, vehicles",
        missing=True,
    ),
]

TERMS = (*_MOVES, *_STATS, *RULES, *_HARM_ROWS, *_TAGS, *_EXAMPLES, *_MISSING)
