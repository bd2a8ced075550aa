"""Shrinking a Form outside a whole conflict."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.data import FORMS
from rollers.games.freebooters.rules.shrinking import (
    CHOSEN,
    LOSER,
    SHRINK_ACTION,
    lose_a_step,
    step_down,
)
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import NotNow


def _shrink(inputs: Values, dice: Dice, table: Table) -> Result:
    loser, form = LOSER.side(inputs, table), inputs[CHOSEN]
    if loser.sheet is None:
        raise NotNow("There is no character to shrink a Form. Add one on the Table tab.")
    news = f"{loser.name} shrinks {FORMS[form].short} {step_down(loser.sheet, form)}"
    account = lose_a_step(Account(table), loser, form)
    return account.result("shrunk", f"{loser.name} loses a die step", news)


SHRINK_A_FORM = Action(
    SHRINK_ACTION,
    "Shrink a Form",
    _shrink,
    (LOSER, CHOSEN),
    (Outcome("shrunk", "A Form shrinks", "bad"),),
    "conflict#shrink",
    button="Shrink",
    throws=False,
    tracker=True,
)
