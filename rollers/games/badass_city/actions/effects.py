"""Picking the effects, or the cost, of a Move that was rolled earlier."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import effects, exchange, roles
from rollers.games.badass_city.rules.inputs import MOVE, RIVALS, SUCCESS, WHO
from rollers.model import Action, Adaptation, Result
from rollers.sheets import Table
from rollers.sides import need_distinct


def _pick(given: Values, dice: Dice, table: Table) -> Result:
    who, success, rivals = WHO.side(given, table), given[SUCCESS], exchange.rivals_of(given, table)
    need_distinct(WHO, *(made.who for made in rivals), who)
    effects.check(given, table)
    account = effects.follow_through(Account(table), given, success=success, aims=True)
    for made in rivals:
        account = exchange.offer_turn(account, made, rivals)
    title = roles.title_of(who, data.MOVE_BY_ID[given[MOVE]].name)
    return account.result("success" if success else "failure", title)


PICK = Action(
    "effects",
    "Pick effects for a Move already rolled",
    _pick,
    [WHO, MOVE, SUCCESS, *effects.PICKS, RIVALS],
    exchange.OUTCOMES,
    "rolling#outcome",
    button="Pick",
    adapt=lambda given, table: Adaptation(options=effects.options(given, table)),
    throws=False,
)
