"""Reading what follows dice: rerolls, explosions, bounds, keeps and counts."""

from collections.abc import Sequence

from rollers.notation.clashes import check_bound, check_cap, check_crit, check_unequal
from rollers.notation.scanner import DIGITS, Scanner
from rollers.notation.tree import FUNCTIONS, Explosion, Keep, Pool, Selection, Test, Tests, passes

_KEEPS = {  # whether it keeps, and whether it means the highest
    **dict.fromkeys(("k", "kh"), (True, True)),
    "kl": (True, False),
    **dict.fromkeys(("d", "dl", "pl"), (False, False)),
    **dict.fromkeys(("dh", "ph"), (False, True)),
}
_REROLLS = {"r": False, "ro": False, "rr": True}
_EXPLOSIONS: dict[str, Explosion] = {
    "!": "adds",
    "x": "adds",
    "e": "adds",
    "xo": "once",
    "!o": "once",
    "!!": "compounds",
    "!p": "penetrates",
}
_BOUNDS = ("min", "mi", "max", "ma")
_COUNTS = ("cs", "cf")
_FAILURES = ("f", "df")
_SORTS = ("s", "sa", "sd")
_COMPARING = frozenset("<>=≤≥")
_LONGEST_RUN = 12
WORDS = frozenset((*_KEEPS, *_REROLLS, *_EXPLOSIONS, *_BOUNDS, *_COUNTS, *_FAILURES, *_SORTS))


def modified(scanner: Scanner, pool: Pool) -> Pool:
    """`pool` with the modifiers that come next, up to any comparison that stands by itself."""
    if not pool.faces:
        return pool._replace(selection=_selected(scanner, pool.selection))
    while True:
        before, start = scanner.at, scanner.ahead()
        if dropped := _minus_an_end(scanner):
            pool = pool.keeping(dropped)
            continue
        word = _take_word(scanner)
        if word == "x" and _multiplies(scanner, start, spaced=start > before):
            scanner.at = before
            return pool
        if word == "d" and _means_more_dice(scanner, pool, spaced=start > before):
            raise scanner.error("expected + before more dice. To drop the lowest, write dl", start)
        if word in ("k", "d") and pool.gives_one_value and not scanner.digits():
            problem = "one die leaves nothing to keep or drop. For thousands, type *1000"
            raise scanner.error(f"{problem}. For a comment, put # before it", start)
        if word in _REROLLS:
            pool = _reroll(scanner, pool, word, start)
        elif word in _EXPLOSIONS:
            pool = _explode(scanner, pool, word, start)
        elif word in _BOUNDS:
            pool = _bound(scanner, pool, word, start)
        elif word in _SORTS and not pool.order:
            pool = pool._replace(order="down" if word == "sd" else "up")
        elif selection := _select(scanner, pool.selection, word, start):
            pool = pool._replace(selection=selection)
            if word in _COUNTS:
                check_crit(scanner, pool, word, start)
        else:
            scanner.at = before
            return pool


def _selected(scanner: Scanner, selection: Selection) -> Selection:
    """The keeps and counts that come next. Without known faces, there is no other modifier."""
    while True:
        before, start = scanner.at, scanner.ahead()
        further = _select(scanner, selection, _take_word(scanner), start)
        if further is None:
            scanner.at = before
            return selection
        selection = further


def _take_word(scanner: Scanner) -> str:
    if scanner.peek() == "!":
        scanner.take("!")
        if scanner.plain.startswith("!", scanner.at):
            return "!" + scanner.take("!")
        joined = scanner.ahead() == scanner.at and scanner.word() not in WORDS
        return "!" + (scanner.take("p", "o") if joined else "")
    word = scanner.word()
    if word in WORDS:
        return scanner.take(word)
    # Nobody multiplies by a d1, so 4d6xd1 explodes and drops.
    if (
        word == "xd"
        and (rest := scanner.plain[scanner.ahead() + 2 :])[:1] == "1"
        and rest[1:2] not in DIGITS
    ):
        return scanner.take("x")
    # Several may run together, as in 2d6xkh1. After a space, such letters begin a comment.
    if word and len(word) <= _LONGEST_RUN and scanner.ahead() == scanner.at:
        return scanner.take(_first_of_run(word, singles=1))
    return ""


def _first_of_run(letters: str, singles: int) -> str:
    """The first of the modifiers that `letters` spell. With more single letters, "dex" would be."""
    for cut in (3, 2, 1):
        first, rest = letters[:cut], letters[cut:]
        spare = singles - (len(first) == 1)
        if first in WORDS and spare >= 0 and (not rest or _first_of_run(rest, spare)):
            return first
    return ""


def _minus_an_end(scanner: Scanner) -> Keep | None:
    """The drop in 4d6-L, 4d6-H and 5d6-2L."""
    before = scanner.at
    if scanner.take("-"):
        many = scanner.digits()
        scanner.take(many)
        joined = not many or scanner.ahead() == scanner.at
        if joined and (end := scanner.take_word("l", "h", "lowest", "highest")):
            return Keep(False, end[0] == "h", int(many or scanner.number() or 1))
    scanner.at = before
    return None


def _means_more_dice(scanner: Scanner, pool: Pool, *, spaced: bool) -> bool:
    """Whether a d begins another die, as in 2d6 d8 and 2d6d8, rather than a drop."""
    many = scanner.digits()
    return many != "1" if spaced else int(many or 0) >= max(2, pool.size)


def _multiplies(scanner: Scanner, start: int, *, spaced: bool) -> bool:
    """Whether an x means times, as in 3d6x5, 1d4xd6 and 2d6 x level, rather than an explosion."""
    before, factor, word = scanner.at, scanner.digits(), scanner.word()
    bracket = scanner.take(*(f"{name}(" for name in FUNCTIONS), "(", "{", "[[")
    scanner.take(factor)
    joined = scanner.ahead() == scanner.at or (spaced and not factor)
    following = _take_word(scanner) if joined and not bracket else ""
    sides = scanner.digits() or scanner.take("%") if following == "d" else ""
    scanner.at = before
    if factor and following not in ("", "x") and sides in ("", "1"):
        raise scanner.error(
            f"x{factor} multiplies, so modifiers go before it. "
            f"To explode on {factor}, type !{factor}",
            start,
        )
    return (
        bool(factor or bracket) or sides not in ("", "1") or (spaced and word not in ("", *WORDS))
    )


def _reroll(scanner: Scanner, pool: Pool, word: str, start: int) -> Pool:
    if pool.rerolls and pool.keeps_rerolling != _REROLLS[word]:
        raise scanner.error("expected one kind of reroll, either once or repeated", start)
    test = _face_test(scanner, pool.faces, word, start)
    pool = pool._replace(rerolls=(*pool.rerolls, test), keeps_rerolling=_REROLLS[word])
    return finite(scanner, pool, start)


def _explode(scanner: Scanner, pool: Pool, word: str, start: int) -> Pool:
    if pool.explodes and pool.explosion != _EXPLOSIONS[word]:
        raise scanner.error("expected one kind of explosion", start)
    test = _face_test(scanner, pool.faces, word, start)
    pool = pool._replace(explodes=(*pool.explodes, test), explosion=_EXPLOSIONS[word])
    return finite(scanner, pool, start)


def _bound(scanner: Scanner, pool: Pool, word: str, start: int) -> Pool:
    value, lower = scanner.number(), word.startswith("mi")
    if value is None:
        raise scanner.error(f"expected a number after {word}, as in {word}3")
    check_bound(scanner, pool, word, value, start)
    if (pool.least if lower else pool.most) is not None:
        raise scanner.error(f"expected only one {word}", start)
    pool = pool._replace(least=value) if lower else pool._replace(most=value)
    if pool.least is not None and pool.most is not None and pool.least > pool.most:
        raise scanner.error("expected a minimum no higher than the maximum", start)
    return pool


def _select(scanner: Scanner, selection: Selection, word: str, start: int) -> Selection | None:
    if word in _KEEPS:
        many = scanner.number()
        if many is None and word in ("k", "d") and scanner.peek() in ("<", ">", "="):
            raise scanner.error("expected how many dice to keep or drop")
        keep = Keep(*_KEEPS[word], 1 if many is None else many)
        return selection._replace(keeps=(*selection.keeps, keep))
    if word in _FAILURES:
        if not selection.successes:
            raise scanner.error("expected successes before failures, as in 5d10>=8f1", start)
        return selection._replace(failures=(*selection.failures, _needed_test(scanner, word)))
    if word in _COUNTS:
        if selection.successes:
            raise scanner.error("expected one count. To subtract failures, write f1", start)
        return selection._replace(successes=(_needed_test(scanner, word),))
    return None


def read_comparison(scanner: Scanner) -> Test | None:
    """Step over a comparison with a plain number, if one comes next."""
    return _test(scanner) if scanner.peek() in _COMPARING else None


def _test(scanner: Scanner) -> Test | None:
    """A comparison with a plain number, or a number alone. Dice there compare totals instead."""
    before = scanner.at
    sign = scanner.comparison()
    negative = sign and scanner.take("-")
    value = scanner.number()
    if value is None or (sign and scanner.word() == "d"):
        scanner.at = before
        return None
    value = -value if negative else value
    if sign.startswith(">"):
        return Test(value + (sign == ">"), None)
    if sign.startswith("<"):
        return Test(None, value - (sign == "<"))
    return Test(value, value)


def _needed_test(scanner: Scanner, word: str) -> Test:
    check_unequal(scanner)
    test = _test(scanner)
    if test is None:
        raise scanner.error(f"expected a number or a comparison after {word}, as in {word}>=5")
    return test


def _face_test(scanner: Scanner, faces: Sequence[int], word: str, start: int) -> Test:
    check_unequal(scanner)
    usual, bare = faces[0 if word in _REROLLS else -1], scanner.digits()
    test = _test(scanner) or Test(usual, usual)
    if bare and (word in ("r", "rr") or (word == "xo" and int(bare) != usual)):
        check_cap(scanner, word, int(bare), start)
    if not any(passes(face, (test,)) for face in samples(faces, (test,))):
        raise scanner.error("expected a face that this die has", start)
    return test


def finite(scanner: Scanner, pool: Pool, start: int) -> Pool:
    endless = pool.rerolls if pool.keeps_rerolling else ()
    endless += pool.explodes if pool.explosion != "once" else ()
    if all(passes(face, endless) for face in samples(pool.faces, endless)):
        raise scanner.error("every face would be thrown again, so the roll would never end", start)
    return pool


def samples(faces: Sequence[int], tests: Tests) -> Sequence[int]:
    """A face from each stretch that `tests` treat alike, so that a huge die costs no more."""
    if not isinstance(faces, range):
        return faces
    edges = [end + step for test in tests for end in test if end is not None for step in (-1, 0, 1)]
    return [face for face in (faces[0], faces[-1], *edges) if face in faces]
