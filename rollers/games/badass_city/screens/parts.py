"""What every view of the seat shares."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field, Text
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.rules.audience import EVENT
from rollers.games.badass_city.rules.inputs import AGAINST, WHO, Settings
from rollers.pieces import Piece, Seat, Select, Start
from rollers.sheets import VOICE
from rollers.sides import Role

VIEW = Text("view", "What has the Moves’ place")


def start(
    seat: Seat,
    label: str,
    action: str,
    sets: Settings | None = None,
    asks: Sequence[Field[Any]] = (),
    *,
    at: Role | None = None,
) -> Start:
    """An action of this badass's. `at` is the opponent's part, which is asked if any is known."""
    sets = {WHO: seat.sheet.id, **(sets or {})}
    known = roles.others(seat.table, seat.sheet.id) if at else []
    if at:
        sets[at] = known[0].id if len(known) == 1 else ""
    return Start(label, action, sets, [at, *asks] if at and known else asks)


def done_to_me(
    seat: Seat, label: str, action: str, sets: Settings, asks: Sequence[Field[Any]] = ()
) -> Start:
    """An action of somebody on another phone. This one cannot tell who, so it gives no name."""
    return Start(label, action, {WHO: VOICE, AGAINST: seat.sheet.id, **sets}, asks)


def event(seat: Seat, label: str, name: str) -> Start:
    return start(seat, label, "audience", {EVENT: name})


def chip(tap: Start) -> Piece:
    return Piece("chip", tap.label, tap)


def opener(label: str, view: str) -> Piece:
    return Piece("chip", label, Select({VIEW: view}))
