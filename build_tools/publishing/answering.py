"""Plays a script past its stops, as a table does: stored, run again, and answered."""

import json
from collections import Counter
from collections.abc import Callable, Iterator

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Values
from rollers.frame import stopped
from rollers.frame.transcript import Stop
from rollers.model import Action, Game
from rollers.questions import Reply
from rollers.sheets import Table
from rollers.words import InputError

# Some scripts go round for as long as the players like.
_MOST_ANSWERS = 30


def play_on(
    game: Game,
    rolled: engine.Roll,
    table: Table,
    new_dice: Callable[[], Dice],
    tried: Counter[tuple[str, str]],
    answers: list[str],
) -> None:
    """Answer each question with the choice least `tried`, and add its label to `answers`."""
    for _ in range(_MOST_ANSWERS):
        steps = stopped.step_for(rolled, table, "")
        if not steps:
            return
        stored, table = json.loads(json.dumps(steps[0]["stopped"])), rolled.result.table or table
        _, inputs, again = stopped.resumed(game, stored, table)
        stop = _stop_on_replay(rolled.action, inputs, again)
        replies = dict(_replies(stop))
        if not replies:
            return
        label = min(replies, key=lambda each: tried[stop.question.id, each])
        tried[stop.question.id, label] += 1
        answers.append(label)
        table = stopped.resumed(game, stored, table, [replies[label]])[2]
        rolled = engine.run(rolled.action, inputs, new_dice(), table)


def _stop_on_replay(action: Action, inputs: Values, table: Table) -> Stop:
    """In play, a script that cannot find its place again is only left without choices."""
    slip = RuntimeError(
        "when this script runs again to take an answer, it goes another way. "
        "Read sheets and throw dice only in work, and branch only on what was said or picked."
    )
    try:
        stop: Stop | None = action.rule(inputs, Dice(real=True), table).progress.stop
    except InputError as error:
        raise slip.with_traceback(error.__traceback__) from None
    if stop is None:
        raise slip
    return stop


def _replies(stop: Stop) -> Iterator[tuple[str, Reply]]:
    question = stop.question
    for each in stop.choices:
        yield stop.label(each), Reply(question.id, question.write(each.choice.value), each.by)
    if stop.heard and question.stand_in:
        yield question.stand_in, Reply(question.id, None)
