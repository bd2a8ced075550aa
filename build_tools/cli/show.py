"""`tableside show`: check an exported file and print its sheets and owed steps."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rollers.fields import Json, Rows
from rollers.saves import LARGEST_FILE, Save, read_save
from rollers.saves.owners import label, open_sheet, owner
from rollers.saves.prep import HOUSE_RULES
from rollers.sheets import TABLE
from rollers.words import InputError, counted


def show(path: Path, as_json: bool) -> str:
    try:
        with path.open("rb") as file:
            save = read_save(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if as_json:
        return json.dumps(save._asdict())
    blocks = ["\n".join(map(_printable, lines)) for lines in _blocks(save)]
    entries = counted(len(save.log), "log entry", "log entries")
    return "\n\n".join([*blocks, f"{counted(len(save.sheets), 'sheet')}, {entries}."])


def _blocks(save: Save) -> Iterator[list[str]]:
    counts = Counter(table["game"] for table in save.tables)
    places: dict[tuple[str, str | None], str] = {
        (table["game"], table["id"]): f", at the table “{table['name'].strip() or table['id']}”"
        for table in save.tables
        if counts[table["game"]] > 1
    }
    for sheet in save.sheets:
        yield [label(sheet) + places.get((sheet["game"], sheet.get("table")), ""), *_lines(sheet)]
    for table in save.tables:
        if table["owed"]:
            place = owner(table["game"]).title + places.get((table["game"], table["id"]), "")
            yield [f"Still to do in {place}:", *(f"  {step['title']}" for step in table["owed"])]


def _lines(record: Json) -> Iterator[str]:
    sheet, table = open_sheet(record)
    for field in table.fields_of(sheet.kind):
        value = sheet.get(field)
        if field.name == "name" or value in ("", ()):
            continue
        if isinstance(field, Rows):
            yield f"  {field.label}:"
            for row in value:
                cells = (f"{each.label}: {each.show(row[each])}" for each in field.columns)
                yield f"    {'; '.join(cells)}"
        else:
            yield f"  {field.label}: {field.show(value)}"
    if sheet.kind == TABLE and (rules := record["values"].get(HOUSE_RULES.name)):
        yield f"  {HOUSE_RULES.label}: {rules}"
    for warning in table.kinds[sheet.kind].check(sheet, table):
        yield f"  Check: {warning}"


def _printable(line: str) -> str:
    """A name from a file must not be able to move the cursor or recolour the terminal."""
    plain = "".join(" " if each < " " or "\x7f" <= each < "\xa0" else each for each in line)
    # JSON can spell half of a surrogate pair, which cannot be printed.
    return plain.encode(errors="replace").decode()
