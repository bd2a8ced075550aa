"""The game's words, for links, previews, search and the A to Z."""

from typing import NamedTuple

from rollers.games.freebooters.data import FORMS
from rollers.reference import term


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
        "Raw strength or well-judged pressure. You need not be big, if you use your powers well.",
        "Black Adam or Wolverine.",
        "force, strength, str, might, brute, muscle",
    ),
}


_FORM_TERMS = [
    term(
        form.id,
        form.name,
        f"A Form, one of the {form.group}. {FORM_NOTES[form.id].use}",
        f"forms#{form.id}",
        FORM_NOTES[form.id].aliases,
        spellings=form.name,
    )
    for form in FORMS.values()
]

_RULES = [
    term(
        "forms",
        "Forms",
        "A character's nine ratings, each a die from d4 to d12. Roll {{FB-9: any two}} that "
        "fit your action, and keep the higher.",
        "forms#forms",
        "stats, attributes, abilities, traits, skills, which dice do I roll, how many dice, "
        "pick two, keep highest, do I add the dice, how to roll, check",
        spellings="Forms, Form",
    ),
    term(
        "motivations",
        "Motivations",
        "The Forms for what you fight for: For Duty, For Myself and For Others.",
        "forms#motivations",
        "drives, motives, why",
        spellings="Motivations",
    ),
    term(
        "approaches",
        "Approaches",
        "The Forms for how you act: Covertly, Directly and Methodically.",
        "forms#approaches",
        "approach, manner",
        spellings="Approaches",
    ),
    term(
        "methods",
        "Methods",
        "The Forms for what you do it with: With Finesse, With Focus and With Force.",
        "forms#methods",
        "method, style, tools",
        spellings="Methods",
    ),
    term(
        "creation",
        "Making a character",
        "Give each of the nine Forms a die from d4 to d12. {{FB-13: Choose freely}}.",
        "forms#creation",
        "character creation, chargen, new character, build a hero, starting dice, point buy, array",
    ),
    term(
        "pursuits",
        "Pursuits",
        "{{FB-18: What your character wants}}. Aim yours at another player's character.",
        "forms#pursuits",
        "pursuit, goals, objectives, best interests, agenda",
        spellings="Pursuits, Pursuit",
    ),
    term(
        "scene",
        "Scenes",
        "{{FB-20: Take turns to set one. What nobody opposes happens, and the winner of a conflict "
        "gets their way}}.",
        "conflict#scenes",
        "game master, GM, who runs the game, what happens next, extras, NPC, villain",
    ),
    term(
        "onyfdya",
        "ONYFDYA Rule",
        "A conflict starts, and dice are rolled, when one player character moves to stop another.",
        "conflict#onyfdya",
        "oh no you don't, when do we roll, start a fight, combat, PvP, stop another player",
        spellings="ONYFDYA",
    ),
    term(
        "opening",
        "Opening roll",
        "Everyone describes an action. Then all choose two Forms, roll them and keep the higher "
        "die. The best roll stands, and makes the challenge.",
        "conflict#opening",
        "initiative, who goes first, first roll, standing action, standing number, contest, "
        "opposed roll",
    ),
    term(
        "tie",
        "Tied opening",
        "On a tied opening, the lower dice decide who challenges, and the number to beat is "
        "{{FB-1: that lower die // still the higher die}}. If both dice tie, {{FB-2: roll "
        "again}}.",
        "conflict#ties",
        "tie, draw, tiebreak, tie-breaker, same number, both rolled the same, equal rolls, reroll",
    ),
    term(
        "challenge",
        "Challenge",
        "The action of whoever rolled the best opening, and the number that they kept. The "
        "challenger names who must respond to it.",
        "conflict#challenge",
        "challenger, attack, attacker, target, target number, difficulty, DC, multiple targets",
    ),
    term(
        "response",
        "Response",
        "The challenged character describes a reaction, picks two Forms afresh and rolls against "
        "the challenge. It uses their action.",
        "conflict#challenge",
        "respond, responder, defend, defence, defense, dodge, block, counter, react, saving throw, "
        "can I change Forms",
    ),
    term(
        "bands",
        "Results of a response",
        "A response of half the challenge or less is out. Up to a tie, it loses the round. "
        "Higher gains Momentum, and double wins outright.",
        "conflict#bands",
        "bands, four bands, results, outcomes, degrees of success, compare rolls, did I win, "
        "partial success",
    ),
    term(
        "out",
        "Out of the conflict",
        "Respond with half the challenge or less and you are out, and {{FB-10: one Form // one "
        "Approach}} shrinks a die size.",
        "conflict#band-out",
        "half, halved, got doubled, knocked out, KO, eliminated, defeated, fumble, rounding",
    ),
    term(
        "advantage",
        "Losing advantage",
        "The designer's name for losing the round, with a response over half the challenge but no "
        "higher than it. The challenger gains Momentum.",
        "conflict#band-loses",
        "lose the round, rolled lower, match, matched the challenge, tied response, disadvantage",
        spellings="losing advantage",
    ),
    term(
        "outright",
        "Winning outright",
        "Double the challenge, or win a round while holding d20 Momentum, and {{FB-11: your rival "
        "is out}}.",
        "conflict#band-wins",
        "double, doubling, twice, crit, critical hit, instant win, knockout, finisher",
        spellings="wins outright",
    ),
    term(
        "momentum",
        "Momentum",
        "An extra die added to the one you keep. It grows with each win: d4, d6, d8, d10, d12, "
        "then d20 at the top, where any win is outright. Lose a round, and {{FB-7: you keep it // "
        "you lose it all}}.",
        "conflict#momentum",
        "bonus die, advantage die, ladder, step up, next die size, after d12, d20, streak, "
        "maximum Momentum, do I lose Momentum",
        spellings="Momentum",
    ),
    term(
        "shrink",
        "Shrinking a die",
        "After a response of half the challenge or less, one die drops a size: {{FB-10: any Form "
        "you choose, never below d4 // an Approach you choose, never below d4}}.",
        "conflict#shrink",
        "reduce a die, shrink, lose a die step, step down, downgrade, injury, wound, harm, "
        "consequence, penalty",
    ),
    term(
        "roster",
        "The Roster",
        "You go on it if your response in round 1 loses, with more than half the challenge, and "
        "your dice are smaller than the challenger's. {{FB-5: It is only a mark on your sheet}}.",
        "conflict#roster",
        "owe list, we owe, underdog, smaller dice, what is the Roster for",
        spellings="Roster",
    ),
    term(
        "round",
        "Rounds",
        "Challenging or responding uses your action. Anyone who has done neither challenges next; "
        "then a new round begins, {{FB-4: with new openings}}.",
        "conflict#rounds",
        "turn order, whose turn, next round, actions per turn, three players, group fight, "
        "free-for-all, act twice",
    ),
    term(
        "concede",
        "Ending a conflict",
        "A conflict ends when one character has beaten the rest, or when all concede and agree on "
        "terms.",
        "conflict#ending",
        "concede, concession, surrender, give up, yield, flee, run away, negotiate, truce, "
        "how many rounds, when does the fight end",
    ),
    term(
        "outlook",
        "Odds of a whole conflict",
        "The exact chance that each of two sides wins, and in which round.",
        "odds#outlook",
        "probability, chances, who would win, matchup, how long is a fight",
    ),
    term(
        "example",
        "Longpunch and Bone Dome",
        "The two rivals of the worked example, who fight over a resurrection serum.",
        "example#opening",
        "example of play, sample characters, pregens, tutorial, skeletons",
    ),
    term(
        "wicked-age",
        "In a Wicked Age",
        "The game that the Forms and the conflict rules are adapted from.",
        "design#origins",
        "IAWA, inspiration, influences, based on",
    ),
]

_MISSING = [
    term(
        "powers",
        "Powers",
        "Powersets, drawbacks and perhaps alignments are left for a later log. Until then, "
        "{{FB-13: a power only colours what you describe}}.",
        "index#missing",
        "superpowers, powersets, power level, drawbacks, weakness, alignment, flight, magic",
    ),
    term(
        "heat",
        "Heat",
        "It is only named, as a possible topic for a later log.",
        "index#missing",
        "wanted level, notoriety, police",
        spellings="Heat",
    ),
    term(
        "hit-points",
        "Hit points",
        "There are none, and no damage or death. The worst result puts you out of the conflict and "
        "shrinks one die.",
        "index#missing",
        "HP, health, damage, death, dying, armour, armor",
    ),
    term(
        "recovery",
        "Recovery",
        "{{FB-10: Restore a shrunken die when your table agrees}}.",
        "conflict#shrink",
        "heal, healing, rest, restore, get my die back, is it permanent",
    ),
    term(
        "advancement",
        "Advancement",
        "There is no experience, and there are no levels, money or equipment.",
        "index#missing",
        "XP, experience, level up, improve a Form, gear, weapons, items",
    ),
]

TERMS = (*_FORM_TERMS, *_RULES, *(each._replace(missing=True) for each in _MISSING))
