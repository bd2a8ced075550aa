"""An invite: a save that holds one table's name and the public part of its own sheet."""

from rollers.fields import Rows
from rollers.frame.messages import Invite
from rollers.frame.screens import seats_of
from rollers.model import Game
from rollers.saves.contents import Save
from rollers.saves.migrations import FIRST
from rollers.saves.owners import owner
from rollers.saves.prep import HOUSE_RULES
from rollers.sheets import COMPANY, READINGS, TABLE, Table
from rollers.words import InputError


def shared_trackers(game: Game) -> list[str]:
    """The fields of the table's own sheet that every phone may know."""
    return [
        field.name
        for field in Table(game.sheets).fields_of(TABLE)
        for parts in [(field, *field.columns) if isinstance(field, Rows) else (field,)]
        if field.place != "later" and not any(part.secret for part in parts)
    ]


def player_kinds(game: Game) -> list[str]:
    """The kinds of sheet that players sit down with."""
    return [seat.kind for seat in seats_of(game) if seat.id == "player"]


def read_invite(save: Save) -> Invite:
    """Any value that an invite should not hold is left behind."""
    if len(save.tables) != 1 or [sheet["id"] for sheet in save.sheets] != [TABLE]:
        raise InputError("An invite holds one table, and only that table's own sheet.")
    [table], [sheet] = save.tables, save.sheets
    if table["id"] == FIRST or sheet.get("table") != table["id"]:
        raise InputError("An invite's table needs an id of its own.")
    game = owner(table["game"])
    carried = [READINGS.name, HOUSE_RULES.name, *shared_trackers(game)]
    local = {field.name for field in Table(game.sheets).fields_of(TABLE) if field.local}
    public = [*carried, COMPANY.name]
    return {
        "game": game.id,
        "id": table["id"],
        "name": table["name"],
        "values": {name: value for name, value in sheet["values"].items() if name in public},
        "common": [name for name in carried if name not in local],
        "players": player_kinds(game),
    }
