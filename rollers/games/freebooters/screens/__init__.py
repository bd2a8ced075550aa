"""The Character's seat. Its main button starts a conflict, and then rolls for whoever is next."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollers.fields import Field, Text
from rollers.games.freebooters.actions.conflict import FROM_ROUND
from rollers.games.freebooters.data import FORMS, STAND_IN_DICE
from rollers.games.freebooters.rules.calls import ENTRANT, FIGHTERS, WHOLE_CONFLICT, rows_of
from rollers.games.freebooters.rules.carrying import CROWD, PLACE, left_half_way
from rollers.games.freebooters.rules.corners import CHALLENGE, CHALLENGING, RESPONDING
from rollers.games.freebooters.rules.fight import forms_by_row
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.rolls import Fighter
from rollers.games.freebooters.screens import against
from rollers.games.freebooters.screens.parts import (
    BEATS_IT,
    bands,
    form_chips,
    form_grid,
    forms_of,
    meters,
    rarer,
)
from rollers.games.freebooters.sheet import (
    CHARACTER,
    FIGHTING,
    MOMENTUM,
    PURSUITS,
    fighter,
    sheet_of,
)
from rollers.pieces import Piece, Row, Screen, Seat, SeatKind, Select, Start
from rollers.questions import Asked, Choice
from rollers.sides import side

_SHOWN = Text("shown", "Whose Forms are shown")
_TWO_LINES = 80


def _screen(seat: Seat) -> Screen:
    sheet, asked = seat.sheet, seat.asked(WHOLE_CONFLICT)
    screen = _in_conflict(seat, asked) if asked else _before(seat)
    later = [each for each in screen.more if each.asks == (FROM_ROUND,)]
    pursuit = sheet.get(PURSUITS)
    out = bool(asked) and not sheet.get(FIGHTING)
    board = [Piece("line", f"Pursuit: {pursuit}")] if pursuit else []
    return screen._replace(
        line="Out of this conflict" if out else screen.line,
        meters=meters(sheet, seat.table, later),
        more=[*later, *rarer(sheet, forms_of(seat, sheet))],
        board=[Piece("tile", "until the conflict ends", value="Out")] if out else board,
    )


def _before(seat: Seat) -> Screen:
    sheet, table, fighters = seat.sheet, seat.table, against.fighters(seat)
    here = [each for who in fighters if (each := sheet_of(who, table))]
    screen = _opening(seat, "Roll opening" + "s" * (len(here) > 1), dict.fromkeys(fighters, ()))
    rows = [*screen.rows, against.chips(seat, fighters)]
    if left_half_way(table, [side(who, table, "") for who in fighters]):
        go = screen.go._replace(label="Carry on with the conflict")
        if len(fighters) < 3 and not table.voices and any(row[CROWD] for row in sheet.get(PLACE)):
            go = against.ASK_NAMES
        return Screen("A conflict was left half way", [], rows, go)
    if len(here) == 1 and 0 < len(pursuit := sheet.get(PURSUITS)) <= _TWO_LINES:
        rows.append(Row([Piece("line", f"Pursuit: {pursuit}")], columns=1))
    line = "A new conflict clears Momentum" if sheet.get(MOMENTUM) else "Not in a conflict"
    later = screen.go._replace(label="Pick up in a later round", asks=(FROM_ROUND,))
    return screen._replace(line=line, rows=rows, more=[later], next=[])


def _in_conflict(seat: Seat, asked: Asked) -> Screen:
    roll: Choice | None = next((each for each in asked.choices if each.main), None)
    if roll and roll.same_as and roll.same_as[0] == WHOLE_CONFLICT:
        rows = roll.value.fighters
        last = dict(zip((row[ENTRANT] for row in rows), forms_by_row(rows), strict=True))
        here = {who: forms for who, forms in last.items() if sheet_of(who, seat.table)}
        return _opening(seat, roll.label, here)
    if roll and roll.same_as:
        return _responding(seat, roll.same_as[1], roll.value.forms)
    grid = form_grid(seat.sheet, forms_of(seat, seat.sheet), "Forms for your next roll")
    return Screen(
        asked.title, [], [grid], Start("Waiting for an answer", WHOLE_CONFLICT, {FIGHTERS: ()})
    )


def _opening(seat: Seat, label: str, last: Mapping[str, Sequence[str]]) -> Screen:
    """One fighter's Forms, and with several here, a chip each that says theirs and shows them."""
    sheets = {who: each for who in last if (each := sheet_of(who, seat.table))}
    forms = {who: forms_of(seat, each, last[who]) for who, each in sheets.items()}
    unknown = tuple(FORMS)[:2]
    go = Start(label, WHOLE_CONFLICT, {FIGHTERS: rows_of((e, forms.get(e, unknown)) for e in last)})
    line = "Say what you do, as if you went first"
    if not sheets:
        return Screen(line, [], [], go)
    shown = next(sheets[e] for e in (seat.chose(_SHOWN), seat.sheet.id, *sheets) if e in sheets)
    chips = [
        Piece(
            "chip",
            f"{each.name}: {' + '.join(FORMS[form].short for form in forms[who])}",
            Select({_SHOWN: who}),
            on=each is shown,
        )
        for who, each in sheets.items()
    ]
    grid = form_grid(shown, forms[shown.id], f"{shown.name}: two Forms that fit")
    if len(sheets) > 1:
        return Screen(line, [], [Row(chips), grid], go, next=chips)
    return Screen(line, [], [grid], go, next=form_chips(shown, forms[shown.id]))


def _responding(seat: Seat, sets: Mapping[Field[Any], Any], last: Sequence[str]) -> Screen:
    who, number, theirs = sets[RESPONDING.who], sets[CHALLENGE], sets[CHALLENGING.momentum]
    responder = side(who, seat.table, "Rival")
    one, rows, chips = Fighter(responder, STAND_IN_DICE, sets[RESPONDING.momentum]), [], []
    if sheet := responder.sheet:
        one = fighter(who, forms_of(seat, sheet, last), seat.table)
        rows = [form_grid(sheet, one.forms, f"{sheet.name}: two Forms that fit")]
        chips = form_chips(sheet, one.forms)
    rows.append(bands(one, number, theirs, f"The challenge stands at {number}"))
    line, label = "A conflict is under way", f"Respond as {responder.name}"
    if who == seat.sheet.id:
        line, label = f"Challenged with {number}", "Respond"
        if not any(response_odds(one, number, theirs)[band] for band in BEATS_IT):
            line = "No chance: try another way or concede"
    go = Start(label, "respond", {**sets, **RESPONDING.inputs(one)})
    return Screen(line, [], rows, go, BEATS_IT, next=chips)


SEATS = (SeatKind("player", "super", CHARACTER.id, _screen),)
