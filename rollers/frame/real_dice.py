"""The hint beside a box for real dice: which dice a roll takes, and in what order."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from rollers.dice import Dice, Thrown
from rollers.fields import Values
from rollers.model import Action
from rollers.sheets import Table
from rollers.words import InputError, number

_ANY = "The faces, in the order thrown."
_MOST_TRIED = 2000
_MOST_NAMED = 8


class _Trial(NamedTuple):
    thrown: Sequence[Thrown]
    finished: bool


def hint(roll: Callable[[Dice], object]) -> str:
    """Found by trying `roll` on middling, lowest and highest faces."""
    middling = _try(roll, _MOST_TRIED, lambda sides, place: (sides // 3 + place % 3) % sides)
    most = len(middling.thrown) + 1
    lowest = _try(roll, most, lambda sides, place: 0)
    highest = _try(roll, most, lambda sides, place: sides - 1)
    trials = (middling, lowest, highest)
    names = []
    for dice in zip(*(each.thrown for each in trials), strict=False):
        if len({(die.sides, die.label) for die in dice}) > 1:
            break
        kind = "dF" if dice[1].face < 0 else f"d{dice[1].sides}"
        names.append(f"{kind} ({dice[1].label})" if dice[1].label else kind)
    if not names:
        return "This throws no dice." if middling == ([], True) else _ANY
    counted = ((len(list(run)), name) for name, run in groupby(names))
    runs = [f"{count}{name}" if count > 1 else name for count, name in counted]
    if len(runs) > _MOST_NAMED or any(len(each.thrown) > len(names) for each in trials):
        runs[_MOST_NAMED:] = []
        runs.append("any further dice in the order thrown")
    whole = (each.thrown for each in trials if each.finished and len(each.thrown) <= _MOST_NAMED)
    example = " ".join(number(die.face) for die in min(whole, key=len, default=()))
    return ", then ".join(runs) + (f", such as {example}." if example else ".")


def action_hint(action: Action, inputs: Values, table: Table) -> str:
    found = _ANY if action.slow else hint(lambda dice: action.rule(inputs, dice, table))
    return f"{found} Empty rolls for you."


def _try(roll: Callable[[Dice], object], most: int, face: Callable[[int, int], int]) -> _Trial:
    def below(sides: int) -> int:
        place = len(dice.thrown)
        # Dice that explode would never stop on their highest face.
        if place >= most:
            raise InputError("Enough dice have been tried.")
        return face(sides, place)

    dice = Dice(below=below)
    try:
        roll(dice)
    except InputError:
        return _Trial(dice.thrown, False)
    return _Trial(dice.thrown, True)
