"""What the site builder needs to know about Bulletproof Blues."""

from rollers.games.bulletproof_blues.reference import tables
from rollers.games.bulletproof_blues.reference.terms import TERMS
from rollers.reference import About, Emblem, Face, Reference, Typeface

ABOUT = About(
    pitch="Serious superheroes, light rules, and a world that has stopped trusting them.",
    players="A game moderator and a group of heroes",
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
    ),
    credit=(
        "*Bulletproof Blues*, second edition, is by Kalos Comics (Brandon Blackmoor, Sean Weir "
        "and others), who publish it as open content under Creative Commons "
        "Attribution-ShareAlike. These pages adapt "
        "[its introduction](https://ogc.rpglibrary.org/index.php?title=Bulletproof_Blues): we "
        "reworded and reordered it, and added rulings and metric figures. We share them under "
        "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). The publisher’s "
        "character packs use 4.0; we could not confirm the version for the rules text."
    ),
)

REFERENCE = Reference(
    ABOUT,
    pages=(
        "index",
        "tasks",
        "combat",
        "plot-points",
        "benchmarks",
        "characters",
        "play",
        "ground-rules",
        "about",
        "setting",
    ),
    terms=TERMS,
    tables={
        "attributes": tables.attributes,
        "benchmarks": tables.benchmarks,
        "chances": tables.chances,
        "difficulties": tables.difficulties,
        "ranks": tables.ranks,
    },
    cheat_sheet=(
        "# Tasks",
        "term task-roll",
        "term unopposed",
        "term opposed",
        "term extreme-success",
        "term take-the-average",
        "term take-the-max",
        "# Damage and plot points",
        "term damage",
        "term endurance",
        "term plot-point",
        "# Benchmarks",
        "term carrying",
        "term throws",
        "term double-move",
        "term all-out-move",
        "table benchmarks",
        "# Ranks",
        "table chances",
        "table ranks",
    ),
)
