"""The Badass's seat. There is no GM, and a player's NPCs are further seats."""

from collections.abc import Callable

from rollers.games.badass_city.actions.treatment import TREATMENT
from rollers.games.badass_city.rules.inputs import BLOCKS
from rollers.games.badass_city.screens import moves, rivals, talk
from rollers.games.badass_city.screens.parts import VIEW, chip, event, opener, start
from rollers.games.badass_city.sheet import boxes
from rollers.pieces import Menu, Piece, Row, Screen, Seat, SeatKind, Select
from rollers.words import number, signed

_VIEWS: dict[str, Callable[[Seat], list[Row]]] = {
    "aims": moves.aims,
    "blocks": moves.blocks,
    "talk": talk.rows,
    "taunted": talk.taunted_about,
    "taunt": talk.taunt_about,
    "call-out": talk.call_out_over,
    "rivals": rivals.rows,
    "heard": rivals.heard,
    "conditions": moves.conditions,
}
_TO_THE_MOVES = Select({VIEW: "", moves.AIM: ""})
_TO_THE_TALK = Select({VIEW: "talk", talk.CARD: ""})


def _meters(seat: Seat) -> list[Piece]:
    sheet, support = seat.sheet, seat.sheet.get(boxes.SUPPORT)
    score = [event(seat, "They submit", "submission"), rivals.ducking(seat)]
    crowd = [
        event(seat, "Win support", "support"),
        event(seat, "Look a fool", "own-fool"),
        event(seat, "Cash in support", "cash-in"),
    ]
    harm = [
        start(seat, "I’m hit", "harm"),
        start(seat, "Heal 1 Harm", "treatment", {TREATMENT: "fix-1"}),
        start(seat, "Other treatment", "treatment", asks=[TREATMENT]),
    ]
    return [
        Piece("meter", "Score", Menu(sheet.id, score), number(sheet.get(boxes.SCORE))),
        Piece("meter", "Support", Menu(sheet.id, crowd), signed(support) if support else "0"),
        Piece("meter", "Harm", Menu(sheet.id, harm), number(sheet.get(boxes.HARM))),
        Piece("meter", "Big talk", _TO_THE_TALK, number(len(sheet.get(boxes.LEDGER)))),
    ]


def _screen(seat: Seat) -> Screen:
    shared, view = seat.table.shared, _VIEWS.get(seat.chose(VIEW))
    hit = start(seat, "I’m hit", "harm"), start(seat, "I block", "harm", {BLOCKS: True})
    likely = [*map(chip, hit), *talk.taunts(seat), opener("I heard…", "heard")]
    tabs = [*likely, opener("The city", "rivals")]
    if view:  # The way back takes a tab's place.
        tabs[-1 if view is rivals.rows else -2] = Piece("chip", "‹ Moves", _TO_THE_MOVES, on=True)
    line = f"Day {shared.get(boxes.DAY)} · Scene {shared.get(boxes.SCENE)}"
    conditions = seat.sheet.get(boxes.CONDITIONS)
    state = [Piece("line", boxes.CONDITIONS.show(conditions))] if conditions else []
    return Screen(
        line + ("" if shared.get(boxes.AUDIENCE) else " · No audience"),
        _meters(seat),
        [*(view or moves.rows)(seat), Row(tabs, columns=len(tabs))],
        moves.roll(seat),
        ["success"],
        rivals.more(seat),
        next=[Piece("chip", "Moves", _TO_THE_MOVES), *likely],
        board=[*state, *talk.on_the_board(seat)],
    )


SEATS = (SeatKind("player", "Badass", boxes.BADASS, _screen),)
