"""One response on its own, for tables that keep track of the conflict themselves."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Switch, Values
from rollers.games.freebooters.rules.corners import (
    CHALLENGE,
    CHALLENGING,
    FIRST_ROUND,
    RESPONDING,
    both_fighters,
    from_sheets,
)
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.response import Challenge, respond
from rollers.games.freebooters.rules.rolls import BANDS
from rollers.games.freebooters.rules.shrinking import SHRINK
from rollers.model import Action, Adaptation, Result
from rollers.sheets import Table

OTHERS = Switch("others", "Others are still in the conflict", place="more")


def _respond(inputs: Values, dice: Dice, table: Table) -> Result:
    responder, challenger = both_fighters(RESPONDING, CHALLENGING, inputs, table)
    challenge = Challenge(challenger, inputs[CHALLENGE], inputs[FIRST_ROUND], inputs[OTHERS])
    account, verdict = respond(Account(table), responder, challenge, inputs[SHRINK], dice)
    if verdict.outcome in ("out", "wins") and not inputs[OTHERS]:
        account = account.tell("Unless others fight on, the conflict is over and Momentum goes.")
    return account.result(*verdict)


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    responder, challenger = both_fighters(RESPONDING, CHALLENGING, inputs, table)
    return response_odds(responder, inputs[CHALLENGE], challenger.momentum)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    fills, options = from_sheets((RESPONDING, CHALLENGING), inputs, table)
    if inputs[FIRST_ROUND]:
        return Adaptation(fills, options)
    # The challenger's dice bear only on the Roster.
    dice = CHALLENGING.dice
    return Adaptation({dice: inputs[dice], CHALLENGING.using: (), **fills}, options)


RESPOND = Action(
    "respond",
    "Respond to a challenge",
    _respond,
    (*RESPONDING.fields, CHALLENGE, FIRST_ROUND, *CHALLENGING.fields, OTHERS, SHRINK),
    BANDS,
    "conflict#bands",
    adapt=_adapt,
    odds=_odds,
)
