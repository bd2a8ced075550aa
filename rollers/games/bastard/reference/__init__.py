"""What the site builder needs to know about BASTARD!."""

from rollers.games.bastard.reference import starter, tables
from rollers.games.bastard.reference.paper import PAPER
from rollers.games.bastard.reference.practice import PRACTICE
from rollers.games.bastard.reference.terms import CHARACTERS, RULES
from rollers.games.bastard.reference.terms.world import MISSING, SETTING
from rollers.reference import About, Emblem, Face, Reference, Typeface

ABOUT = About(
    pitch="Dungeon heists under demon rule. Every die is at risk.",
    players="We suggest 4 to 6, one as the DM",
    tone="Cyberpunk attitude in dystopian fantasy",
    dice="A pool of six-sided dice, counting successes",
    completeness="The first of four posts: setting and core dice rules, with no combat or magic",
    accent=("#2c6a12", "#a6ee4a"),
    face=Face(
        Typeface("Jersey 10", size=130),
        Emblem("daemon-skull", "Lorc"),
        cover=("#0c1710", "#040906"),
        title="#a6ee4a",
        texture="repeating-linear-gradient(#0000 0 3px, #a6ee4a1a 3px 4px)",
        dark_paper="#0d1510",
        plate="polygon(12% 4%, 88% 4%, 88% 12%, 96% 12%, 96% 88%, 88% 88%, 88% 96%, 12% 96%, "
        "12% 88%, 4% 88%, 4% 12%, 12% 12%)",
    ),
    credit=(
        "*BASTARD!* is from the blog "
        "[The Disoriented Ranger](https://the-disoriented-ranger.blogspot.com), 2015. The post "
        "states no licence. These pages are unofficial, and restate it in our own words."
    ),
    content_note="Mild profanity, and demons.",
    whole=False,
    rest="The rest was promised for later blog posts.",
)

REFERENCE = Reference(
    ABOUT,
    (
        *("index", "starter", "characters", "rolling", "contests", "setting"),
        *("phones", "play", "odds", "design"),
    ),
    (*RULES, *CHARACTERS, *SETTING, *MISSING),
    {
        "faces": tables.faces,
        "sets": tables.sets,
        "degrees": tables.degrees,
        "bank": tables.bank,
        "levels": tables.levels,
        "odds": tables.chances,
        "losing": tables.losing,
        "starter": starter.odds,
    },
    {"call": starter.calls},
    cheat_sheet=(
        "# Rolling",
        "term challenge",
        "term difficulty",
        "term cap",
        "term static-dice",
        "table faces",
        "term lost-die",
        "term added-die",
        "term sets",
        "# Falling short",
        "term luck",
        "term help",
        "term owe-a-die",
        "term failure",
        "# Contests and the Bank",
        "term contest",
        "term dm-dice",
        "table bank",
        "term reckoning",
        "# Characters",
        "term brainz",
        "term brawnz",
        "term level",
        "table odds",
        "table odds specialised",
    ),
    look_up=("phones", "odds", "design"),
    remarks=(
        "The text is a designer's working post, and some of it was still undecided. It names "
        "Callings once, and lists none. It has no sample characters or monsters, so those on "
        "this site are ours. So are the examples of play, but for the one about doors. A foe's "
        "sheet is only a note of how the DM means to roll."
    ),
    paper=PAPER,
    practice=PRACTICE,
    starter=starter.STARTER,
)
