"""What the site builder needs to know about Badass City."""

from rollers.games.badass_city import data
from rollers.games.badass_city.reference import figures, moves, starter, tables
from rollers.games.badass_city.reference.paper import PAPER
from rollers.games.badass_city.reference.practice import PRACTICE
from rollers.games.badass_city.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

REFERENCE = Reference(
    About(
        pitch="Brag, bet and brawl to the top. Your stats are secret.",
        players="We suggest 3 to 5 rivals. Nobody runs it",
        tone="Loud, profane and competitive",
        dice="d4, d6, d8 and d10 together; one counts, and 4 succeeds",
        completeness="Playable scratch rules. Consequences and prices are blank.",
        whole=True,
        accent=("#c41e1e", "#ff8a7a"),
        face=Face(
            Typeface("Anton", capitals=True),
            Emblem("brass-knuckles", "Delapouite"),
            cover=("#171313", "#080606"),
            title="#ffd23f",
            texture="repeating-linear-gradient(115deg, #0000 0 22px, #c41e1e33 22px 44px)",
            dark_paper="#181313",
            plate="polygon(29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%)",
        ),
        credit=(
            "*Badass City* is by D. Marshall Burns. Its text states no licence. These pages are "
            "unofficial, and restate it in our own words."
        ),
        content_note=(
            "Constant swearing, in the names of stats and Moves too, and graphic violence."
        ),
    ),
    pages=[
        "index",
        "characters",
        "city",
        "rolling",
        "moves",
        "objects",
        "audience",
        "reputation",
        "challenges",
        "harm",
        "which-move",
        "phones",
        "starter",
        "play",
    ],
    start=["characters", "city"],
    look_up=["which-move", "phones"],
    paper=PAPER,
    practice=PRACTICE,
    figures={"precedence": figures.precedence},
    starter=starter.STARTER,
    remarks=(
        "The author calls these “scratch rules”, and some parts were never filled in. The chapter "
        "on Consequences is three headings: physical, psychological and positioning. Goods and "
        "services have no scores, and nothing stands under Gear or Other Shit. Two lists are "
        "blank: the parts of a sheet, and the grounds for a call-out. The tags are listed, but not "
        "defined.\n\n"
        "The author admits that Take It Too Far and Don’t Give a Fuck are odd Moves, and explains "
        "each by the example that we give with it. The four ready-made badasses are the "
        "author’s, but the examples of play that they appear in are ours.\n\n"
        "The text opens with an entry from Merriam-Webster’s 11th Collegiate Dictionary. It dates "
        "the noun “badass” to 1956, marks it as often vulgar, and defines it by itself."
    ),
    terms=TERMS,
    tables={
        "moves": moves.digest,
        "moves-by-stat": moves.by_stat,
        "effects": moves.by_effect,
        "stats": tables.stats,
        "odds": tables.odds,
        "harm": tables.harm,
        "tags": tables.tags,
        "goods": tables.goods,
        "places": tables.example_places,
        "starter-odds": starter.odds,
    },
    texts={
        "moves": moves.sections,
        "examples": tables.example_sections,
        "tags": lambda: f"**Tags.** {', '.join(data.TAGS).capitalize()}.",
    },
    cheat_sheet=[
        "# Rolling",
        "term day",
        "term making-a-move",
        "term object",
        "text tags",
        "term simultaneous-moves",
        "term abort",
        "term waiting",
        "term free-move",
        "# Moves",
        "table moves",
        "# Harm",
        "term harm-level",
        "table harm",
        "term momentary",
        "term lasting",
        "term persistent",
        "term deadly-wound",
        "term end-of-scene",
        "# The audience",
        "term audience-support",
        "term looking-a-fool",
        "term cashing-in",
        "term shock",
        "# Talk",
        "term boast",
        "term threat",
        "term rumor",
        "term taunt",
        "term bargain",
        "# Challenges",
        "term calling-out",
        "term wager",
        "term contest",
        "term deathmatch",
        "term declining",
        "term stipulation",
    ],
)
