"""An attack: an opposed task roll, whose hit leads to damage."""

from rollers.dice import Dice
from rollers.fields import Number, Pick, Values
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.data import HIGHEST_RANK, LOWEST_RANK
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import (
    EXPERT_IN,
    EXTRAS,
    EXTREME,
    FAILURE,
    RANK,
    SUCCESS,
    USING,
)
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.sides import Role, need_distinct


def _out(fighter: Sheet, inputs: Values, table: Table) -> str:
    return sheet.out_of_the_fight(fighter)  # BB-11


ATTACKER = Role(WHO.name, WHO.label, kinds=WHO.kinds, bars=_out)
DEFENDER = Role("defender", "Defender", kinds=WHO.kinds, bars=_out)
DEFENDS_WITH = Pick("defends-with", "Defends with", keeps=True)
DEFENSE = Number("against", "Defender’s rank", 4, low=LOWEST_RANK, high=HIGHEST_RANK, keeps=True)


def attack(inputs: Values, dice: Dice, table: Table) -> Result:
    attacker, defender = ATTACKER.side(inputs, table), DEFENDER.side(inputs, table)
    need_distinct(DEFENDER, attacker, defender)
    defense = task_roll.trait_of(defender, inputs[DEFENDS_WITH], inputs[DEFENSE])
    name = f"{defender.name}’s {defense.label}" if defender.id else defense.label
    obstacle = task_roll.opposed(name, defense.rank)
    account, outcome, title = task_roll.attempt(attacker, obstacle, inputs, dice, table)
    if outcome != FAILURE:
        hit, here = damage.offer_on(defender.id), table.holds(defender.id)
        account = account.owe(f"Damage to {defender.name}", hit) if here else account.offer(hit)
    return account.result(outcome, title)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    attacker = task_roll.adapt_actor(inputs, table, sheet.PROWESS, sheet.ACCURACY)
    defender = DEFENDER.side(inputs, table).sheet
    if defender is None:
        return attacker
    options, rank = task_roll.choices(defender, inputs[DEFENDS_WITH], sheet.PROWESS, sheet.AGILITY)
    return Adaptation(
        {**attacker.fills, DEFENSE: rank}, {**attacker.options, DEFENDS_WITH: options}
    )


ATTACK = Action(
    "attack",
    "Attack",
    attack,
    (ATTACKER, USING, RANK, DEFENDER, DEFENDS_WITH, DEFENSE, EXPERT_IN, *EXTRAS),
    (
        Outcome(EXTREME, "Hit, with extreme success", "good"),
        Outcome(SUCCESS, "Hit", "good"),
        Outcome(FAILURE, "Miss", "bad"),
    ),
    "combat#attacks",
    adapt=_adapt,
)
