"""What the site builder needs to know about Bulletproof Blues."""

from rollers.games.bulletproof_blues.data import DIFFICULTIES
from rollers.model import Grid
from rollers.reference import About, Reference, Term

ABOUT = About(
    pitch="Serious superheroes, light rules, and a world that has stopped trusting them.",
    players="A game moderator and a group of heroes",
    tone="Serious superhero fiction",
    dice="2d6 plus a rank, against a difficulty",
    completeness="The introduction only: task rolls, benchmarks and a glossary",
    accent=("#1d54b8", "#8fb8ff"),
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


def difficulties() -> Grid:
    rows = [(name.capitalize(), str(value)) for name, value in DIFFICULTIES.items()]
    return Grid("Unopposed difficulties", ("Task", "Difficulty"), rows, list(DIFFICULTIES))


REFERENCE = Reference(
    ABOUT,
    ("index",),
    (
        Term(
            "task-roll",
            "Task roll",
            "Roll 2d6, then add your rank and any bonus. Reach the difficulty to succeed.",
            "index#roll",
            ("task roll",),
            ("check",),
        ),
    ),
    {"difficulties": difficulties},
    cheat_sheet=("# Tasks", "term task-roll", "table difficulties"),
)
