"""Telling a trailing comment from notation, or an instruction, that we failed to read."""

from rollers.notation.instructions import COMMENT_HINT, EDGES, ENDS, KEEPS, PLURALS
from rollers.notation.modifiers import WORDS
from rollers.notation.scanner import DIGITS, Scanner
from rollers.words import NUMBER_WORDS

_SIGNS = "+-*/<>=≥≤^%"
_OPENERS = ("'", '"', "“", "‘")
_PUNCTUATION = ".,;:!?()[]{}'\"“”‘’"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These would change a roll wherever they stood.
_ORDERS = frozenset(EDGES) | _set(
    "plus minus times divided multiplied halve halved doubled tripled squared rounded ½ "
    "highest lowest minimum maximum maximised maximized maximise maximize average avg "
    "reroll rerolls rerolled rerolling explode explodes exploded exploding compounding "
    "penetrating successes failures twice thrice repeat repeated sorted ascending descending "
    "cubed kh kl dh dl"
)
# These do when they stand alone: "half damage", but not "half-orc".
_LONE_ORDERS = _set("half double triple crit critical min max re-roll")
# These do as the first word, where other tools have a modifier and books have a scale.
_FIRST_ORDERS = _set(
    "even odd sort unique u uo ra ms mt sf ea elven best worst dozen hundred thousand million"
)
# These do before an amount: "drop two", but not "drop the rope".
_VERBS = frozenset(KEEPS) | _set(
    "keeping dropping taking add adding subtract subtracting sub less and or ignore ignoring "
    "count counting divide multiply round rounding roll use pick choose best worst top bottom "
    "least most cap capped above below over under bonus penalty mod modifier x "
    "more greater by mal fois moins por más mas menos mais vezes più meno razy плюс минус"
)
_AMOUNTS = frozenset((*NUMBER_WORDS, *PLURALS, *ENDS)) | _set("die dice again up down")
_SKIPPED = _set("the a an by of at to any all on than")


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
    for suspect, problem in (
        (_is_notation, "this looks like notation that does not fit"),
        (_is_instruction, "this may be an instruction. Use notation, as in 2d6-1, 4d6kh3 or 3#d20"),
    ):
        for place, (position, word) in enumerate(_words(scanner.plain, start)):
            following = scanner.plain[position + len(word) :].lstrip()
            if suspect(word, following, first=place == 0):
                raise scanner.error(f"{problem}. {COMMENT_HINT}", position)
    return scanner.typed[start:].strip()


def _words(text: str, start: int) -> list[tuple[int, str]]:
    found = []
    for word in text[start:].split():
        start = text.index(word, start)
        found.append((start, word))
        start += len(word)
    return found


def _is_instruction(word: str, following: str, *, first: bool) -> bool:
    word = word.strip(_PUNCTUATION)
    parts = "".join(each if each.isalnum() else " " for each in word).split()
    if word in _LONE_ORDERS or not _ORDERS.isdisjoint(parts):
        return True
    if first and (word in _FIRST_ORDERS or word in NUMBER_WORDS):
        return True
    later = (each.strip(_PUNCTUATION) for each in following.split())
    amount = next((each for each in later if each not in _SKIPPED), "")
    if not amount:
        return first and word in KEEPS
    return word in _VERBS and (amount in _AMOUNTS or amount[0] in DIGITS)


def _is_notation(word: str, following: str, *, first: bool) -> bool:
    bare = word.strip(_PUNCTUATION)
    if first and (bare in WORDS or not DIGITS.isdisjoint(bare)):
        return True
    if bare.rstrip("0123456789") in WORDS and bare[-1] in DIGITS:
        return True
    if bare.lstrip("0123456789") in ("df", "d%") or (bare[:-1].isdigit() and bare[-1] == "x"):
        return True
    if word[0] == "+" or word in ("*", "-l", "-h"):
        return True
    # A sign may stand apart from its number, as in "fire + 3".
    text = word + following[:1] if word[-1] in _SIGNS else word
    return any(
        after in DIGITS and (sign in _SIGNS or (sign == "d" and not before.isalpha()))
        for before, sign, after in zip(" " + text, text, text[1:], strict=False)
    )
