"""What the site builder needs to know about Badass City."""

from rollers.games.badass_city import data
from rollers.games.badass_city.reference import tables
from rollers.games.badass_city.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

REFERENCE = Reference(
    About(
        pitch=(
            "Brag, bet and brawl your way to the biggest name in town, with your stats kept secret."
        ),
        players="Rivals who run each other’s NPCs; a referee is optional",
        tone="Loud, profane and competitive",
        dice="d4, d6, d8 and d10 together; one counts, and 4 succeeds",
        completeness="Playable scratch rules. Consequences and prices are blank.",
        accent=("#c41e1e", "#ff8a7a"),
        face=Face(
            Typeface("Anton", capitals=True),
            Emblem("brass-knuckles", "Delapouite"),
            cover=("#171313", "#080606"),
            title="#ffd23f",
            texture="repeating-linear-gradient(115deg, #0000 0 22px, #c41e1e33 22px 44px)",
            dark_paper="#181313",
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
        "rolling",
        "moves",
        "which-move",
        "objects",
        "harm",
        "audience",
        "reputation",
        "challenges",
        "characters",
        "play",
        "city",
    ],
    terms=TERMS,
    tables={
        "moves": tables.moves,
        "moves-by-stat": tables.moves_by_stat,
        "effects": tables.effects,
        "stats": tables.stats,
        "odds": tables.odds,
        "harm": tables.harm,
        "tags": tables.tags,
        "goods": tables.goods,
        "places": tables.example_places,
    },
    texts={
        "moves": tables.move_sections,
        "examples": tables.example_sections,
        "tags": lambda: f"**Tags.** {', '.join(data.TAGS).capitalize()}.",
    },
    cheat_sheet=[
        "# Rolling",
        "term making-a-move",
        "term object",
        "text tags",
        "term simultaneous-moves",
        "term abort",
        "term waiting",
        "# Moves",
        "table moves",
        "# Harm",
        "table harm",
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
    ],
)
