"""A response to the challenge that stands in a whole conflict."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.rules.choices import (
    RESPONDER,
    USING,
    challenge_of,
    challenged,
    go_on,
)
from rollers.games.freebooters.rules.corners import two_forms
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.response import respond
from rollers.games.freebooters.rules.rolls import BANDS, Fighter
from rollers.games.freebooters.rules.shrinking import SHRINK
from rollers.games.freebooters.sheet import fighter, form_options
from rollers.model import Action, Adaptation, Result
from rollers.sheets import Table


def _answer(inputs: Values, dice: Dice, table: Table) -> Result:
    conflict, responder = challenged(table), _responder(inputs, table)
    challenge, who = challenge_of(conflict, table), responder.side.id
    account, verdict = respond(Account(table), responder, challenge, inputs[SHRINK], dice)
    beaten = {"out": [who], "wins": [conflict.challenger]}.get(verdict.outcome, [])
    conflict = conflict.marked([who, conflict.challenger], acted=True).marked(beaten, out=True)
    conflict = conflict._replace(
        targets=tuple(each for each in conflict.targets if each != who),
        rewarded=challenge.rewarded_after(verdict.outcome),
    )
    account, _ = go_on(account, conflict, as_step=True)
    return account.result(*verdict)


def _responder(inputs: Values, table: Table) -> Fighter:
    sheet = table.sheet(inputs[RESPONDER])
    return fighter(sheet.id, two_forms(sheet, USING, inputs), table)


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    challenge = challenge_of(challenged(table), table)
    return response_odds(_responder(inputs, table), challenge.number, challenge.momentum)


def _their_forms(inputs: Values, table: Table) -> Adaptation:
    sheet = RESPONDER.side(inputs, table).sheet
    return Adaptation(options={USING: form_options(sheet) if sheet else ()})


ANSWER = Action(
    "answer",
    "Respond in the conflict",
    _answer,
    (RESPONDER, USING, SHRINK),
    BANDS,
    "conflict#bands",
    adapt=_their_forms,
    odds=_odds,
    tracker=True,
)
