"""Text as JSON, without what would harm the interpreter or the page."""

import json
from collections import Counter
from itertools import accumulate

from rollers.fields import Json
from rollers.saves.text import NOT_TEXT
from rollers.words import InputError, quoted

DEEPEST = 32

_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'[{]}"'))


def parse(text: str) -> Json:
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise InputError("The file is empty.")
    # Deep recursion ends Pyodide outright, so the parser must never meet it.
    if _nests_too_deeply(text):
        raise InputError(f"The file nests too deeply: the limit is {DEEPEST} levels.")
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        if error.pos == 0 and not "".join(text[:80].split()).isprintable():
            raise InputError(NOT_TEXT) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The file is not valid JSON at {place}: {error.msg}.") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("The file holds an absurdly long number.") from None


def _nests_too_deeply(text: str) -> bool:
    """In linear time: each bracket outside a string is a step of 1 or −1."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    steps = b"".join(marks.split(b'"')[::2])
    return DEEPEST + 1 in accumulate(memoryview(steps).cast("b"))


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    found = dict(pairs)
    if "__proto__" in found:
        raise InputError("The file has a field named __proto__, which no export has.")
    if len(found) < len(pairs):
        counts = Counter(name for name, _ in pairs)
        twice = next(name for name in counts if counts[name] > 1)
        raise InputError(
            f"The file gives the field {quoted(twice)} twice in one place: the limit is once."
        )
    return found


def _finite(text: str) -> float:
    if not abs(float(text)) < float("inf"):
        raise InputError(f"The file holds {quoted(text)}, which is not a usable number.")
    return float(text)
