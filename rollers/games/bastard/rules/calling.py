"""The DM's call, and who answers it with which dice."""

from typing import Any, NamedTuple

from rollers.fields import Field, Switch, Values
from rollers.games.bastard.data import HIGHEST_CAP
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    MOST,
    NEEDED,
    POOL,
    SPECIALISED,
    STATIC,
    WHO,
    static_in_play,
)
from rollers.games.bastard.rules.opposing import RAISED, raises, show_count, ways_to_raise
from rollers.games.bastard.rules.player import Risk, check_dice, ready
from rollers.games.bastard.rules.story import silent, some_dice, some_successes
from rollers.games.bastard.sheet import ABILITIES, CHARACTER
from rollers.model import WAITING
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part, Play
from rollers.sides import Side


class Call(NamedTuple):
    """difficulty: the successes needed, before the static dice come off."""

    score: str
    difficulty: int
    cap: int | None
    static: int

    @property
    def needed(self) -> int:
        return max(0, self.difficulty - self.static)  # BA-14

    def words(self, contest: bool = False) -> str:
        if not self.needed:
            return "No roll: you succeed"
        limit = f", up to {some_dice(self.cap)}" if self.cap else ""
        return f"{ABILITIES[self.score].name}{' contest' * contest}: {self.needed} needed{limit}"

    def harder(self) -> "Call":
        return self._replace(difficulty=self.difficulty + 1)


class Answer(NamedTuple):
    """A player's dice and any static dice that the DM left on, or else the opponent's raise."""

    dice: int = 0
    specialised: bool = False
    static: int = 0
    raises: bool = False


_DICE: list[Field[Any]] = [POOL, SPECIALISED, STATIC]
ANSWER = Question(
    "answer", "What next?", Several(Answer, *_DICE, Switch("raises", "Adds")), words=silent
)
_ANYBODY = Side("", WHO.stand_in, None, "")


def call_for(play: Play, inputs: Values, difficulty: int) -> Call:
    static = play.every_phone.knows(lambda me: STATIC.within(static_in_play(inputs, me.table)))
    return Call(inputs[ABILITY], difficulty, inputs[CAP], STATIC.read(static))


def anyone_answers(play: Play, call: Call, opponent: Part | None) -> tuple[Part, Risk, Call]:
    """Until somebody does, the opponent may add to the number."""
    against = [opponent] if opponent else []
    party = [*play.others([CHARACTER], *against), *[_ANYBODY] * (not play.seated)]
    players = [play.part(each) for each in party]

    def heard(who: Part) -> list[Choice]:
        # Another phone rolls against the number by itself, so a seat need not follow it.
        rolls = Choice("{name} rolls", Answer(), main=True)
        return [RAISED._replace(value=Answer(raises=True)) if who is opponent else rolls]

    def allowed(me: Own) -> list[Choice]:
        if me.part is opponent:
            return ways_to_raise(me, Answer(raises=True))
        return [_rolls(me.side, call, play.seated)] if call.needed else []

    while True:
        _announce(play, call, opponent)
        who, answer = play.anyone_may([*players, *against], ANSWER, heard, own=allowed)
        if not answer.raises:
            break
        play.shows(WAITING.id, title=f"{who.name} adds a success")
        raises(who)
        call = call.harder()
    who.does(lambda me: check_dice(me.side, call.score, answer.dice, call.cap))
    play.heir = who.id
    play.begins(f"{who.name} answers the call")
    risk = Risk(call.score, answer.dice, answer.specialised)
    return who, risk, call._replace(static=call.static + answer.static)


def _announce(play: Play, call: Call, opponent: Part | None) -> None:
    play.report(needed=call.needed)
    if opponent:
        show_count(play, opponent, call.difficulty)
    elif call.needed:
        play.shows(WAITING.id, f"The DM calls for {some_successes(call.needed)}")
    else:
        play.shows("success", "Static dice settle it" if call.static else "No roll is needed")
    if play.seated and (not opponent or opponent.here):
        # Or the player would take them off a second time.
        static = " (static dice already off)" * bool(call.static and call.needed)
        play.call_out(call.words(contest=bool(opponent)) + static)


def _rolls(who: Side, call: Call, seated: bool) -> Choice:
    """One tap rolls all that is allowed. Their own seat's main button can roll fewer."""
    most = min(ready(who, call.score), call.cap or (HIGHEST_CAP if who.sheet else POOL.default))
    if not seated:
        return Choice("{name} rolls" if who.id else "Roll against it", Answer(most), asks=_DICE)
    terms: dict[Field[Any], Any] = {WHO: who.id, ABILITY: call.score, CAP: call.cap}
    same = "challenge", terms | {NEEDED: min(call.needed, MOST)}
    return Choice(f"{{name}} rolls {some_dice(most)}", Answer(most), same_as=same, carries=_DICE)
