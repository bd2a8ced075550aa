"""Whether a comparison right after dice counts them, as in 5d10>=8, or compares a total."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollers.notation.clashes import clash, is_crit_range
from rollers.notation.modifiers import samples
from rollers.notation.scanner import Scanner
from rollers.notation.tree import (
    Computed,
    Group,
    Labelled,
    Operation,
    Pool,
    Term,
    Unary,
    is_comparison,
    passes,
)


class Count(NamedTuple):
    """Dice from `opens`, read as a count by the comparison from `start` to `end`.

    modified: more modifiers follow the comparison, as in 5d10>=8f1, so it can only count.
    """

    term: Term
    opens: int
    start: int
    end: int
    modified: bool


def total_among(scanner: Scanner, side: Term, counts: Sequence[Count], first: int) -> Count | None:
    """Which of a sum's counts compares the whole sum instead. Its first term is at `first`."""
    for count in counts:
        pool = _rules_of(count.term)
        if count.modified or (count.opens == first and not pool.gives_one_value):
            continue
        others = [_is_count(each) for each in _dice_in(side) if each is not count.term]
        if not any(others):
            return None if _adds_to_a_crit(scanner, side, count) else count
        if not all(others):
            typed = scanner.typed[count.start : count.end]
            raise clash(
                scanner,
                count.start,
                ("count these dice", f"type cs{typed}"),
                ("compare the total", "put the whole sum in brackets"),
            )
    return None


def check_count(scanner: Scanner, count: Count) -> None:
    """Refuse 2d6>=7 and 3d6<=10, whose writer surely meant the total."""
    pool = _rules_of(count.term)
    tests = pool.selection.successes
    answers = {passes(pool.clamp(face), tests) for face in samples(pool.faces, tests)}
    if len(answers) == 1 and not pool.merges:
        total = scanner.typed[count.start : count.end]
        raise scanner.error(
            f"this tests each die, and {'every' if True in answers else 'no'} face passes. "
            f"To compare a total, put the dice in brackets, as in (2d6){total}",
            count.start,
        )


def _adds_to_a_crit(scanner: Scanner, side: Term, count: Count) -> bool:
    """Foundry's 1d20>18+4 adds 4 to a count. No d20 could beat a target of 22."""
    pool, typed = count.term, scanner.plain[count.start : count.end].replace(" ", "")
    if not (isinstance(pool, Pool) and isinstance(side, Operation) and side[:2] == ("+", pool)):
        return False
    if not (isinstance(side.right, int) and typed[0] == ">" and typed[1:].isdigit()):
        return False
    return is_crit_range(pool, high=True) and int(typed[1:]) + side.right >= pool.faces[-1]


def _rules_of(term: Term) -> Pool:
    if isinstance(term, Group):
        return Pool(len(term.members), (), selection=term.selection)
    if isinstance(term, Computed):
        return term.pool._replace(size=term.size) if isinstance(term.size, int) else term.pool
    return term if isinstance(term, Pool) else Pool(0, ())


def _is_count(term: Term) -> bool:
    return is_comparison(term) or bool(_rules_of(term).selection.successes)


def _dice_in(term: Term) -> Iterator[Term]:
    """The dice, groups and bracketed comparisons that a sum is made of."""
    if isinstance(term, Unary | Labelled):
        yield from _dice_in(term.term)
    elif isinstance(term, Operation) and not _is_count(term):
        yield from (*_dice_in(term.left), *_dice_in(term.right))
    elif not isinstance(term, int):
        yield term
