"""Runs inside Pyodide during a recording: everyday work on text, numbers and collections.

CPython has separate code for each width of text and size of number, so what one player's name or
one large pool of dice needs may be missing from a rehearsal of the games alone.
"""

import gc
from collections.abc import Callable
from functools import partial
from itertools import product

_TEXTS = ("", "a", "ab cd\n", "é", "Éa é\t", "名", "Аб 名\r\n", "🎲", "a🎲 İ")
_OPERATORS = (
    "add",
    "mul",
    "mod",
    "contains",
    "lt",
    "eq",
    "or",
    "and",
    "sub",
    "xor",
    "repr",
    "hash",
)
_OPERATORS_IN_PLACE = ("iadd", "ior", "iand", "isub", "ixor", "getitem", "delitem", "reversed")
_NUMBERS = (-3, 7, 2**31, -(7**40), 3**3000, 5**2000, 0.5)


def exercise() -> str:
    gc.set_threshold(100)
    _text()
    _numbers()
    _collections()
    gc.collect()
    return ""


def _attempt(work: Callable[..., object], *arguments: object) -> object:
    try:
        return work(*arguments)
    except Exception as error:
        return str(error)


def _try_all(make: Callable[[], object], *given: object) -> None:
    """Call every method with each argument. A refusal has code of its own too."""
    special = [f"__{name}__" for name in (*_OPERATORS, *_OPERATORS_IN_PLACE)]
    for name in (*special, *(each for each in dir(make()) if each[0] != "_")):
        for arguments in ((), *((each,) for each in given), given[:2]):
            _attempt(getattr(make(), name, str), *arguments)


def _text() -> None:
    for one, other, times in product(_TEXTS, _TEXTS[1:], (1, 400)):
        text = (one + other) * times
        _try_all(partial(str, text), other, one, other[0], 12, slice(None, None, -1))
        text.replace(other[0], "名"), text.translate({97: None, 233: "e"}), sorted(text)
        f"{text:>9.5}{text!a}", text.encode().decode(), text[1:].replace(other[-1], other[0])
        _attempt(text.encode()[:-1].decode), _attempt(int, text), _attempt(float, text)


def _numbers() -> None:
    for one, other in product(_NUMBERS[:-1], repeat=2):
        one * other, divmod(one, other), one - other, one & other, one | other, one ^ other
        one << 40, one >> 3, abs(one) ** 2, one < other, hash(one), float(one % 2**70 / other % 9)
        int(str(one)), f"{one:+,}", round(one, -1)
    for each in (0.5, 1e-9, 12345.678):
        float(repr(each)), f"{each:.2%}{each:g}", round(each, 2), round(each), each // 2, each**0.5


def _collections() -> None:
    for size in (3, 600):
        numbers = [at * 7919 % 1009 for at in range(size)]
        for items in (numbers, [*map(str, numbers)], [*zip(numbers, numbers, strict=True)]):
            sorted(items + items), sorted(items, key=repr, reverse=True)
            all(items), any(items), min(items), max(items)
            for make in (list, tuple, set, frozenset, dict.fromkeys):
                _try_all(partial(make, items), make(items[1:]), items[0], 1, slice(1, None, 2))
                list(iter(make(items)))  # It asks the iterator for its length.
            _try_all(dict.fromkeys(items).keys, {*items[1:]})
