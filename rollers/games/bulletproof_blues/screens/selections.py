"""What a seat can have selected, beyond the inputs of its rolls."""

from collections.abc import Mapping
from typing import Any

from rollers.fields import Field, Switch, Text
from rollers.pieces import Piece, Select

HIT, NUMBERS, BONUSES, LIFT = "hit", "numbers", "bonuses", "lift"

PANEL = Text("panel", "Panel")
"""What has taken the place of the usual rows, until the next roll."""
FOE = Text("foe", "Foe", keeps=True)
ATTACKING = Switch("attacking", "Attack", keeps=True)
TARGET = Text("target", "Target", keeps=True)
ASK_RATING = Switch("ask-rating", "GM sets the damage")

BACK = Piece("chip", "‹ Back", Select({PANEL: ""}))


def chip(label: str, values: Mapping[Field[Any], Any], on: bool | None = None) -> Piece:
    return Piece("chip", label, Select(values), on=on)
