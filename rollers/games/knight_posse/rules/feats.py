"""A crit or a Rez is on the sheet before anybody shouts, so its script notes how to amend it."""

from collections.abc import Mapping
from typing import Any

from rollers.fields import Field, Json, Values, read_values
from rollers.scripts import Own
from rollers.sheets import Sheet, Table


def if_overruled(me: Own, instead: Mapping[Field[Any], Any]) -> None:
    """Note what a winning call would write, in place of what the sheet holds now."""
    if me.sheet:
        me.notes["left"] = me.sheet.values.written(instead)
        me.notes["instead"] = Values(instead).written(instead)


def can_be_amended(key: str, notes: Mapping[str, Json], table: Table) -> bool:
    """Not if a call would change nothing, or the sheet has changed since."""
    if "left" not in notes:
        return True
    sheet = table.sheet(key)
    now = sheet.values.written(_fields(sheet, notes, table))
    return bool(now == notes["left"] != notes["instead"])


def amend(me: Own) -> None:
    assert me.sheet
    fields = _fields(me.sheet, me.notes, me.table)
    instead = read_values(fields, me.notes["instead"])
    me.change({field: instead[field] for field in fields})


def _fields(sheet: Sheet, notes: Mapping[str, Json], table: Table) -> list[Field[Any]]:
    return [each for each in table.fields_of(sheet.kind) if each.name in notes["left"]]
