"""The DM's dice, and the Bank that buys more of them and stands in for Luck."""

from rollers.account import Account
from rollers.fields import MaybeNumber, Number, Switch, Values
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import MOST
from rollers.games.bastard.rules.story import marks, some_dice, telling
from rollers.games.bastard.rules.throw import (
    HELD,
    SPENT,
    dice_lost,
    note,
    noted,
    readings_of,
    throw,
    thrown_by,
)
from rollers.games.bastard.sheet import BANK
from rollers.scripts import Own
from rollers.sheets import Table

BANK_DICE = Number(
    "bank-dice", "Dice from the Bank", low=0, high=12, hint=f"On top of the DM's {DM_DICE}"
)
DM_SPECIALISED = Switch("dm-specialised", "The DM is specialised", place="more")
BANK_NOW = MaybeNumber(
    "bank",
    "Bank",
    low=0,
    high=BANK.high,
    place="more",
    hint="Replaces the saved Bank. Leave empty to use that",
)
BANK_LUCK = Number("bank-luck", "Bank spent as Luck", low=0, high=MOST, place="later")


def dm_rolls(me: Own) -> int:
    """The Bank pays for extra dice, gains on each 6 and loses on each 1 (BA-17)."""
    inputs = me.inputs
    bought, specialised, spent = inputs[BANK_DICE], inputs[DM_SPECIALISED], inputs[BANK_LUCK]
    before = _bank_before(inputs, me.get(BANK))
    if before != me.get(BANK):
        me.tell(f"The typed Bank of {before} replaces the saved {me.get(BANK)}.")
    thrown = throw(me, DM_DICE + bought, specialised, "DM")
    held = before - bought + thrown.earned
    floored = held < thrown.ones
    note(me, HELD, held)
    me.mark(*marks(thrown, 0, "Bank"))
    me.tell(telling(thrown, me.name))
    me.cite(*thrown.rulings, {"BA-11": bought or floored or specialised})
    _set_bank(me, held - thrown.ones)
    moves = {"− {} for dice": bought, "+ {} for 6s": thrown.earned, "− {} for 1s": thrown.ones}
    if sums := " ".join(words.format(count) for words, count in moves.items() if count):
        me.tell(f"Bank {before} {sums} leaves {me.get(BANK)}." + " It cannot go lower." * floored)
    if spent > held:
        raise BANK_LUCK.error(f"the Bank holds {held}, and cannot pay {spent}.")
    for _ in range(spent):
        spend_bank(me)
    return thrown.successes + spent


def bank_can_pay(me: Own) -> bool:
    """Dice that are owed against this roll come in too late to be spent on it (BA-17)."""
    return noted(me, SPENT) < noted(me, HELD) and bool(dice_lost(me) or me.get(BANK))


def spend_bank(me: Own) -> None:
    """As Luck does, a point buys a success and saves a 1. So it is the point that the 1 took."""
    _set_bank(me, me.get(BANK) - (0 if dice_lost(me) else 1))
    if dice_lost(me):
        me.tell("A 1 has already cost the Bank a point, and that same point makes it a success.")
    else:
        me.tell(f"The Bank buys 1 success, which leaves {me.get(BANK)}.")
    me.cite("BA-11", {"BA-17": dice_lost(me)})
    note(me, SPENT, noted(me, SPENT) + 1)
    me.mark(*marks(thrown_by(me), noted(me, SPENT), "Bank"))


def bank_debt(account: Account, owed: int) -> Account:
    shared = account.table.shared
    bank = BANK.within(shared.get(BANK) + owed)
    return account.change(shared, {BANK: bank}).tell(f"The Bank gains {owed}.").report(bank=bank)


def dm_successes(inputs: Values, table: Table) -> odds.Weights:
    spare = _bank_before(inputs, table.shared.get(BANK)) - inputs[BANK_DICE]
    if (spent := inputs[BANK_LUCK]) > spare:
        raise BANK_LUCK.error(f"before the roll the Bank holds {spare}, and cannot pay {spent}.")
    count = DM_DICE + inputs[BANK_DICE]
    thrown = odds.successes(count, inputs[DM_SPECIALISED], readings_of(table))
    return odds.together(thrown, {spent: 1})


def _bank_before(inputs: Values, saved: int) -> int:
    """It must cover the dice that the DM buys."""
    typed = inputs[BANK_NOW]
    bank = saved if typed is None else typed
    if inputs[BANK_DICE] > bank:
        raise BANK_DICE.error(
            f"the Bank holds {bank}, so it cannot pay for {some_dice(inputs[BANK_DICE])}."
        )
    return bank


def _set_bank(me: Own, bank: int) -> None:
    me.change({BANK: BANK.within(bank)})
    me.report(bank=me.get(BANK))
