"""`tableside table`: list a book's random tables, or roll one."""

import json
from argparse import Namespace

from build_tools.cli.arguments import typed_dice
from build_tools.cli.text import columns
from build_tools.rolling.package import tables_of
from rollers.book.tables import RandomTable, Tables
from rollers.book.telling import steps_of
from rollers.chances import fraction
from rollers.fields import Json
from rollers.words import InputError, listed


def table(options: Namespace) -> str:
    tables = tables_of(options.project)
    if options.name:
        return _roll(tables, tables.find(" ".join(options.name)), options)
    if options.dice is not None:
        raise InputError("--dice needs the id of a table. `tableside table` lists them.")
    plain = [each for each in tables.values() if not each.stats]
    if options.json:
        return json.dumps({"tables": [_described(tables, each) for each in plain]})
    if tables and not plain:
        return "This book has only moves that add a stat. Roll them on its pages."
    if not plain:
        return "There is no random table here. For a book of your own, add --project PATH."
    return "\n".join(columns([(each.id, each.dice, each.title) for each in plain]))


def _described(tables: Tables, table: RandomTable) -> Json:
    ways = table.chances()
    total = sum(ways)
    rows = [
        {"totals": row.label, "text": tables.text_of(table, row), "chance": fraction(each, total)}
        for row, each in zip(table.rows, ways, strict=True)
    ]
    return {"id": table.id, "title": table.title, "dice": table.dice, "rows": rows}


def _roll(tables: Tables, table: RandomTable, options: Namespace) -> str:
    if table.stats:
        needs = f"{table.title} is a move, and adds {listed(table.stats)}."
        raise InputError(
            f"{needs} Roll it on its page or, if the game has a sheet, with `tableside roll`."
        )
    dice = typed_dice(options.dice)
    apart = options.each_column or (table.apart and options.dice is None)
    drawn = tables.roll(table.id, dice, apart=apart)
    dice.finish()
    if not options.json:
        return "\n".join([drawn.text, *(f"  {each}" for each in steps_of(table, drawn, ()))])
    faces = [{"sides": die.sides, "face": die.face} for die in drawn.dice]
    return json.dumps({"dice": faces, "total": drawn.total, "text": drawn.text})
