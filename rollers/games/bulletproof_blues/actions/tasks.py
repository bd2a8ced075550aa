"""The task roll, against the GM's difficulty or against somebody who resists."""

from functools import cache
from typing import Any

from rollers.account import Account
from rollers.chances import chance_of
from rollers.dice import Dice
from rollers.fields import Field, MaybeNumber, Number, Switch, Values
from rollers.games.bulletproof_blues import data
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import (
    ALOUD,
    EXPERT_IN,
    EXTRAS,
    EXTREME,
    FAILURE,
    RANK,
    SUCCESS,
    USING,
    Obstacle,
)
from rollers.games.bulletproof_blues.sheet import HERO, WHO
from rollers.model import Action, Adaptation, Grid, Offer, Outcome, Result
from rollers.sheets import TABLE, Table
from rollers.words import number

DIFFICULTY = Number(
    "difficulty",
    "Difficulty",
    data.DIFFICULTIES["challenging"],
    low=0,
    high=99,
    names=data.DIFFICULTIES,
    keeps=True,
)
AGAINST = MaybeNumber(
    "against",
    "Defender’s rank",
    low=data.LOWEST_RANK,
    high=data.HIGHEST_RANK,
    hint="If opposed. Replaces the difficulty",
    place="more",
)
OPPOSED = Switch("opposed", "Somebody resists", place="later")
_SAMPLE_RANKS = (2, 4, 6, 8, 10)


def task(inputs: Values, dice: Dice, table: Table) -> Result:
    actor, obstacle = WHO.side(inputs, table), _obstacle(inputs)
    account, outcome, title = task_roll.attempt(actor, obstacle, inputs, dice, table)
    if inputs[ALOUD]:
        total, word = number(account.fields["total"]), outcome.replace("-", " ")
        if TABLE not in table.sitting.seat:
            account = account.call_out(f"{total}, {word}")
        return account.result(outcome, title, f"{word.capitalize()}: {total}")
    if obstacle.defense is not None and outcome != FAILURE:
        account = account.offer(damage.offer_on(""))
    return account.result(outcome, title)


def set_difficulty(inputs: Values, dice: Dice, table: Table) -> Result:
    """The GM names a difficulty. A hero who is on this phone can roll against it at once."""
    difficulty, account = inputs[DIFFICULTY], Account(table)
    for hero in table.each(HERO):
        sets: dict[Field[Any], Any] = {WHO: hero.id, DIFFICULTY: difficulty, ALOUD: True}
        account = account.offer(Offer(f"{hero.name} rolls", sets, (USING,), TASK.id))
    chances = [chance(rank, difficulty) for rank in _SAMPLE_RANKS]
    grid = Grid("Chance of success", [f"Rank {rank}" for rank in _SAMPLE_RANKS], [chances])
    name = data.difficulty_name(difficulty).capitalize() or str(difficulty)
    account = account.report(difficulty=difficulty).call_out(f"Difficulty {difficulty}")
    return account.result("set", "The GM sets a difficulty", name, grid=grid)


@cache
def chance(rank: int, difficulty: int) -> str:
    """The percent chance of success, before any bonus."""
    inputs = Values({RANK: rank, DIFFICULTY: difficulty})
    return chance_of(_odds(inputs, Table()), SUCCESS)


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    return task_roll.odds(WHO.side(inputs, table), _obstacle(inputs), inputs, table)


def _obstacle(inputs: Values) -> Obstacle:
    against, difficulty = inputs[AGAINST], inputs[DIFFICULTY]
    if against is not None:
        return task_roll.opposed(f"rank {against}", against)
    if inputs[OPPOSED]:
        raise AGAINST.error("ask the GM, and type it here.")
    return task_roll.unopposed(difficulty)


def _adapt(inputs: Values, table: Table) -> Adaptation:
    actor = task_roll.adapt_actor(inputs, table)
    if inputs[AGAINST] is None:
        return actor
    # Hidden as it stands, so that it is there again when the defender's rank is cleared.
    return actor._replace(fills={**actor.fills, DIFFICULTY: inputs[DIFFICULTY]})


TASK = Action(
    "task",
    "Task roll",
    task,
    (WHO, USING, RANK, DIFFICULTY, EXPERT_IN, AGAINST, OPPOSED, *EXTRAS),
    (
        Outcome(EXTREME, "Extreme success", "good"),
        Outcome(SUCCESS, "Success", "good"),
        Outcome(FAILURE, "Failure", "bad"),
    ),
    "tasks#task-roll",
    adapt=_adapt,
    odds=_odds,
)
SET_DIFFICULTY = Action(
    "set-difficulty",
    "Set a difficulty",
    set_difficulty,
    (DIFFICULTY,),
    (Outcome("set", "Set"),),
    "tasks#difficulty",
    button="Set it",
    throws=False,
)
