"""What a page asks when one of its random tables or moves is tapped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rollers import engine
from rollers.book.sheet import number_field
from rollers.book.tables import read_tables
from rollers.book.telling import chances_in_words, steps_of
from rollers.bridge.tray import dice_of
from rollers.dice import Dice, read_faces
from rollers.fields import Number
from rollers.games import find_game
from rollers.sheets import TABLE, Record, Sheet
from rollers.words import number, slug

if TYPE_CHECKING:
    from rollers.frame import messages


def roll(request: messages.BookRequest, records: Mapping[str, Record]) -> messages.BookAnswer:
    """Roll the first of `tables`, unless a stat has to be asked for."""
    tables = read_tables(request["tables"])
    table = next(iter(tables.values()))
    sheet, fields = _reader(request, records, table.stats)
    stats = []
    for name in table.stats:
        if sheet and slug(name) in fields:
            stats.append(sheet.get(fields[slug(name)]))
        elif name in request["stats"]:
            stats.append(number_field(name).read(request["stats"][name]))
        else:
            return {"asks": name}
    faces = read_faces(request["typed"])
    dice, apart = Dice(faces, real=bool(faces)), request.get("apart", table.apart)
    drawn = tables.roll(table.id, dice, stats=stats, apart=apart)
    dice.finish()
    notation = drawn.throws[0].expression.text
    secret = any(fields[slug(name)].secret for name in table.stats if slug(name) in fields)
    whose = sheet.name if sheet and not request["stats"] else ""
    chances = chances_in_words(table, stats) if table.move and not secret else []
    return {
        "rolled": {
            "told": {
                # A headline would make the tray offer the title as dice to roll again.
                "title": f"{table.title}: {drawn.text}" if not secret else table.title,
                "headline": drawn.text if secret else "",
                "public": "Rolled" if secret else None,
                "changed": [],
                "dice": [die for each in drawn.throws for die in dice_of(each)],
                "steps": steps_of(table, drawn, stats, whose),
            },
            "sum": [notation, number(drawn.total)] if len(drawn.throws) == 1 else [],
            "text": drawn.text,
            "rows": [*drawn.rows],
            "chances": chances,
            "columns": len(table.columns),
        }
    }


def _reader(
    request: messages.BookRequest, records: Mapping[str, Record], stats: Sequence[str]
) -> tuple[Sheet | None, dict[str, Number]]:
    """The sheet that this phone last played, if it has any of these stats, and its numbers."""
    seated = next((key for key in request["seat"] if key == TABLE or key in records), TABLE)
    if not stats or seated == TABLE:
        return None, {}
    table = engine.set_table(find_game(request["game"]), records)
    sheet = table.sheet(seated)
    numbers = [each for each in table.fields_of(sheet.kind) if isinstance(each, Number)]
    fields = {slug(name): each for each in numbers for name in (each.name, each.label)}
    return (sheet, fields) if any(slug(name) in fields for name in stats) else (None, {})
