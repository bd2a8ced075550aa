"""Reading an exported file: all of it is checked before any of it is used."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from rollers.fields import Json, Rows, Text
from rollers.games import find_game
from rollers.model import Game
from rollers.sheets import TABLE, Sheet, SheetKind, Table
from rollers.words import InputError, integer, quoted, slug, unknown

FORMAT = "tableside"
VERSION = 1
LARGEST_FILE = 32 * 1024 * 1024
_LONGEST_ID = 80
_STAMP_DIGITS = 9

_PIN = SheetKind("pin", "Pin", (Text("name", "Name"), Text("address", "Address")))
_NOT_GAMES = {
    "site": Game("site", "My screen", (), sheets=(_PIN,)),
    "dice": Game("dice", "Dice tray", ()),
}


class Save(NamedTuple):
    """A file's sheets and log entries, as JSON with every known value in its usual form."""

    sheets: list[Json]
    log: list[Json]


def read_save(data: bytes) -> Save:
    """Check a whole file. Raises InputError naming the first field that is wrong."""
    check_size(len(data))
    top = _parse(_decode(data))
    if not isinstance(top, dict) or slug(str(top.get("format"))) != FORMAT:
        raise InputError('This is not a Tableside export: it lacks "format": "tableside".')
    _check_version(top, "The file")
    sheets = [_sheet(each, f"sheets[{at}]") for at, each in enumerate(_list(top, "sheets"))]
    log = [_entry(each, f"log[{at}]") for at, each in enumerate(_list({"log": []} | top, "log"))]
    seen = set()
    for at, sheet in enumerate(sheets):
        if (sheet["game"], sheet["id"]) in seen:
            raise InputError(f"sheets[{at}].id: two sheets have the id {quoted(sheet['id'])}.")
        seen.add((sheet["game"], sheet["id"]))
    return Save(sheets, log)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"The file is too large: the limit is {LARGEST_FILE >> 20} MB.")


def owner(name: str) -> Game:
    """The game that a record belongs to, or the part of the site that stands in for one."""
    return _NOT_GAMES.get(slug(name)) or find_game(name)


def open_sheet(record: Json) -> tuple[Sheet, Table]:
    """A checked record as a sheet, alone on its game's table."""
    table = Table(owner(record["game"]).sheets, {record["id"]: record})
    return table.sheet(record["id"]), table


def label(record: Json) -> str:
    """A checked record in a few words: its name, its kind and its game."""
    sheet, table = open_sheet(record)
    kind = "trackers and readings" if sheet.kind == TABLE else table.kinds[sheet.kind].label
    return f"{sheet.name} ({kind}, {owner(record['game']).title})"


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if not data.lstrip().startswith(b"{"):
            raise InputError("This is not a text file, so it is not a Tableside export.") from None
    # Older Windows editors call this "ANSI".
    return "".join(_WINDOWS[byte - 0x80] if 0x80 <= byte < 0xA0 else chr(byte) for byte in data)


# Windows-1252 differs from Latin-1 in these 32 letters alone.
_WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"


def _parse(text: str) -> Json:
    if not text.strip():
        raise InputError("The file is empty.")
    try:
        return json.loads(
            text.lstrip("\ufeff"),
            object_pairs_hook=_object,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The file is not valid JSON at {place}: {error.msg}.") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("The file nests too deeply, or holds an absurdly long number.") from None


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    found = dict(pairs)
    if "__proto__" in found:
        raise InputError("The file has a field named __proto__, which no export has.")
    if len(found) < len(pairs):
        names = [name for name, _ in pairs]
        twice = next(name for name in found if names.count(name) > 1)
        raise InputError(f"The file gives the field {quoted(twice)} twice in one place.")
    return found


def _finite(text: str) -> float:
    if not abs(float(text)) < float("inf"):
        raise InputError(f"The file holds {quoted(text)}, which is not a usable number.")
    return float(text)


def _check_version(record: Mapping[str, Json], what: str) -> None:
    version = integer(record.get("version"))
    if version is None or version < 1:
        raise InputError(f"{what} needs a version, such as {VERSION}.")
    if version > VERSION:
        raise InputError(
            f"{what} is format version {version}, from a newer Tableside. This one reads "
            f"version {VERSION}: update the site and try again."
        )


def _list(record: Mapping[str, Json], name: str, place: str = "") -> list[Json]:
    value = record.get(name)
    if not isinstance(value, list):
        raise InputError(f"{place}{name}: needs a list.")
    return value


def _record(raw: Json, place: str) -> tuple[Game, dict[str, Json]]:
    if not isinstance(raw, dict):
        raise InputError(f"{place}: needs an object with a game and an id.")
    key = str(raw.get("id") or "")
    if not (0 < len(key) <= _LONGEST_ID and key.isprintable()):
        raise InputError(f"{place}.id: needs one line of up to {_LONGEST_ID} characters.")
    try:
        game = owner(str(raw.get("game", "")))
    except InputError as error:
        raise InputError(f"{place}.game: {error}") from None
    return game, raw | {"game": game.id, "id": key}


def _sheet(raw: Json, place: str) -> Json:
    game, record = _record(raw, place)
    _check_version({"version": VERSION} | record, place)
    table, kind, values = Table(game.sheets), slug(str(raw.get("kind", ""))), raw.get("values")
    if kind not in table.kinds:
        raise InputError(f"{place}.kind: {unknown(f'{game.title} sheet', kind, table.kinds)}")
    if (kind == TABLE) != (record["id"] == TABLE):
        raise InputError(f'{place}.id: the id "table" goes with the kind "table", and no other.')
    if not isinstance(values, dict):
        raise InputError(f"{place}.values: needs an object.")
    usual = dict(values)
    for field in table.fields_of(kind):
        if field.name in values:
            given = values[field.name]
            try:
                usual[field.name] = field.write(field.read(given))
            except InputError as error:
                name = quoted(values.get("name", record["id"]))
                raise InputError(f"{place}.values.{field.name}, on {name}. {error}") from None
            if isinstance(field, Rows) and isinstance(given, list):
                rows = zip(given, usual[field.name], strict=True)
                usual[field.name] = [
                    was | {k: now[k] for k in now if k in was} for was, now in rows
                ]
    revision = integer(raw.get("revision")) or 1
    return record | {"kind": kind, "version": VERSION, "revision": revision, "values": usual}


def _entry(raw: Json, place: str) -> Json:
    _, entry = _record(raw, place)
    stamp = entry["id"].partition("-")[0]
    # New entries must sort after this one, or they would drop out of the recent log.
    if not (len(stamp) == _STAMP_DIGITS and stamp.isascii() and stamp.isalnum() and stamp < "2"):
        raise InputError(f"{place}.id: needs to stay as it was exported, because it holds a time.")
    # Undo data belongs to the device that made it.
    entry.pop("local", None)
    entry |= {name: _text(entry, name, place) for name in ("time", "title", "headline")}
    entry["public"] = None if entry.get("public") is None else _text(entry, "public", place)
    entry["steps"] = [str(step) for step in _list(entry, "steps", f"{place}.")]
    entry["dice"] = [_die(die, f"{place}.dice") for die in _list(entry, "dice", f"{place}.")]
    for change in _list(entry, "changed", f"{place}."):
        for name in ("sheet", "field", "before", "after"):
            _text(change, name, f"{place}.changed")
    return entry


def _text(record: Json, name: str, place: str) -> str:
    value = record.get(name) if isinstance(record, dict) else None
    if not isinstance(value, str | int | float):
        raise InputError(f"{place}.{name}: needs text.")
    return str(value)


def _die(raw: Json, place: str) -> Json:
    die = raw if isinstance(raw, dict) else {}
    numbers = {name: integer(die.get(name)) for name in ("sides", "face")}
    if None in numbers.values():
        raise InputError(f"{place}: each die needs whole numbers for its sides and its face.")
    return (
        die | numbers | {name: _text(die, name, place) for name in ("label", "note") if name in die}
    )
