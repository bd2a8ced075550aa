"""Sheets: attributes and powers with their benchmarks, damage and plot points."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollers.fields import ROW_ID, Field, Number, Option, Pick, Rows, Text, Values
from rollers.games.bulletproof_blues import data
from rollers.games.bulletproof_blues.data.benchmarks import BENCHMARKS, THROWN_WEIGHT, carries
from rollers.games.bulletproof_blues.data.measures import in_metric
from rollers.sheets import NAME, TABLE, Sheet, SheetKind, Table
from rollers.sides import Role
from rollers.words import slug

# A table may go off the scale, so sheets hold more than 1 to 14 and warn instead.
_MOST = 99

ATTRIBUTES = tuple(
    Number(slug(name), name, data.AVERAGE_HUMAN, low=0, high=_MOST, place="more")
    for name in data.ATTRIBUTES
)
BRAWN, AGILITY, REASON, PERCEPTION, WILLPOWER, PROWESS, ACCURACY, ENDURANCE = ATTRIBUTES
ATTRIBUTE_IDS = {each.name: each for each in ATTRIBUTES}

DAMAGE = Number("damage", "Endurance lost", low=0, high=_MOST)
PLOT_POINTS = Number("plot-points", "Plot points", data.STARTING_PLOT_POINTS, low=0, high=_MOST)
PROTECTION = Number("protection", "Protection value", low=0, high=_MOST, place="more")

POWER_RANK = Number("rank", "Rank", data.LOWEST_RANK, low=0, high=_MOST)
POWER_SHOWS = Pick(
    "shows",
    "Benchmarks",
    (
        Option("both", "Range and movement"),
        Option("range", "Range"),
        Option("movement", "Movement"),
        Option("none", "None"),
    ),
)
POWERS = Rows("powers", "Powers", (NAME, POWER_RANK, POWER_SHOWS), noun="power", place="more")
EXPERTISE = Rows("expertise", "Expertise", (NAME,), noun="field of expertise", place="more")
SKILLS = Text("skills", "Skills and advantages", lines=2, place="more")
COMPLICATIONS = Text("complications", "Complications", lines=2, place="more")
NOTES = Text("notes", "Notes", lines=3, place="more")

UNITS = Pick("units", "Units", (Option("us", "US"), Option("metric", "Metric")))
CALLED = Number("called", "Difficulty", data.USUAL_DIFFICULTY, low=0, high=99, place="later")
"""The last that the GM called on this device. `CALLS` tells one call from the next."""
CALLS = Number("calls", "Difficulties called", low=0, high=10**9, place="later")
LAST_TARGET = Text("last-target", "Last attacked", place="later")
LAST_NEEDED = Number("last-needed", "Their difficulty", low=0, high=999, place="later")

HERO, GMC = "character", "gmc"
WHO = Role("who", "Character", kinds=(HERO, GMC))


class Trait(NamedTuple):
    """An attribute or a power."""

    name: str
    rank: int

    @property
    def label(self) -> str:
        return f"{self.name} {self.rank}"


def traits(sheet: Sheet, *first: Number, asked: str = "") -> dict[str, Trait]:
    """A sheet's attributes, led by `first`, and then its powers, by the id of each."""
    found = {each.name: Trait(each.label, sheet.get(each)) for each in (*first, *ATTRIBUTES)}
    rows = _by_id("power", sheet.get(POWERS), [] if slug(asked) in found else [asked])
    return found | {key: _power(row) for key, row in rows.items()}


def trait(sheet: Sheet, key: str) -> Trait:
    """One of `traits`. A screen asks many times over, so it skips the others."""
    if attribute := ATTRIBUTE_IDS.get(key):
        return Trait(attribute.label, sheet.get(attribute))
    return traits(sheet, asked=key)[key]


def trait_options(found: dict[str, Trait]) -> list[Option]:
    return [Option(key, trait.label) for key, trait in found.items()]


def expertise_options(sheet: Sheet, asked: Sequence[str]) -> list[Option]:
    rows = _by_id("expertise", sheet.get(EXPERTISE), asked)
    return [Option(key, name) for key, row in rows.items() if (name := row[NAME].strip())]


def endurance_left(sheet: Sheet) -> int:
    return max(0, sheet.get(ENDURANCE) - sheet.get(DAMAGE))


def out_of_the_fight(sheet: Sheet) -> str:
    """That this character is out, or "" while any Endurance is left."""
    out = not endurance_left(sheet)
    return f"{sheet.name} has no Endurance left, and so is out of the fight." if out else ""


def condition(sheet: Sheet) -> str:
    """Current Endurance in words (BB-11)."""
    left = endurance_left(sheet)
    return f"Endurance {left} of {sheet.get(ENDURANCE)}{'' if left else ': out of the fight'}"


def is_metric(table: Table) -> bool:
    return table.shared.get(UNITS) == "metric"


def units(table: Table) -> Callable[[str], str]:
    """How this table likes a printed benchmark shown."""
    return in_metric if is_metric(table) else str


def benchmark(sheet: Sheet, key: str, table: Table) -> str:
    """What the trait with this id can do, in a line."""
    measured, shows = trait(sheet, key), power_shows(sheet).get(key, "none")
    if key == BRAWN.name:
        return _brawn_line(measured.rank, units(table))
    if shows != "none" or measured.rank not in data.RANKS:
        return _power_line(measured, shows if shows != "none" else "both", units(table))
    return f"{measured.label}: {data.rank_label(measured.rank).lower()}"


def power_shows(sheet: Sheet) -> dict[str, str]:
    """Which benchmarks each power shows, by its id."""
    return {key: row[POWER_SHOWS] for key, row in _by_id("power", sheet.get(POWERS)).items()}


def weapons(sheet: Sheet, using: str) -> list[Trait]:
    """What may give its rank as the damage rating, when an attack rolls this trait (BB-16)."""
    shows = power_shows(sheet)
    if using == ACCURACY.name:
        return [trait(sheet, key) for key in shows if shows[key] == "range"]
    if using == PROWESS.name:
        return [trait(sheet, BRAWN.name)]
    return [trait(sheet, using)] if using in shows else []


def best_attack(sheet: Sheet) -> Number:
    """Prowess or Accuracy, by its rank and its damage. An unrated shot counts as a blow would."""

    def worth(attack: Number) -> int:
        ratings = (each.rank for each in weapons(sheet, attack.name))
        return sheet.get(attack) + max(ratings, default=sheet.get(BRAWN))

    return max(PROWESS, ACCURACY, key=worth)


def usual_defense(using: str) -> str:
    """Prowess meets Prowess, or a bare rank, and Agility meets any other attack (BB-12)."""
    return (PROWESS if using in ("", PROWESS.name) else AGILITY).name


def _by_id(noun: str, rows: Sequence[Values], asked: Sequence[str] = ()) -> dict[str, Values]:
    """A command or a link may ask by name, which then stands for the id of the first match."""
    keys = [f"{noun}-{row[ROW_ID]}" for row in rows]
    names = {slug(each): each for each in asked if slug(each) and each not in keys}
    return {names.pop(slug(row[NAME]), key): row for key, row in zip(keys, rows, strict=True)}


def _power(row: Values) -> Trait:
    return Trait(row[NAME].strip() or "Power", row[POWER_RANK])


def _check(sheet: Sheet, table: Table) -> list[str]:
    warnings = [
        f"{trait.label} is off the scale. Ranks run from {data.LOWEST_RANK} to "
        f"{data.HIGHEST_RANK}, so the GM judges what it can do."
        for trait in traits(sheet).values()
        if trait.rank not in data.RANKS
    ]
    if sheet.get(DAMAGE) > sheet.get(ENDURANCE):
        warnings.append(
            f"Damage {sheet.get(DAMAGE)} is more than Endurance {sheet.get(ENDURANCE)}. "
            "Endurance stops at 0, so the rest has no effect."
        )
    return warnings


def _describe(sheet: Sheet, table: Table) -> list[str]:
    show = units(table)
    return [
        condition(sheet),
        " · ".join(f"{data.ATTRIBUTES[each.label]}\u00a0{sheet.get(each)}" for each in ATTRIBUTES),
        _brawn_line(sheet.get(BRAWN), show),
        *(_power_line(_power(row), row[POWER_SHOWS], show) for row in sheet.get(POWERS)),
    ]


def _brawn_line(brawn: int, show: Callable[[str], str]) -> str:
    if brawn not in BENCHMARKS:
        return f"Brawn {brawn}: off the scale"
    row, load = BENCHMARKS[brawn], carries(brawn)
    carrying = f"carries {show(load)} freely" if load else "carries what the GM allows"
    return (
        f"Brawn {brawn}: breaks {row.breaks}, lifts {show(row.lifts)}, {carrying}, "
        f"throws {show(THROWN_WEIGHT)} {show(row.throws)}"
    )


def _power_line(power: Trait, shows: str, show: Callable[[str], str]) -> str:
    if shows == "none":
        return power.label
    if power.rank not in BENCHMARKS:
        return f"{power.label}: off the scale"
    row = BENCHMARKS[power.rank]
    reach = f"range {show(row.affects)}"
    moves = (
        f"moves {show(row.base_move)}, double {show(row.double_move)}, "
        f"all-out {show(row.all_out_move)} ({show(row.speed)})"
    )
    told = {"both": f"{reach}; {moves}", "range": reach, "movement": moves}
    return f"{power.label}: {told[shows]}"


# The text has no sample characters. These two are ours.
KESTREL = Values(
    {
        NAME: "Kestrel",
        **dict(zip(ATTRIBUTES, (8, 4, 3, 3, 4, 5, 4, 6), strict=True)),
        POWERS: (Values({NAME: "Flight", POWER_RANK: 4, POWER_SHOWS: "movement"}),),
    }
)
_BYSTANDER = Values({NAME: "Bystander"})

_Fields = tuple[Field[Any], ...]
_ABILITIES: _Fields = (*ATTRIBUTES, PROTECTION, POWERS, EXPERTISE, SKILLS)
_LAST: _Fields = (NOTES, LAST_TARGET, LAST_NEEDED)
_ON_A_HERO: _Fields = (NAME, DAMAGE, PLOT_POINTS, *_ABILITIES, COMPLICATIONS, *_LAST)
_ON_A_GMC: _Fields = (NAME, DAMAGE, *_ABILITIES, *_LAST)
SHEETS = (
    SheetKind(HERO, "Hero", _ON_A_HERO, {"kestrel": KESTREL}, _check, _describe),
    SheetKind(GMC, "GM character", _ON_A_GMC, {"bystander": _BYSTANDER}, _check, _describe),
    SheetKind(TABLE, "The table", (UNITS, CALLED, CALLS)),
)
