"""What the site builder needs to know about Bulletproof Blues."""

from rollers.games.bulletproof_blues.reference import figures, starter, tables
from rollers.games.bulletproof_blues.reference.paper import PAPER
from rollers.games.bulletproof_blues.reference.practice import PRACTICE
from rollers.games.bulletproof_blues.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

ABOUT = About(
    pitch="Save a world that has stopped trusting superheroes.",
    players="We suggest 3 to 6, and one runs it",
    tone="Serious superhero fiction",
    dice="2d6 plus a rank, against a difficulty",
    completeness="The introduction only: task rolls, benchmarks and a glossary",
    accent=("#14529e", "#8fc2ff"),
    face=Face(
        Typeface("Saira Stencil One"),
        Emblem("cape", "Delapouite"),
        cover=("#0d2748", "#0c2340"),
        title="#a9d4ff",
        texture=(
            "repeating-linear-gradient(#0000 0 17px, #a9d4ff1f 17px 18px), "
            "repeating-linear-gradient(90deg, #0000 0 17px, #a9d4ff1f 17px 18px)"
        ),
        dark_paper="#0d141f",
        plate="polygon(50% 0, 96% 12%, 96% 58%, 80% 84%, 50% 100%, 20% 84%, 4% 58%, 4% 12%)",
    ),
    credit=(
        "*Bulletproof Blues*, second edition, is by Kalos Comics (Brandon Blackmoor, Sean Weir "
        "and others). Its text is © 2010 Brandon Blackmoor, under "
        "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). These pages adapt "
        "[its introduction](https://ogc.rpglibrary.org/index.php?title=Bulletproof_Blues): we "
        "reworded and reordered it, and added rulings and metric figures. We share them under "
        "the same licence."
    ),
    whole=False,
    rest=(
        "The rest is in Kalos Comics’ "
        "[*Bulletproof Blues*, second edition](https://ogc.rpglibrary.org/index.php"
        "?title=Bulletproof_Blues)."
    ),
)

REFERENCE = Reference(
    ABOUT,
    pages=(
        "index",
        "characters",
        "starter",
        "tasks",
        "plot-points",
        "combat",
        "benchmarks",
        "ground-rules",
        "phones",
        "play",
        "setting",
        "about",
    ),
    start=("characters",),
    look_up=("phones", "setting", "about"),
    terms=TERMS,
    tables={
        "attributes": tables.attributes,
        "benchmarks": tables.benchmarks,
        "chances": tables.chances,
        "difficulties": tables.difficulties,
        "ranks": tables.ranks,
        "starter-odds": starter.odds,
        "styles": tables.styles,
        "things": tables.things,
    },
    cheat_sheet=(
        "# Tasks",
        "term task-roll",
        "term unopposed",
        "term opposed",
        "term extreme-success",
        "term take-the-average",
        "term take-the-max",
        "# Fights",
        "term turn-order",
        "term attack",
        "# Damage and plot points",
        "term damage-rating",
        "term damage",
        "term out-of-the-fight",
        "term plot-point",
        "term gaining-plot-points",
        "# Ranks",
        "table ranks",
        "# Benchmarks",
        "term carrying",
        "term throws",
        "term base-move",
        "term double-move",
        "term all-out-move",
        "table benchmarks",
        "table chances",
    ),
    remarks=(
        "We worked from the book’s introduction and its glossary. It points to three chapters "
        "that we do not have: **Actions**, for plot points and for taking the average or the max; "
        "**Movement**, for running, swimming and jumping; and **World**, for the setting.\n\n"
        "It does not say what an extreme success wins, or how large the penalty for running is. "
        "The only powers that it names are Flight, Super-running, Teleport and (Element) Mastery, "
        "and the only enhancement is Explosive Damage. Its benchmark table heads the column for "
        "range and radius “Affects”. Kestrel, and every example that she appears in, is ours."
    ),
    paper=PAPER,
    practice=PRACTICE,
    figures={"lifting": figures.lifting},
    starter=starter.STARTER,
)
