"""Notation and its rolls in words, so that a player sees which reading was taken."""

from collections.abc import Callable, Iterator, Sequence

from rollers.notation.roll import Rolled
from rollers.notation.tree import (
    COMPARISONS,
    DIVISIONS,
    FATE,
    PLACES,
    Computed,
    Expression,
    Group,
    Keep,
    Labelled,
    Operation,
    Pool,
    Selection,
    Term,
    Test,
    Tests,
    is_comparison,
)
from rollers.words import NUMBER_WORDS, counted, listed, number

_SIGNS = {"-": "−", "*": "×", ">=": "≥", "<=": "≤", **dict.fromkeys(("/", *DIVISIONS), "÷")}
_ROUNDING = {"/": "down", "floor": "down", "ceil": "up", "round": "to the nearest"}
_COMPARED = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than", "=": "exactly"}
_EXPLOSIONS = {
    "adds": "roll another die for each {}",
    "once": "roll another die for each {}, once only",
    "compounds": "on {} roll again and add to that die",
    "penetrates": "on {} roll again and add 1 less to that die",
}
_LONGEST_SUM = 20

# Says a pool or a group. It is given the words for a group's members.
_Say = Callable[[Pool | Computed | Group, Sequence[str], bool], str]


def reading(expression: Expression) -> str:
    """What the notation was taken to mean."""
    if expression.earlier:
        return "; then ".join(map(_meaning, expression.rolls))
    lead = f"{counted(expression.repeats, 'separate roll')} of " if expression.repeats else ""
    return lead + _meaning(expression.term)


def _meaning(term: Term) -> str:
    if is_comparison(term):
        left, right = (_spell(side, _rules, 1) for side in (term.left, term.right))
        return f"1 if {left} is {_COMPARED[term.sign]} {right}, else 0"
    return _spell(term, _rules)


def headline(rolled: Rolled) -> str:
    return ", ".join(map(number, rolled.totals))


def workings(rolled: Rolled) -> list[str]:
    """The arithmetic of each total, such as (6 + 5 + 3) + 2 = 16."""
    scores = iter(rolled.scores)

    def say(term: Pool | Computed | Group, members: Sequence[str], inside: bool) -> str:
        kept = next(scores)
        selection = (term.pool if isinstance(term, Computed) else term).selection
        if selection.successes or not 1 < len(kept) <= _LONGEST_SUM:
            return number(sum(kept))
        text = " + ".join(map(number, kept)).replace("+ −", "− ")
        return f"({text})" if inside else text

    lines = []
    for turn, (term, total) in enumerate(
        zip(rolled.expression.rolls, rolled.totals, strict=True), 1
    ):
        text = _spell(term, say)
        if is_comparison(term):
            text += ": yes" if total else ": no"
        elif text != number(total):
            text += f" = {number(total)}"
        lines.append(f"Roll {turn}: {text}" if rolled.expression.separate else text)
    return lines


def _spell(term: Term, say: _Say, outer: int = 0) -> str:
    """A term, in brackets if it binds more loosely than `outer`."""
    if isinstance(term, int):
        return number(term)
    if isinstance(term, Pool | Computed | Group):
        members = term.members if isinstance(term, Group) else ()
        return say(term, [_spell(each, say, 1) for each in members], outer > 0)
    if isinstance(term, Labelled):
        return f"{_spell(term.term, say, 3)} [{term.label}]"
    if not isinstance(term, Operation):
        inner = _spell(term.term, say, 3 if term.sign == "-" else 0)
        return f"−{inner}" if term.sign == "-" else f"|{inner}|"
    binding = 0 if term.sign in COMPARISONS else 1 if term.sign in ("+", "-") else 2
    left, right = _spell(term.left, say, max(binding, 1)), _spell(term.right, say, binding + 1)
    text = f"{left} {_SIGNS.get(term.sign, term.sign)} {right}"
    if term.sign in _ROUNDING:
        text, binding = f"{text}, rounded {_ROUNDING[term.sign]}", 0
    return f"({text})" if binding < outer else text


def _rules(term: Pool | Computed | Group, members: Sequence[str], inside: bool) -> str:
    if isinstance(term, Pool):
        clauses = list(_pool_clauses(term, str(term.size)))
    elif isinstance(term, Computed):
        clauses = list(_pool_clauses(term.pool, _bracketed(term.size), _bracketed(term.sides)))
    else:
        chosen = list(_selection_clauses(term.selection))
        clauses = [listed(members), *(chosen or ["added up"])]
    text = ", ".join(clauses)
    return f"({text})" if inside and len(clauses) > 1 else text


def _bracketed(term: Term | None) -> str:
    if term is None:
        return ""
    return str(term) if isinstance(term, int) else f"({_spell(term, _rules)})"


def _pool_clauses(pool: Pool, size: str, sides: str = "") -> Iterator[str]:
    if pool.digits:
        many = next(word for word, value in NUMBER_WORDS.items() if value == pool.digits)
        yield f"{size}d{pool.faces[-1]}"
        yield f"{many} d6 read as {listed(PLACES[-pool.digits :])}"
    elif pool.faces is FATE:
        yield from (f"{size}dF", "each −1, 0 or +1")
    else:
        yield f"{size}d{sides or len(pool.faces)}"
    if pool.rerolls:
        often = "until it is gone" if pool.keeps_rerolling else "once"
        yield f"reroll any {_tests(pool.rerolls)} {often}"
    if pool.explodes:
        yield _EXPLOSIONS[pool.explosion].format(_tests(pool.explodes))
    if pool.least is not None:
        yield f"each die at least {pool.least}"
    if pool.most is not None:
        yield f"each die at most {pool.most}"
    yield from _selection_clauses(pool.selection)
    if pool.order:
        yield f"sorted from the {'lowest' if pool.order == 'up' else 'highest'}"


def _selection_clauses(selection: Selection) -> Iterator[str]:
    yield from map(_keep, selection.keeps)
    if selection.successes:
        yield f"count each {_tests(selection.successes)}"
    if selection.failures:
        yield f"less one for each {_tests(selection.failures)}"


def _keep(keep: Keep) -> str:
    many = "" if keep.many == 1 else f" {keep.many}"
    return f"{'keep' if keep.keeps else 'drop'} the {'highest' if keep.highest else 'lowest'}{many}"


def _tests(tests: Tests) -> str:
    return listed(map(_test, tests), "or")


def _test(test: Test) -> str:
    if test.low is None:
        return f"{number(test.high or 0)} or less"
    return f"{number(test.low)} or more" if test.high is None else number(test.low)
