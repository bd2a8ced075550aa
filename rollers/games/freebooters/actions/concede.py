"""Leaving a conflict on agreed terms: everyone together, or one alone (FB-17)."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.rules.choices import CONCEDING, TERMS, go_on, still_in, under_way
from rollers.games.freebooters.rules.turns import names, without_momentum
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Table


def _concede(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, leaving = under_way(table), inputs[CONCEDING]
    if not leaving:
        raise CONCEDING.error("tick one character or more.")
    account = without_momentum(Account(table), leaving)
    account = account.tell(TERMS)
    account = account.cite({"FB-17": len(leaving) < len(conflict.left)})
    account, _ = go_on(account, conflict.marked(leaving, out=True), as_step=True)
    headline = f"{names(leaving, table)} {'concedes' if len(leaving) == 1 else 'concede'}"
    return account.result("conceded", "Concession", headline)


CONCEDE = Action(
    "concede",
    "Concede",
    _concede,
    (CONCEDING,),
    (Outcome("conceded", "Conceded"),),
    "conflict#ending",
    button="Concede",
    adapt=lambda inputs, table: Adaptation(options={CONCEDING: still_in(table)}),
    throws=False,
    tracker=True,
)
