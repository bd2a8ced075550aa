"""What a side keeps to itself while a roll can still change."""

from typing import TypeVar

from rollers.fields import Field, Number, Rows, read_values
from rollers.games.bastard.data import SIDES
from rollers.games.bastard.sheet import BANK
from rollers.scripts import Own

T = TypeVar("T")

FACE = Number("face", "Face", 1, low=1, high=SIDES)
FIRST, ADDED = (Rows(name, "Dice", [FACE], noun="die") for name in ("first", "added"))
WON, SPENT, HELD = (
    Number(name, "Points", low=0, high=2 * BANK.high) for name in ("won", "spent", "held")
)


def noted(me: Own, field: Field[T]) -> T:
    """Notes come back from storage or a file, so they are checked as a sheet is."""
    return read_values([field], me.notes)[field]


def note(me: Own, field: Field[T], value: T) -> None:
    me.notes[field.name] = field.write(value)
