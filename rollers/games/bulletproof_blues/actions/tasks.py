"""The task roll, against the GM's difficulty or against somebody who resists."""

from functools import cache

from rollers.account import Account
from rollers.chances import chance_of
from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Switch, Values
from rollers.games.bulletproof_blues import data
from rollers.games.bulletproof_blues.actions import damage
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.rules.task_roll import EXTREME, FAILURE, RANK, SUCCESS, USING
from rollers.games.bulletproof_blues.sheet import CALLED, CALLS, HERO, WHO, Trait
from rollers.model import Action, Adaptation, Grid, Offer, Outcome, Result
from rollers.scripts import Part, Play, script
from rollers.sheets import Table
from rollers.words import number

DIFFICULTY = Number(
    "difficulty", "Difficulty", CALLED.default, low=0, high=99, names=data.DIFFICULTIES, keeps=True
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
_NEWS = {EXTREME: "has an extreme success", SUCCESS: "succeeds", FAILURE: "fails"}


@script
def task(play: Play, inputs: Values) -> None:
    actor, difficulty, rank = play.cast(WHO), _difficulty(inputs), inputs[AGAINST]
    trait = task_roll.trait_of(actor.side, inputs[USING], inputs[RANK]).label
    who = f"{actor.name}’s {trait}" if actor.id else trait.title()
    named = f"{data.difficulty_name(difficulty) or 'difficulty'} {difficulty}"
    play.begins(f"{who} against {f'rank {rank}' if rank else named}")

    total = actor.says(task_roll.total_called(), task_roll.roll)
    play.tell(task_roll.resisted(Trait("rank", rank)) if rank else "")
    attempt = task_roll.judge(play, actor, total, difficulty)
    _announce(play, actor, attempt)

    if attempt.outcome == FAILURE:
        attempt = task_roll.may_spend_a_plot_point(play, actor, attempt)
        _announce(play, actor, attempt)
    if attempt.wants_expertise:
        _announce(play, actor, task_roll.may_claim_expertise(play, actor, attempt))


def set_difficulty(inputs: Values, dice: Dice, table: Table) -> Result:
    """The GM names a difficulty. Every seat on this device then rolls against it."""
    difficulty, calls = inputs[DIFFICULTY], table.shared.get(CALLS) + 1
    account = Account(table).change(table.shared, {CALLED: difficulty, CALLS: calls})
    for hero in table.each(HERO):
        offer = Offer(f"{hero.name} rolls", {WHO: hero.id, DIFFICULTY: difficulty}, (USING,))
        account = account.offer(offer._replace(action=TASK.id))
    chances = [chance(rank, difficulty) for rank in _SAMPLE_RANKS]
    grid = Grid("Chance of success", [f"Rank {rank}" for rank in _SAMPLE_RANKS], [chances])
    name = data.difficulty_name(difficulty)
    news = f"The task is {name}: {difficulty}" if name else f"The difficulty is {difficulty}"
    account = account.report(difficulty=difficulty).call_out(f"Difficulty {difficulty}")
    return account.result("set", "The GM sets a difficulty", news, grid=grid)


def _announce(play: Play, actor: Part, attempt: task_roll.Attempt) -> None:
    total, outcome = number(attempt.total), attempt.outcome
    paid = "spends a plot point, and " * (attempt.rescued and outcome != EXTREME)
    news = f"{actor.name} {paid}{_NEWS[outcome]} with {total}"
    play.shows(outcome, news + f". {task_roll.REWARD}" * (outcome == EXTREME) if actor.id else "")
    if actor.here and not play.gm_here:
        play.call_out(f"{total}, {outcome.replace('-', ' ')}")
    if play.inputs[AGAINST] is not None and outcome != FAILURE and not play.seated:
        play.offer(damage.on_anybody())


@cache
def chance(rank: int, difficulty: int) -> str:
    """The percent chance of success, before any bonus."""
    inputs = Values({RANK: rank, DIFFICULTY: difficulty})
    return chance_of(_odds(inputs, Table()), SUCCESS)


def _odds(inputs: Values, table: Table) -> dict[str, int]:
    return task_roll.odds(WHO.side(inputs, table), _difficulty(inputs), inputs, table)


def _difficulty(inputs: Values) -> int:
    against = inputs[AGAINST]
    if against is None and inputs[OPPOSED]:
        raise AGAINST.error("ask the GM, and type it here.")
    return inputs[DIFFICULTY] if against is None else data.opposed(against)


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
    (WHO, USING, RANK, DIFFICULTY, task_roll.EXPERT_IN, AGAINST, OPPOSED, *task_roll.EXTRAS),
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
