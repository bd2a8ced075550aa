"""What an expression says, and the meaning of each part that rolls and odds share."""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeGuard

from rollers.notation import limits
from rollers.words import InputError

FIELD = "expression"
FATE = range(-1, 2)
D20 = range(1, 21)
PERCENT = range(1, 101)
PLACES = ("thousands", "hundreds", "tens", "units")


class Test(NamedTuple):
    """The values from `low` to `high`. An end that is None is open."""

    low: int | None
    high: int | None


Tests = tuple[Test, ...]


class Keep(NamedTuple):
    """Keep, or else drop, the highest or lowest few."""

    keeps: bool
    highest: bool
    many: int


class Selection(NamedTuple):
    """Which values count, and how. With `successes` they are counted instead of added."""

    keeps: tuple[Keep, ...] = ()
    successes: Tests = ()
    failures: Tests = ()

    def window(self, size: int) -> range:
        """The places that are kept among `size` values, sorted from the lowest."""
        places = range(size)
        for keeps, highest, many in self.keeps:
            cut = max(0, len(places) - many) if highest else many
            places = places[cut:] if keeps == highest else places[:cut]
        return places

    def score(self, value: int) -> int:
        """What one kept value adds to the total."""
        if not self.successes:
            return value
        return passes(value, self.successes) - passes(value, self.failures)


Explosion = Literal["adds", "once", "compounds", "penetrates"]


class Pool(NamedTuple):
    """Like dice. Their rules apply in the order of these fields, whatever the order typed."""

    size: int
    faces: Sequence[int]
    rerolls: Tests = ()
    keeps_rerolling: bool = False
    explodes: Tests = ()
    explosion: Explosion = "adds"
    least: int | None = None
    most: int | None = None
    selection: Selection = Selection()
    order: Literal["", "up", "down"] = ""

    @property
    def merges(self) -> bool:
        """Whether an explosion adds to the die that exploded, rather than to the pool."""
        return self.explosion in ("compounds", "penetrates")

    @property
    def digits(self) -> int:
        """How many d6 are read as the digits of each die, as two are for a d66. Usually none."""
        return len(str(self.faces[0])) if self.faces and isinstance(self.faces, tuple) else 0

    @property
    def gives_one_value(self) -> bool:
        """Whether one die is left to add up, however the dice fall."""
        added = limits.THROWS if self.explodes and not self.merges else 0
        return len(self.selection.window(self.size + added)) == 1

    def keeping(self, keep: Keep) -> "Pool":
        return self._replace(selection=self.selection._replace(keeps=(*self.selection.keeps, keep)))

    def clamp(self, value: int) -> int:
        if self.least is not None and value < self.least:
            return self.least
        return self.most if self.most is not None and value > self.most else value


class Computed(NamedTuple):
    """Dice whose number or sides are worked out first, as in (1d4)d6 and 2d(1d8).

    `pool` holds their rules, and their faces too if `sides` is None.
    """

    size: "Term"
    sides: "Term | None"
    pool: Pool

    def settled(self, size: int, sides: int | None) -> Pool:
        if not 0 <= size <= limits.DICE:
            raise InputError(f"The number of dice must come to 0 to {limits.DICE:,}.", FIELD)
        if sides is None:
            return self.pool._replace(size=size)
        if not 1 <= sides <= limits.SIDES:
            raise InputError(f"A die's sides must come to 1 to {limits.SIDES:,}.", FIELD)
        return self.pool._replace(size=size, faces=range(1, sides + 1))


class Group(NamedTuple):
    """Several totals to choose among or count, as in {1d8, 1d6}kh1."""

    members: tuple["Term", ...]
    selection: Selection


class Operation(NamedTuple):
    """Arithmetic or a comparison. `sign` is a key of OPERATORS."""

    sign: str
    left: "Term"
    right: "Term"


class Unary(NamedTuple):
    sign: Literal["-", "abs"]
    term: "Term"

    def apply(self, value: int) -> int:
        return -value if self.sign == "-" else abs(value)


class Labelled(NamedTuple):
    term: "Term"
    label: str


Term = int | Pool | Computed | Group | Operation | Unary | Labelled


class Expression(NamedTuple):
    """Parsed dice. `text` is the notation as typed, without its command or its comment.

    repeats: how many separate rolls were asked for, if any number was.
    hint: how to type what the writer may have meant instead.
    earlier: in a list such as d20, 2d6, the rolls before the last, which is `term`.
    """

    term: Term
    text: str
    comment: str
    repeats: int | None = None
    hint: str = ""
    earlier: tuple[Term, ...] = ()

    @property
    def rolls(self) -> tuple[Term, ...]:
        """What is rolled for each total."""
        return (*self.earlier, self.term) * (self.repeats or 1)

    @property
    def separate(self) -> bool:
        """Whether it asks for a list of totals."""
        return bool(self.repeats or self.earlier)


DIVISIONS: dict[str, Callable[[int, int], int]] = {
    "floor": operator.floordiv,
    "ceil": lambda left, right: -(-left // right),
    "round": lambda left, right: (2 * left + right) // (2 * right),
}
FUNCTIONS = ("min", "max", "abs", *DIVISIONS)
COMPARISONS: dict[str, Callable[[int, int], int]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    **DIVISIONS,
    **COMPARISONS,
}


def calculate(sign: str, left: int, right: int) -> int:
    try:
        value = int(OPERATORS[sign](left, right))
    except ZeroDivisionError:
        raise InputError("These dice can divide by zero.", FIELD) from None
    if abs(value) > limits.TOTAL:
        raise InputError(f"The total is too large. The limit is {limits.TOTAL:,}.", FIELD)
    return value


def is_comparison(term: Term) -> TypeGuard[Operation]:
    return isinstance(term, Operation) and term.sign in COMPARISONS


def pools_in(term: Term | None) -> Iterator[Pool]:
    """Each term of dice, from the left."""
    if isinstance(term, Pool):
        yield term
    elif isinstance(term, Computed):
        yield from (*pools_in(term.size), *pools_in(term.sides), term.pool)
    elif isinstance(term, Group):
        for member in term.members:
            yield from pools_in(member)
    elif isinstance(term, Operation):
        yield from (*pools_in(term.left), *pools_in(term.right))
    elif isinstance(term, Unary | Labelled):
        yield from pools_in(term.term)


def passes(value: int, tests: Tests) -> bool:
    for low, high in tests:
        if (low is None or low <= value) and (high is None or value <= high):
            return True
    return False
