"""Before any die is thrown: whether the rules allow a roll, and its exact odds."""

from rollers.fields import Values
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.helpers import helpers_in
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    HELPER_DICE,
    HELPERS,
    OWE,
    POOL,
    SPECIALISED,
    SPEND,
    WHO,
    static_in_play,
)
from rollers.games.bastard.rules.opposing import by_outcome
from rollers.games.bastard.rules.player import check_dice, check_luck
from rollers.games.bastard.rules.throw import readings_of
from rollers.model import WAITING
from rollers.sheets import VOICE, Table
from rollers.sides import Side, need_distinct
from rollers.words import InputError


def check(inputs: Values, table: Table) -> None:
    player = WHO.side(inputs, table)
    check_dice(player, inputs[ABILITY], inputs[POOL], inputs[CAP])
    helpers = helpers_in(inputs, table)
    need_distinct(HELPERS, player, *(ally for ally, _ in helpers))
    for place, (ally, risk) in enumerate(helpers, 1):
        try:
            check_dice(ally, risk.score, risk.dice, field=HELPER_DICE)  # BA-16: no cap
        except InputError as error:
            raise HELPERS.error(f"row {place}, {error}") from None


def _is_elsewhere(side: Side, table: Table) -> bool:
    """Their dice are on another phone, so this one has no odds for them."""
    return side.id.startswith(VOICE) and not table.sitting.examples


def odds_alone(side: Side, inputs: Values, table: Table) -> dict[str, int]:
    """The odds of each count, for a helper or a rival, who has no number to reach."""
    if _is_elsewhere(side, table):
        return {WAITING.id: 1}
    check_dice(side, inputs[ABILITY], inputs[POOL], inputs[CAP])
    check_luck(side, inputs[SPEND])
    thrown = odds.successes(inputs[POOL], inputs[SPECIALISED], readings_of(table))
    return by_outcome(odds.together(thrown, {inputs[SPEND]: 1}))


def odds_against(difficulties: odds.Weights, inputs: Values, table: Table) -> dict[str, int]:
    """The acting player's odds, given the weight of each difficulty."""
    static, readings = static_in_play(inputs, table), readings_of(table)
    if max(difficulties) <= static:
        return {"success": 1}
    if _is_elsewhere(WHO.side(inputs, table), table):
        return {WAITING.id: 1}
    check(inputs, table)
    check_luck(WHO.side(inputs, table), inputs[SPEND])
    own = odds.successes(inputs[POOL], inputs[SPECIALISED], readings)
    for _, risk in helpers_in(inputs, table):
        own = odds.together(own, odds.successes(risk.dice, risk.specialised, readings))
    return odds.against(odds.together(own, {static + inputs[SPEND] + inputs[OWE]: 1}), difficulties)
