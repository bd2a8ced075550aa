"""Real dice: which dice a roll takes, and in what order."""

from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from rollers.dice import Dice, Thrown
from rollers.fields import Values
from rollers.model import Action
from rollers.sheets import Table
from rollers.words import InputError, number

_ANY = "The faces, in the order thrown."
_MOST_TRIED = 2000
_MOST_NAMED = 8
_MOST_SLOTS = 12


class _Trial(NamedTuple):
    thrown: Sequence[Thrown]
    finished: bool


def to_come(roll: Callable[[Dice], object], down: Sequence[int]) -> list[dict[str, object]]:
    """The dice that `roll` is sure to want after these faces, as `FaceWanted` lists them."""
    return [
        {"sides": die.sides, "label": die.label, "lowest": die.face}
        for die in _sure(_trials(roll, down))[:_MOST_SLOTS]
    ]


def hint(roll: Callable[[Dice], object]) -> str:
    trials = _trials(roll, ())
    middling, names = trials[0], []
    for die in _sure(trials):
        kind = "dF" if die.face < 0 else f"d{die.sides}"
        names.append(f"{kind} ({die.label})" if die.label else kind)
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


def _trials(roll: Callable[[Dice], object], down: Sequence[int]) -> list[_Trial]:
    """`roll` on middling, lowest and highest faces, after those already `down`."""
    middling = _try(roll, down, _MOST_TRIED, lambda sides, place: (sides // 3 + place % 3) % sides)
    most = len(middling.thrown) + 1
    lowest = _try(roll, down, most, lambda sides, place: 0)
    return [middling, lowest, _try(roll, down, most, lambda sides, place: sides - 1)]


def _sure(trials: Sequence[_Trial]) -> list[Thrown]:
    """The dice that every trial begins with, each on its lowest face."""
    together = zip(*(each.thrown for each in trials), strict=False)
    alike = takewhile(lambda dice: len({(die.sides, die.label) for die in dice}) == 1, together)
    return [dice[1] for dice in alike]


def _try(
    roll: Callable[[Dice], object], down: Sequence[int], most: int, face: Callable[[int, int], int]
) -> _Trial:
    def below(sides: int) -> int:
        place = len(dice.thrown) - len(down)
        # Dice that explode would never stop on their highest face.
        if place >= most:
            raise InputError("Enough dice have been tried.")
        return face(sides, place)

    dice = Dice(down, below=below)
    try:
        roll(dice)
    except InputError:
        return _Trial(dice.thrown[len(down) :], False)
    return _Trial(dice.thrown[len(down) :], True)
