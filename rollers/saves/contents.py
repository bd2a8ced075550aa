"""The tables, sheets and log entries of a file in today's format, each one checked."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from rollers.fields import Json, Rows
from rollers.frame.messages import Place, Plan, Recap, SavedEntry, SavedSheet, SavedTable
from rollers.model import Game
from rollers.saves.migrations import FIRST, VERSION, File, read_version
from rollers.saves.owners import NOT_GAMES, owner
from rollers.saves.prep import HOUSE_RULES
from rollers.saves.shapes import Misfit, an_object, list_of, reader
from rollers.sheets import PLACE, PLAN, RECAP, TABLE, Table
from rollers.words import InputError, integer, listed, quoted, slug, unknown

_LONGEST_ID = 80
_STAMPED = re.compile("[0-9a-z]{9}-")

Record = dict[str, Json]


class Save(NamedTuple):
    """What a file holds, as JSON with every known value in its usual form."""

    tables: list[SavedTable]
    sheets: list[SavedSheet]
    log: list[SavedEntry]


def read_contents(file: File) -> Save:
    """Every table that a sheet or an entry names is among the tables."""
    # A long log names the same few games many times.
    find = cache(owner)
    ids = _TableIds()

    def records(name: str, read: Callable[[Game, Record], Json], default: Json) -> list[Json]:
        try:
            found: list[Json] = list_of(partial(_owned, find, read))(file.get(name, default))
            _check_unique(found, "log entries" if name == "log" else name)
        except Misfit as misfit:
            raise InputError(f"{name}{misfit.path}: {misfit.complaint}") from None
        return found

    tables = records("tables", _table, [])
    for each in tables:
        ids.add(each["game"], each["id"])
    sheets = records("sheets", partial(_at_its_table, ids, _sheet), None)
    log = records("log", partial(_at_its_table, ids, _entry), [])
    given = {(each["game"], each["id"]) for each in tables}
    named = ((each["game"], each["table"]) for each in (*sheets, *log) if "table" in each)
    tables += [
        _table(find(game), {"game": game, "id": key})
        for game, key in dict.fromkeys(named)
        if (game, key) not in given
    ]
    return Save(tables, sheets, log)


def _owned(find: Callable[[str], Game], read: Callable[[Game, Record], Json], raw: Json) -> Json:
    record = an_object(raw)
    key = _id(record, "id")
    try:
        game = find(str(record.get("game", "")))
    except InputError as error:
        raise Misfit(".game", str(error)) from None
    return read(game, record | {"game": game.id, "id": key})


def _id(record: Record, name: str) -> str:
    key = str(record[name]) if type(record.get(name)) in (str, int, float) else ""
    if not (0 < len(key) <= _LONGEST_ID and key.isprintable()):
        raise Misfit(f".{name}", f"needs one line of up to {_LONGEST_ID} characters.")
    return key


def _table_id(game: Game, record: Record, name: str) -> str:
    key = _id(record, name)
    if key != FIRST and game.id in NOT_GAMES:
        raise Misfit(f".{name}", f'{game.title} has one table, whose id is "{FIRST}".')
    return key


class _TableIds:
    """A table's id that was retyped, as "First " for "first", must not start a table of its own."""

    def __init__(self) -> None:
        self._exact: set[tuple[str, str]] = set()
        self._alike: dict[tuple[str, str], set[str]] = {}

    def add(self, game: str, key: str) -> None:
        self._exact.add((game, key))
        self._alike.setdefault((game, _likeness(key)), set()).add(key)

    def settle(self, game: str, key: str) -> str:
        if (game, key) in self._exact:
            return key
        alike = sorted(self._alike.get((game, _likeness(key)), ()))
        if len(alike) > 1:
            raise Misfit(".table", f"could mean {listed(map(quoted, alike), 'or')}.")
        if not alike:
            self.add(game, key)
        return alike[0] if alike else key


def _likeness(key: str) -> str:
    if key.isascii():
        return slug(key) or key
    # Late, because the lean interpreter lacks it and the site's own ids are ASCII.
    from unicodedata import normalize

    return slug(normalize("NFC", key)) or key


def _at_its_table(
    ids: _TableIds, read: Callable[[Game, Record], Json], game: Game, raw: Record
) -> Json:
    record = read(game, raw)
    if "table" in record:
        record["table"] = ids.settle(game.id, record["table"])
    return record


def _check_unique(records: Sequence[Record], noun: str) -> None:
    seen = set()
    for at, record in enumerate(records):
        key = (record["game"], record.get("table") if noun != "tables" else None, record["id"])
        if key in seen:
            raise Misfit(f"[{at}].id", f"two {noun} have the id {quoted(record['id'])}.")
        seen.add(key)


def _table(game: Game, record: Record) -> Json:
    _table_id(game, record, "id")
    defaults: Record = {"name": "", "seat": [], "open": None, "owed": [], "held": []}
    lacking = {name: value for name, value in defaults.items() if record.get(name) is None}
    return reader(SavedTable)(record | lacking)


def _sheet(game: Game, record: Record) -> Json:
    if record.get("table") is not None:
        _table_id(game, record, "table")
    try:
        read_version(record.get("version", VERSION), "The sheet")
    except InputError as error:
        raise Misfit(".version", str(error)) from None
    table, kind = Table(game.sheets), slug(str(record.get("kind", "")))
    if kind not in table.kinds:
        raise Misfit(".kind", str(unknown(f"{game.title} sheet", kind, table.kinds)))
    if (kind == TABLE) != (record["id"] == TABLE):
        raise Misfit(".id", 'the id "table" goes with the kind "table", and no other.')
    revision = integer(record.get("revision")) or 1
    sheet = reader(SavedSheet)(record | {"kind": kind, "version": VERSION, "revision": revision})
    evening = _evening(game, sheet["values"]) if kind == TABLE else {}
    return sheet | {"values": _usual_values(table, sheet) | evening}


def _evening(game: Game, values: Record) -> Record:
    """The table's place in an adventure, with the sheets that wait for a scene, and its recap."""
    shapes = [(PLACE, Place, "wings"), (PLAN, Plan, "members")] if PLACE in values else []
    found: Record = {}
    for key, shape, sheets in (*shapes, *[(RECAP, Recap, "")] * (RECAP in values)):
        try:
            found[key] = reader(shape)(values.get(key))
            for each in found[key][sheets] if sheets else ():
                _sheet(game, {**each, "id": "", "game": game.id})
        except Misfit as misfit:
            raise misfit.under(f".values.{key}") from None
    if shapes and not 1 <= found[PLACE]["scene"] <= len(found[PLAN]["scenes"]):
        raise Misfit(f".values.{PLACE}.scene", "needs to be one of the adventure's scenes.")
    return found


def _usual_values(table: Table, sheet: Record) -> Record:
    """No key is added or lost, on the sheet or in its rows."""
    values = sheet["values"]
    usual = dict(values)
    for field in (*table.fields_of(sheet["kind"]), *[HOUSE_RULES] * (sheet["kind"] == TABLE)):
        if field.name not in values:
            continue
        given = values[field.name]
        try:
            usual[field.name] = field.write(field.read(given))
        except InputError as error:
            name = quoted(values.get("name", sheet["id"]))
            raise Misfit(f".values.{field.name}, on {name}", str(error)) from None
        if isinstance(field, Rows) and isinstance(given, list):
            rows = zip(given, usual[field.name], strict=True)
            usual[field.name] = [was | {k: now[k] for k in now if k in was} for was, now in rows]
    return usual


def _entry(game: Game, record: Record) -> Json:
    if not _STAMPED.match(record["id"]):
        raise Misfit(".id", "needs to stay as it was exported, because it holds a time.")
    record["table"] = FIRST if record.get("table") is None else _table_id(game, record, "table")
    # Undo data belongs to the device that made it.
    record.pop("local", None)
    return reader(SavedEntry)(record)
