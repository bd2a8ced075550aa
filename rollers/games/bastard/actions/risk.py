"""How many dice to risk: each further die helps to succeed, and is one more that can show a 1."""

from typing import Any

from rollers.chances import chance_of, fraction, percent
from rollers.dice import Dice
from rollers.fields import Field, Values
from rollers.games.bastard.actions.challenge import CHALLENGE
from rollers.games.bastard.data import HIGHEST_CAP
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import (
    CIRCUMSTANCES,
    NEEDED,
    WHO,
    acting,
    adapt,
    static_in_play,
)
from rollers.games.bastard.rules.player import ABILITY, CAP, POOL, SPECIALISED
from rollers.games.bastard.rules.story import some_dice, some_successes
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.sheet import free_dice
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table

_TITLE = "How many dice should I risk?"
_FIELDS: tuple[Field[Any], ...] = (WHO, ABILITY, NEEDED, *CIRCUMSTANCES)


def risk(inputs: Values, dice: Dice, table: Table) -> Result:
    player, readings = acting(inputs, table), readings_of(table)
    needed = inputs[NEEDED] - static_in_play(inputs, table)
    most = inputs[CAP] or HIGHEST_CAP
    if player.sheet:
        most = min(most, free_dice(player.sheet, player.ability))
    if needed <= 0:
        return Result("no-roll", _TITLE, "None: no roll is needed", fields={"chances": []})
    if not most:
        return Result(
            "no-roll",
            _TITLE,
            f"None: {player.name} has no {player.ability.name} dice to roll",
            ["Help, Luck and owing can still carry the roll."],
            {"chances": []},
            rulings=["BA-9"],
        )
    counts = range(1, most + 1)
    rows, chances = [], []
    for count in counts:
        weights = odds.against(odds.successes(count, inputs[SPECIALISED], readings), {needed: 1})
        loss = odds.losing_a_die(count)
        rows.append([str(count), chance_of(weights, "success"), percent(*loss)])
        success = fraction(weights["success"], sum(weights.values()))
        chances.append({"dice": count, "success": success, "lose_a_die": fraction(*loss)})
    same = {field: inputs[field] for field in _FIELDS}
    return Result(
        "chances",
        _TITLE,
        f"{some_successes(needed)} to roll, with up to {some_dice(most)}",
        ["Both chances are exact, and come before any Luck, help or owing."],
        {"chances": chances},
        offers=[
            Offer(f"Roll {some_dice(count)}", {**same, POOL: count}, action=CHALLENGE.id)
            for count in counts
        ],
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
