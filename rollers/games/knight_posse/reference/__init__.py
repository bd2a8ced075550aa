"""What the site builder needs to know about Badass Knight Posse."""

from rollers.games.knight_posse.reference import figures, starter, tables
from rollers.games.knight_posse.reference.paper import PAPER
from rollers.games.knight_posse.reference.practice import PRACTICE
from rollers.games.knight_posse.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

REFERENCE = Reference(
    About(
        pitch="A loud, dumb road trip with a dragon at the end. The easiest first game.",
        players="We suggest 3 to 6, one as the storyteller",
        tone="Gleefully dumb fantasy comedy",
        dice="One d6 against another, from a pool that runs dry",
        completeness="Playable throughout, though the text stops in its last sentence",
        accent=("#5b2aa0", "#c9a8ff"),
        face=Face(
            Typeface("Grenze Gotisch", 700, size=115),
            Emblem("mounted-knight", "Skoll"),
            cover=("#33165a", "#2b124d"),
            title="#ffcf5c",
            texture=(
                "repeating-linear-gradient(55deg, #0000 0 22px, #ffffff0b 22px 44px), "
                "repeating-linear-gradient(-55deg, #0000 0 22px, #ffffff0b 22px 44px)"
            ),
            dark_paper="#16111f",
            plate="polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
        ),
        credit=(
            "*Badass Knight Posse*, version 2, is by Jake Newton. Its text states no licence. "
            "The example knights, the suggestions and the starter are ours."
        ),
        content_note=(
            "Swearing and crude humour, with class and skill names as printed. "
            "We left out the jokes at the expense of women and gay people."
        ),
    ),
    (
        *("index", "setting", "knights", "starter"),
        *("story", "dice", "classes", "death", "loot", "creatures"),
        *("phones", "odds", "play"),
    ),
    TERMS,
    {
        "bonuses": tables.bonuses,
        "classes": tables.classes,
        "costs": tables.costs,
        "creatures": tables.creatures,
        "knights": tables.knights,
        "odds": tables.odds,
        "rez": tables.rez,
        "showdowns": tables.showdowns,
        "starter": starter.odds,
        "tiers": tables.tiers,
    },
    {"class": tables.class_lines},
    (
        *("# The Story", "term story", "term action", "term wasted-action", "term loot"),
        *("term die-off", "term winning-the-game"),
        *("# Rolling", "term fight", "term crit", "term tie-in-a-fight", "term calling-bullshit"),
        *("term bonuses", "term fact"),
        *("# Dice", "term dice", "term storyteller", "term getting-dice-back", "term out-of-dice"),
        "table costs",
        *("# Classes", "table classes", "term fire-spitty", "term hydro-pump", "term bitchslap"),
        *("# Death", "term health", "term rez", "table rez", "term zombie", "term blocking-a-rez"),
        *("# Creatures", "table tiers"),
    ),
    start=("setting", "knights"),
    look_up=("phones", "odds"),
    remarks=(
        "These pages restate version 2 of the game, which Jake Newton proudly bills as a dumb RPG. "
        "Our copy breaks off in its last sentence, just before it says what the losers get.\n\n"
        "We kept every mechanic, and the printed names of classes and skills. The line of the "
        "sheet that we call Class is printed as “Knight”. The examples that have dice in "
        "them are ours.\n\n"
        "We left out the jokes at the expense of women and gay people, and put the rules beneath "
        "them in neutral words: the Nerd penalty applies to flirting, and the Pimp bonus to "
        "winning anybody's heart."
    ),
    paper=PAPER,
    practice=PRACTICE,
    figures={"story": figures.story},
    starter=starter.STARTER,
)
