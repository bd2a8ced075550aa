"""What a deed costs: dice and actions.

A creature, and the table's own sheet, pay from the storyteller's dice. Nothing is counted for a
side without a sheet.
"""

from rollers.account import Account
from rollers.games.knight_posse.sheet import ACTIONS, DICE, SPENT, is_knight, storyteller_dice
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import NotNow, counted


def dice_left(side: Side, table: Table) -> int | None:
    """The dice that somebody can still roll, or None if nobody is counting."""
    if side.sheet is None:
        return None
    return table.sheet(side.id).get(DICE) if is_knight(side.sheet) else storyteller_dice(table)


def need_die(side: Side, table: Table) -> None:
    """Nobody starts a roll without a die (KP-5)."""
    if side.sheet and dice_left(side, table) == 0:
        owner = side.sheet.name if is_knight(side.sheet) else "The storyteller"
        raise NotNow(f"{owner} has no dice left. Dice come back when the scene ends.")


def spend_die(account: Account, side: Side) -> Account:
    """One die fewer, if there is one to lose."""
    left, shared = dice_left(side, account.table), account.table.shared
    if not left:
        return account
    if is_knight(side.sheet):
        return account.change(side, {DICE: left - 1})
    return account.change(shared, {SPENT: shared.get(SPENT) + 1})


def take_action(account: Account, side: Side, *, rolled: bool = True) -> Account:
    """Somebody starts a deed. Only knights count their actions."""
    if rolled:
        need_die(side, account.table)
    if side.sheet is None or not is_knight(side.sheet):
        return account
    if not account.get(side, ACTIONS):
        raise NotNow(f"{side.sheet.name} has no actions left in this scene.")
    return account.change(side, {ACTIONS: account.get(side, ACTIONS) - 1})


def count_the_pool(account: Account, earlier: Table) -> Account:
    """Say how many dice the storyteller has left, if that has changed."""
    if account.table.shared.get(SPENT) == earlier.shared.get(SPENT):
        return account
    left = storyteller_dice(account.table) or 0
    return account.tell(f"The storyteller has {counted(left, 'die', 'dice')} left.")
