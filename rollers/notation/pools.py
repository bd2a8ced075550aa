"""Reading one term of dice: its sides, then its modifiers in notation or in words."""

from collections.abc import Sequence

from rollers.notation import limits
from rollers.notation.clashes import clash
from rollers.notation.instructions import obeyed, read_edge, takes_edge, with_edge
from rollers.notation.modifiers import modified
from rollers.notation.scanner import DIGITS, Scanner
from rollers.notation.tree import (
    FATE,
    PERCENT,
    PLACES,
    Group,
    Labelled,
    Operation,
    Pool,
    Term,
    Unary,
)

_REPEATED = {int(digit * many) for digit in "468" for many in range(2, len(PLACES) + 1)}


def read_sides(scanner: Scanner) -> Sequence[int]:
    start = scanner.ahead()
    if scanner.peek() not in DIGITS and (named := scanner.take("%", "f")):
        return FATE if named == "f" else PERCENT
    sides = scanner.number("sides", limits.SIDES)
    if not sides:
        raise scanner.error(
            "expected the die's sides: a number from 1 up, % or F, as in 1d6, d% or 4dF", start
        )
    return _read_as_digits(scanner, sides, start) if sides in _REPEATED else range(1, sides + 1)


def _read_as_digits(scanner: Scanner, sides: int, start: int) -> tuple[int, ...]:
    """A d66 or a d666 is always digits. A d44 or a d88 may be one die."""
    digit, many = str(sides)[0], len(str(sides))
    if digit != "6":
        spelt = "+".join(f"d{digit}*{10**place}" for place in range(many - 1, 0, -1))
        raise clash(
            scanner,
            start,
            ("read dice as digits", f"type {spelt}+d{digit}"),
            (f"roll from 1 to {sides}", f"type d({sides})"),
        )
    faces = [0]
    for _ in range(many):
        faces = [10 * face + last for face in faces for last in range(1, 7)]
    return tuple(faces)


def read_rules(scanner: Scanner, pool: Pool, *, first: bool) -> Pool:
    """`pool` with all that follows its sides. `first` says that no dice stand before it."""
    while True:
        pool = modified(scanner, pool)
        if not pool.faces:
            return pool
        if first and takes_edge(pool) and (edge := read_edge(scanner)) is not None:
            pool = with_edge(pool, edge)
        elif changed := obeyed(scanner, pool):
            pool = changed
        else:
            return pool


def replaced(term: Term, old: Pool, new: Pool) -> Term:
    """`term` with one of its pools changed. Worked-out dice are left as they are."""
    if isinstance(term, Operation):
        left, right = replaced(term.left, old, new), replaced(term.right, old, new)
        return term._replace(left=left, right=right)
    if isinstance(term, Group):
        return term._replace(members=tuple(replaced(each, old, new) for each in term.members))
    if isinstance(term, Unary | Labelled):
        return term._replace(term=replaced(term.term, old, new))
    return new if term is old else term
