"""The game's pages, for the site builder."""

from rollers.games.freebooters.reference import figures
from rollers.games.freebooters.reference.paper import PAPER
from rollers.games.freebooters.reference.practice import PRACTICE
from rollers.games.freebooters.reference.starter import STARTER
from rollers.games.freebooters.reference.tables import TABLES
from rollers.games.freebooters.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

REFERENCE = Reference(
    About(
        pitch="Supers with grudges settle it, head to head.",
        players="Two or more. We suggest that nobody runs it",
        tone="Over-the-top superhero brawls",
        dice="Two of d4 to d12, keep the higher; Momentum up to d20",
        completeness="One development log: conflict only, with no powers yet",
        accent=("#b8105c", "#ff8fbf"),
        face=Face(
            Typeface("Bangers", size=112),
            Emblem("punch-blast", "Lorc"),
            cover=("#b8105c", "#8a0c45"),
            title="#ffef5c",
            texture=(
                "repeating-linear-gradient(45deg, var(--cover) 0 4px, #0000 4px 7px), "
                "repeating-linear-gradient(-45deg, #0000 0 4px, #00000040 4px 7px)"
            ),
            dark_paper="#1b1016",
            plate="polygon(50% 0, 61% 13%, 79% 7%, 82% 24%, 99% 31%, 91% 47%, 100% 63%, "
            "85% 71%, 83% 91%, 64% 87%, 50% 100%, 38% 87%, 19% 93%, 17% 74%, 0 66%, 9% 49%, "
            "1% 32%, 18% 26%, 20% 7%, 38% 13%)",
        ),
        credit="Restated from *Megapolitus Freebooters* "
        "[DevLog #2](https://vorpalwords.substack.com/p/megapolitus-freebooters-devlog-2), which "
        "builds on *In a Wicked Age*. The text states no licence.",
        content_note="One rule's name is strong language when spelled out.",
        whole=False,
        rest="They come from a designer's log, and we know of no finished book.",
    ),
    pages=("index", "starter", "forms", "conflict", "example", "phones", "play", "odds", "design"),
    look_up=("odds", "design"),
    paper=PAPER,
    practice=PRACTICE,
    figures={"momentum": figures.momentum},
    starter=STARTER,
    remarks="The source is one development log, and its rules are a draft. It twice writes "
    "“Approaches” where it means all nine Forms, which is why FB-9 and FB-10 exist. It has one "
    "worked round, between two characters with no Momentum, so every later round and every "
    "bigger fight rests partly on our reading. The other examples on these pages are ours.",
    terms=TERMS,
    tables=TABLES,
    cheat_sheet=(
        "# A round",
        *(f"term {each}" for each in ("onyfdya", "opening", "tie", "challenge", "response")),
        "table bands",
        *(f"term {each}" for each in ("momentum", "shrink", "roster", "round", "concede")),
        "# Forms",
        *(f"term {each}" for each in ("forms", "motivations", "approaches", "methods")),
        "# Between conflicts",
        *(f"term {each}" for each in ("pursuits", "scene")),
        "# The bands as numbers",
        "table numbers 16",
    ),
)
