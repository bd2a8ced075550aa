"""Helping someone on another phone: the helper risks the dice, and says what they showed."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.hearing import LATE_SIXES
from rollers.games.bastard.rules.inputs import acting
from rollers.games.bastard.rules.opposing import COUNTS, by_outcome, outcome_of
from rollers.games.bastard.rules.player import ABILITY, POOL, SPECIALISED, WHO, Player, settle
from rollers.games.bastard.rules.story import marks, some_successes, telling
from rollers.games.bastard.rules.throw import readings_of, throw
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted


def help_someone(inputs: Values, dice: Dice, table: Table) -> Result:
    helper = _helper(inputs, table)
    thrown = throw(helper.side, dice, inputs[POOL], inputs[SPECIALISED], readings_of(table), "")
    account = Account(table).tell(telling(thrown, helper.name))
    account = account.mark(*marks(thrown, whose="their"))
    account = settle(account, helper, 0, 0, thrown.lost())  # BA-13: the Luck is not the helper's
    said = some_successes(thrown.successes)
    if thrown.successes:
        said += f", {counted(thrown.earned, 'six', 'sixes') if thrown.earned else 'no six'}"
    account = account.report(
        successes=thrown.successes, sixes=thrown.earned, dice_lost=thrown.lost()
    )
    account = account.call_out(said).cite(*thrown.rulings, "BA-13", "BA-16")
    return account.result(
        outcome_of(thrown.successes),
        f"{helper.name} helps",
        "You helped" if thrown.successes else "No help",
    )


def helped(inputs: Values, dice: Dice, table: Table) -> Result:
    """The helpers' 6s, when they are counted after the roll has closed."""
    player, sixes = acting(inputs, table), inputs[LATE_SIXES]
    account = settle(Account(table), player, sixes, 0, 0).report(luck_gained=sixes).cite("BA-13")
    return account.result("counted", f"{player.name} was helped", f"+{sixes} Luck")


def _helper(inputs: Values, table: Table) -> Player:
    helper = acting(inputs, table)
    helper.check_dice(inputs[POOL], POOL)  # BA-16: no cap
    if not inputs[POOL]:
        raise POOL.error("a helper must risk at least 1 die.")
    return helper


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    _helper(inputs, table)
    return by_outcome(odds.successes(inputs[POOL], inputs[SPECIALISED], readings_of(table)))


HELP_SOMEONE = Action(
    "help",
    "Help someone",
    help_someone,
    [WHO, ABILITY, POOL, SPECIALISED],
    COUNTS,
    "rolling#help",
    odds=_odds,
)
HELPED = Action(
    "helped",
    "Luck from helpers' 6s",
    helped,
    [WHO, LATE_SIXES],
    [Outcome("counted", "Counted")],
    "rolling#help",
    button="Add the Luck",
    throws=False,
)
