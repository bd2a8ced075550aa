"""The game's words, for links, previews, search and the A to Z."""

from typing import NamedTuple

from rollers.games.freebooters.data import FORMS
from rollers.reference import Term


class FormNote(NamedTuple):
    use: str
    heroes: str
    aliases: str


FORM_NOTES = {
    "for-duty": FormNote(
        "Serving a belief or an ideal, rather than anything concrete.",
        "Peacemaker, who would kill for the sake of peace.",
        "duty, ideals, obligation, principles, code, honour, honor, justice",
    ),
    "for-myself": FormNote(
        "Your own gain, or reasons personal to you.",
        "Booster Gold, or the Scarlet Witch of the Marvel films.",
        "for himself, for herself, for themselves, selfish, self-interest, greed, revenge",
    ),
    "for-others": FormNote(
        "Plain altruism: fighting on somebody else's behalf.",
        "Spider-Man or Superman.",
        "altruism, selfless, protect someone, rescue, save people",
    ),
    "covertly": FormNote(
        "Trickery, or coming at it sideways.",
        "Nightcrawler teleporting about, or Martian Manhunter attending a senate hearing in a "
        "borrowed shape.",
        "covert, stealth, sneak, hide, deceive, lie, disguise, subterfuge",
    ),
    "directly": FormNote(
        "Acting openly against someone.",
        "Batman throwing a punch, or Cyclops opening up a wall with his eye beams.",
        "direct, overt, head on, punch, blast",
    ),
    "methodically": FormNote(
        "Precise or well-considered action.",
        "Taskmaster or Bullseye.",
        "methodical, roundabout, precision, careful, aim, plan",
    ),
    "with-finesse": FormNote(
        "Agility, deft hands and command of your own movement.",
        "Samurai Jack or Black Panther.",
        "finesse, dexterity, dex, agility, acrobatics, speed, reflexes",
    ),
    "with-focus": FormNote(
        "Brains and fast thinking.",
        "Mister Terrific, and perhaps Doctor Doom.",
        "focus, intelligence, int, wits, smarts, brains, mental",
    ),
    "with-force": FormNote(
        "Raw strength or well-judged pressure. It takes good use of your powers, not size.",
        "Black Adam or Wolverine.",
        "force, strength, str, might, brute, muscle",
    ),
}


def _term(term_id: str, name: str, at: str, definition: str, aliases: str, *spellings: str) -> Term:
    return Term(term_id, name, definition, at, spellings, aliases.split(", "))


_FORM_TERMS = [
    _term(
        form.id,
        form.name,
        f"forms#{form.id}",
        f"A Form, one of the {form.group}. {FORM_NOTES[form.id].use}",
        FORM_NOTES[form.id].aliases,
        form.name,
    )
    for form in FORMS.values()
]

_RULES = [
    _term(
        "forms",
        "Forms",
        "forms#forms",
        "A character's nine ratings, each a die from d4 to d12. Roll the two that best fit your "
        "action and keep the higher.",
        "stats, attributes, abilities, traits, skills, which dice do I roll, how many dice, "
        "pick two, keep highest, do I add the dice, how to roll, check",
        "Forms",
        "Form",
    ),
    _term(
        "motivations",
        "Motivations",
        "forms#motivations",
        "The Forms for what you fight for: For Duty, For Myself and For Others.",
        "drives, motives, why",
        "Motivations",
    ),
    _term(
        "approaches",
        "Approaches",
        "forms#approaches",
        "The Forms for how you act: Covertly, Directly and Methodically.",
        "approach, manner",
        "Approaches",
    ),
    _term(
        "methods",
        "Methods",
        "forms#methods",
        "The Forms for the tools you use: With Finesse, With Focus and With Force.",
        "method, style, tools",
        "Methods",
    ),
    _term(
        "creation",
        "Making a character",
        "forms#creation",
        "Give each of the nine Forms a die from d4 to d12. The text sets no budget.",
        "character creation, chargen, new character, build a hero, starting dice, point buy, array",
    ),
    _term(
        "onyfdya",
        "ONYFDYA Rule",
        "conflict#onyfdya",
        "A conflict starts, and dice are rolled, when one player character moves to stop another.",
        "oh no you don't, when do we roll, start a fight, combat, PvP, stop another player",
        "ONYFDYA",
    ),
    _term(
        "opening",
        "Opening roll",
        "conflict#opening",
        "Everyone describes an action, rolls two Forms and keeps the higher die. The best roll "
        "stands and makes the challenge.",
        "initiative, who goes first, first roll, standing action, standing number, contest, "
        "opposed roll",
    ),
    _term(
        "tie",
        "Tied opening",
        "conflict#ties",
        "Compare the next die down. By our reading that lower die then stands as the challenge. "
        "If both dice tie, roll again.",
        "tie, draw, tiebreak, tie-breaker, same number, both rolled the same, equal rolls, reroll",
    ),
    _term(
        "challenge",
        "Challenge",
        "conflict#challenge",
        "The standing action and its number. The challenger names who must respond to it.",
        "challenger, attack, attacker, target, target number, difficulty, DC, multiple targets",
    ),
    _term(
        "response",
        "Response",
        "conflict#challenge",
        "The challenged character describes a reaction, picks two Forms afresh and rolls against "
        "the challenge. It uses their action.",
        "respond, responder, defend, defence, defense, dodge, block, counter, react, saving throw, "
        "can I change Forms",
    ),
    _term(
        "bands",
        "The four bands",
        "conflict#bands",
        "A response of half the challenge or less is out. Up to a match, it loses the round. "
        "Higher gains Momentum, and double wins outright.",
        "results, outcomes, degrees of success, compare rolls, did I win, partial success",
    ),
    _term(
        "out",
        "Out of the conflict",
        "conflict#band-out",
        "Respond with half the challenge or less and you are out, and one Form shrinks a die size.",
        "half, halved, got doubled, knocked out, KO, eliminated, defeated, fumble, rounding",
    ),
    _term(
        "advantage",
        "Losing advantage",
        "conflict#band-loses",
        "A response over half the challenge, but no higher than it, loses the round. The "
        "challenger gains Momentum.",
        "lose the round, rolled lower, match, matched the challenge, tied response, disadvantage",
        "loses advantage",
    ),
    _term(
        "outright",
        "Winning outright",
        "conflict#band-wins",
        "Double the challenge, or win a round while holding d20 Momentum, and your rival is out.",
        "double, doubling, twice, crit, critical hit, instant win, knockout, finisher",
        "wins outright",
    ),
    _term(
        "momentum",
        "Momentum",
        "conflict#momentum",
        "An extra die added to the one you keep. It grows with each win: d4, d6, d8, d10, d12, "
        "then d20 at the top, where any win is outright.",
        "bonus die, advantage die, ladder, step up, next die size, after d12, d20, streak, "
        "maximum Momentum, do I lose Momentum",
        "Momentum",
    ),
    _term(
        "shrink",
        "Losing a die step",
        "conflict#shrink",
        "After a response of half the challenge or less, one Form of your choice drops a die size, "
        "never below d4.",
        "reduce a die, shrink, step down, downgrade, injury, wound, harm, consequence, penalty",
    ),
    _term(
        "roster",
        "The Roster",
        "conflict#roster",
        "You go on it by losing a response in round 1, short of being halved, with smaller dice "
        "than the challenger. The text never says what it does.",
        "owe list, we owe, underdog, smaller dice, what is the Roster for",
        "Roster",
    ),
    _term(
        "round",
        "Rounds",
        "conflict#rounds",
        "Challenging or responding uses your action. Anyone who has done neither challenges next; "
        "then a new round begins.",
        "turn order, whose turn, next round, actions per turn, three players, group fight, "
        "free-for-all, act twice",
    ),
    _term(
        "concede",
        "Ending a conflict",
        "conflict#ending",
        "It ends when one character has beaten the rest, or when all concede and agree on terms.",
        "concede, concession, surrender, give up, yield, flee, run away, negotiate, truce, "
        "how many rounds, when does the fight end",
    ),
    _term(
        "outlook",
        "Odds of a whole conflict",
        "odds#outlook",
        "The exact chance that each of two sides wins, and in which round.",
        "probability, chances, who would win, matchup, how long is a fight",
    ),
    _term(
        "example",
        "Longpunch and Bone Dome",
        "example#opening",
        "The two rivals of the worked example, who fight over a resurrection serum.",
        "example of play, sample characters, pregens, tutorial, skeletons",
    ),
    _term(
        "wicked-age",
        "In a Wicked Age",
        "design#origins",
        "The game that the Forms and the conflict rules are adapted from.",
        "IAWA, inspiration, influences, based on",
    ),
]

_MISSING = [
    _term(
        "powers",
        "Powers",
        "index#missing",
        "Not in the text. Powersets, drawbacks and perhaps alignments are left for a later log.",
        "superpowers, powersets, power level, drawbacks, weakness, alignment, flight, magic",
    ),
    _term(
        "pursuits",
        "Pursuits",
        "index#missing",
        "Not explained. The text says only that the characters' Pursuits should be aimed at one "
        "another.",
        "pursuit, goals, objectives, best interests, agenda",
        "Pursuits",
    ),
    _term(
        "heat",
        "Heat",
        "index#missing",
        "Not in the text. It is only named, as a possible topic for a later log.",
        "wanted level, notoriety, police",
        "Heat",
    ),
    _term(
        "hit-points",
        "Hit points",
        "index#missing",
        "There are none, and no damage or death. The worst result puts you out of the conflict and "
        "shrinks one Form.",
        "HP, health, damage, death, dying, armour, armor",
    ),
    _term(
        "recovery",
        "Recovery",
        "conflict#shrink",
        "The text never says how a lost die step returns. Restore it when your table agrees.",
        "heal, healing, rest, restore, get my die back, is it permanent",
    ),
    _term(
        "advancement",
        "Advancement",
        "index#missing",
        "Not in the text: it has no experience, levels, money or equipment.",
        "XP, experience, level up, improve a Form, gear, weapons, items",
    ),
]

TERMS = (*_FORM_TERMS, *_RULES, *(term._replace(missing=True) for term in _MISSING))
