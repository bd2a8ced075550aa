"""Reading what people type, and wording what they read."""

from collections.abc import Iterable
from functools import lru_cache

_PLAIN = {
    **{0xFF01 + offset: 0x21 + offset for offset in range(94)},  # full-width ASCII
    **dict.fromkeys(map(ord, "−–—‐‑"), ord("-")),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff")),
}
_LONGEST_INTEGER = 18
_LONGEST_QUOTE = 40
_SMALL = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split(), 1)},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
}

NAME_BLANK = "{who}"
"""In an outcome's sentence, it stands for a name that the table gives."""


class InputError(ValueError):
    """Bad input, worded for a player. `field` names the input at fault, if there is one."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field

    @property
    def on_a_form(self) -> str:
        """A form shows labels. Only the command line needs the input's name beside one."""
        return str(self).replace(f" ({self.field}):", ":", 1)


class NotNow(InputError):
    """The table forbids this, whatever is typed. An offer that leads here is not shown."""


def tidy(text: str) -> str:
    """Undo what phone keyboards and pasting do: wide digits, long dashes, invisible marks."""
    return text.translate(_PLAIN).strip()


@lru_cache(maxsize=1024)
def slug(text: str) -> str:
    """A name without its letter case, apostrophes or choice of separator."""
    letters = tidy(text).lower().replace("'", "").replace("’", "")
    return "-".join("".join(each if each.isalnum() else " " for each in letters).split())


def integer(raw: object) -> int | None:
    """The whole number that `raw` spells, or None."""
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    text = tidy(str(raw))
    digits = text[1:].lstrip() if text.startswith(("+", "-")) else text
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_INTEGER):
        return None
    return -int(digits) if text.startswith("-") else int(digits)


def split(text: str) -> list[str]:
    """The items of a typed list, between commas, semicolons or spaces."""
    return tidy(text).strip("[]()").replace(",", " ").replace(";", " ").split()


def quoted(raw: object) -> str:
    """What somebody typed, short enough to repeat in a message."""
    text = str(raw)
    return f"“{text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


def isolated(name: str) -> str:
    """A right-to-left name would otherwise turn the words and numbers around it."""
    turns = not name.isascii() and any("\u0590" <= each <= "\u08ff" for each in name)
    return f"\u2068{name}\u2069" if turns else name


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items in a sentence: a, b and c."""
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def number(value: int) -> str:
    """A number with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """A modifier with its sign: +1 or −1."""
    return f"{value:+}".replace("-", "−")


def counted(count: int, one: str, many: str = "") -> str:
    """A count with its noun: 1 die, 2 dice."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def unknown(what: str, typed: object, known: Iterable[str], field: str = "") -> InputError:
    """The error for a name that is not on a list, with the nearest one if it is close."""
    names, name = list(known), slug(str(typed))[:_LONGEST_QUOTE]
    nearest = min(names, key=lambda each: _distance(name, slug(each)), default="")
    close = nearest and _distance(name, slug(nearest)) <= max(1, (len(nearest) + 1) // 3)
    guess = f" Did you mean {nearest}?" if close else ""
    choices = f"Choose from {listed(names, 'or')}." if names else "There is none to choose from."
    return InputError(f"There is no {what} {quoted(typed)}.{guess} {choices}", field)


def _distance(one: str, other: str) -> int:
    # difflib would do this, but every phone would have to download it.
    row = list(range(len(other) + 1))
    for index, letter in enumerate(one, 1):
        above, row = row, [index]
        for at, against in enumerate(other):
            row.append(min(above[at + 1] + 1, row[at] + 1, above[at] + (letter != against)))
    return row[-1]
