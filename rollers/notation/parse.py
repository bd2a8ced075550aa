"""Text to a tree, by recursive descent."""

from collections.abc import Sequence

from rollers.notation import limits
from rollers.notation.comments import EDGES, read_comment
from rollers.notation.modifiers import modified, selected
from rollers.notation.scanner import DIGITS, Scanner
from rollers.notation.tree import (
    D66,
    DIVISIONS,
    FATE,
    FIELD,
    Expression,
    Group,
    Keep,
    Labelled,
    Operation,
    Pool,
    Selection,
    Term,
    Unary,
)
from rollers.words import InputError

_COMMANDS = ("r", "roll", "gr", "gmr", "gmroll")
_FUNCTIONS = ("min", "max", "abs", *DIVISIONS)
_D20 = range(1, 21)


def parse(text: str) -> Expression:
    """Read dice notation. Raises InputError, which for a mistake says where it is."""
    if len(text) > limits.LENGTH:
        raise InputError(
            f"That is {len(text):,} characters long. The limit is {limits.LENGTH}.", FIELD
        )
    parser = _Parser(text)
    if not parser.scanner.peek():
        raise InputError("Type some dice, such as 2d6+3.", FIELD)
    expression = parser.whole()
    if parser.trailing_edge is None:
        return expression
    return _Parser(text, edge=parser.trailing_edge).whole()


class _Parser:
    """`edge` gives the first d20 advantage or disadvantage, which Avrae's players type last."""

    def __init__(self, text: str, edge: bool | None = None) -> None:
        self.scanner = Scanner(text)
        self.trailing_edge: bool | None = None
        self._edge, self._edge_wanted = edge, edge is not None
        self._dice = self._depth = self._loose_divisions = 0

    def whole(self) -> Expression:
        scanner = self.scanner
        self._skip_command()
        start = scanner.ahead()
        term = self._comparison()
        if self._edge_wanted:
            raise scanner.error("expected a single d20 before this. Or write 2d6kh1 or 2d6kl1")
        if scanner.word() in EDGES and scanner.ahead() > scanner.at:
            self.trailing_edge = EDGES[scanner.take(scanner.word())]
        text = " ".join(scanner.typed[start : scanner.at].split())
        return Expression(term, text, read_comment(scanner))

    def _skip_command(self) -> None:
        scanner, before = self.scanner, self.scanner.at
        scanner.take("/", "!")
        if scanner.word() in _COMMANDS:
            scanner.take(scanner.word())
        else:
            scanner.at = before

    def _comparison(self) -> Term:
        left = self._sum()
        sign = self.scanner.comparison()
        return Operation(sign, left, self._sum()) if sign else left

    def _sum(self) -> Term:
        term = self._product()
        while sign := self.scanner.take("+", "-"):
            term = Operation(sign, term, self._product())
        return term

    def _product(self) -> Term:
        scanner, term = self.scanner, self._signed()
        while not scanner.plain.startswith("//", scanner.ahead()):
            sign = scanner.take("x") if scanner.word() == "x" else scanner.take("*", "/")
            if not sign:
                break
            start, right = scanner.ahead(), self._signed()
            if sign == "/" and right == 0:
                raise scanner.error("expected something other than zero to divide by", start)
            self._loose_divisions += sign == "/"
            term = Operation("/" if sign == "/" else "*", term, right)
        return term

    def _signed(self) -> Term:
        negative = False
        while sign := self.scanner.take("+", "-"):
            negative ^= sign == "-"
        term = self._labelled(self._atom())
        return Unary("-", term) if negative else term

    def _labelled(self, term: Term) -> Term:
        scanner, labels = self.scanner, []
        while scanner.peek() == "[":
            start = scanner.ahead()
            end = scanner.plain.find("]", start)
            if end < 0 or "[" in scanner.plain[start + 1 : end]:
                raise scanner.error("expected a label that ends with ], as in 2d6[fire]")
            labels.append(scanner.typed[start + 1 : end].strip())
            scanner.at = end + 1
        return Labelled(term, ", ".join(labels)) if any(labels) else term

    def _atom(self) -> Term:
        scanner = self.scanner
        start, word = scanner.ahead(), scanner.word()
        if word in _FUNCTIONS:
            return self._function(scanner.take(word), start)
        if scanner.take("[["):
            self._skip_command()
            return self._one(self._members("]]"), start)
        if opener := scanner.take("(", "{"):
            return self._group(opener, start)
        size = scanner.number()
        word = scanner.word()
        spaced = size is not None and scanner.ahead() > scanner.at
        if word in ("d", "df") or (word.startswith("df") and not spaced):
            return self._pool(1 if size is None else size, start)
        if size is None:
            raise scanner.error("expected dice or a number, such as 2d6 or 3")
        if word.startswith("d") and not spaced:
            return self._pool(size, start)
        return size

    def _pool(self, size: int, start: int) -> Pool:
        self._dice += size
        if self._dice > limits.DICE:
            raise self.scanner.error(f"the limit is {limits.DICE:,} dice in one roll", start)
        self.scanner.take("d")
        pool = modified(self.scanner, Pool(size, self._faces()), first=self._dice == size)
        if self._edge_wanted and pool[:2] == (1, _D20) and not pool.selection.keeps:
            self._edge_wanted = False
            keeps = (Keep(True, bool(self._edge), 1),)
            return pool._replace(size=2, selection=pool.selection._replace(keeps=keeps))
        return pool

    def _faces(self) -> Sequence[int]:
        scanner, start = self.scanner, self.scanner.ahead()
        if scanner.peek() not in DIGITS and (named := scanner.take("%", "f")):
            return FATE if named == "f" else range(1, 101)
        sides = scanner.number("sides", limits.SIDES)
        if not sides:
            raise scanner.error("expected the die's sides: a number from 1 up, % or F", start)
        return D66 if sides == 66 else range(1, sides + 1)

    def _group(self, opener: str, start: int) -> Term:
        scanner = self.scanner
        members = self._members(")" if opener == "(" else "}")
        if opener == "(" and len(members) == 1:
            if scanner.word() == "d":
                raise scanner.error("expected a plain number of dice before d", start)
            return members[0]
        after, selection = scanner.ahead(), selected(scanner)
        if len(members) == 1 and selection.keeps:
            raise scanner.error("expected several totals to choose among, as in {d8, d6}kh1", after)
        return Group(members, selection)

    def _function(self, name: str, start: int) -> Term:
        self.scanner.expect("(", f"( after {name}")
        before = self._loose_divisions
        members = self._members(")")
        if name in ("min", "max"):
            return Group(members, Selection((Keep(True, name == "max", 1),)))
        term = self._one(members, start)
        if name == "abs":
            return Unary("abs", term)
        # Totals are whole numbers, so there is only something to round right at a division.
        divisions, self._loose_divisions = self._loose_divisions - before, before
        if divisions == 1 and isinstance(term, Operation) and term.sign == "/":
            return term._replace(sign=name)
        if divisions:
            raise self.scanner.error(f"expected one division inside, as in {name}(3d6/2)", start)
        return term

    def _members(self, closer: str) -> tuple[Term, ...]:
        self._depth += 1
        if self._depth > limits.NESTING:
            problem = f"the limit is {limits.NESTING} brackets, one inside another"
            raise self.scanner.error(problem, self.scanner.at - 1)
        members = [self._comparison()]
        while self.scanner.take(","):
            members.append(self._comparison())
        self.scanner.expect(closer, f"{closer} to close the bracket")
        self._depth -= 1
        return tuple(members)

    def _one(self, members: tuple[Term, ...], start: int) -> Term:
        if len(members) > 1:
            raise self.scanner.error("expected one total here, not a list", start)
        return members[0]
