"""Text to a tree, by recursive descent."""

from collections.abc import Callable

from rollers.notation import limits
from rollers.notation.clashes import check_late_drop, check_roll_and_keep, check_slashes, clash
from rollers.notation.comments import read_comment
from rollers.notation.comparisons import Count, check_count, total_among
from rollers.notation.groups import lone_group
from rollers.notation.instructions import obeyed, read_edge, takes_edge, with_edge
from rollers.notation.modifiers import modified, read_comparison
from rollers.notation.openings import read_repeats, repeat_hint, skip_command, starts_term
from rollers.notation.pools import read_rules, read_sides, replaced
from rollers.notation.rulebooks import (
    check_average,
    check_range,
    check_slash,
    read_chance,
    with_thousands,
)
from rollers.notation.scanner import Scanner
from rollers.notation.tree import (
    FIELD,
    FUNCTIONS,
    Computed,
    Expression,
    Group,
    Keep,
    Labelled,
    Operation,
    Pool,
    Selection,
    Term,
    Unary,
    pools_in,
)
from rollers.words import InputError

_TIMES = ("x", "xd", *(f"x{name}" for name in FUNCTIONS))


def parse(text: str) -> Expression:
    """Read dice notation. Raises InputError, which for a mistake says where it is."""
    if len(text) > limits.LENGTH:
        raise InputError(
            f"That is {len(text):,} characters long. The limit is {limits.LENGTH}.", FIELD
        )
    parser = _Parser(text)
    if not parser.scanner.peek():
        raise InputError("Type some dice, such as 2d6+3.", FIELD)
    return parser.whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.scanner = Scanner(text)
        self._pools: list[Pool] = []
        self._repeats = 1
        self._dice = self._depth = 0
        self._in_a_list = False
        # Those that no function has rounded, each with the place of its slash.
        self._loose_divisions: list[tuple[int, Operation]] = []
        # Comparisons right after dice: the counts of the sum being read, and where the others are.
        self._counts: list[Count] = []
        self._totals: set[int] = set()

    def whole(self) -> Expression:
        scanner = self.scanner
        skip_command(scanner)
        opening, repeats = scanner.ahead(), read_repeats(scanner)
        self._repeats, start = repeats or 1, scanner.ahead()
        *earlier, term = self._rolls(repeated=bool(repeats))
        text = " ".join(scanner.typed[start : scanner.at].split())
        check_slashes(scanner, start)
        check_range(scanner, start)
        for at, division in self._loose_divisions:
            check_slash(scanner, at, division)
        if repeats:
            check_average(scanner, opening, start)
            return Expression(term, f"{repeats}#{text}", read_comment(scanner), repeats)
        hint = repeat_hint(text) if isinstance(term, Operation) and not earlier else ""
        return Expression(term, text, read_comment(scanner), hint=hint, earlier=tuple(earlier))

    def _rolls(self, *, repeated: bool) -> list[Term]:
        """One roll, or a list of them with commas between."""
        scanner = self.scanner
        rolls = [self._instructed(self._comparison())]
        while scanner.peek() == ",":
            comma, self._pools = scanner.ahead(), []
            scanner.take(",")
            if not starts_term(scanner):
                raise scanner.error("expected dice after the comma, or # before a comment", comma)
            if repeated:
                raise scanner.error("expected either a repeated roll or a list, not both", comma)
            if len(rolls) == limits.REPEATS:
                raise scanner.error(f"the limit is {limits.REPEATS} separate rolls", comma)
            rolls.append(self._instructed(self._comparison()))
            # Or the decimal comma in d6*1,5 would make a list.
            if not all(any(pools_in(each)) for each in rolls[-2:]):
                problem = "expected dice on both sides of a comma. Numbers must be whole"
                raise scanner.error(problem, comma)
        return rolls

    def _instructed(self, term: Term) -> Term:
        """Obey words that come last, as in d20+5 adv, if it is plain which dice they mean."""
        scanner = self.scanner
        while True:
            before, start, pools = scanner.at, scanner.ahead(), list(pools_in(term))
            if (edge := read_edge(scanner)) is not None:
                old = next(filter(takes_edge, pools), None)
                new = old and with_edge(old, edge)
                if not (old and new and (changed := replaced(term, old, new)) != term):
                    problem = "expected a single d20 before this. Or write 2d6kh1 or 2d6kl1"
                    raise scanner.error(problem, start)
            else:
                new = obeyed(scanner, pools[0]) if len(pools) == 1 and pools[0].faces else None
                if new is None or (changed := replaced(term, pools[0], new)) == term:
                    scanner.at = before
                    return term
            term = changed

    def _comparison(self) -> Term:
        scanner = self.scanner
        if chance := read_chance(scanner):
            return chance
        left = self._side()
        sign = scanner.comparison()
        if not sign:
            return left
        right = self._side(may_count=any(pools_in(left)))
        at = scanner.ahead()
        if scanner.comparison():
            raise scanner.error("expected one comparison. Put the other in brackets", at)
        return Operation(sign, left, right)

    def _side(self, *, may_count: bool = True) -> Term:
        """A sum. If what seemed to count dice compares its total, it is read again up to there."""
        scanner, outer = self.scanner, self._counts
        before, first = scanner.at, scanner.ahead() if may_count else -1
        dice, pools, divisions = self._dice, len(self._pools), len(self._loose_divisions)
        while True:
            self._counts = []
            term = self._sum()
            total = total_among(scanner, term, self._counts, first)
            if total is None:
                break
            self._totals.add(total.start)
            scanner.at, self._dice = before, dice
            del self._pools[pools:], self._loose_divisions[divisions:]
        for count in self._counts:
            check_count(scanner, count)
        self._counts = outer
        return term

    def _sum(self) -> Term:
        term = self._product()
        while sign := self.scanner.take("+", "-"):
            term = Operation(sign, term, self._product())
        return term

    def _product(self) -> Term:
        scanner, term = self.scanner, self._signed()
        while sign := self._product_sign():
            at, start, right = scanner.at - 1, scanner.ahead(), self._signed()
            if sign == "/" and right == 0:
                raise scanner.error("expected something other than zero to divide by", start)
            term = Operation("/" if sign == "/" else "*", term, right)
            if sign == "/":
                self._loose_divisions.append((at, term))
        return term

    def _product_sign(self) -> str:
        scanner, before = self.scanner, self.scanner.at
        if scanner.take("//"):
            # Avrae divides with //. Before words, it begins a comment.
            if starts_term(scanner):
                return "/"
            scanner.at = before
            return ""
        if scanner.word() in _TIMES:
            return scanner.take("x")
        return scanner.take("*", "/")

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
        if word in FUNCTIONS:
            return self._times_dice(self._function(scanner.take(word), start), start)
        if scanner.take("[["):
            skip_command(scanner)
            return self._times_dice(self._one(self._members("]]"), start), start)
        if opener := scanner.take("(", "{"):
            return self._group(opener, start)
        size = scanner.number()
        word = scanner.word()
        spaced = size is not None and scanner.ahead() > scanner.at
        if size is not None and spaced and word == "d" and self._pools:
            check_late_drop(scanner, size, self._pools[-1])
        if word in ("d", "df") or (word.startswith("df") and not spaced):
            return self._pool(1 if size is None else size, start)
        if size is None:
            raise scanner.error("expected dice or a number, such as 2d6 or 3")
        if word.startswith("d") and not spaced:
            return self._pool(size, start)
        return with_thousands(scanner, size, in_a_list=self._in_a_list)

    def _times_dice(self, term: Term, start: int) -> Term:
        """A bracket, or as many dice as it comes to."""
        scanner = self.scanner
        if scanner.word() != "d" and not scanner.plain.startswith("df", scanner.at):
            return term
        before, at = scanner.at, scanner.ahead()
        if scanner.take("d") and scanner.digits() == "1":
            drop = ("drop the lowest", "put dl1 inside the bracket")
            raise clash(scanner, at, drop, ("keep this total", "leave out d1"))
        scanner.at = before
        return self._pool(term, start)

    def _pool(self, size: Term, start: int) -> Term:
        scanner, first = self.scanner, not self._pools
        self._dice += size * self._repeats if isinstance(size, int) else 0
        if self._dice > limits.DICE:
            raise scanner.error(f"the limit is {limits.DICE:,} dice in one roll", start)
        scanner.take("d")
        if isinstance(size, int):
            check_roll_and_keep(scanner, size)
        opener = scanner.take("(", "[[")
        sides = self._one(self._members(")" if opener == "(" else "]]"), start) if opener else None
        faces = () if opener else read_sides(scanner)

        def noted(pool: Pool) -> Term:
            self._pools.append(pool)
            return pool if isinstance(size, int) and not opener else Computed(size, sides, pool)

        if isinstance(size, int) and not opener:
            return self._ruled(Pool(size, faces), noted, start, first=first)
        return self._ruled(Pool(limits.DICE, faces), noted, start)

    def _ruled(
        self, pool: Pool, make: Callable[[Pool], Term], opens: int, *, first: bool = False
    ) -> Term:
        """The term that `make` gives for `pool` and its modifiers, a bare count among them."""
        scanner = self.scanner
        pool = read_rules(scanner, pool, first=first)
        start = scanner.ahead()
        test = not (pool.selection.successes or start in self._totals) and read_comparison(scanner)
        if not test:
            return make(pool)
        end = scanner.at
        pool = modified(
            scanner, pool._replace(selection=pool.selection._replace(successes=(test,)))
        )
        further = scanner.at > end
        term = make(read_rules(scanner, pool, first=first))
        self._counts.append(Count(term, opens, start, end, further))
        return term

    def _group(self, opener: str, start: int) -> Term:
        scanner = self.scanner
        members = self._members(")" if opener == "(" else "}", listed=opener == "{")
        if opener == "(" and len(members) == 1:
            return self._times_dice(members[0], start)
        after = scanner.ahead()

        def grouped(pool: Pool) -> Term:
            if len(members) == 1:
                return lone_group(scanner, members[0], pool.selection, after)
            return Group(members, pool.selection)

        return self._ruled(Pool(len(members), ()), grouped, start)

    def _function(self, name: str, start: int) -> Term:
        self.scanner.expect("(", f"( after {name}")
        before = len(self._loose_divisions)
        members = self._members(")", listed=name in ("min", "max"))
        if name in ("min", "max"):
            return Group(members, Selection((Keep(True, name == "max", 1),)))
        term = self._one(members, start)
        if name == "abs":
            return Unary("abs", term)
        # Totals are whole numbers, so there is only something to round right at a division.
        divisions = len(self._loose_divisions) - before
        del self._loose_divisions[before:]
        if divisions == 1 and isinstance(term, Operation) and term.sign == "/":
            return term._replace(sign=name)
        if divisions:
            raise self.scanner.error(f"expected one division inside, as in {name}(3d6/2)", start)
        return term

    def _members(self, closer: str, *, listed: bool = False) -> tuple[Term, ...]:
        outer, self._in_a_list = self._in_a_list, listed
        self._depth += 1
        if self._depth > limits.NESTING:
            problem = f"the limit is {limits.NESTING} brackets, one inside another"
            raise self.scanner.error(problem, self.scanner.at - 1)
        members = [self._comparison()]
        while self.scanner.take(","):
            members.append(self._comparison())
        self.scanner.expect(closer, f"{closer} to close the bracket")
        self._depth -= 1
        self._in_a_list = outer
        return tuple(members)

    def _one(self, members: tuple[Term, ...], start: int) -> Term:
        if len(members) > 1:
            raise self.scanner.error("expected one total here, not a list", start)
        return members[0]
