"""What a deed costs: dice, actions and Health.

A creature, and the table's own sheet, pay from the storyteller's dice. None stands for somebody
without a sheet, for whom nothing is tracked.
"""

from rollers.fields import Who
from rollers.games.knight_posse.sheet import (
    ACTIONS,
    CREATURE_KIND,
    DICE,
    HEALTH,
    KNIGHT_KIND,
    SPENT,
    is_knight,
    short_name,
    storyteller_dice,
)
from rollers.sheets import TABLE, Sheet, Table
from rollers.words import InputError, counted

WHO = Who("who", "Knight", kinds=(KNIGHT_KIND,), nobody="No sheet")
FOE = Who("foe", "Against", kinds=(CREATURE_KIND, KNIGHT_KIND), nobody="No sheet")


def name_of(sheet: Sheet | None, otherwise: str) -> str:
    if sheet is None:
        return otherwise
    return "The storyteller" if sheet.id == TABLE else short_name(sheet)


def dice_left(sheet: Sheet | None, table: Table) -> int | None:
    """The dice that somebody can still roll, or None if nobody is counting."""
    if sheet is None:
        return None
    return table.sheet(sheet.id).get(DICE) if is_knight(sheet) else storyteller_dice(table)


def spend_die(sheet: Sheet | None, table: Table) -> Table:
    """The table with one die fewer, if there is one to lose."""
    left = dice_left(sheet, table)
    if sheet is None or not left:
        return table
    if is_knight(sheet):
        return table.change(sheet, {DICE: left - 1})
    return table.change(table.shared, {SPENT: table.shared.get(SPENT) + 1})


def need_alive(sheet: Sheet | None) -> None:
    if sheet is None or sheet.id == TABLE or sheet.get(HEALTH):
        return
    if is_knight(sheet):
        raise InputError(f"{sheet.name} is a ghost, and is out of the action until a Rez.")
    raise InputError(f"{sheet.name} is dead. Choose another creature, or send in a fresh one.")


def need_die(sheet: Sheet | None, table: Table) -> None:
    """Nobody starts a roll without a die (KP-5)."""
    if sheet and dice_left(sheet, table) == 0:
        owner = sheet.name if is_knight(sheet) else "The storyteller"
        raise InputError(f"{owner} has no dice left. Dice come back when the scene ends.")


def take_action(sheet: Sheet | None, table: Table, *, rolled: bool = True) -> Table:
    """The table once somebody has started a deed. Only knights count their actions."""
    need_alive(sheet)
    if rolled:
        need_die(sheet, table)
    if sheet is None or not is_knight(sheet):
        return table
    if not sheet.get(ACTIONS):
        raise InputError(f"{sheet.name} has no actions left in this scene.")
    return table.change(sheet, {ACTIONS: sheet.get(ACTIONS) - 1})


def hurt(sheet: Sheet | None, damage: int, table: Table) -> tuple[Table, list[str]]:
    """The table after damage, and a line about it if it kills."""
    if sheet is None:
        return table, []
    health = HEALTH.within(sheet.get(HEALTH) - damage)
    fate = "is dead, and tags along as a ghost" if is_knight(sheet) else "is dead"
    return table.change(sheet, {HEALTH: health}), [] if health else [f"{sheet.name} {fate}."]


def storyteller_line(table: Table, earlier: Table) -> list[str]:
    """How many dice the storyteller has left, if that has changed."""
    if table.shared.get(SPENT) == earlier.shared.get(SPENT):
        return []
    return [f"The storyteller has {counted(storyteller_dice(table) or 0, 'die', 'dice')} left."]
