"""The talk in one run of a script: what is said aloud, heard from another phone, or picked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from rollers.fields import Json
from rollers.frame.transcript import Open, Stop
from rollers.questions import Choice, Question
from rollers.scripts.own import Own, OwnChoices, Work
from rollers.scripts.parts import Choices, Part
from rollers.words import listed

if TYPE_CHECKING:
    from rollers.scripts.play import Play

T = TypeVar("T")


class Talk:
    """Each question has a place in the script, such as "2.1", which is the same on every phone."""

    def __init__(self, play: Play) -> None:
        self._play, self._transcript = play, play.transcript
        self._listening: Sequence[Part] | None = None
        self._at = [0]
        self._said: list[tuple[str, str]] = []

    @property
    def aloud(self) -> str:
        """All that this run has to say, with names where several speak."""
        named = len({name for name, _ in self._said if name}) > 1
        return " ".join(
            f"{name}: {words}" if named and name else words
            for name, words in _as_sentences(self._said)
        )

    def call_out(self, words: str) -> None:
        if self._transcript.live:
            self._said.append(("", words))

    def among(self, parts: Sequence[Part], passage: Callable[[], T]) -> T:
        outer, self._listening = self._listening, parts
        self._at.append(0)
        value = passage()
        self._at.pop()
        self._listening = outer
        return value

    def next_place(self) -> str:
        self._at[-1] += 1
        return ".".join(map(str, self._at))

    def say(self, name: str, words: str, knowing: Sequence[Part] = ()) -> None:
        """Aloud, if another phone is listening."""
        listening = self._play.parts.values() if self._listening is None else self._listening
        heard = any(not each.here and each not in knowing for each in listening)
        if heard and words and self._transcript.live:
            self._said.append((name, words))

    def speak(self, part: Part, question: Question[T], work: Work[T], at: str) -> T:
        def work_out() -> Json:
            reply = self._transcript.reply_to(question) if self._play.catching_up else None
            value = question.read(reply.values or {}) if reply else self._play.work(part, work)
            self.say(part.name, question.words(value))
            return question.write(value)

        return question.read(self._transcript.once(question.id, part.key, at, work_out))

    def hear(
        self,
        parts: Sequence[Part],
        question: Question[T],
        at: str,
        combine: Callable[[Sequence[T]], T] | None = None,
    ) -> list[T]:
        """Their one answer, or none if they are to be played here from now on."""

        def stop() -> Stop:
            name, by = listed(each.name for each in parts), parts[0].key
            choices = [
                Open(by, name, False, each) for each in _heard_as(question.choices, question)
            ]
            pooled = combine and ([each.key for each in parts], combine)
            return Stop(question, _title(question.listen, name), at, choices, True, pooled=pooled)

        value = self._transcript.answer(question, stop)["value"]
        for each in parts if value is None else ():
            each.here = True
        return [] if value is None else [question.read(value)]

    def pick(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None,
        own: OwnChoices | None,
        *,
        optional: bool,
    ) -> tuple[Part, T]:
        at, public = self.next_place(), question.choices if choices is None else choices
        listed_here: list[Choice] = []

        def stop() -> Stop:
            open_to: list[Open] = []
            for part in parts:
                mine = public(part) if callable(public) else public
                mine = own(Own(self._play, part)) if own and part.here else mine
                mine = mine if part.here else _heard_as(mine, question)
                open_to += [Open(part.key, part.name, part.here, each) for each in mine]
            listed_here[:] = [each.choice for each in open_to]
            names = listed(dict.fromkeys(each.name for each in open_to), "or")
            here = any(each.here for each in open_to)
            title = _title(question.ask if here else question.listen, names)
            # Another phone that has only one choice takes it unasked, as this one would.
            heard, apart = not here and len(open_to) > 1, question.secret and self._play.seated
            return Stop(question, title, at, open_to, heard, optional, apart=apart)

        entry = self._transcript.answer(question, stop)
        if entry["value"] is None:
            self._play.named(entry["by"]).here = True
            self._at[-1] -= 1
            return self.pick(parts, question, choices, own, optional=optional)
        part = next((each for each in parts if each.key == entry["by"]), None)
        part, value = part or self._play.named(entry["by"]), question.read(entry["value"])
        if part.here and listed_here:
            self.say(part.name, question.words(value, listed_here))
        return part, value


def _heard_as(choices: Sequence[Choice], question: Question[Any]) -> list[Choice]:
    another = Choice(question.another, question.field.default, asks=question.parts)
    return [*choices, *[another] * bool(question.another)]


def _title(ask: str, name: str) -> str:
    title = ask.replace("{name}", name)
    return title[:1].upper() + title[1:]


def _as_sentences(said: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Several things said in a row need full stops between them."""
    stop = "." * (len(said) > 1)
    return [(name, words + stop * (words[-1] not in ".!?")) for name, words in said if words]
