"""A challenge: the acting player rolls against the number that the DM names."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.bastard.rules.aftermath import resolve, verdict
from rollers.games.bastard.rules.attempt import OUTCOMES, odds_against, roll_against
from rollers.games.bastard.rules.inputs import (
    BY_VOICE,
    CIRCUMSTANCES,
    CONTEST,
    NEEDED,
    RESCUES,
    adapt,
)
from rollers.games.bastard.rules.player import ABILITY, OPPONENT, POOL, WHO
from rollers.model import Action, Offer, Result
from rollers.sheets import VOICE, Table


def challenge(inputs: Values, dice: Dice, table: Table) -> Result:
    attempt = roll_against(inputs[NEEDED], inputs, dice, table)
    account = resolve(Account(table), attempt, inputs)
    if inputs[OPPONENT] == VOICE and attempt.open and inputs[NEEDED] < NEEDED.high:
        # The other side may still spend Luck or Bank on its own phone, and say a higher number.
        raised = Offer("They add a success", {NEEDED: inputs[NEEDED] + 1}, price="if they say so")
        account = account.offer(raised._replace(throws=not attempt.needed))
    return verdict(account, attempt)


CHALLENGE = Action(
    "challenge",
    "Challenge",
    challenge,
    [WHO, ABILITY, POOL, NEEDED, *CIRCUMSTANCES, *RESCUES, CONTEST, OPPONENT, *BY_VOICE],
    OUTCOMES,
    "rolling#challenge",
    adapt=adapt,
    odds=lambda inputs, table: odds_against({inputs[NEEDED]: 1}, inputs, table),
)
