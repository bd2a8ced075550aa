"""Named bonuses and penalties: the toggles that a sheet offers for a roll."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.fields import ROW_ID, Option
from rollers.games.knight_posse.data import EDGE, PIMP_KNIGHT, ZOMBIE_BONUS, KnightClass
from rollers.games.knight_posse.sheet import (
    CREATURE_KIND,
    FACT,
    FIGHTS_STRONG,
    LOOT,
    LOOT_USE,
    SLAPPED,
    STRENGTH,
    WEAKNESS,
    ZOMBIE,
    class_of,
    is_knight,
    loot_name,
)
from rollers.sheets import Sheet
from rollers.words import signed, slug


class Edge(NamedTuple):
    """One modifier. `covers` reminds the player when it applies."""

    id: str
    name: str
    value: int
    covers: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} {signed(self.value)}"


CLASS_BONUS = Edge("bonus", "Class bonus", EDGE)
CLASS_PENALTY = Edge("penalty", "Class penalty", -EDGE)
KNIGHT_FACT = Edge("fact", "Fact", EDGE)
ANY_LOOT = Edge("loot", "Loot", EDGE)
SLAP = Edge("slap", PIMP_KNIGHT.skill.name, EDGE)
UNDEAD = Edge("zombie", "Zombie", ZOMBIE_BONUS)
STRONG = Edge("strength", "Strength", EDGE)
WEAK = Edge("weakness", "Weakness", -EDGE)

ANY_CLASS = (KNIGHT_FACT, ANY_LOOT, SLAP)
ANY_KNIGHT = (CLASS_BONUS, KNIGHT_FACT, CLASS_PENALTY, ANY_LOOT, SLAP)
ANY_CREATURE = (STRONG, WEAK)


def edges_of(
    sheet: Sheet | None, otherwise: Sequence[Edge], *, attacked: bool = False
) -> Sequence[Edge]:
    """What a knight or creature can add to a roll. Anybody else gets `otherwise`."""
    if sheet and is_knight(sheet):
        return _knight_edges(sheet, attacked)
    if sheet and sheet.kind == CREATURE_KIND:
        traits = ((STRONG, sheet.get(STRENGTH).strip()), (WEAK, sheet.get(WEAKNESS).strip()))
        edges = [edge._replace(name=text[0].upper() + text[1:]) for edge, text in traits if text]
        return [*edges, SLAP] if sheet.get(SLAPPED) else edges
    return otherwise


def class_edges(chosen: KnightClass) -> list[Edge]:
    # Each has an id of its own, so that a tick never passes to a knight of another class.
    return [
        Edge(slug(feature.name), feature.name, value, feature.covers)
        for feature, value in ((chosen.bonus, EDGE), (chosen.penalty, -EDGE))
    ]


def fights_strong(sheet: Sheet | None) -> bool:
    return bool(sheet and sheet.kind == CREATURE_KIND and sheet.get(FIGHTS_STRONG))


def sure_in_a_fight(sheet: Sheet | None, *, attacked: bool) -> list[Edge]:
    """Those of its edges that any fight calls for."""
    sure = (UNDEAD.id, slug(PIMP_KNIGHT.penalty.name), *[STRONG.id] * fights_strong(sheet))
    return [each for each in edges_of(sheet, (), attacked=attacked) if each.id in sure]


def toggles(edges: Sequence[Edge]) -> list[Option]:
    return [
        Option(edge.id, f"{edge.label} ({edge.covers})" if edge.covers else edge.label)
        for edge in edges
    ]


def _knight_edges(knight: Sheet, attacked: bool) -> list[Edge]:
    chosen = class_of(knight)
    edges = class_edges(chosen) if chosen else []
    if knight.get(ZOMBIE) and attacked:  # KP-9
        edges.append(UNDEAD)
    if fact := knight.get(FACT).strip():
        edges.append(KNIGHT_FACT._replace(covers=fact))
    edges += [
        Edge(f"loot-{piece[ROW_ID]}", loot_name(piece), EDGE, piece[LOOT_USE].strip())
        for piece in knight.get(LOOT)
    ]
    return [*edges, SLAP] if knight.get(SLAPPED) else edges
