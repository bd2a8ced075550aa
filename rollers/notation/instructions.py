"""Modifiers spelled out in words, such as "drop lowest" and "with advantage"."""

from rollers.notation.modifiers import WORDS, finite
from rollers.notation.scanner import Scanner
from rollers.notation.tree import D20, Keep, Pool, Test
from rollers.words import NUMBER_WORDS

EDGES = {"adv": True, "advantage": True, "dis": False, "disadv": False, "disadvantage": False}
KEEPS = {"keep": True, "take": True, "drop": False, "discard": False, "remove": False}
ENDS = {
    **dict.fromkeys(("highest", "higher", "high", "best", "top", "largest"), True),
    **dict.fromkeys(("lowest", "lower", "low", "worst", "bottom", "smallest"), False),
}
PLURALS = {
    word + ("es" if word == "six" else "s"): value
    for word, value in NUMBER_WORDS.items()
    if value <= 10
}
COMMENT_HINT = "To make it a comment, put # before it"

_JOINS = ("with", "and", "then", "at")
_EXPLODE = ("explode", "explodes", "exploding")
_REROLL = ("reroll", "rerolling", "re-roll")


def read_edge(scanner: Scanner) -> bool | None:
    """Step over advantage (True) or disadvantage (False), if either comes next."""
    before = scanner.at
    if _step_to_words(scanner) and (word := scanner.take_word(*EDGES)):
        return EDGES[word]
    scanner.at = before
    return None


def takes_edge(pool: Pool) -> bool:
    return pool[:2] == (1, D20) and not pool.selection.keeps


def with_edge(pool: Pool, better: bool) -> Pool:
    return pool._replace(size=2).keeping(Keep(True, better, 1))


def obeyed(scanner: Scanner, pool: Pool) -> Pool | None:
    """`pool` under the instruction that comes next, or None if none does."""
    before = scanner.at
    changed = _instruction(scanner, pool) if _step_to_words(scanner) else None
    if changed is None:
        scanner.at = before
        return None
    # More words may change the instruction ("on 9 or 10") or undo it ("exploding barrel").
    further = obeyed(scanner, changed)
    after = scanner.at
    if further is None and scanner.word() not in ("", *WORDS) and read_edge(scanner) is None:
        raise scanner.error(f"this may be part of the instruction before it. {COMMENT_HINT}")
    scanner.at = after
    return further or changed


def _step_to_words(scanner: Scanner) -> bool:
    if not scanner.take(",") and scanner.ahead() == scanner.at:
        return False
    while scanner.take_word(*_JOINS) or scanner.take("w/"):
        pass
    return True


def _instruction(scanner: Scanner, pool: Pool) -> Pool | None:
    start = scanner.ahead()
    if verb := scanner.take_word(*KEEPS):
        return _keep(scanner, pool, verb, start)
    if scanner.take_word(*_EXPLODE):
        scanner.take_word("dice")
        faces = _faces(scanner, pool, bare=bool(scanner.take_word("on")))
        if pool.explodes:
            raise scanner.error("expected one kind of explosion", start)
        highest = (Test(pool.faces[-1], pool.faces[-1]),)
        return finite(scanner, pool._replace(explodes=faces or highest), start)
    if scanner.take_word(*_REROLL):
        scanner.take_word("any", "all")
        # "Reroll 1" might be one die of the player's choice.
        faces = _faces(scanner, pool, bare=bool(scanner.take_word("on")))
        scanner.take_word("once")
        if faces and not pool.keeps_rerolling:
            return pool._replace(rerolls=(*pool.rerolls, *faces))
    return None


def _keep(scanner: Scanner, pool: Pool, verb: str, start: int) -> Pool | None:
    scanner.take_word("the")
    many = _count(scanner)
    end = scanner.take_word(*ENDS)
    if not end and (verb != "keep" or many is None):
        return None
    many = _count(scanner) if many is None else many
    scanner.take_word("die", "dice", "roll", "rolls", "result", "results")
    keep = Keep(KEEPS[verb], ENDS.get(end, True), 1 if many is None else many)
    if not pool.explodes and keep.many >= len(pool.selection.window(pool.size)):
        raise scanner.error(f"expected more dice than you {verb}. {COMMENT_HINT}", start)
    return pool.keeping(keep)


def _count(scanner: Scanner) -> int | None:
    word = scanner.take_word(*NUMBER_WORDS)
    return NUMBER_WORDS[word] if word else scanner.number()


def _faces(scanner: Scanner, pool: Pool, *, bare: bool) -> tuple[Test, ...]:
    """Faces such as "1s and 2s" or "sixes". With `bare`, "9 or 10" too."""
    tests: list[Test] = []
    while True:
        before = scanner.at
        if tests and not (scanner.take(",") + scanner.take_word("and", "or")):
            break
        start = scanner.ahead()
        face = PLURALS.get(scanner.take_word(*PLURALS))
        if face is None:
            face = _count(scanner)
            # In a list, the next roll's dice may follow the comma.
            dice = scanner.plain.startswith("d", scanner.at)
            if face is None or dice or not (scanner.take_word("s", "'s", "’s") or bare):
                scanner.at = before
                break
        if face not in pool.faces:
            raise scanner.error("expected a face that this die has", start)
        tests.append(Test(face, face))
    return tuple(tests)
