"""A conflict with every fighter on this phone. Any seat can roll for whoever is next."""

from collections.abc import Sequence

from rollers.fields import Text
from rollers.games.freebooters.data import FORMS
from rollers.games.freebooters.rules import turns
from rollers.games.freebooters.rules.choices import (
    CONCEDING,
    DUE,
    RESPONDER,
    TARGETS,
    USING,
    challenge_of,
    next_openings,
    rows_of,
)
from rollers.games.freebooters.screens.parts import (
    BEATS_IT,
    bands,
    form_grid,
    forms_of,
    meters,
    rarer,
)
from rollers.games.freebooters.sheet import fighter
from rollers.pieces import Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import TABLE

_SHOWN = Text("shown", "Whose Forms are shown")


def screen(seat: Seat, conflict: turns.Conflict) -> Screen:
    sheet, table = seat.sheet, seat.table
    if conflict.to_roll:
        rolling = openings(seat, conflict.to_roll)
        rows, offer = opening_rows(seat, rolling), next_openings(conflict)
        go = Start(offer.label, offer.action, {DUE: rows_of(rolling)})
        line = f"Still in: {turns.names([each.who for each in conflict.left], table)}"
    else:
        rows, go = _response(seat, conflict)
        line = turns.move_on(conflict, table).headline
    more = [
        Start("Concede", "concede", asks=(CONCEDING,)),
        Start("Where were we?", "resume"),
        *rarer(sheet, forms_of(seat, sheet)),
    ]
    wins = () if conflict.to_roll else BEATS_IT
    return Screen(line, meters(sheet, conflict.round, Show(TABLE)), rows, go, wins, more)


def openings(seat: Seat, fighters: Sequence[turns.Seat]) -> list[turns.Seat]:
    """Those about to roll, each with the Forms now chosen for them."""
    return [
        turns.Seat(each.who, forms_of(seat, seat.table.sheet(each.who), each.forms))
        for each in fighters
    ]


def opening_rows(seat: Seat, rolling: Sequence[turns.Seat]) -> list[Row]:
    """One fighter's Forms, and a chip for each fighter that says theirs and brings them up."""
    forms = {each.who: each.forms for each in rolling}
    shown = seat.table.sheet(_shown(seat, list(forms)))
    chips = [
        Piece(
            "chip",
            f"{seat.table.sheet(who).name}: {' + '.join(FORMS[form].short for form in pair)}",
            Select({_SHOWN: who}),
        )
        for who, pair in forms.items()
        if who != shown.id
    ]
    return [form_grid(shown, forms[shown.id], f"{shown.name} opens with two Forms"), Row(chips)]


def _response(seat: Seat, conflict: turns.Conflict) -> tuple[list[Row], Start]:
    table, open_to = seat.table, conflict.responders
    sheet = table.sheet(_shown(seat, open_to))
    forms = forms_of(seat, sheet, conflict.seat(sheet.id).forms)
    rows = [form_grid(sheet, forms, f"{sheet.name} answers with two Forms")]
    if number := conflict.standing:
        theirs, heading = (
            challenge_of(conflict, table).momentum,
            f"The challenge stands at {number}",
        )
        rows.append(bands(fighter(sheet.id, forms, table), number, theirs, heading))
    if len(open_to) > 1:
        chips = [
            Piece("chip", table.sheet(who).name, Select({_SHOWN: who}), on=who == sheet.id)
            for who in open_to
        ]
        several = Start("Challenge several", "declare", asks=(TARGETS,))
        rows.append(Row([*chips, Piece("chip", several.label, several)]))
    label = "Respond" if sheet.id == seat.sheet.id else f"Respond as {sheet.name}"
    return rows, Start(label, "answer", {RESPONDER: sheet.id, USING: forms})


def _shown(seat: Seat, among: Sequence[str]) -> str:
    return next(who for who in (seat.chose(_SHOWN), seat.sheet.id, *among) if who in among)
