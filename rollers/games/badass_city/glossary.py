"""The rules as terms, with what else a player might search for."""

from rollers.reference import Term
from rollers.words import slug


def term(name: str, at: str, definition: str, aliases: str, spellings: str = "") -> Term:
    """Aliases and spellings are lists with commas between."""
    spelt = spellings.split(", ") if spellings else []
    return Term(slug(name), name, definition, at, spelt, aliases.split(", "))


_ROLLING = [
    term(
        "Making a Move",
        "rolling#roll",
        "Roll d4, d6, d8 and d10, and count only the die of the Move’s stat. Add Styles and "
        "objects. On 4 or more, take any of its effects. On 3 or less, pick one cost.",
        "how do I roll, which dice, resolution, skill check, target number, DC, difficulty, core "
        "mechanic",
    ),
    term(
        "Move",
        "rolling#narration",
        "One of twelve rolled actions, made one at a time. Only what a Move allows sticks: anyone "
        "can narrate anything else away.",
        "action, do I have to roll, narration, without rolling, contradict, two moves at once",
    ),
    term(
        "Failure",
        "rolling#outcome",
        "A total of 3 or less. The Move does nothing, and you pick one of its costs that fits.",
        "blow it, blew it, miss, failed roll, what happens if I fail, cost, fumble",
    ),
    term(
        "Success",
        "rolling#outcome",
        "A total of 4 or more. Take as many of the Move’s effects as you like.",
        "pull it off, pulled it off, how many effects, what do I need to roll",
    ),
    term(
        "Secret stats",
        "rolling#secrets",
        "Only your Handle, Occupation and Score are public. You roll all four dice so that nobody "
        "sees which one counts.",
        "hidden, private, why roll all four dice, cheating, show my sheet, table view, referee, GM",
    ),
    term(
        "Simultaneous Moves",
        "rolling#simultaneous",
        "Everyone declares a Move, then all roll together. Blocks and avoids come first. Other "
        "clashes go to the highest face on any die.",
        "precedence, who acts first, who goes first, same time, opposed roll, tie, priority, PvP,"
        " versus",
        "precedence",
    ),
    term(
        "Block",
        "which-move#effects",
        "An effect that blocks or avoids something. It beats the effect that it answers, whatever "
        "the dice show.",
        "avoid, counter, how do I defend, saving throw, which move stops, reaction",
    ),
    term(
        "Abort",
        "rolling#abort",
        "If your Move succeeded but cannot block what is coming, give up its effects and roll one "
        "that can, at −1.",
        "reroll, re-roll, change my move, switch move, cancel, take back, interrupt",
        "abort",
    ),
    term(
        "Waiting",
        "rolling#waiting",
        "Let an opponent Move unopposed, then Move unopposed yourself. If both wait, both look "
        "fools and must Move at once.",
        "letting someone make their move, hold action, delay, ready, go second, standoff",
    ),
    term(
        "Object",
        "objects#objects",
        "Each object or piece of scenery whose tags you use gives +1, once. You may work it in "
        "after the roll.",
        "item bonus, add an item after rolling, weapon, prop, environment, terrain, feature, "
        "improvised, stack",
    ),
    term(
        "Tag",
        "objects#tags",
        "One of 30 words that describe an object. Using any of an object’s tags gives +1.",
        "tags, tag list, keywords, properties, traits, qualities",
    ),
]

_CHARACTERS = [
    term(
        "Character creation",
        "characters#creation",
        "Choose a Handle and Occupation, start at Score 0, share out four dice, then write Styles, "
        "a Location Die and swag.",
        "make a character, new badass, chargen, build, character sheet, PC",
    ),
    term(
        "Stats",
        "characters#stats",
        "Hard, Slick, Cool and Fucked Up share a d4, d6, d8 and d10, one each. A d4 is average.",
        "attributes, ability scores, assign dice",
    ),
    term(
        "Handle",
        "characters#creation",
        "Your badass’s name. It is public.",
        "name, nickname",
        "Handle",
    ),
    term(
        "Badass Occupation",
        "characters#creation",
        "What your badass does for a living. It is public, and has no rules of its own.",
        "job, profession, class, playbook",
        "Badass Occupation, Occupation",
    ),
    term(
        "Style",
        "characters#styles",
        "+1 or −1 to one Move in a circumstance that you write. Styles may total +5, and up to "
        "five "
        "negative ones buy more.",
        "skills, feats, perks, flaws, specialty, speciality, how many styles, custom bonus",
        "Style, Styles",
    ),
    term(
        "Location Die",
        "characters#location-die",
        "Your own d6 chart of where you are found when someone looks for you. One entry may "
        "repeat.",
        "where am I, find someone, looking for, hangout, track down",
        "Location Die",
    ),
    term(
        "Neutral territory",
        "characters#location-die",
        "A 1 on any Location Die: some street that the two of you describe, taking turns at "
        "details.",
        "neutral ground, street",
        "Neutral territory",
    ),
    term(
        "Swag",
        "characters#swag",
        "Your possessions: five at most, described with tags. Ammunition and plain clothes are "
        "free.",
        "inventory, equipment, starting gear, how many items, ammo, bullets, clothes, encumbrance",
        "swag",
    ),
    term(
        "NPC",
        "characters#npcs",
        "Made like any badass, with whatever Score suits. Players run their NPCs in others’ turns.",
        "non-player character, enemies, monsters, villain, mooks",
        "NPC, NPCs",
    ),
    term(
        "Example characters",
        "characters#examples",
        "Four badasses who are ready to play, and are presets in every roller.",
        "pregens, premade, sample characters",
    ),
]

_HARM = [
    term(
        "Harm Level",
        "harm#chart",
        "Each time you are harmed, gain 1. The harmer then picks an effect for your new total.",
        "harm, harm chart, damage, wounds, injury, hurt, how much damage",
        "Harm Level, Harm Levels",
    ),
    term("Momentary", "harm#durations", "It lasts for one turn.", "temporary, how long"),
    term("Lasting", "harm#durations", "It lasts until the scene ends.", "duration, how long"),
    term("Persistent", "harm#durations", "It stays until you deal with it.", "permanent, how long"),
    term(
        "Deadly wound",
        "harm#death",
        "An effect open to the harmer from 5 Harm. Outside a Deathmatch you may Bargain for your "
        "life, but the text never says how.",
        "death, dying, die, killed, mortal wound, death save, bargain for my life",
        "deadly wound",
    ),
    term(
        "Out of commission",
        "harm#chart",
        "An effect open to the harmer from 4 Harm, as is maiming. Disfigurement starts at 3.",
        "knocked out, KO, unconscious, incapacitated, maimed, maiming, disfiguration, scar",
    ),
    term(
        "Healing",
        "harm#healing",
        "When a scene ends, shed half the Harm that you took in it, rounded up. The rest needs "
        "medical treatment.",
        "heal, recover, rest, remove harm, get better",
    ),
    term(
        "Medical treatment",
        "harm#treatment",
        "A service that removes Harm, impairment or maiming. Plastic surgery is on the list too.",
        "doctor, hospital, first aid, medic, surgery, fix harm, cure",
        "medical treatment",
    ),
]

_REPUTATION = [
    term(
        "Badass Score",
        "reputation#score",
        "Your public standing, counted in Badass Points, and the town’s only money. It starts at 0 "
        "and can go negative.",
        "points, BP, rep, reputation, fame, XP, how do I earn points, money, cash, currency",
        "Badass Score, Badass Points, Badass Point",
    ),
    term(
        "Boast",
        "reputation#boast",
        "A brag, numbered 1 to 10. Fulfill it with support to gain that many points. Be made a "
        "fool "
        "over it and lose them.",
        "brag, bragging, claim, fulfil a boast",
        "Boast, Boasts",
    ),
    term(
        "Bargain",
        "reputation#bargain",
        "A promise, numbered 1 to 10 by the other side. After that many days they may write it "
        "off, "
        "and you lose that many points.",
        "promise, deal, debt, owe, favor, favour, IOU, write off, overdue, loan",
        "Bargain, Bargains",
    ),
    term(
        "Threat",
        "reputation#threat",
        "Something you said you would do to someone, numbered 1 to 10. It pays and costs as a "
        "Boast does.",
        "threaten, vow, fulfil a threat",
        "Threat, Threats",
    ),
    term(
        "Rumor",
        "reputation#rumor",
        "A smear, numbered 1 to 10. Its target loses that many points if made a fool over it, or "
        "gains them by disproving it with support.",
        "rumour, rumours, gossip, slander, smear, disprove",
        "Rumor, Rumors",
    ),
    term(
        "Taunt",
        "reputation#taunt",
        "Someone with support needles you over a Boast, Threat or Rumor. Save Face or make good at "
        "once, or look a fool and lose its number.",
        "taunted, heckle, call a bluff, goad",
    ),
    term(
        "Calling out",
        "challenges#call-out",
        "Summon someone over a Boast, Bargain, Threat or Rumor. Win to gain its number; lose and "
        "it "
        "costs you as much. A no-show loses 1 point.",
        "call out, callout, call someone out, no show, does not turn up, showdown",
        "call-out",
    ),
    term(
        "Wager",
        "challenges#wager",
        "A bet of points on whether someone can or will do a thing. The loser pays the winner.",
        "bet, gamble, dare, stakes",
        "Wager, Wagers",
    ),
    term(
        "Contest",
        "challenges#contest",
        "Two or more badasses stake equal points on who is best at something. The winner takes "
        "the pot.",
        "competition, race, match, pot, tournament",
        "Contest, Contests",
    ),
    term(
        "Deathmatch",
        "challenges#deathmatch",
        "The loser dies and the winner takes their Score. You cannot challenge a higher Score.",
        "death match, duel, fight to the death, kill another player",
        "Deathmatch, Deathmatches",
    ),
    term(
        "Declining",
        "challenges#declining",
        "Turning down a Wager, Contest or Deathmatch costs 1 point. Before an audience, also Save "
        "Face or look a fool.",
        "decline, refuse a challenge, back down, chicken out, say no",
    ),
    term(
        "Stipulation",
        "challenges#stipulations",
        "A special term that either side adds to a challenge. To veto one is to decline.",
        "veto, terms, conditions of a bet, handicap",
        "Stipulation, Stipulations",
    ),
]

_AUDIENCE = [
    term(
        "Audience",
        "audience#present",
        "The people watching. There always are some, unless the scene was set up without them.",
        "crowd, spectators, onlookers, witnesses, nobody watching, alone",
    ),
    term(
        "Audience support",
        "audience#support",
        "The crowd’s favor, from −5 to +5. While you have some, gain 1 point for making a fool of "
        "someone, rattling them or beating them into submission.",
        "support, crowd favour, popularity, cheer, max support, submission",
        "audience support, Audience support",
    ),
    term(
        "Looking a fool",
        "audience#fool",
        "Lose 1 support, unless you Save Face. Whoever did it gains 1 point if they have support.",
        "look like a fool, made a fool of, humiliated, embarrassed, lose face",
        "look a fool, looks a fool",
    ),
    term(
        "Cashing in",
        "audience#cash-in",
        "With support of 1 or more, drop it to 0: the crowd arms you, rescues you or turns on an "
        "opponent.",
        "cash in, spend support, help from the crowd, assistance, assist, aid",
    ),
    term(
        "Shock",
        "audience#shock",
        "Shocking the audience resets support to 0 for you and all your opponents.",
        "shock the audience, shocked, reset support, horrify",
    ),
    term(
        "End of scene",
        "city#end-of-scene",
        "Support moves 1 toward 0. Half of the scene’s Harm goes, rounded up. Lasting effects end.",
        "scene ends, after the fight, between scenes, support decay, carry over",
    ),
    term(
        "Day",
        "city#days",
        "Play runs in days. Players take turns, and a turn ends with a Move or a pass.",
        "turn, turn order, whose turn, round, pass, next day, structure of play",
    ),
    term(
        "Step On Up",
        "city#about",
        "The competitive, or Gamist, play that the game is built for. It takes both guts and "
        "skill.",
        "gamist, premise, what is the game about, setting, goal",
    ),
    term(
        "Influences",
        "city#influences",
        "The games, books and shows that the author credits.",
        "inspiration, sources, appendix N",
    ),
]

RULES = (*_ROLLING, *_CHARACTERS, *_HARM, *_REPUTATION, *_AUDIENCE)
