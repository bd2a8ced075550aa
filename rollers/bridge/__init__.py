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

    def __init__(self, text: str) -> None:
        self._text = f"\n{text}\n"

    def __getitem__(self, key: str) -> Record:
        start = self._text.find(f"\n{key}\t")
        if start < 0:
            raise KeyError(key)
        start += len(key) + 2
        record: Record = loads(self._text[start : self._text.index("\n", start)])
        return record

    def __contains__(self, key: object) -> bool:
        return f"\n{key}\t" in self._text

    def __iter__(self) -> Iterator[str]:
        return (line.partition("\t")[0] for line in self._text.split("\n") if line)

    def __len__(self) -> int:
        return self._text.count("\t")
