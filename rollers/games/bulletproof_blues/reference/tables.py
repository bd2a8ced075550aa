"""The tables on the pages, made from the data and the rules."""

from collections.abc import Callable

from rollers.games.bulletproof_blues import data
from rollers.games.bulletproof_blues.actions import tasks
from rollers.games.bulletproof_blues.data import newcomers
from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS, THROWN_WEIGHT, lowest_rank
from rollers.games.bulletproof_blues.data.measures import in_metric, read_measure
from rollers.games.bulletproof_blues.data.things import THINGS
from rollers.games.bulletproof_blues.reference.terms import TERMS
from rollers.games.bulletproof_blues.sheet import UNITS
from rollers.model import Grid
from rollers.reference import Views


def difficulties() -> Grid:
    rows = [(name.capitalize(), str(value)) for name, value in data.DIFFICULTIES.items()]
    return Grid("Unopposed difficulties", ("Task", "Difficulty"), rows)


def chances() -> Grid:
    named = data.DIFFICULTIES.items()
    return Grid(
        "Chance of success, by rank and difficulty",
        ("Rank", *(f"{name.capitalize()} {value}" for name, value in named)),
        [(str(rank), *(tasks.chance(rank, value) for _, value in named)) for rank in data.RANKS],
        [f"chances-{rank}" for rank in data.RANKS],
    )


def ranks() -> Grid:
    rows = []
    for label in data.RANK_LABELS.values():
        shared = [str(rank) for rank in data.RANKS if data.rank_label(rank) == label]
        rows.append(("–".join(shared), label))
    return Grid("What each rank stands for", ("Rank", "Level"), rows)


def styles() -> Grid:
    weapon, knack, move = newcomers.WEAPON, newcomers.KNACK, newcomers.MOVEMENT
    return Grid(
        "Two ways to fight",
        ("Gets", "Bruiser", "Blaster"),
        [
            ("Attack", f"Prowess {newcomers.FIGHTING}", f"Accuracy {newcomers.FIGHTING}"),
            ("Brawn", str(weapon), str(newcomers.BLASTERS_BRAWN)),
            ("Endurance", *[str(newcomers.HERO_ENDURANCE)] * 2),
            ("Protection", str(newcomers.BRUISERS_PROTECTION), str(newcomers.BLASTERS_PROTECTION)),
            ("First power", f"A knack of rank {knack}", f"A ranged attack of rank {weapon}"),
            (
                "Second power",
                f"A way to move of rank {move}",
                f"Either a knack of rank {knack}, or a way to move of rank {move}",
            ),
        ],
    )


def attributes() -> Grid:
    meanings = {term.name: term.definition for term in TERMS}
    rows = [(f"{name} ({short})", meanings[name]) for name, short in data.ATTRIBUTES.items()]
    anchors = [name.lower() for name in data.ATTRIBUTES]
    return Grid("The eight attributes", ("Attribute", "What it measures"), rows, anchors)


def benchmarks() -> Views:
    return _in_units(_benchmarks)


def things() -> Views:
    return _in_units(_things)


def _in_units(grid: Callable[[Callable[[str], str]], Grid]) -> Views:
    return Views({"US": grid(str), "Metric": grid(in_metric)}, UNITS)


def _benchmarks(show: Callable[[str], str]) -> Grid:
    moves = ("Base move", "Double move", "All-out move", "All-out speed")
    return Grid(
        "Benchmarks. Moves are per round, and for powers only",
        ("Rank", "Breaks", "Lifts", f"Throws {show(THROWN_WEIGHT)}", "Range or radius", *moves),
        [(str(rank), *map(show, row)) for rank, row in BENCHMARKS.items()],
        [f"rank-{rank}" for rank in BENCHMARKS],
    )


def _things(show: Callable[[str], str]) -> Grid:
    rows = []
    for name, weight in THINGS.items():
        brawn = lowest_rank(lambda row: row.lifts, read_measure(weight))
        rows.append((name[0].upper() + name[1:], show(weight), str(brawn)))
    return Grid("Everyday things, by our own estimates", ("Thing", "About", "Brawn"), rows)
