"""What only the table can tell a phone: that a round has begun, or that the fight is over."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.freebooters.rules.choices import TERMS
from rollers.games.freebooters.rules.place import WHO, depart, fighting, keep
from rollers.games.freebooters.rules.turns import ROUND
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table

ENDING = Pick(
    "ending", "How it ends", (Option("conceded", "I concede"), Option("won", "I'm the last one in"))
)


def _begin(inputs: Values, dice: Dice, table: Table) -> Result:
    (sheet, place), number = fighting(inputs, table), inputs[ROUND]
    account = keep(Account(table), sheet, place.in_round(number))
    account = account.tell("Every round starts with new openings.").cite("FB-4")
    return account.result("begun", f"{sheet.name} has an opening to roll", f"Round {number}")


def _end(inputs: Values, dice: Dice, table: Table) -> Result:
    (sheet, place), ending = fighting(inputs, table), inputs[ENDING]
    account = depart(Account(table), sheet).tell("Momentum ends with the conflict.").cite("FB-7")
    if ending == "conceded":
        account = account.tell(TERMS).cite("FB-17").call_out("I concede")
    return account.result(ending, f"{sheet.name}'s conflict ends in round {place.round}")


BEGIN_ROUND = Action(
    "begin-round",
    "Begin a round",
    _begin,
    (WHO, ROUND),
    (Outcome("begun", "A new round"),),
    "conflict#rounds",
    button="Begin",
    throws=False,
    tracker=True,
)
END_CONFLICT = Action(
    "end-conflict",
    "End your part in a conflict",
    _end,
    (WHO, ENDING),
    (Outcome("conceded", "Conceded"), Outcome("won", "You win the conflict", "good")),
    "conflict#ending",
    button="Confirm",
    throws=False,
    tracker=True,
)
