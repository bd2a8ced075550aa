"""Telling a trailing comment from notation that we failed to read."""

from rollers.notation.modifiers import WORDS
from rollers.notation.scanner import DIGITS, Scanner

EDGES = {"adv": True, "advantage": True, "dis": False, "disadv": False, "disadvantage": False}
_SIGNS = "+-*/<>=≥≤^%"
_OPENERS = ("'", '"', "“", "‘")
_SPELLED_OUT = ("plus", "minus", "times", "keep", "drop", "reroll", "explode", "exploding")
_HINT = "To make it a comment, put # before it"


def read_comment(scanner: Scanner) -> str:
    """The rest of the text, which must be a comment."""
    start, first = scanner.ahead(), scanner.peek()
    if not first:
        return ""
    if scanner.take("#", "//"):
        return scanner.typed[scanner.at :].strip()
    wordlike = first.isalpha() or first in _OPENERS or first >= "\u2600"  # emoji
    if start == scanner.at or not wordlike:
        raise scanner.error(
            "expected + - * /, a comparison, a modifier such as kh3, or # before a comment"
        )
    for place, (position, word) in enumerate(_words(scanner.plain, start)):
        following = scanner.plain[position + len(word) :].lstrip()
        if _is_notation(word, following, first=place == 0):
            raise scanner.error(f"this looks like notation that does not fit. {_HINT}", position)
    return scanner.typed[start:].strip()


def _words(text: str, start: int) -> list[tuple[int, str]]:
    found = []
    for word in text[start:].split():
        start = text.index(word, start)
        found.append((start, word))
        start += len(word)
    return found


def _is_notation(word: str, following: str, *, first: bool) -> bool:
    bare = word.strip(".,;:()?'\"“”‘’")
    if bare in EDGES:
        return not first
    if first and (bare in WORDS or not DIGITS.isdisjoint(bare)):
        return True
    if bare in _SPELLED_OUT and not DIGITS.isdisjoint(following):
        return True
    if bare.rstrip("0123456789") in WORDS and bare[-1] in DIGITS:
        return True
    if bare.lstrip("0123456789") in ("df", "d%"):
        return True
    # A sign may stand apart from its number, as in "fire + 3".
    text = word + following[:1] if word[-1] in _SIGNS else word
    return any(
        after in DIGITS and (sign in _SIGNS or (sign == "d" and not before.isalpha()))
        for before, sign, after in zip(" " + text, text, text[1:], strict=False)
    )
