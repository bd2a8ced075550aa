"""Which dice the words over a table name for it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollers.prose.bands import Misfit
from rollers.prose.dice import ADJUSTS, Habits, Written, dice_in, may_hold_dice

_ROLL = re.compile(r"\b(?:roll|throw|toss)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n|$")
_CHANGES = re.compile(
    r"\b(?:add(?:s|ing)?|plus|minus|subtract\w*|modifi\w+|bonus|highest|lowest|best|worst|keep"
    r"|drop|advantage|disadvantage|doubl\w+|halv\w+|multipl\w+|divid\w+|pool|per|count\w*"
    r"|ajout\w+|addier\w+|suma\w*|añad\w+|aggiung\w+|(?:при|до)бав\w+)\b|[+−]",
    re.IGNORECASE,
)
_HARM = re.compile(r"\)? ?(?:\w+ )?(?i:damage|harm|hp|hit points)\b")
_EACH_COLUMN = re.compile(r"\b(?:each|every|per|both) columns?\b", re.IGNORECASE)
_UNNAMED_DICE = re.compile(r"\b[Rr]oll ?\+ ?[^\W\d]")
_SHORT = 8  # Words.


class Above(NamedTuple):
    """What stands over a table: the headings, the nearest last, and the line just above it.

    first: nothing but that line parts it from its heading.
    """

    headings: Sequence[str]
    line: str
    first: bool
    habits: Habits

    @property
    def each_column(self) -> bool:
        return bool(_EACH_COLUMN.search(self.line))


def named_in(label: str, habits: Habits) -> Written | None:
    """The dice in a header or a heading. Raises Misfit if it names several."""
    return _only([*dice_in(label, habits, label=True)])


def named_in_a_line(line: str, habits: Habits) -> Written | None:
    """Dice that the line says to roll. Raises Misfit if it leaves their total in doubt."""
    if not may_hold_dice(line):
        return None
    short = len(line.split()) <= _SHORT
    found = [each for each in dice_in(line, habits, label=short) if _is_to_roll(line, each, short)]
    dice = _only(found)
    if dice is None and _UNNAMED_DICE.search(line):
        if habits.dice:
            raise Misfit("what its roll adds is not the name of a stat")
        raise Misfit("its text names no dice. Set move-dice in tableside.toml")
    return dice


def check_unadjusted(line: str, habits: Habits) -> None:
    """Raises Misfit if the line names dice, and then plainly says to adjust their total."""
    first = next(dice_in(line, habits), None)
    if first and (change := ADJUSTS.search(line, first.end)):
        raise Misfit(f"its text changes the roll in words (“{change[0]}”)")


def check_unchanged(line: str, dice: Written) -> None:
    """Raises Misfit if the rest of the dice's sentence changes their total in words."""
    end = _SENTENCE_END.search(line, dice.end)
    if change := _CHANGES.search(line, dice.end, end.start() if end else len(line)):
        each_column = _EACH_COLUMN.match(line, change.start())
        if not each_column:
            raise Misfit(f"its text changes the roll in words (“{change[0]}”)")


def named_above(above: Above) -> tuple[Written, bool] | None:
    """The dice, and whether they stand near enough to be meant for certain."""
    if dice := named_in_a_line(above.line, above.habits):
        check_unchanged(above.line, dice)
        check_unadjusted(above.line, above.habits)
        return dice, True
    for distance, heading in enumerate(reversed(above.headings)):
        if dice := named_in(heading, above.habits):
            return dice, above.first and not distance
    return None


def speaks_of_a_change(line: str) -> bool:
    return bool(_ROLL.search(line) and _CHANGES.search(_EACH_COLUMN.sub("", line)))


def is_harm(line: str, end: int) -> bool:
    """Whether the dice that end here are those of a weapon or a wound."""
    return bool(_HARM.match(line, end))


def _is_to_roll(line: str, dice: Written, short: bool) -> bool:
    sentence = re.split(r"[.!?] ", line[: dice.end])[-1]
    invites = short or dice.stats or line.rstrip().endswith(":") or _ROLL.search(sentence)
    return bool(invites) and not is_harm(line, dice.end)


def _only(found: Sequence[Written]) -> Written | None:
    if len({each.formula.lower().removeprefix("1d").removeprefix("d") for each in found}) > 1:
        raise Misfit("more than one roll is named for it")
    return found[0] if found else None
