"""Choosing the Form to shrink, after the response that cost it has closed."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.data import FORMS
from rollers.games.freebooters.rules.choices import go_on
from rollers.games.freebooters.rules.shrinking import CHOSEN, LOSER, SHRINK_ACTION, lose_a_step
from rollers.games.freebooters.rules.turns import load
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import NotNow


def _shrink(inputs: Values, dice: Dice, table: Table) -> Result:
    loser, form = LOSER.side(inputs, table), inputs[CHOSEN]
    if loser.sheet is None:
        raise NotNow("There is no character to shrink a Form. Add one on the Table tab.")
    account, conflict = lose_a_step(Account(table), loser, form), load(table)
    if conflict.seats:
        account, _ = go_on(account, conflict, as_step=True)
    return account.result("shrunk", f"{loser.name} loses a die step", f"{FORMS[form].name} shrinks")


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
