"""Who can take part in a roll, and whose dice they throw."""

from rollers.fields import Values
from rollers.games.knight_posse.data import KnightClass
from rollers.games.knight_posse.sheet import (
    CLASS,
    CREATURE_KIND,
    HEALTH,
    KNIGHT_KIND,
    ZOMBIE,
    is_knight,
    short_name,
)
from rollers.sheets import TABLE, Sheet, Table
from rollers.sides import Role, Side

NO_SHEET = "Somebody without a sheet"


def dead(sheet: Sheet, inputs: Values, table: Table) -> str:
    """Why a ghost or a slain creature takes no part (KP-13)."""
    if sheet.get(HEALTH):
        return ""
    if is_knight(sheet):
        return f"{sheet.name} is a ghost, and is out of the action until a Rez."
    return f"{sheet.name} is dead. Choose another creature, or send in a fresh one."


WHO = Role("who", "Knight", kinds=(KNIGHT_KIND,), stand_in="Your knight", bars=dead)
FOE = Role("foe", "Against", kinds=(CREATURE_KIND, KNIGHT_KIND), stand_in="The foe", bars=dead)


def unskilled(knight: Sheet, chosen: KnightClass, table: Table) -> str:
    """Why a knight cannot use the skill of this class."""
    if knight.get(CLASS) != chosen.id:
        return f"{knight.name} is not a {chosen.name}."
    if knight.get(ZOMBIE):  # KP-9
        return f"{knight.name} is a Zombie, and has no class skill."
    return dead(knight, Values(), table)


def skilled(chosen: KnightClass) -> Role:
    """The part of the knight who uses the skill of this class."""
    return Role(
        "by",
        "Knight",
        kinds=(KNIGHT_KIND,),
        nobody=NO_SHEET,
        stand_in=f"The {chosen.name}",
        bars=lambda knight, _, table: unskilled(knight, chosen, table),
        acts=True,
        eager=True,
    )


def part(role: Role, inputs: Values, table: Table, stand_in: str = "") -> Side:
    """Who has a part. A knight has a short name, and a creature the storyteller's dice."""
    side = role.side(inputs, table, stand_in)
    if side.sheet and is_knight(side.sheet):
        return side._replace(name=short_name(side.sheet, table))
    return side._replace(hand=TABLE) if side.sheet else side


def facing(knight: Side, foe: Side, table: Table) -> Side:
    """A nameless foe is the storyteller's, whose dice are counted against a knight's sheet."""
    if foe.id:
        return foe
    return foe._replace(hand=TABLE, sheet=table.shared if knight.sheet else None)


def storyteller(table: Table) -> Side:
    return Side("", "The storyteller", table.shared, TABLE)


def body(side: Side) -> Sheet | None:
    """The sheet that holds a side's Health. The table's own holds only dice."""
    return side.sheet if side.id else None
