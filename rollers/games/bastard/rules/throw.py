"""Reading one handful of dice. Players, helpers and the DM all read theirs this way."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rollers.fields import Field, Number, Rows, Values, read_values
from rollers.games.bastard.data import SIDES, SPECIALIST_SUCCESS_FROM, SUCCESS_FROM
from rollers.games.bastard.rules.inputs import SPECIALISED
from rollers.games.bastard.sheet import BANK
from rollers.model import applying
from rollers.scripts import Own
from rollers.sheets import Table

T = TypeVar("T")

# What a side keeps to itself while a roll can still change.
FACE = Number("face", "Face", 1, low=1, high=SIDES)
FIRST, ADDED = (Rows(name, "Dice", [FACE], noun="die") for name in ("first", "added"))
WON, SPENT, HELD = (
    Number(name, "Points", low=0, high=2 * BANK.high) for name in ("won", "spent", "held")
)


class Readings(NamedTuple):
    """Which of the switchable rulings a table reads the other way."""

    only_one_six: bool = False  # BA-1
    raised_sixes_earn: bool = False  # BA-2
    added_dice_join: bool = False  # BA-3


class Die(NamedTuple):
    """One die's story.

    matches: the size of its set, counting itself.
    earns: it adds a die and a point of Luck.
    added: another die earned it.
    """

    face: int
    matches: int
    success: bool
    earns: bool
    added: bool

    @property
    def reads(self) -> int:
        return raised(self.face, self.matches)

    @property
    def lost(self) -> bool:
        return self.face == 1 and not self.added  # BA-5


class Throw(NamedTuple):
    """A handful of dice, the first throw before those added, and the rulings that it met."""

    dice: Sequence[Die] = ()
    rulings: Sequence[str] = ()

    @property
    def successes(self) -> int:
        return sum(die.success for die in self.dice)

    @property
    def earned(self) -> int:
        return sum(die.earns for die in self.dice)

    @property
    def ones(self) -> int:
        return sum(die.lost for die in self.dice)


def readings_of(table: Table) -> Readings:
    return Readings(*map(table.reads_other, ("BA-1", "BA-2", "BA-3")))


def raised(face: int, matches: int) -> int:
    """What a die reads in a set of `matches`: +1 for a double, +2 for a triple, and so on."""
    return face if face == 1 else min(SIDES, face + matches - 1)  # BA-4, BA-22


def succeeds(face: int, matches: int, specialised: bool) -> bool:
    return raised(face, matches) >= (SPECIALIST_SUCCESS_FROM if specialised else SUCCESS_FROM)


def is_six(face: int, matches: int, readings: Readings) -> bool:
    """Whether a die of the first throw counts as a rolled 6."""
    return (raised(face, matches) if readings.raised_sixes_earn else face) == SIDES


def dice_earned(sixes: int, readings: Readings) -> int:
    return min(1, sixes) if readings.only_one_six else sixes


def throw(me: Own, count: int, specialised: bool, label: str) -> Throw:
    """Throw `count` dice, then those that their 6s add. Luck may change how they read later."""
    first = me.pool(count, SIDES, label)
    earned = dice_earned(len(_sixes(first, readings_of(me.table))), readings_of(me.table))
    added = me.pool(earned, SIDES, f"{label}, added" if label else "added")
    for field, faces in ((FIRST, first), (ADDED, added)):
        note(me, field, tuple(Values({FACE: face}) for face in faces))
    note(me, SPECIALISED, specialised)
    return thrown_by(me)


def thrown_by(me: Own) -> Throw:
    """This side's dice in the roll under way, if it has thrown any."""
    first, added = ([row[FACE] for row in noted(me, field)] for field in (FIRST, ADDED))
    specialised, readings = noted(me, SPECIALISED), readings_of(me.table)
    sixes, faces = _sixes(first, readings), [*first, *added]

    def read(added_dice_join: bool) -> Throw:
        sets = [faces.count(face) for face in faces]
        if not added_dice_join:
            sets = [first.count(face) for face in first] + [1] * len(added)
        earners, count = sixes[: len(added)], len(first)
        dice = (
            Die(face, size, succeeds(face, size, specialised), at in earners, at >= count)
            for at, (face, size) in enumerate(zip(faces, sets, strict=True))
        )
        return Throw([*dice])

    result = read(readings.added_dice_join)
    met = {
        "BA-1": len(sixes) > 1,
        "BA-2": any(face < raised(face, first.count(face)) == SIDES for face in first),
        "BA-3": result.successes != read(not readings.added_dice_join).successes,
        "BA-4": any(_would_rise_again(die, result.dice) for die in result.dice),
        "BA-5": 1 in added,
        "BA-22": any(die.face > 1 and die.face + die.matches - 1 > SIDES for die in result.dice),
    }
    return result._replace(rulings=applying(met))


def dice_lost(me: Own) -> int:
    """This roll's 1s that no point of Luck, or of the Bank, has saved (BA-6)."""
    return max(0, thrown_by(me).ones - noted(me, SPENT))


def noted(me: Own, field: Field[T]) -> T:
    """Notes come back from storage or a file, so they are checked as a sheet is."""
    return read_values([field], me.notes)[field]


def note(me: Own, field: Field[T], value: T) -> None:
    me.notes[field.name] = field.write(value)


def _sixes(first: Sequence[int], readings: Readings) -> list[int]:
    return [at for at, face in enumerate(first) if is_six(face, first.count(face), readings)]


def _would_rise_again(die: Die, dice: Sequence[Die]) -> bool:
    missed_in_a_set = die.reads > die.face and not die.success
    return missed_in_a_set and any(each.face == die.reads and not each.added for each in dice)
