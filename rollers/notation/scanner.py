"""Stepping through typed text, and pointing at a mistake in it."""

from collections.abc import Callable

from rollers.notation import limits
from rollers.notation.letters import with_d
from rollers.notation.tree import FIELD
from rollers.words import InputError, quoted, tidy

DIGITS = frozenset("0123456789")
_LOOK_ALIKES = {
    **dict.fromkeys("×✕✖⨯∗·⋅", "*"),
    **dict.fromkeys("хХ", "x"),  # Cyrillic
    **dict.fromkeys("÷➗", "/"),
    **dict.fromkeys("➖ー", "-"),
    "➕": "+",
    "⩾": "≥",
    "⩽": "≤",
    "\ufe0f": " ",  # It follows a sign that is drawn as an emoji.
}
_COMPARISONS = {
    ">=": ">=",
    "=>": ">=",
    "≥": ">=",
    "<=": "<=",
    "=<": "<=",
    "≤": "<=",
    "==": "=",
    "=": "=",
    ">": ">",
    "<": "<",
}


class NotationError(InputError):
    """A mistake in `text`, at the character whose index is `position`."""

    def __init__(self, problem: str, text: str, position: int) -> None:
        rest = text[position:].split()
        where = quoted(rest[0]) if rest else "the end"
        super().__init__(f"At position {position + 1} ({where}): {problem}.", FIELD)
        self.text, self.position = text, position


class Scanner:
    """A place in the text. `plain` matches `typed` character for character, so positions agree."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.plain = with_d(typed.lower() if typed.isascii() else "".join(map(_plain, typed)))
        self.at = 0

    def ahead(self) -> int:
        """Where the next thing starts, past any spaces."""
        at = self.at
        while self.plain[at : at + 1].isspace():
            at += 1
        return at

    def peek(self) -> str:
        """The next character, or "" at the end."""
        at = self.ahead()
        return self.plain[at : at + 1]

    def take(self, *choices: str) -> str:
        """Step over the first of `choices` that comes next, and return it."""
        at = self.ahead()
        if self.plain.startswith(choices, at):
            for choice in choices:
                if self.plain.startswith(choice, at):
                    self.at = at + len(choice)
                    return choice
        return ""

    def take_word(self, *choices: str) -> str:
        """Like `take`, but the choice must not run on into more letters."""
        at = self.ahead()
        for choice in choices:
            end = at + len(choice)
            if self.plain.startswith(choice, at) and not self.plain[end : end + 1].isalpha():
                self.at = end
                return choice
        return ""

    def expect(self, closer: str, expected: str) -> None:
        if not self.take(closer):
            raise self.error(f"expected {expected}")

    def word(self) -> str:
        """The letters that come next, without stepping over them."""
        return self._run(str.isalpha)

    def digits(self) -> str:
        """The digits that come next, without stepping over them."""
        return self._run(DIGITS.__contains__)

    def comparison(self) -> str:
        return _COMPARISONS.get(self.take(*_COMPARISONS), "")

    def number(self, what: str = "a number", limit: int = limits.NUMBER) -> int | None:
        """Step over a whole number, if one comes next."""
        digits = self.digits()
        if not digits:
            return None
        if int(digits) > limit:
            raise self.error(f"the limit for {what} is {limit:,}")
        start = self.ahead()
        self.at = start + len(digits)
        if self.plain[self.at : self.at + 1] == "." and self.plain[self.at + 1 :][:1] in DIGITS:
            raise self.error("expected a whole number. For one and a half times, write *3/2", start)
        return int(digits)

    def error(self, problem: str, position: int | None = None) -> NotationError:
        return NotationError(problem, self.typed, self.ahead() if position is None else position)

    def _run(self, allows: Callable[[str], bool]) -> str:
        start = end = self.ahead()
        while allows(self.plain[end : end + 1]):
            end += 1
        return self.plain[start:end]


def _plain(character: str) -> str:
    plain = _LOOK_ALIKES.get(character) or tidy(character) or " "
    return plain.lower() if len(plain.lower()) == 1 else plain
