"""Finishing the rolls and steps that were stored before these rules were scripts."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field
from rollers.games.bastard.actions.levels import NEW_LEVEL, PLACE
from rollers.games.bastard.actions.tallies import COUNT, WHAT
from rollers.games.bastard.data import LEVELS_PER_DIE
from rollers.games.bastard.rules.helpers import HELPED, Help
from rollers.games.bastard.rules.inputs import OWNER
from rollers.games.bastard.rules.player import SUCCESSES
from rollers.games.bastard.sheet import LUCK
from rollers.model import Former, Offer, Resumed
from rollers.questions import Question, Reply, replies
from rollers.sheets import VOICE, Table

_GONE = ("seated", "contest", "opponent", "asked", "helped", "helped-sixes")
_MOST_LISTED = 8


def carry_over(former: Former, table: Table) -> Resumed | Sequence[Offer] | None:
    action, sets = former.offers[0] if former.offers else ("", {})
    if action == "new-die":
        said = [*replies({NEW_LEVEL: LEVELS_PER_DIE}), Reply(PLACE.id, waits=True)]
        return Resumed("level-up", {"who": sets["who"]}, answers=said)
    if former.action in ("challenge", "contest"):
        return _roll(former)
    if action == "helped":
        return [_sixes(sets["who"], each["helped-sixes"]) for _, each in former.offers]
    if former.action == "difficulty":
        return Resumed("challenge", {**former.inputs, "who": "", "pool": 0})
    if former.action == "my-luck" and not former.inputs["reset"]:
        return Resumed("reckoning", {})
    return None


def _roll(former: Former) -> Resumed:
    """Help that was asked for aloud is one helper on another phone."""
    old = former.inputs
    inputs = {name: value for name, value in old.items() if name not in _GONE}
    answers: dict[Question[Any], Any] = {}
    successes, sixes = old.get("helped"), old.get("helped-sixes")
    if old.get("asked") or successes is not None:
        inputs["helpers"] = [*old["helpers"], {"ally": VOICE}]
    if successes == 0 or sixes is not None:
        answers[HELPED] = Help(successes or 0, sixes or 0)
    if old.get("opponent") == VOICE:
        answers[SUCCESSES] = inputs.pop("needed")
        return Resumed("contest", inputs, former.faces, answers)
    return Resumed(former.action, inputs, former.faces, answers)


def _sixes(who: str, count: int) -> Offer:
    sets: dict[Field[Any], Any] = {OWNER: who, WHAT: LUCK.name, COUNT: count}
    return Offer(str(count), sets, [COUNT] * (count > _MOST_LISTED), "regain")
