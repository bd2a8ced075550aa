"""How a game makes things up: a new sheet line by line, or an idea to read aloud.

A game's `makers.MAKERS` holds them. A phone fetches that module only when it is first wanted.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rollers.dice import Dice
from rollers.fields import Field, Option, Pick, Text, Values

T = TypeVar("T")
Changes = Mapping[Field[Any], Any]


def pick(dice: Dice, choices: Sequence[T]) -> T:
    """One of `choices`, each as likely as the next."""
    return choices[dice.throw(len(choices)) - 1]


def several(dice: Dice, choices: Sequence[T], count: int) -> list[T]:
    """`count` of `choices` in a random order, none of them twice."""
    left = list(choices)
    return [left.pop(dice.throw(len(left)) - 1) for _ in range(count)]


def _no_note(values: Values) -> str:
    return ""


class Line(NamedTuple):
    """One line of a new sheet. The sheet must stay legal when it alone is rolled or changed.

    roll: its values, given the sheet so far.
    words: how it reads; with `options`, the id of the one that is chosen.
    put: the values for what a player typed over it or, with `options`, for the one they chose.
    note: the rules behind it, in a few words.
    follows: earlier lines. It is rolled again whenever one of them is rolled or chosen.
    fixed: it comes out the same each time, so it has no button to roll it again.
    worked_out: it is rolled again when a line that it follows is typed over, too.
    """

    id: str
    label: str
    roll: Callable[[Dice, Values], Changes]
    words: Callable[[Values], str]
    put: Callable[[Values, str], Changes] | None = None
    options: Sequence[Option] = ()
    note: Callable[[Values], str] = _no_note
    follows: Collection[str] = ()
    fixed: bool = False
    worked_out: bool = False


def text_line(field: Text, roll: Callable[[Dice], str], note: str = "") -> Line:
    """A line that is one text field, which the player may type over."""
    return Line(
        field.name,
        field.label,
        lambda dice, _: {field: roll(dice)},
        lambda values: values[field],
        lambda _, typed: {field: field.read(typed)},
        note=lambda _: note,
    )


def pick_line(field: Pick, note: Callable[[Values], str] = _no_note) -> Line:
    """A line that is one of a field's options, all of which are shown."""
    return Line(
        field.name,
        field.label,
        lambda dice, _: {field: pick(dice, field.options).id},
        lambda values: values[field],
        lambda _, chosen: {field: field.read(chosen)},
        field.options,
        note,
    )


class Maker(NamedTuple):
    """Makes a sheet of one kind. One of its lines has the id "name".

    ruling: the id of the ruling that gives the method, where the text has none.
    """

    id: str
    label: str
    kind: str
    lines: Sequence[Line]
    ruling: str = ""

    def make(self, dice: Dice) -> Values:
        return self.roll(dice, Values(), [line.id for line in self.lines])

    def roll(self, dice: Dice, values: Values, lines: Collection[str]) -> Values:
        """The sheet with these lines rolled again, and those that follow them."""
        rolled = set(lines)
        for line in self.lines:
            if line.id in rolled or rolled & {*line.follows}:
                values = values.changed(line.roll(dice, values))
                rolled.add(line.id)
        return values

    def put(self, dice: Dice, values: Values, line: Line, given: str) -> Values:
        """The sheet with one line typed over, or chosen."""
        values = values.changed(line.put(values, given) if line.put else {})
        following = (each for each in self.lines if line.id in each.follows)
        return self.roll(dice, values, [e.id for e in following if line.options or e.worked_out])


class Idea(NamedTuple):
    """A sentence or two for whoever runs the scene, such as a place or a complication."""

    id: str
    label: str
    roll: Callable[[Dice], str]


class Makers(NamedTuple):
    """`character` is what the player's seat offers. `ideas` are for whoever runs the game.

    ours: their lists are not by the game's author, so what they make is labelled as a suggestion.
    """

    character: Maker
    ideas: Sequence[Maker | Idea] = ()
    ours: bool = False
