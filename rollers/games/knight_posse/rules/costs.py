"""What a deed costs: dice and actions.

A creature, and the table's own sheet, pay from the storyteller's dice. Nothing is counted for a
side without a sheet.
"""

from rollers.games.knight_posse.rules.parts import STORYTELLER
from rollers.games.knight_posse.sheet import ACTIONS, DICE, SPENT, is_knight, storyteller_dice
from rollers.scripts import Own
from rollers.sheets import TABLE, Table
from rollers.sides import Side
from rollers.words import NotNow, counted


def dice_left(side: Side, table: Table) -> int | None:
    """The dice that somebody can still roll, or None if nobody is counting."""
    if side.sheet is None:
        return None
    return table.sheet(side.id).get(DICE) if is_knight(side.sheet) else storyteller_dice(table)


def need_a_die(me: Own) -> None:
    """Nobody starts a roll without a die (KP-5)."""
    if dice_left(me.side, me.table) == 0:
        owner = me.name if is_knight(me.sheet) else STORYTELLER
        raise NotNow(f"{owner} has no dice left. Dice come back when the scene ends.")


def spend_a_die(me: Own) -> None:
    """One die fewer, if there is one to lose."""
    left, shared = dice_left(me.side, me.table), me.table.shared
    if left and is_knight(me.sheet):
        me.change({DICE: left - 1})
    elif left:
        me.account = me.account.change(shared, {SPENT: shared.get(SPENT) + 1})
        me.tell(f"The storyteller has {counted(left - 1, 'die', 'dice')} left.")


def use_an_action(me: Own) -> None:
    """Only knights count their actions."""
    me.cite({"KP-22": me.side.hand == TABLE})
    if is_knight(me.sheet):
        if not me.get(ACTIONS):
            raise NotNow(f"{me.name} has no actions left in this scene.")
        me.change({ACTIONS: me.get(ACTIONS) - 1})


def start_a_roll(me: Own) -> None:
    need_a_die(me)
    use_an_action(me)
