"""What the dice tray asks."""

from collections.abc import Mapping

from rollers.dice import Dice, read_faces
from rollers.fields import Json
from rollers.notation import roll as rolling
from rollers.notation import wording
from rollers.notation.parse import parse
from rollers.notation.scanner import NotationError
from rollers.sheets import Record
from rollers.words import number

_TONES = {"success": "good", "failure": "bad"}
_SET_ASIDE = {"dropped", "rerolled"}


def roll(request: Json, records: Mapping[str, Record]) -> Json:
    """Roll `expression`, or work it out from the real dice in `typed`."""
    try:
        expression = parse(request["expression"])
    except NotationError as error:
        return {"error": {"message": str(error), "field": error.field, "position": error.position}}
    typed = read_faces(request.get("typed", ""))
    rolled = rolling.roll(expression, Dice(typed, real=bool(typed)))
    total, working = number(rolled.total), wording.working(rolled)
    return {
        # A title can be rolled again as it stands.
        "title": " # ".join(filter(None, (expression.text, expression.comment))),
        "headline": total,
        "dice": [
            die._asdict() | {"note": ", ".join(notes), "tone": _tone(notes[-1] if notes else "")}
            for die, notes in zip(rolled.dice, rolled.notes, strict=True)
        ],
        "steps": [f"Read as: {wording.reading(expression)}", *({working} - {total})],
    }


def _tone(last_note: str) -> str:
    return "aside" if last_note in _SET_ASIDE else _TONES.get(last_note, "plain")
