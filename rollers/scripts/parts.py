"""Somebody in a script, and what a script can have them do, say or pick."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar, cast

from rollers.fields import Text
from rollers.questions import Choice, Question
from rollers.scripts.own import OwnChoices, Work
from rollers.sides import Side
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.scripts.play import Play

T = TypeVar("T")

_SOMEBODY = Text("somebody", "Who")


class Part:
    """Somebody in a script.

    id, name, side: who they are. `key` stands for them in an answer.
    here: whether this phone does their work.
    """

    def __init__(self, play: Play, key: str, who: Side, here: bool) -> None:
        """For the frame."""
        self._play, self.key, self.side, self.here = play, key, who, here
        self.id, self.name = who.id, who.name

    def does(self, work: Work[object]) -> None:
        """Change their own sheet. If it is on another phone, that phone does."""

        def do() -> None:
            with suppress(*[InputError] * self._play.catching_up):
                self._play.work(self, work)

        if self.here:
            self._play.transcript.once("", self.key, "", do)

    def knows(self, work: Work[T]) -> T:
        """JSON that is said to nobody. Use it where `between` or `aside` has this side alone."""
        if not self.here:
            raise RuntimeError(f"only {self.name}'s phone knows this. Use `says` or `between`.")
        play = self._play
        return cast(T, play.transcript.once("", self.key, "", lambda: play.work(self, work)))

    def says(self, question: Question[T], work: Work[T]) -> T:
        """Work out an answer and say it aloud or, from another phone, hear it."""
        return self._play.each_says([self], question, work)[0]

    def picks(
        self,
        question: Question[T],
        choices: Sequence[Choice] | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> T:
        """Stop until they choose.

        choices: in place of the question's own.
        own: those that their sheet allows now. Other phones list all of `choices`.
        """
        return self._play.anyone_picks([self], question, choices, own=own)[1]

    def may(
        self,
        question: Question[T],
        choices: Sequence[Choice] | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> T:
        """As `picks`, but if they never choose, the script simply ends here."""
        return self._play.anyone_may([self], question, choices, own=own)[1]

    def names(self, key: str, ask: str, among: Sequence[Part]) -> Part:
        """Stop until they choose one of `among`. `key` is the question's id."""
        choices = [Choice(each.name, each.key) for each in among]
        return self._play.named(self.picks(Question(key, ask, _SOMEBODY), choices))


Choices = Sequence[Choice] | Callable[[Part], Sequence[Choice]]
