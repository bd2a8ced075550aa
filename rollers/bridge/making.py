"""What a table asks of a game's makers: a character to keep, or an idea."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Values, read_values
from rollers.frame.drafts import makers_of, secret_lines, with_a_free_name
from rollers.games import find_game
from rollers.making import Idea, Maker
from rollers.sheets import NAME, Record, Sheet, Table
from rollers.words import unknown

if TYPE_CHECKING:
    from rollers.frame import messages


def character(request: messages.DraftRequest, records: Mapping[str, Record]) -> messages.Draft:
    game, dice = find_game(request["game"]), Dice()
    table, maker = engine.set_table(game, records), makers_of(game).character
    again = request["roll"] if "values" in request else [line.id for line in maker.lines]
    values = read_values(table.fields_of(maker.kind), request.get("values", {}))
    for line in maker.lines:
        if line.id in request["put"]:
            values = maker.put(dice, values, line, request["put"][line.id])
    values = maker.roll(dice, values, again)
    if NAME.name in again:
        values = with_a_free_name(maker, dice, values, table)
    return _draft(maker, values, table, makers_of(game).ours)


def idea(request: messages.IdeaRequest, records: Mapping[str, Record]) -> messages.Idea:
    game, dice = find_game(request["game"]), Dice()
    ideas = {each.id: each for each in makers_of(game).ideas}
    ours, found = makers_of(game).ours, ideas.get(request["idea"])
    if found is None:
        raise unknown("idea", request["idea"], ideas)
    if isinstance(found, Idea):
        return {"label": found.label, "words": found.roll(dice), "ours": ours}
    table = engine.set_table(game, records)
    values = with_a_free_name(found, dice, found.make(dice), table)
    sheet = _draft(found, values, table, ours)["sheet"]
    return {"label": found.label, "words": values[NAME], "sheet": sheet, "ours": ours}


def _draft(maker: Maker, values: Values, table: Table, ours: bool) -> messages.Draft:
    kind = table.kinds[maker.kind]
    secret = secret_lines(maker) if any(each.secret for each in kind.fields) else set()
    used = {key for line in maker.lines if line.worked_out for key in line.follows}
    return {
        "sheet": {"kind": kind.id, "values": values.written(kind.fields)},
        "lines": [
            {
                "id": line.id,
                "label": line.label,
                "words": line.words(values),
                "typed": bool(line.put) and not line.options,
                "fixed": line.fixed,
                "used": line.id in used,
                "options": [{"id": each.id, "label": each.label} for each in line.options],
                "note": line.note(values),
                "secret": line.id in secret,
            }
            for line in maker.lines
        ],
        "warnings": [*kind.check(Sheet("new", kind.id, values), table)],
        "ruling": maker.ruling,
        "ours": ours,
    }
