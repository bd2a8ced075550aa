"""Who can take part in a roll, what they are called, and whose dice they throw."""

from rollers.fields import Values
from rollers.games.knight_posse.data import KnightClass
from rollers.games.knight_posse.sheet import (
    CLASS,
    CREATURE_KIND,
    HEALTH,
    KNIGHT_KIND,
    ZOMBIE,
    is_knight,
    spoken_name,
)
from rollers.scripts import Part, Play
from rollers.sheets import TABLE, VOICE, Sheet, Table
from rollers.sides import Role, Side

NO_SHEET = "Somebody without a sheet"
STORYTELLER = "The storyteller"


def dead(sheet: Sheet, inputs: Values, table: Table) -> str:
    """Why a ghost or a slain creature takes no part (KP-27)."""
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


def side_of(role: Role, inputs: Values, table: Table, stand_in: str = "", voice: str = "") -> Side:
    """Who has a role. `voice` is the name of somebody unknown, on another phone."""
    side = role.side(inputs, table, voice if voice and inputs[role] == VOICE else stand_in)
    return sheets_side(side.sheet, table) if side.sheet else side


def sheets_side(sheet: Sheet, table: Table) -> Side:
    """A creature throws the storyteller's dice."""
    return Side(sheet.id, spoken_name(sheet, table), sheet, sheet.id if is_knight(sheet) else TABLE)


def facing(knight: Side, foe: Side, table: Table) -> Side:
    """A nameless foe is the storyteller's. Between bare numbers, its dice are not counted."""
    if foe.id:
        return foe
    counted = knight.sheet or table.sitting.screen
    return foe._replace(hand=TABLE, sheet=table.shared if counted else None)


def storyteller(table: Table) -> Side:
    return Side("", STORYTELLER, table.shared, TABLE)


def body(side: Side) -> Sheet | None:
    """The sheet that holds a side's Health. The table's own holds only dice."""
    return side.sheet if side.id else None


def cast(play: Play, *sides: Side) -> list[Part]:
    """Their parts in a script. Whoever has only the table's own sheet is the storyteller."""
    return [play.gm(side.name) if side.sheet and not side.id else play.part(side) for side in sides]


def whom(name: str) -> str:
    """A name in the middle of a sentence."""
    common = name.partition(" ")[0] in ("The", "Your", "A", "Somebody", "Something")
    return name[0].lower() + name[1:] if common else name
