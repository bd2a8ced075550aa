"""The Roster's question on its own, after a first round that was lost outside a whole conflict."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Values
from rollers.games.freebooters.data import SIZE_SUMS
from rollers.games.freebooters.rules.calls import THEIR_SIZES
from rollers.games.freebooters.rules.response import roster
from rollers.games.freebooters.sheet import KIND, ROSTER
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Role
from rollers.words import NotNow

WHO = Role("who", "Character", kinds=(KIND,), nobody=None)
OWN_SIZES = Number(
    "sizes", "Your dice add up to", SIZE_SUMS[0], low=SIZE_SUMS[0], high=SIZE_SUMS[-1]
)


def _check(inputs: Values, dice: Dice, table: Table) -> Result:
    who = WHO.side(inputs, table)
    if who.sheet is None:
        raise NotNow("This takes a character. Add one on the Table tab.")
    account = roster(Account(table), who, inputs[OWN_SIZES], inputs[THEIR_SIZES])
    outcome, place = ("listed", "on") if account.get(who, ROSTER) else ("clear", "off")
    return account.result(
        outcome, f"{who.name} compares die sizes", f"{who.name} is {place} the Roster"
    )


CHECK_ROSTER = Action(
    "roster",
    "Check the Roster",
    _check,
    (WHO, OWN_SIZES, THEIR_SIZES),
    (Outcome("listed", "On the Roster"), Outcome("clear", "Not on the Roster")),
    "conflict#roster",
    button="Check",
    throws=False,
    tracker=True,
)
