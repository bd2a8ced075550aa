"""The rules as terms, with what else a player might search for."""

from rollers.games.badass_city.reference.terms.standing import AUDIENCE, REPUTATION
from rollers.reference import term

_ROLLING = [
    term(
        "making-a-move",
        "Making a Move",
        "Roll d4, d6, d8 and d10, and count only the die of the Move’s stat. Add Styles, "
        "objects and any bonus or penalty. On 4 or more, take any of its effects. On 3 or less, "
        "pick one cost.",
        "rolling#roll",
        "how do I roll, which dice, resolution, skill check, target number, DC, difficulty, core "
        "mechanic",
    ),
    term(
        "move",
        "Move",
        "One of twelve rolled actions, made one at a time. Only what a Move allows sticks: anyone "
        "can narrate anything else away.",
        "rolling#narration",
        "action, do I have to roll, narration, without rolling, contradict, two moves at once",
    ),
    term(
        "failure",
        "Failure",
        "A total of 3 or less. The Move does nothing, and you pick one of its costs that fits.",
        "rolling#outcome",
        "blow it, blew it, miss, failed roll, what happens if I fail, cost, fumble",
    ),
    term(
        "success",
        "Success",
        "A total of 4 or more. Take as many of the Move’s effects as you like.",
        "rolling#outcome",
        "pull it off, pulled it off, how many effects, what do I need to roll",
    ),
    term(
        "secret-stats",
        "Secret stats",
        "Your stats, Styles, swag and Location Die are secret. You roll all four dice so that "
        "nobody sees which one counts. {{BC-26: Harm, support and big talk are public}}.",
        "rolling#secrets",
        "hidden, private, why roll all four dice, cheating, show my sheet, table view, referee, GM",
    ),
    term(
        "simultaneous-moves",
        "Simultaneous Moves",
        "Everyone declares a Move, then all roll together. A successful block comes first. Other "
        "clashes go to the highest face on any die. {{BC-7: On a tie, compare the next face down, "
        "and roll off if all four tie}}.",
        "rolling#simultaneous",
        "precedence, who acts first, who goes first, same time, opposed roll, tie, priority, PvP,"
        " versus",
        spellings="precedence",
    ),
    term(
        "block",
        "Block",
        "An effect that stops or avoids something. If your Move succeeds, it beats the effect that "
        "it answers, even against a higher face.",
        "which-move#effects",
        "avoid, counter, how do I defend, saving throw, which move stops, reaction",
    ),
    term(
        "abort",
        "Abort",
        "If your Move succeeded but cannot block what is coming, give up its effects and roll one "
        "that can, at −1. {{BC-8: Once only}}.",
        "rolling#abort",
        "reroll, re-roll, change my move, switch move, cancel, take back, interrupt",
        spellings="abort",
    ),
    term(
        "waiting",
        "Waiting",
        "Let an opponent Move unopposed, then Move unopposed yourself. If both wait, both look "
        "fools and must Move at once.",
        "rolling#waiting",
        "letting someone make their move, hold action, delay, ready, go second, standoff",
    ),
    term(
        "free-move",
        "Free Move",
        "A cost of many failures. {{BC-27: An opponent makes one Move that you cannot answer}}.",
        "rolling#free-move",
        "free action, free attack, opportunity attack, open yourself up",
    ),
    term(
        "object",
        "Object",
        "Each object or piece of scenery whose tags you use gives a single +1. You may work it in "
        "after the roll.",
        "objects#objects",
        "item bonus, add an item after rolling, weapon, prop, environment, terrain, feature, "
        "improvised, stack",
    ),
    term(
        "tag",
        "Tag",
        "One of 30 words that describe an object. Using any of an object’s tags gives +1.",
        "objects#tags",
        "tags, tag list, keywords, properties, traits, qualities",
    ),
]

_CHARACTERS = [
    term(
        "character-creation",
        "Character creation",
        "Choose a Handle and Occupation, start at Score 0, share out four dice, then write Styles, "
        "a Location Die and swag.",
        "characters#creation",
        "make a character, new badass, chargen, build, character sheet, PC",
    ),
    term(
        "stats",
        "Stats",
        "Hard, Slick, Cool and Fucked Up share a d4, d6, d8 and d10, one each. A d4 is average.",
        "characters#stats",
        "attributes, ability scores, assign dice",
    ),
    term(
        "handle",
        "Handle",
        "Your badass’s name. It is public.",
        "characters#creation",
        "name, nickname",
        spellings="Handle",
    ),
    term(
        "badass-occupation",
        "Badass Occupation",
        "What your badass does for a living. It is public, and has no rules of its own.",
        "characters#creation",
        "job, profession, class, playbook",
        spellings="Badass Occupation, Occupation",
    ),
    term(
        "style",
        "Style",
        "+1 or −1 to one Move in a circumstance that you write. Styles may total +5, and up to "
        "five negative ones buy more.",
        "characters#styles",
        "skills, feats, perks, flaws, specialty, speciality, how many styles, custom bonus",
        spellings="Style, Styles",
    ),
    term(
        "location-die",
        "Location Die",
        "Your own d6 chart of where you are found when someone looks for you. One entry may "
        "appear twice.",
        "characters#location-die",
        "where am I, find someone, looking for, hangout, track down",
        spellings="Location Die",
    ),
    term(
        "neutral-territory",
        "Neutral territory",
        "A 1 on any Location Die: some street that the two of you describe, taking turns at "
        "details.",
        "characters#location-die",
        "neutral ground, street",
        spellings="Neutral territory",
    ),
    term(
        "swag",
        "Swag",
        "Your possessions: five at most, described with tags. Ammunition and plain clothes are "
        "free.",
        "characters#swag",
        "inventory, equipment, starting gear, how many items, ammo, bullets, clothes, encumbrance",
        spellings="swag",
    ),
    term(
        "npc",
        "NPC",
        "A non-player character: any other badass in town, with whatever Score suits. You play "
        "yours on other people’s turns.",
        "characters#npcs",
        "non-player character, enemies, monsters, villain, mooks",
        spellings="NPC, NPCs",
    ),
    term(
        "example-characters",
        "Example characters",
        "Four badasses who are ready to play, and are presets in every roller.",
        "characters#examples",
        "pregens, premade, sample characters",
    ),
]

_HARM = [
    term(
        "harm-level",
        "Harm Level",
        "Each time you are harmed, gain 1 Harm Level. The harmer then picks an effect for your "
        "new total.",
        "harm#chart",
        "harm, harm chart, damage, wounds, injury, hurt, how much damage",
        spellings="Harm Level, Harm Levels",
    ),
    term(
        "momentary", "Momentary", "It lasts for one turn.", "harm#durations", "temporary, how long"
    ),
    term(
        "lasting",
        "Lasting",
        "It lasts until the scene ends.",
        "harm#durations",
        "duration, how long",
    ),
    term(
        "persistent",
        "Persistent",
        "It stays until you deal with it.",
        "harm#durations",
        "permanent, how long",
    ),
    term(
        "deadly-wound",
        "Deadly wound",
        "From 5 Harm, the harmer may deal you one. Outside a Deathmatch you may Bargain for your "
        "life, {{BC-12: on terms that your table decides}}.",
        "harm#death",
        "death, dying, die, killed, mortal wound, death save, bargain for my life",
        spellings="deadly wound",
    ),
    term(
        "out-of-commission",
        "Out of commission",
        "From 4 Harm, the harmer may maim you or put you out of commission. {{BC-35: Until you "
        "recover, your only Move is Don’t Give a Fuck}}, which can get you back up.",
        "harm#out-of-commission",
        "knocked out, KO, unconscious, incapacitated, maimed, maiming, disfiguration, scar",
    ),
    term(
        "mercy",
        "At your mercy",
        "{{BC-33: Unable to fight back or get away}}. Only Take It Too Far can harm such a person.",
        "harm#mercy",
        "tied up, captive, prisoner",
    ),
    term(
        "healing",
        "Healing",
        "After a scene in which you were harmed, shed half of {{BC-10: that scene’s Harm // your "
        "total Harm}}, rounded up. The rest needs medical treatment.",
        "harm#healing",
        "heal, recover, rest, remove harm, get better",
    ),
    term(
        "medical-treatment",
        "Medical treatment",
        "A service that removes Harm, impairment or maiming. Plastic surgery is on the list too.",
        "harm#treatment",
        "doctor, hospital, first aid, medic, surgery, fix harm, cure",
        spellings="medical treatment",
    ),
]

RULES = (*_ROLLING, *_CHARACTERS, *_HARM, *REPUTATION, *AUDIENCE)
