"""What the dice tray asks while dice are being typed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollers.frame import real_dice
from rollers.notation.keypad import with_key
from rollers.notation.parse import parse
from rollers.notation.roll import roll
from rollers.sheets import Record

if TYPE_CHECKING:
    from rollers.frame import messages


def press(request: messages.KeyRequest, records: Mapping[str, Record]) -> messages.Typed:
    return {"expression": with_key(request["expression"], request["key"])}


def hint(request: messages.Typed, records: Mapping[str, Record]) -> messages.Hint:
    expression = parse(request["expression"])
    return {"hint": real_dice.hint(lambda dice: roll(expression, dice))}
