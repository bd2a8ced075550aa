"""The format's versions, and the chain that leads from each one to the next.

A step runs before anything is checked. It passes on what it does not recognise, to be refused by
the path that it has in the file.
"""

from collections.abc import Callable

from rollers.fields import Json
from rollers.sheets import READINGS, TABLE
from rollers.words import InputError, integer, slug

FORMAT = "tableside"
VERSION = 2

FIRST = "first"
"""The id of the pins, of the tray, and of any first table from before ids were random."""

File = dict[str, Json]


class NewerFormat(InputError):
    """Nothing is wrong with the file: this Tableside is too old for it."""


def upgraded(file: Json) -> File:
    """A file of any version, in today's."""
    if not isinstance(file, dict) or slug(str(file.get("format"))[:80]) != FORMAT:
        raise InputError('This is not a Tableside export: it lacks "format": "tableside".')
    for version in range(read_version(file.get("version"), "The file"), VERSION):
        file = STEPS[version](file) | {"version": version + 1}
    return dict(file)


def read_version(raw: Json, what: str) -> int:
    version = integer(raw)
    if version is None or version < 1:
        raise InputError(f"{what} needs a version, such as {VERSION}.")
    if version > VERSION:
        raise NewerFormat(
            f"{what} is format version {version}, from a newer Tableside. This one reads "
            f"up to version {VERSION}: update the site and try again."
        )
    return version


def _from_1(file: File) -> File:
    """Format 1 had no tables. A backup becomes each game's first, and a lone sheet joins any."""
    sheets, log = file.get("sheets"), file.get("log", [])
    place: File = {"table": FIRST}
    if not log and isinstance(sheets, list) and len(sheets) == 1:
        place = {"partial": True} if _holds_only_readings(sheets[0]) else {}
    return file | {"tables": [], "sheets": _placed(sheets, place), "log": _placed(log, place)}


def _holds_only_readings(sheet: Json) -> bool:
    values = sheet.get("values") if isinstance(sheet, dict) and sheet.get("id") == TABLE else None
    return isinstance(values, dict) and list(values) == [READINGS.name]


def _placed(records: Json, place: File) -> Json:
    def moved(record: File) -> File:
        # These keys meant nothing in format 1, so they must not start to.
        return {key: record[key] for key in record if key not in ("table", "partial")} | place

    if not isinstance(records, list):
        return records
    return [moved(each) if isinstance(each, dict) else each for each in records]


STEPS: dict[int, Callable[[File], File]] = {1: _from_1}
"""By the version that each one reads."""
