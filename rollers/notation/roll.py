"""Rolling a tree. Faces go term by term: a term's first dice, then rerolls and explosions."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.dice import Dice, Thrown
from rollers.notation import limits
from rollers.notation.tree import (
    FATE,
    FIELD,
    PERCENT,
    PLACES,
    Computed,
    Expression,
    Group,
    Labelled,
    Operation,
    Pool,
    Selection,
    Term,
    calculate,
    passes,
)
from rollers.words import InputError


class Rolled(NamedTuple):
    """One roll of an expression.

    totals: one for each roll of a list, or each time that it is repeated.
    notes: what became of each of `dice`, such as "dropped" or "explodes".
    names: "dF" or "d%" for each of `dice` that its sides do not name, and otherwise "".
    scores: what each pool or group added up, in the order in which they were finished.
    """

    expression: Expression
    totals: Sequence[int]
    dice: Sequence[Thrown]
    notes: Sequence[Sequence[str]]
    names: Sequence[str]
    scores: Sequence[Sequence[int]]

    @property
    def total(self) -> int:
        if len(self.totals) > 1:
            raise InputError("A list or a repeated roll has separate totals, not one total.", FIELD)
        return self.totals[0]


class _Value(NamedTuple):
    """A die or a group's member, and the places of the thrown dice that make it up."""

    value: int
    places: Sequence[int]


def roll(expression: Expression, dice: Dice) -> Rolled:
    rolled = throw(expression, dice)
    dice.finish()
    return rolled


def throw(expression: Expression, dice: Dice) -> Rolled:
    """As one part of a larger roll, which may have dice before and after it."""
    roller, earlier = _Roller(dice), len(dice.thrown)
    totals = []
    for turn, term in enumerate(expression.rolls, 1):
        first = len(roller.notes)
        totals.append(roller.total(term, ""))
        for notes in roller.notes[first:] if expression.separate else ():
            notes.insert(0, f"roll {turn}")
    thrown = dice.thrown[earlier:]
    return Rolled(expression, totals, thrown, roller.notes, roller.names, roller.scores)


class _Roller:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.notes: list[list[str]] = []
        self.names: list[str] = []
        self.scores: list[list[int]] = []

    def total(self, term: Term, label: str) -> int:
        if isinstance(term, int):
            return term
        if isinstance(term, Pool):
            return self._select(self._pool(term, label), term.selection)
        if isinstance(term, Computed):
            scored = len(self.scores)
            size = self.total(term.size, label)
            sides = None if term.sides is None else self.total(term.sides, label)
            # The working shows only the dice that make the total.
            del self.scores[scored:]
            return self.total(term.settled(size, sides), label)
        if isinstance(term, Operation):
            return calculate(term.sign, self.total(term.left, label), self.total(term.right, label))
        if isinstance(term, Group):
            return self._select(
                [self._member(each, label) for each in term.members], term.selection
            )
        if isinstance(term, Labelled):
            return self.total(term.term, term.label)
        return term.apply(self.total(term.term, label))

    def _member(self, term: Term, label: str) -> _Value:
        first = len(self.notes)
        return _Value(self.total(term, label), range(first, len(self.notes)))

    def _pool(self, pool: Pool, label: str) -> list[_Value]:
        values = self._throw(pool, pool.size, label)
        if pool.explodes:
            self._explode(pool, values, label)
        if pool.least is not None or pool.most is not None:
            for index, die in enumerate(values):
                if (bounded := pool.clamp(die.value)) != die.value:
                    self._note(die, f"counts as {bounded}")
                    values[index] = _Value(bounded, die.places)
        if pool.order:
            values.sort(key=lambda die: die.value, reverse=pool.order == "down")
        return values

    def _explode(self, pool: Pool, values: list[_Value], label: str) -> None:
        latest = list(enumerate(values))
        while live := [(owner, die) for owner, die in latest if passes(die.value, pool.explodes)]:
            latest = []
            for (owner, die), extra in zip(live, self._throw(pool, len(live), label), strict=True):
                self._note(die, "explodes")
                if pool.merges:
                    value = values[owner].value + extra.value - (pool.explosion == "penetrates")
                    values[owner] = _Value(value, [*values[owner].places, *extra.places])
                else:
                    values.append(extra)
                if pool.explosion != "once":
                    latest.append((owner, extra))

    def _throw(self, pool: Pool, count: int, label: str) -> list[_Value]:
        """Throw some of a pool's dice together, then together again those that are rerolled."""
        values = [self._die(pool, label) for _ in range(count)]
        again: Sequence[int] = range(count) if pool.rerolls else ()
        while again := [index for index in again if passes(values[index].value, pool.rerolls)]:
            for index in again:
                self._note(values[index], "rerolled")
                values[index] = self._die(pool, label)
            if not pool.keeps_rerolling:
                break
        return values

    def _die(self, pool: Pool, label: str) -> _Value:
        place, faces = len(self.notes), pool.faces
        if place >= limits.THROWS:
            raise InputError(f"The roll passed the limit of {limits.THROWS:,} throws.", FIELD)
        if isinstance(faces, tuple):
            digits = pool.digits
            self.notes += [[name] for name in PLACES[-digits:]]
            self.names += [""] * digits
            value = int("".join(str(self.dice.throw(6, label)) for _ in range(digits)))
            return _Value(value, range(place, place + digits))
        self.notes.append([])
        self.names.append("dF" if faces is FATE else "d%" if faces is PERCENT else "")
        return _Value(self.dice.throw(len(faces), label, lowest=faces[0]), (place,))

    def _select(self, values: list[_Value], selection: Selection) -> int:
        if selection.keeps:
            ranked = sorted(range(len(values)), key=lambda index: values[index].value)
            kept = {ranked[place] for place in selection.window(len(values))}
            for index in set(ranked) - kept:
                self._note(values[index], "dropped")
            values = [values[index] for index in sorted(kept)]
        scores = [selection.score(each.value) for each in values]
        if selection.successes:
            for each, score in zip(values, scores, strict=True):
                if score:
                    self._note(each, "success" if score > 0 else "failure")
        self.scores.append(scores)
        return calculate("+", sum(scores), 0)

    def _note(self, value: _Value, note: str) -> None:
        for place in value.places:
            if "rerolled" not in self.notes[place] and "dropped" not in self.notes[place]:
                self.notes[place].append(note)
