"""Other languages' letters for a die, as in 2W6, 1T20 and 3к6."""

_LETTERS = frozenset("wtknzкдζ")
_DIGITS = "0123456789"
_SIDES = tuple(f"{_DIGITS}%")
_BEFORE_A_TERM = tuple("+-*/({,<>=≥≤")


def with_d(text: str) -> str:
    """Lower-case text with d for each such letter, character for character."""
    if _LETTERS.isdisjoint(text):
        return text
    dice = [at for at, each in enumerate(text) if each in _LETTERS and _before_sides(text, at)]
    if not dice:
        return text
    first, opening = dice[0], text[: dice[0]]
    latin = any(each == "d" and _before_sides(text, at) for at, each in enumerate(opening))
    own = "d" if latin or "df" in opening or "d(" in opening else text[first]
    dice = [
        at for at in dice if (at, text[at]) == (first, own) or _is_die(text[:at], text[at], own)
    ]
    return "".join("d" if at in dice else each for at, each in enumerate(text))


def _before_sides(text: str, at: int) -> bool:
    before = text[at - 1 : at]
    return text.startswith(_SIDES, at + 1) and (before == "x" or not before.isalpha())


def _is_die(before: str, letter: str, own: str) -> bool:
    """`own` is the letter of the roll's first die. With d, the T4 in "d6 vs T4" is a comment."""
    head = before.rstrip(_DIGITS)
    bare = head == before
    # After dice, such a letter is a modifier: ours in 4k6k3, or another tool's in 10d10t7.
    joined = head.endswith(tuple("!%}")) or (head[-1:].isalpha() and head[-1] != "x")
    if joined or (bare and head.rstrip().endswith((*_SIDES, "!", "}"))):
        return False
    if letter == "k":
        return own == "k" and not head.endswith(")")
    return letter == own or not bare or before.rstrip().endswith(_BEFORE_A_TERM)
