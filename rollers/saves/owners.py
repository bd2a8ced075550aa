"""The game that a record belongs to, and a checked sheet as that game sees it."""

from typing import cast

from rollers.fields import Json, Text
from rollers.frame.messages import Shown
from rollers.games import find_game
from rollers.model import Game
from rollers.saves.prep import HOUSE_RULES, PREP
from rollers.sheets import PLACE, PLAN, RECAP, TABLE, Sheet, SheetKind, Table, shown_change
from rollers.words import InputError, slug

_PIN = SheetKind("pin", "Pin", (Text("name", "Name"), Text("address", "Address")))
_BESIDES = ("Adventure", "Last recap", HOUSE_RULES.label)
NOT_GAMES = {
    "site": Game("site", "My screen", (), sheets=(_PIN,)),
    "dice": Game("dice", "Dice tray", ()),
    PREP.id: PREP,
}


def owner(name: str) -> Game:
    """A game, or the part of the site that stands in for one."""
    return NOT_GAMES.get(slug(name)) or find_game(name)


def open_sheet(record: Json) -> tuple[Sheet, Table]:
    """A checked record as a sheet, alone on its game's table."""
    table = Table(owner(record["game"]).sheets, {record["id"]: record})
    return table.sheet(record["id"]), table


def label(record: Json) -> str:
    """A checked record in a few words: its name, its kind and its game."""
    sheet, table = open_sheet(record)
    shared = "house rules" if [*record["values"]] == [HOUSE_RULES.name] else "trackers and readings"
    kind = shared if sheet.kind == TABLE else table.kinds[sheet.kind].label
    return f"{sheet.name} ({kind}, {owner(record['game']).title})"


def differences(mine: Json, theirs: Json) -> list[Shown]:
    """Each value that replacing one record by another would change."""
    try:
        (old, table), (new, _) = open_sheet(mine), open_sheet(theirs)
    except InputError:
        return []
    fields = table.fields_of(old.kind) if old.kind == new.kind else ()
    changed = [
        cast(Shown, shown_change(old, new, field))
        for field in fields
        if field.write(old.get(field)) != field.write(new.get(field))
    ]
    for field, before, after in zip(_BESIDES, _besides(mine), _besides(theirs), strict=True):
        if before != after:
            changed.append({"sheet": new.name, "field": field, "before": before, "after": after})
    return changed


def _besides(record: Json) -> tuple[str, str, str]:
    """What a table's own sheet holds besides its fields."""
    place, plan, recap, rules = map(
        (record["values"] if record["id"] == TABLE else {}).get,
        (PLACE, PLAN, RECAP, HOUSE_RULES.name),
    )
    playing = f"{plan['title']}, scene {place['scene']}" if place and plan else "none"
    return playing, recap["headline"] if recap else "none", rules or ""
