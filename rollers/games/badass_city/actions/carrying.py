"""Finishing the steps and the open roll that the release stored, before its rules were scripts."""

from collections.abc import Mapping, Sequence

from rollers.fields import Json
from rollers.games.badass_city import data
from rollers.games.badass_city.actions.challenges import CHALLENGE, PLAYERS, SCORE
from rollers.games.badass_city.actions.moves import MAKE_MOVE
from rollers.games.badass_city.rules import face, harm
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Former, Offer, Resumed
from rollers.questions import Reply, replies
from rollers.sheets import VOICE, Table

Sets = Mapping[str, Json]

_MOVES = ("move", "effects", "together")
_WOUND_WAITS = Reply(harm.PICKED.id, waits=True)


def carry_over(former: Former, table: Table) -> Resumed | Sequence[Offer] | None:
    if not former.offers:
        if former.action == "call-out":
            return None
        return _move(former) if former.action in _MOVES and not former.inputs.get("cost") else []
    (action, sets), last = former.offers[0], former.offers[-1][1]
    who, rival = sets.get("who", ""), sets.get("against") or sets.get("fooled-by") or VOICE
    if action == "wound":
        hit = [*replies({harm.HIT: harm.Hit(sets["harm"], sets["scene"])}), _WOUND_WAITS]
        return _within_its_move(former, ("harm", "finish"), who, hit) or Resumed(
            "harm", {"who": who}, answers=hit
        )
    if sets.get("taunted-about"):
        return _taunt(who, sets["taunted-about"], rival)
    if last.get("news") == "mocked":
        return _taunt(rival, "", who)
    if sets.get("saving-face") or action == "heard":
        fool, by = (rival, who) if action == "heard" else (who, rival)
        mocked = Resumed("audience", {"who": by, "event": "fool", "against": fool})
        return _within_its_move(former, ("fool",), fool, []) or mocked
    if action == "calling":
        return Resumed("call-out", {"who": who, "against": rival, "result": "called"})
    if action == "challenge":
        terms = _known(CHALLENGE, sets) | {"players": min(PLAYERS.high, 2 + len(sets["others"]))}
        return Resumed("challenge", terms, answers={SCORE: boxes.SCORE.low})
    # Its effects and costs are still on offer as they were. With its faces, so is a late object.
    rethought = next((each for name, each in former.offers if name == "together"), None)
    if rethought and (action == "together" or not sets["success"]):
        return _rolled(rethought, _faces(rethought))
    blown_just_now = former.action == "move" and former.inputs["who"] == who and "cost" in sets
    return _move(former) if blown_just_now and not former.inputs["saving-face"] else None


def _taunt(owner: str, entry: str, taunter: str) -> Resumed:
    return Resumed(
        "settle", {"who": owner, "entry": entry, "ending": "taunted", "against": taunter}
    )


def _known(action: Action, sets: Sets, *but: str) -> dict[str, Json]:
    names = {field.name for field in action.fields} - {*but}
    return {name: value for name, value in sets.items() if name in names}


def _faces(sets: Sets) -> list[int]:
    return [sets[f"d{sides}"] for sides in data.DICE]


def _rolled(sets: Sets, faces: Sequence[int]) -> Resumed:
    return Resumed(
        "move", _known(MAKE_MOVE, sets, "against", "opponents", "effects", "wound"), faces
    )


def _move(former: Former) -> Resumed:
    """The open Move. What it has taken is taken again, at nobody, so that it is not offered."""
    given, taken = former.inputs, former.inputs["effects"]
    if former.action == "effects":
        move = Resumed("effects", {key: given[key] for key in ("who", "move", "success")})
    else:
        move = _rolled(given, former.faces if former.action == "move" else _faces(given))
    taken = [each for each in taken if each != "finish" or "harm" not in taken]
    said = replies({face.ANSWER: face.GIVES_IN, face.VERDICT: face.GIVES_IN})
    return move._replace(inputs={**move.inputs, "effects": taken}, answers=said)


def _within_its_move(
    former: Former, kinds: Sequence[str], victim: str, said: list[Reply]
) -> Resumed | None:
    """A step for the open Move's last effect leads back to the rest of them."""
    taken = former.inputs.get("effects") or [""]
    if taken[-1] not in kinds or (former.inputs["against"] or VOICE) != victim:
        return None
    move, earlier = _move(former), [each for each in taken if each not in kinds]
    inputs = {**move.inputs, "against": victim, "effects": [*earlier, taken[-1]]}
    return move._replace(inputs=inputs, answers=said)
