"""Picking a conflict up again: whose turn it is, and the choices now open."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.rules.choices import go_on
from rollers.games.freebooters.rules.turns import load
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table


def _resume(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, account = load(table), Account(table)
    if not conflict.seats:
        account = account.tell("Start one with “A whole conflict”.")
        return account.result("resumed", "The conflict", "No conflict is under way")
    account, turn = go_on(account, conflict)
    return account.result("resumed", f"Round {conflict.round}", turn.headline)


RESUME = Action(
    "resume",
    "Where were we?",
    _resume,
    (),
    (Outcome("resumed", "The conflict so far"),),
    "conflict#rounds",
    button="Resume",
    throws=False,
    tracker=True,
)
