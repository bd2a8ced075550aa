"""`json.loads` and `json.dumps` for the page's own messages, straight from their C halves.

The `json` package imports `re` and compiles six patterns, which the first roll would wait for.
"""

import _json
from types import SimpleNamespace
from typing import Any

from rollers.fields import Json

_READING: Any = SimpleNamespace(
    strict=True,
    object_hook=None,
    object_pairs_hook=None,
    parse_float=float,
    parse_int=int,
    parse_constant=float,
)


def _refuse(value: object) -> None:
    raise TypeError(f"{type(value).__name__} has no form in JSON")


_read = _json.make_scanner(_READING)
_write = _json.make_encoder(
    None, _refuse, _json.encode_basestring_ascii, None, ": ", ", ", False, False, True
)


def loads(text: str) -> Json:
    """The value that `text` starts with."""
    return _read(text.lstrip(), 0)[0]


def dumps(value: Json) -> str:
    return "".join(_write(value, 0))
