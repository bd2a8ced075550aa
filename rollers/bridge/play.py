"""What a table asks: how a form should look, what is legal now, and what a command does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollers import engine
from rollers.frame import real_dice, screens, stopped, telling, turns
from rollers.frame.carrying import carried_over
from rollers.frame.controls import control, follows_the_table
from rollers.frame.moments import Moment, answered
from rollers.games import find_game
from rollers.sheets import Record, Sitting, Table
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages


def turn(request: messages.TurnRequest, records: Mapping[str, Record]) -> messages.Turn:
    return turns.take(_moment(request, records), request["command"], request["id"])[1]


def choices(request: messages.AtTable, records: Mapping[str, Record]) -> messages.Choices:
    return turns.choices(_moment(request, records))


def screen(request: messages.ScreenRequest, records: Mapping[str, Record]) -> messages.Seated:
    return {"screen": screens.describe(_moment(request, records), request["selected"])}


def allowed(request: messages.MenuRequest, records: Mapping[str, Record]) -> messages.Offers:
    moment = _moment(request, records)._replace(screen=request["seat"])
    return {"offers": screens.allowed(moment, request["offers"])}


def board(request: messages.AtTable, records: Mapping[str, Record]) -> messages.Board:
    return {"cards": screens.board(_moment(request, records))}


def remove(request: messages.RemovalRequest, records: Mapping[str, Record]) -> messages.Removal:
    return turns.remove(_moment(request, records), request["sheet"])


def preview(request: messages.PreviewRequest, records: Mapping[str, Record]) -> messages.Preview:
    moment = carried_over(_moment(request, records))._replace(screen=request.get("seat", ""))
    raw, purpose, offer = request["inputs"], request["purpose"], request.get("offer")
    table, roll = moment.table(), moment.play["open"]
    if offer and "by" in offer:
        waits = [each["stopped"] for each in moment.play["owed"] if each["id"] == request["step"]]
        stop = stopped.waiting_at(moment.game, waits[0], table) if waits else None
        action = stopped.form_for(stop, offer)
    else:
        action = engine.find_action(moment.game, request["action"])
        if purpose == "replay" and roll:
            table, raw = moment.before(roll), roll["inputs"] | raw
        elif purpose == "lab":
            table = table.at(Sitting())
        elif offer:
            table = answered(table, offer.get("answers", {}))
    inputs, adaptation = engine.read_inputs(action, raw, table, forgiving=True)
    shown = [each for each in action.fields if each.place != "later" or each.name in raw]
    drawn = [
        each
        for each in action.fields
        if each.name in request["draw"] or (each in shown and follows_the_table(each))
    ]
    chips = request.get("chips", False)
    odds, blocked = telling.outlook(action, inputs, table) if purpose == "roll" else ([], "")
    if blocked and stopped.in_place_of(moment, action, inputs.written(action.fields)):
        blocked = ""
    return {
        "values": inputs.written((*shown, *drawn)),
        "filled": [field.name for field in adaptation.fills],
        "controls": {
            each.name: control(each, inputs, table, adaptation.options.get(each), chips=chips)
            for each in drawn
        },
        "odds": odds,
        "blocked": blocked,
        "hint": real_dice.action_hint(action, inputs, table) if request.get("real") else "",
    }


def notes(request: messages.NotesRequest, records: Mapping[str, Record]) -> messages.SheetNotes:
    """What the rules say about each sheet: lines worked out from it, and warnings."""
    table = engine.set_table(find_game(request["game"]), records)
    table = table.at(Sitting(request.get("seat", ())))
    return {"notes": [_notes(key, table) for key in request["ids"]]}


def _moment(request: messages.AtTable, records: Mapping[str, Record]) -> Moment:
    return Moment(find_game(request["game"]), records, request["play"])


def _notes(key: str, table: Table) -> messages.Notes:
    try:
        sheet = table.sheet(key)
        kind = table.kinds[sheet.kind]
        return {"lines": [*kind.describe(sheet, table)], "warnings": [*kind.check(sheet, table)]}
    except InputError as error:
        return {"lines": [], "warnings": [str(error)]}
