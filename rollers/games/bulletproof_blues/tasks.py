"""The task roll: 2d6, a rank and any bonus against a difficulty."""

from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Option, Pick, Switch, Values
from rollers.games.bulletproof_blues import data
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import signed

RANK = Number("rank", "Rank", 4, low=1, high=14, required=True)
DIFFICULTY = Number("difficulty", "Difficulty", 12, low=0, high=99, names=data.DIFFICULTIES)
AGAINST = MaybeNumber("against", "Defender’s rank", low=1, high=14, place="more")
BONUS = Number("bonus", "Bonus", low=-30, high=30)
EXPERTISE = Switch("expertise", "Expertise", place="more")
TAKE = Pick(
    "take",
    "Dice",
    [Option("", "Roll 2d6"), Option("average", "Take the average"), Option("max", "Take the max")],
    place="more",
)


def task(inputs: Values, dice: Dice, table: Table) -> Result:
    against = inputs[AGAINST]
    difficulty = inputs[DIFFICULTY] if against is None else data.OPPOSED_BASE + against
    rolled = data.TAKEN[inputs[TAKE]] if inputs[TAKE] else sum(dice.pool(2, 6))
    total = rolled + inputs[RANK] + inputs[BONUS]
    margin = total - difficulty
    outcome, offers = "success" if margin >= 0 else "failure", []
    if margin >= data.EXTREME_MARGIN:
        if inputs[EXPERTISE] or table.reads_other("BB-1"):
            outcome = "extreme-success"
        else:
            offers.append(Offer("Expertise applies", {EXPERTISE: True}))
    return Result(
        outcome,
        f"Task at rank {inputs[RANK]}",
        steps=[f"Total {total} against {difficulty}: margin {signed(margin)}."],
        fields={"total": total, "difficulty": difficulty},
        offers=offers,
        rulings=["BB-1"] if margin >= data.EXTREME_MARGIN else [],
    )


TASK = Action(
    "task",
    "Task roll",
    task,
    (RANK, DIFFICULTY, BONUS, AGAINST, EXPERTISE, TAKE),
    (
        Outcome("extreme-success", "Extreme success", "good"),
        Outcome("success", "Success", "good"),
        Outcome("failure", "Failure", "bad"),
    ),
    "index#roll",
)
