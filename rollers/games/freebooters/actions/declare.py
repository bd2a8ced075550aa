"""One challenge to several characters, who then respond in turn (FB-15)."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.rules.choices import TARGETS, challenged, go_on, still_in
from rollers.games.freebooters.rules.turns import current, names
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Table
from rollers.words import NotNow


def _declare(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, targets = challenged(table), inputs[TARGETS]
    if conflict.targets:
        raise NotNow(f"The challenge is made: it awaits {names(conflict.targets, table)}.")
    if not targets:
        raise TARGETS.error("tick one character or more.")
    account = Account(table).tell(f"{names(targets, table)} must respond.").cite("FB-15")
    account, turn = go_on(account, conflict._replace(targets=targets))
    return account.result("declared", "A challenge", turn.headline)


def _rivals(inputs: Values, table: Table) -> Adaptation:
    challenger = current(table).challenger
    return Adaptation(options={TARGETS: [one for one in still_in(table) if one.id != challenger]})


DECLARE = Action(
    "declare",
    "Challenge several characters",
    _declare,
    (TARGETS,),
    (Outcome("declared", "Challenged"),),
    "conflict#challenge",
    button="Challenge",
    adapt=_rivals,
    throws=False,
    tracker=True,
)
