"""Exact odds, as integer weights, and the plain way to find them: try every set of faces."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import combinations_with_replacement
from math import comb, factorial, gcd, lcm, prod
from typing import TypeVar

from rollers.dice import Dice, Thrown
from rollers.words import InputError

K = TypeVar("K", bound=Hashable)
Faces = tuple[int, ...]

_MOST_THROWS_IN_A_ROW = 200


class TooManyFaces(InputError):
    """A rule has more sets of faces than can be tried."""


class EndlessOdds(TooManyFaces):
    """A rule may throw for ever."""


def weigh(rule: Callable[[Dice], K], most: int | None = None) -> dict[K, int]:
    """How often `rule` gives each answer. An answer's chance is its share of all the weights.

    most: refuse a rule that has more sets of faces than this to try.
    """
    tried = 0
    found: dict[tuple[K, int], int] = {}
    pending: list[tuple[tuple[Faces, ...], int, int]] = [((), 1, 1)]
    while pending:
        throws, ways, total = pending.pop()
        try:
            key = rule(_ScriptedDice(throws)), total
        except _NeedsDice as need:
            count, sides = need.args
            tried += comb(count + sides - 1, count)
            if most is not None and tried > most:
                raise TooManyFaces(f"Too many dice: the limit is {most:,} sets of faces.") from None
            pending += [
                ((*throws, faces), ways * orders, total * sides**count)
                for faces, orders in face_sets(count, sides)
            ]
        else:
            found[key] = found.get(key, 0) + ways
    common = lcm(*{total for _, total in found})
    weights: dict[K, int] = {}
    for (answer, total), ways in found.items():
        weights[answer] = weights.get(answer, 0) + ways * (common // total)
    return weights


def face_sets(count: int, sides: int) -> Iterator[tuple[Faces, int]]:
    """Each sorted set of faces that like dice can show, and in how many orders."""
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        yield faces, factorial(count) // prod(factorial(faces.count(face)) for face in set(faces))


def fraction(ways: int, total: int) -> str:
    """A chance in lowest terms: 7/10, 0 or 1."""
    shared = gcd(ways, total)
    return f"{ways // shared}/{total // shared}".removesuffix("/1")


def percent(ways: int, total: int) -> str:
    """A chance to the nearest percent. 0% is only ever impossible, and 100% certain."""
    rounded = (200 * ways + total) // (2 * total)
    if rounded == 0 and ways:
        return "<1%"
    return ">99%" if rounded == 100 and ways < total else f"{rounded}%"


def chance_of(weights: Mapping[K, int], *answers: K) -> str:
    """The percent chance of any of `answers`."""
    return percent(sum(weights.get(answer, 0) for answer in answers), sum(weights.values()))


def before_the_throw(rule: Callable[[Dice], object]) -> bool:
    """Run `rule` as far as its first die, to see whether it refuses. Says if there was a die."""
    try:
        rule(_ScriptedDice(()))
    except _NeedsDice:
        return True
    return False


class _NeedsDice(Exception):
    """The rule asked for dice beyond its script. Holds their count and sides."""


class _ScriptedDice(Dice):
    def __init__(self, throws: tuple[Faces, ...]) -> None:
        super().__init__()
        self._script, self._length = iter(throws), len(throws)

    def throw(
        self, sides: int, label: str = "", *, lowest: int = 1, hand: str | None = None
    ) -> int:
        return self.pool(1, sides, label)[0] + lowest - 1

    def pool(self, count: int, sides: int, label: str = "", *, hand: str | None = None) -> Faces:
        faces = next(self._script, None)
        if faces is None and self._length >= _MOST_THROWS_IN_A_ROW:
            raise EndlessOdds(
                f"These odds never end: the rule still wants dice after {self._length} throws. "
                "Cap the throws, or give the action has_odds=False or an odds= method."
            )
        if faces is None:
            raise _NeedsDice(count, sides)
        self.thrown += [Thrown(sides, face, label) for face in faces]
        return faces
