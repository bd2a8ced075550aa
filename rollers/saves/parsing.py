"""A file's bytes as JSON, without what would harm the interpreter or the page."""

import json
from collections import Counter
from itertools import accumulate

from rollers.fields import Json
from rollers.words import InputError, quoted

LARGEST_FILE = 64 * 1024 * 1024
DEEPEST = 32

_CUT_SHORT = "The file is cut short: it stops before its end. Export, send or download it again."
_NOT_UNICODE = (
    "The file is not UTF-8 text, so its letters could be read in several ways. "
    "If you edited it, save it as UTF-8 and try again."
)
# A cut inside "false" or an escape is reported where that word starts.
_LONGEST_WORD = len(r"\u0000")
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'[{]}"'))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"The file is too large: the limit is {LARGEST_FILE >> 20} MB.")


def parse(data: bytes) -> Json:
    check_size(len(data))
    text = _decoded(data).rstrip()
    if not text:
        raise InputError("The file is empty.")
    steps = _nesting(text)
    # Deep recursion ends Pyodide outright, so the parser must never meet it.
    if DEEPEST + 1 in accumulate(steps):
        raise InputError(f"The file nests too deeply: the limit is {DEEPEST} levels.")
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        at_the_end = len(text) - error.pos <= _LONGEST_WORD or "Unterminated" in error.msg
        if at_the_end and sum(steps) > 0:
            raise InputError(_CUT_SHORT) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The file is not valid JSON at {place}: {error.msg}.") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("The file holds an absurdly long number.") from None


def _decoded(data: bytes) -> str:
    """As `json.loads` decodes bytes. The text is wanted first, to measure its depth."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        cut = error.reason in ("unexpected end of data", "truncated data")
        raise InputError(_CUT_SHORT if cut else _NOT_UNICODE) from None


def _nesting(text: str) -> memoryview:
    """In linear time: each bracket outside a string is a step of 1 or −1."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    return memoryview(b"".join(marks.split(b'"')[::2])).cast("b")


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
