"""What every view of the seat shares."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field, Text, Values
from rollers.games.badass_city.rules import voices
from rollers.games.badass_city.rules.inputs import ALOUD, WHO, Settings
from rollers.pieces import Seat, Start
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
    """An action of this badass's. `at` is the opponent's part in it."""
    aimed, choice = voices.aim(at, seat.sheet.id, seat.table) if at else ({}, [])
    sets = {WHO: seat.sheet.id, ALOUD: True, **aimed, **(sets or {})}
    likely = seat.table.maybe(sets[at]) if at else None
    if at and likely and at.bars(likely, Values(sets), seat.table):
        sets[at] = ""
    return Start(label, action, sets, [*choice, *asks])


def speaker(seat: Seat) -> str:
    """Whoever is heard from another phone. They have a name only if nobody else could be meant."""
    return seat.table.voices[0] if len(seat.table.voices) == 1 else VOICE
