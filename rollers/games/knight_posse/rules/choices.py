"""Lists that hold only the saved sheets fit for a job: Red Knights for fire, ghosts for a Rez."""

from collections.abc import Iterable

from rollers.fields import Option, Pick, Values
from rollers.games.knight_posse.data import KnightClass
from rollers.games.knight_posse.sheet import CLASS, HEALTH, KNIGHT_KIND, ZOMBIE
from rollers.sheets import Sheet, Table

_NO_SHEET = Option("no-sheet", "Somebody without a sheet")

BY = Pick("by", "Knight")


def shortlist(sheets: Iterable[Sheet]) -> list[Option]:
    """The first is the default. With no sheets the list is empty, and the form hides it."""
    options = [Option(sheet.id, sheet.name) for sheet in sheets]
    return [*options, _NO_SHEET] if options else []


def picked(field: Pick, inputs: Values, table: Table) -> Sheet | None:
    return None if inputs[field] == _NO_SHEET.id else table.maybe(inputs[field])


def knights_of(chosen: KnightClass, table: Table) -> list[Option]:
    """Ghosts and Zombies go last: they cannot use the skill, so must not be the default."""
    knights = (each for each in table.party(KNIGHT_KIND) if each.get(CLASS) == chosen.id)
    return shortlist(sorted(knights, key=lambda each: each.get(ZOMBIE) or not each.get(HEALTH)))


def skilled(inputs: Values, table: Table) -> Sheet | None:
    """The knight who uses a class skill."""
    knight = picked(BY, inputs, table)
    if knight and knight.get(ZOMBIE):
        raise BY.error(f"{knight.name} is a Zombie, and has no class skill.")
    return knight
