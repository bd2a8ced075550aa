"""The task roll, against the GM's difficulty or against somebody who resists."""

from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Values
from rollers.games.bulletproof_blues import data
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import (
    EXPERT_IN,
    EXTRAS,
    EXTREME,
    FAILURE,
    RANK,
    SUCCESS,
    USING,
    Obstacle,
)
from rollers.games.bulletproof_blues.sheet import WHO
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Table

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


def task(inputs: Values, dice: Dice, table: Table) -> Result:
    actor, obstacle = WHO.side(inputs, table), _obstacle(inputs)
    account, outcome, title = task_roll.attempt(actor, obstacle, inputs, dice, table)
    if obstacle.defense is not None and outcome != FAILURE:
        account = account.offer(damage.offer_on(""))
    return account.result(outcome, title)


def _obstacle(inputs: Values) -> Obstacle:
    against, difficulty = inputs[AGAINST], inputs[DIFFICULTY]
    if against is not None:
        return task_roll.opposed(f"rank {against}", against)
    names = (name for name, value in data.DIFFICULTIES.items() if value == difficulty)
    return Obstacle(f"{next(names, 'difficulty')} {difficulty}", difficulty)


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
    (WHO, USING, RANK, DIFFICULTY, EXPERT_IN, AGAINST, *EXTRAS),
    (
        Outcome(EXTREME, "Extreme success", "good"),
        Outcome(SUCCESS, "Success", "good"),
        Outcome(FAILURE, "Failure", "bad"),
    ),
    "tasks#task-roll",
    adapt=_adapt,
)
