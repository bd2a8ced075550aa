"""The one door between the page and the rules: JSON text in, JSON text out, and no state.

A request's "op" names a module of this package and a function in it, such as "play.roll".
"""

import sys
from collections.abc import Iterator, Mapping

from rollers.bridge._json_text import dumps, loads
from rollers.sheets import Record
from rollers.words import InputError


def answer(request_json: str, sheets_text: str = "") -> str:
    """Answer one request. `sheets_text` has a line per saved sheet: its id, a tab, its JSON."""
    request = loads(request_json)
    module, _, function = request["op"].partition(".")
    __import__(f"{__name__}.{module}")
    try:
        reply = getattr(sys.modules[f"{__name__}.{module}"], function)(request, _Saved(sheets_text))
    except InputError as error:
        # A form shows labels. Only the command line needs the input's name beside one.
        message = str(error).replace(f" ({error.field}):", ":", 1)
        reply = {"error": {"message": message, "field": error.field}}
    return dumps(reply)


class _Saved(Mapping[str, Record]):
    """Parses a sheet only when a rule asks for it, so a long shelf of sheets slows no roll."""

    # Most requests bring the same text as the last, and comparing is quicker than splitting.
    _last: tuple[str, dict[str, str]] = ("", {})

    def __init__(self, text: str) -> None:
        if text != _Saved._last[0]:
            lines = (line.partition("\t") for line in text.split("\n") if line)
            _Saved._last = (text, {key: record for key, _, record in lines})
        self._lines = _Saved._last[1]

    def __getitem__(self, key: str) -> Record:
        record: Record = loads(self._lines[key])
        return record

    def __contains__(self, key: object) -> bool:
        return key in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)
