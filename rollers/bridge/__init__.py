"""The one door between the page and the rules: JSON text in, JSON text out, and no state.

A request's "op" names a module of this package and a function in it, such as "play.turn".
`rollers.frame.messages` has the shape of each request and answer.
"""

import sys
from collections.abc import Iterator, Mapping

from rollers.bridge._json_text import dumps, loads
from rollers.sheets import FixedRecord, Record
from rollers.words import InputError


def answer(request_json: str, sheets_text: str = "") -> str:
    """Answer one request. `sheets_text` has a line per saved sheet: its id, a tab, its JSON."""
    request = loads(request_json)
    module, _, function = request["op"].partition(".")
    __import__(f"{__name__}.{module}")
    try:
        reply = getattr(sys.modules[f"{__name__}.{module}"], function)(request, _Saved(sheets_text))
    except InputError as error:
        more = {name: vars(error)[name] for name in ("position", "wanted") if name in vars(error)}
        reply = {"error": {"message": error.on_a_form, "field": error.field, **more}}
    return dumps(reply)


class _Saved(Mapping[str, Record]):
    """Parses a sheet only when a rule asks for it, and only once, so a long shelf slows no roll."""

    # Most requests bring the same text as the last, and comparing is quicker than splitting.
    _last: tuple[str, dict[str, str], dict[str, FixedRecord]] = ("", {}, {})

    def __init__(self, text: str) -> None:
        last_text, last_lines, parsed = _Saved._last
        if text != last_text:
            lines = dict(line.partition("\t")[::2] for line in text.split("\n") if line)
            kept = {key: parsed[key] for key in parsed if lines.get(key) == last_lines[key]}
            _Saved._last = (text, lines, kept)
        _, self._lines, self._parsed = _Saved._last

    def __getitem__(self, key: str) -> Record:
        if key not in self._parsed:
            self._parsed[key] = FixedRecord(loads(self._lines[key]))
        return self._parsed[key]

    def __contains__(self, key: object) -> bool:
        return key in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)
