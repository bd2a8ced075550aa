"""What the dice tray asks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollers.dice import Dice, Thrown, read_faces
from rollers.frame import telling
from rollers.notation import roll as rolling
from rollers.notation import wording
from rollers.notation.parse import parse
from rollers.sheets import Record

if TYPE_CHECKING:
    from rollers.frame import messages

_TONES = {"success": "good", "failure": "bad"}
_SET_ASIDE = {"dropped", "rerolled"}


def roll(request: messages.TrayRequest, records: Mapping[str, Record]) -> messages.Told:
    """Roll `expression`, or work it out from the real dice in `typed`."""
    expression, typed = parse(request["expression"]), read_faces(request["typed"])
    rolled = rolling.roll(expression, Dice(typed, real=bool(typed)))
    headline = wording.headline(rolled)
    steps = [f"Read as: {wording.reading(expression)}", *wording.workings(rolled), expression.hint]
    return {
        # A title can be rolled again as it stands.
        "title": " # ".join(filter(None, (expression.text, expression.comment))),
        "headline": headline,
        "public": None,
        "changed": [],
        "dice": dice_of(rolled),
        "steps": [step for step in steps if step not in ("", headline)],
    }


def dice_of(rolled: rolling.Rolled) -> list[messages.Die]:
    return [
        telling.die(_named(die, name), ", ".join(notes), _tone(notes[-1] if notes else ""))
        for die, name, notes in zip(rolled.dice, rolled.names, rolled.notes, strict=True)
    ]


def _named(die: Thrown, name: str) -> Thrown:
    return die._replace(label=f"{die.label} {name}".strip()) if name else die


def _tone(last_note: str) -> str:
    return "aside" if last_note in _SET_ASIDE else _TONES.get(last_note, "plain")
