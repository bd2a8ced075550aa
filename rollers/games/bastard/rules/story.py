"""Putting a throw into words: each die's mark, and a sentence for each thing that happened."""

from rollers.games.bastard.data import SIDES, SUCCESS_FROM
from rollers.games.bastard.rules.throw import Die, Throw
from rollers.model import Mark
from rollers.words import counted

_SETS = {2: "double", 3: "triple"}


def some_dice(count: int) -> str:
    return counted(count, "die", "dice")


def some_successes(count: int) -> str:
    return counted(count, "success", "successes")


def silent(answer: object) -> str:
    """The words for an answer that other phones do not wait for."""
    return ""


def marks(throw: Throw, spent: int = 0, score: str = "Luck", whose: str = "") -> list[Mark]:
    """Each die's story. The points `spent` of `score` go to the 1s, then to other misses.

    whose: who gains from a 6, if not the one who threw it.
    """
    misses = [at for at, die in enumerate(throw.dice) if not die.success]
    bought = sorted(misses, key=lambda at: not throw.dice[at].lost)[:spent]
    return [_mark(die, at in bought, score, whose) for at, die in enumerate(throw.dice)]


def telling(throw: Throw, owner: str) -> str:
    """One line for a throw: its faces, how they read, and its successes."""
    if not throw.dice:
        return f"{owner}: no dice rolled."
    first = ", ".join(str(die.face) for die in throw.dice if not die.added)
    added = ", ".join(str(die.face) for die in throw.dice if die.added)
    line = f"{first}, adding {added}" if added else first
    if any(die.reads != die.face for die in throw.dice):
        line += f", read as {', '.join(str(die.reads) for die in throw.dice)}"
    return f"{owner}: {line}. That is {some_successes(throw.successes)}."


def _mark(die: Die, bought: bool, score: str, whose: str) -> Mark:
    notes = []
    if die.reads > die.face and (die.face < SUCCESS_FROM or die.reads == SIDES):
        notes.append(f"{_SETS.get(die.matches, f'set of {die.matches}')}: reads {die.reads}")
    if die.earns:
        notes.append(f"+1 die, {whose or '+1'} {score}")
    elif die.reads == SIDES:
        notes.append("success, " * (not notes) + f"no {score} or die")
    if die.lost and score == "Bank":
        notes.append("−1 Bank" + ", made a success" * bought)
    elif bought:
        notes.append(f"{'saved' if die.lost else 'bought'} by {score}")
    elif die.lost:
        notes.append("lost")
    elif not die.success:
        notes.append("miss")
    elif die.reads < SUCCESS_FROM:
        notes.append("specialised")
    if die.success or bought:
        return Mark(", ".join(notes) or "success", "good")
    return Mark(", ".join(notes), "bad" if die.lost else "plain")
