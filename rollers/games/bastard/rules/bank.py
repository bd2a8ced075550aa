"""The DM's dice, and the Bank that buys more of them and stands in for Luck."""

from rollers.account import Account
from rollers.fields import MaybeNumber, Number, Switch, Values
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import MOST
from rollers.games.bastard.rules.notes import HELD, SPENT, note, noted
from rollers.games.bastard.rules.story import marks, some_dice, some_successes, telling
from rollers.games.bastard.rules.throw import readings_of, throw, thrown_by
from rollers.games.bastard.sheet import BANK
from rollers.scripts import Own, Work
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


def dm_rolls(inputs: Values) -> Work[int]:
    """The Bank pays for extra dice, gains on each 6 and loses on each 1 (BA-17)."""

    def work(me: Own) -> int:
        bought, saved = inputs[BANK_DICE], me.get(BANK)
        before = _bank_before(inputs, saved)
        if before != saved:
            me.tell(f"The typed Bank of {before} replaces the saved {saved}.")
        thrown = throw(me, DM_DICE + bought, inputs[DM_SPECIALISED], "DM")
        held = before - bought + thrown.earned
        note(me, HELD, held)
        floored = held < thrown.lost()
        me.mark(*marks(thrown, 0, "Bank"))
        me.tell(telling(thrown, me.name))
        me.cite(*thrown.rulings, {"BA-11": bought or floored or inputs[DM_SPECIALISED]})
        _set_bank(me, _left(me, 0))
        moves = {
            f"− {bought} for dice": bought,
            f"+ {thrown.earned} for 6s": thrown.earned,
            f"− {thrown.lost()} for 1s": thrown.lost(),
        }
        if sums := " ".join(words for words in moves if moves[words]):
            me.tell(
                f"Bank {before} {sums} leaves {_left(me, 0)}." + " It cannot go lower." * floored
            )
        if inputs[BANK_LUCK] > held:
            raise BANK_LUCK.error(f"the Bank holds {held}, and cannot pay {inputs[BANK_LUCK]}.")
        if inputs[BANK_LUCK]:
            spend_bank(me, inputs[BANK_LUCK])
        return thrown.successes + inputs[BANK_LUCK]

    return work


def bank_can_pay(me: Own) -> bool:
    """Dice that are owed against this roll come in too late to be spent on it (BA-17)."""
    spent = noted(me, SPENT)
    return spent < noted(me, HELD) and _price(me, 1) <= me.get(BANK)


def spend_bank(me: Own, points: int = 1) -> None:
    """As Luck does, a point buys a success and saves a 1."""
    _set_bank(me, me.get(BANK) - _price(me, points))
    note(me, SPENT, noted(me, SPENT) + points)
    me.mark(*marks(thrown_by(me), noted(me, SPENT), "Bank"))
    me.tell(f"The Bank buys {some_successes(points)}, which leaves {me.get(BANK)}.")
    me.cite("BA-11", {"BA-17": thrown_by(me).lost()})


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


def _left(me: Own, spent: int) -> int:
    return max(0, noted(me, HELD) - spent - thrown_by(me).lost(spent))


def _price(me: Own, points: int) -> int:
    """A point that saves a 1 only takes the place of the point which that 1 had cost."""
    spent = noted(me, SPENT)
    return _left(me, spent) - _left(me, spent + points)


def _set_bank(me: Own, bank: int) -> None:
    me.change({BANK: BANK.within(bank)})
    me.report(bank=me.get(BANK))
