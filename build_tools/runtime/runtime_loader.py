"""Runs inside Pyodide: passes each request to the rollers, and asks for a part that is missing.

A request changes nothing, so one that stops for a missing part is simply made again.
"""

import gc
import posix
import sys
import time

# Module name to part name, for all that is not in the core.
_homes: dict[str, str] = {}
_arrived: set[str] = set()


class _MissingPart(BaseException):
    """Not an Exception, so that no handler in the rollers can swallow it."""


class _LastFinder:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in _homes and _homes[name] not in _arrived:
            raise _MissingPart(_homes[name])


class _Trap:
    def __getattr__(self, name: str) -> None:
        posix.abort()


def start(homes: str) -> str:
    """homes: a line for each module, with its name and its part's."""
    for line in homes.splitlines():
        name, part = line.split()
        _homes[name] = part
    sys.meta_path.append(_LastFinder())
    # Imports make many objects and little garbage, so the usual pace of collection only slows them.
    gc.set_threshold(100_000)
    if sys.stdout is None:
        _disown_excuses()
    from rollers import games

    parts = (part.partition("/") for part in {*_homes.values()})
    games.SHIPPED[:] = sorted(game for folder, _, game in parts if folder == "games")
    __import__("rollers.bridge.play")
    return ""


def _disown_excuses() -> None:
    """The lean host told Python that it has no streams and no time zone. Any use must trap."""
    for stream in ("stdin", "stdout", "stderr"):
        setattr(sys, stream, _Trap())
    for name in ("altzone", "daylight", "timezone", "tzname"):
        delattr(time, name)


def arrived(part: str) -> str:
    _arrived.add(part)
    return ""


def answer(request_json: str, sheets_text: str) -> str:
    """The bridge's answer, or a question mark and the name of the part that it needs."""
    from rollers import bridge

    try:
        return bridge.answer(request_json, sheets_text)
    except _MissingPart as missing:
        return f"?{missing}"


def import_everything() -> str:
    """For the build's check."""
    try:
        for name in _homes:
            __import__(name)
    except _MissingPart as missing:
        return f"?{missing}"
    return ""


def collect_often() -> str:
    """For the build's recording. In play a collection is rare, and may meet any kind of object."""
    gc.collect()
    gc.set_threshold(100)
    return ""
