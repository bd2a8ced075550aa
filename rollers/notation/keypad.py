"""What a key of the tray does to typed dice: it adds to the roll, whatever follows the roll.

Each rewrite is checked by parsing it, so this knows nothing of how dice may be written.
"""

from collections.abc import Callable, Iterator

from rollers.notation.parse import parse
from rollers.notation.tree import Operation, Pool, Term, Unary, is_comparison
from rollers.words import InputError

_LONGEST_ADDEND = 12
# A bracket may have to open after a command or a number of repeats.
_MOST_OPENINGS = 6


def with_key(text: str, key: str) -> str:
    """`key` is a die, +1 or −1. So d6 and d6 make 2d6, and +2 and −1 make +1."""
    text, key = text.strip(), key.replace("−", "-")
    addend = key if key[0] in "+-" else f"+{key}"
    try:
        before = parse(text)
    except InputError:
        # Dice that are still being typed, such as "2d6*".
        if not text or text[-1] in "*/(,":
            return text + key
        return text + key if text[-1] in "+-−" and key != addend else text.rstrip("+-− ") + addend
    roll, roll_in = _roll_of(before.term)
    added = parse(addend[1:]).term

    def adds(rewritten: str, wanted: Term) -> bool:
        try:
            after = parse(rewritten)
        except InputError:
            return False
        rest = (after.comment, after.repeats, after.earlier)
        kept = rest == (before.comment, before.repeats, before.earlier)
        return kept and roll_in(after.term) == wanted

    longer = Operation(addend[0], roll, added)
    for head, tail in _insertions(text):
        if adds(head + addend + tail, longer):
            if merged := _merged(longer, key):
                last, wanted = merged
                end = len(head.rstrip(")"))
                for cut in range(max(0, end - _LONGEST_ADDEND), end):
                    if adds(shorter := head[:cut] + last + head[end:] + tail, wanted):
                        return shorter
            return head + addend + tail
    # Only a limit stands in the way, and the parser knows which.
    parse(f"{before.text}{addend}" if before.earlier else f"({before.text}){addend}")
    raise InputError(f"{key} cannot be added to these dice. Type it where you want it.")


def _roll_of(term: Term) -> tuple[Term, Callable[[Term], Term | None]]:
    """The roll without its target, and how to find the roll in a rewrite with that same target."""
    if is_comparison(term):
        sign, left, right = term
        if _has_dice(right) and not _has_dice(left):
            return (
                right,
                lambda new: new.right if is_comparison(new) and new[:2] == term[:2] else None,
            )
        return (
            left,
            lambda new: new.left if is_comparison(new) and new[::2] == (sign, right) else None,
        )
    return term, lambda new: new


def _has_dice(term: object) -> bool:
    return isinstance(term, Pool) or (isinstance(term, tuple) and any(map(_has_dice, term)))


def _insertions(text: str) -> Iterator[tuple[str, str]]:
    """What may stand before and after the addend: first as typed, then with brackets."""
    gaps = [at for at in range(len(text) + 1) if not (0 < at < len(text) and _joined(text, at))]
    # From the right, or +1 would go in before a +1 that it should merge with.
    places = [at for at in reversed(gaps) if not text[:at][-1:].isspace()]
    yield from ((text[:at], text[at:]) for at in places)
    for start in gaps[:_MOST_OPENINGS]:
        ends = [at for at in places if at > start]
        yield from ((f"{text[:start]}({text[start:at]}", f"){text[at:]}") for at in ends)
        yield from ((f"{text[:start]}({text[start:at]})", text[at:]) for at in ends)


def _joined(text: str, at: int) -> bool:
    return text[at - 1 : at + 1].isalnum()


def _merged(longer: Operation, key: str) -> tuple[str, Term] | None:
    """If the key is like the last addend: what replaces that addend, and the roll that results."""
    step, roll, added = longer
    is_sum = isinstance(roll, Operation) and roll.sign in ("+", "-")
    sign, rest, last = roll if isinstance(roll, Operation) and is_sum else ("+", None, roll)
    if rest is None and isinstance(last, Unary) and last.sign == "-":
        sign, last = "-", last.term
    if isinstance(last, int) and isinstance(added, int):
        total = int(f"{sign}{last}") + int(f"{step}{added}")
        if rest is None:
            return f"{total:+}", parse(str(total)).term
        wanted = Operation("+" if total > 0 else "-", rest, abs(total))
        return (f"{total:+}", wanted) if total else ("", rest)
    if sign == "+" and isinstance(last, Pool) and last._replace(size=1) == added:
        more = last._replace(size=last.size + 1)
        if rest is None:
            return f"{more.size}{key}", more
        return f"+{more.size}{key}", Operation("+", rest, more)
    return None
