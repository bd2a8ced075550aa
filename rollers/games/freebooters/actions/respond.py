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
from rollers.games.freebooters.rules.response import (
    lose_the_round,
    raise_momentum,
    roll_response,
    roster,
)
from rollers.games.freebooters.rules.rolls import BAND_WORDS, BANDS, band, halved
from rollers.games.freebooters.rules.shrinking import SHRINK, lose_a_step
from rollers.games.freebooters.sheet import MOMENTUM
from rollers.model import Action, Adaptation, Result
from rollers.sheets import Table

OTHERS = Switch("others", "Others are still in the conflict", place="more")


def _respond(inputs: Values, dice: Dice, table: Table) -> Result:
    responder, challenger = both_fighters(RESPONDING, CHALLENGING, inputs, table)
    number, account = inputs[CHALLENGE], Account(table)
    account, total, outcome = roll_response(account, responder, number, challenger.momentum, dice)
    winner, loser = (challenger, responder) if total <= number else (responder, challenger)
    if outcome == "wins":
        account = account.tell(f"{loser.name} is out, and shrinks no die.").cite("FB-11")
    if outcome in ("loses", "gains"):
        account = raise_momentum(lose_the_round(account, loser), winner)
    elif inputs[OTHERS]:
        account = raise_momentum(account.change(loser.side, {MOMENTUM: 0}), winner).cite("FB-16")
    else:
        account = account.change(loser.side, {MOMENTUM: 0}).change(winner.side, {MOMENTUM: 0})
        account = account.tell("Unless others fight on, the conflict is over and Momentum goes.")
    if band(total, number) == "loses" and inputs[FIRST_ROUND]:
        account = roster(account, responder.side, sum(responder.dice), sum(challenger.dice))
    if halved(total, number):
        account = lose_a_step(account, responder.side, inputs[SHRINK])
    elif inputs[SHRINK]:
        raise SHRINK.error("only a response of half the challenge or less shrinks a Form.")
    headline = f"{total} against {number}: {responder.name} {BAND_WORDS[outcome].verdict}"
    return account.result(outcome, f"{responder.name} responds", headline)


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
