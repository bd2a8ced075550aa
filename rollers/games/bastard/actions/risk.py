"""How many dice to risk: each further die helps to succeed, and is one more that can show a 1."""

from typing import Any

from rollers.account import Account
from rollers.chances import chance_of, fraction, percent
from rollers.dice import Dice
from rollers.fields import Field, Values
from rollers.games.bastard.data import HIGHEST_CAP
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    CIRCUMSTANCES,
    NEEDED,
    POOL,
    SPECIALISED,
    WHO,
    adapt,
    static_in_play,
)
from rollers.games.bastard.rules.player import ready
from rollers.games.bastard.rules.story import some_dice, some_successes
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.sheet import ABILITIES
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table

_TITLE = "How many dice should I risk?"
_FIELDS: tuple[Field[Any], ...] = (WHO, ABILITY, NEEDED, *CIRCUMSTANCES)


def risk(inputs: Values, dice: Dice, table: Table) -> Result:
    player, readings = WHO.side(inputs, table), readings_of(table)
    needed = inputs[NEEDED] - static_in_play(inputs, table)
    most = min(inputs[CAP] or HIGHEST_CAP, ready(player, inputs[ABILITY]))
    account = Account(table).report(chances=[])
    if needed <= 0:
        return account.result("no-roll", _TITLE, "None: no roll is needed")
    if not most:
        account = account.tell("Help, Luck and owing can still carry the roll.").cite("BA-9")
        headline = f"None: {player.name} has no {ABILITIES[inputs[ABILITY]].name} dice to roll"
        return account.result("no-roll", _TITLE, headline)
    same = {field: inputs[field] for field in _FIELDS}
    rows, chances = [], []
    for count in range(1, most + 1):
        weights = odds.against(odds.successes(count, inputs[SPECIALISED], readings), {needed: 1})
        loss = odds.losing_a_die(count)
        rows.append([str(count), chance_of(weights, "success"), percent(*loss)])
        success = fraction(weights["success"], sum(weights.values()))
        chances.append({"dice": count, "success": success, "lose_a_die": fraction(*loss)})
        roll = Offer(f"Roll {some_dice(count)}", {**same, POOL: count}, action="challenge")
        account = account.offer(roll)
    account = account.tell("Both chances are exact, and come before any Luck, help or owing.")
    return account.report(chances=chances).result(
        "chances",
        _TITLE,
        f"{some_successes(needed)} to roll, with up to {some_dice(most)}",
        grid=Grid("Chances by dice rolled", ["Dice", "Success", "Lose a die"], rows),
    )


RISK = Action(
    "risk",
    _TITLE,
    risk,
    _FIELDS,
    [Outcome("chances", "Chances"), Outcome("no-roll", "No roll")],
    "odds#risk",
    button="Compare",
    adapt=adapt,
    throws=False,
    forecast=True,
)
