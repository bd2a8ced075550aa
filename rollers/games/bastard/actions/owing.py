"""The DM's half of Owing a Die, for a debtor on another phone."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Values
from rollers.games.bastard.rules.aftermath import bank_debt
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import BANK
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table

DEBT = Number("owe", "Dice owed", 1, low=1, high=99)
A_DIE_IS_OWED = Offer("A die is owed", action="owed", price="+1 Bank")


def owed(inputs: Values, dice: Dice, table: Table) -> Result:
    debt = inputs[DEBT]
    account = bank_debt(Account(table), debt)
    bank = account.get(table.shared, BANK)
    if debt < DEBT.high:
        account = account.offer(Offer("One more die", {DEBT: debt + 1}, price="+1 Bank"))
    return account.report(bank=bank).result("owed", f"{some_dice(debt)} owed", f"Bank {bank}")


OWED = Action(
    "owed",
    "A die is owed",
    owed,
    [DEBT],
    [Outcome("owed", "The Bank gains")],
    "rolling#owe",
    button="Bank it",
    throws=False,
    tracker=True,
)
