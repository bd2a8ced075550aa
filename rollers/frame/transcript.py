"""A script's memory: all that was said, picked or done, in order. It runs again from this."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rollers.fields import Json, Switch, choose
from rollers.questions import Choice, Cue, Question, Reply
from rollers.words import InputError, NotNow, listed, quoted, slug, tidy, unknown

if TYPE_CHECKING:
    from rollers.frame import messages


EVERYONE = "*"
"""The key of the part that each phone plays for itself."""

PAUSE = Question("pause", "{name}", Switch("on", "Go on"), words=lambda _: "")


class Open(NamedTuple):
    """A choice, and who would be making it. `by` is that side's key."""

    by: str
    name: str
    here: bool
    choice: Choice

    @property
    def own_label(self) -> str:
        """A label that says whose choice it is, if it has one."""
        label, theirs = self.choice.label, "" if self.here else self.choice.theirs
        return theirs or label * ("{name}" in label)


class Stop(NamedTuple):
    """A question that a script is waiting at.

    at: its place in the script, which is the same on every phone.
    heard: the answer comes from another phone.
    pooled: the keys of those who answer as one, and how their answers combine.
    apart: each seat sees only its own choices, so they need no names.
    """

    question: Question[Any]
    title: str
    at: str
    choices: Sequence[Open]
    heard: bool = False
    optional: bool = False
    pooled: tuple[Sequence[str], Callable[[Sequence[Any]], Any]] | None = None
    apart: bool = False

    def label(self, each: Open) -> str:
        if whose := each.own_label:
            return whose.replace("{name}", each.name)
        plain = (other for other in self.choices if other.choice.label and not other.own_label)
        several = each.name and not self.apart and any(other.by != each.by for other in plain)
        return f"{each.name}: {each.choice.label}" if several else each.choice.label


class Stopped(Exception):
    """It leaves the script, with a `Stop`."""


class Transcript:
    """`live` is false while it goes over old ground, where nothing is done or told again."""

    def __init__(self, cue: Cue) -> None:
        self.entries: list[messages.Entry] = [*cue.stopped["transcript"]] if cue.stopped else []
        self.live = not cue.stopped
        self.replies = list(cue.replies)
        self._place = 0

    def recall(self, ask: str) -> messages.Entry | None:
        """The next entry, if the script has been this way before."""
        if self._place == len(self.entries):
            return None
        entry = self.entries[self._place]
        if entry["ask"] != ask:
            raise lost()
        self._place += 1
        return entry

    def once(self, ask: str, by: str, at: str, work: Callable[[], Json]) -> Json:
        """What `work` gave the first time."""
        entry = self.recall(ask)
        if entry is None and not self.live:
            raise lost()
        return (entry or self._write(ask, by, at, work()))["value"]

    def answer(self, question: Question[Any], stop: Callable[[], Stop]) -> messages.Entry:
        """What was answered: before, or just now. With no answer, the script stops."""
        if entry := self.recall(question.id):
            return entry
        here, reply = stop(), self.reply_to(question)
        if reply and reply.waits:
            raise Stopped(here)
        if reply and reply.guess:
            offered = [question.write(each.choice.value) for each in here.choices]
            reply = reply if reply.values in offered else None
        if reply:
            self.live = True
            return self._write(question.id, *_taken(reply, here))
        if self.live and not here.optional and not here.choices:
            raise NotNow(f"{here.title}: there is nothing to choose from.")
        # A pick from a list of one decides nothing.
        if self.live and not here.optional and not here.heard and len(here.choices) == 1:
            by, _, _, choice = here.choices[0]
            if not choice.asks and question is not PAUSE:
                return self._write(question.id, by, here.at, question.write(choice.value))
        raise Stopped(here)

    def reply_to(self, question: Question[Any]) -> Reply | None:
        found = next((each for each in self.replies if each.question in ("", question.id)), None)
        if found:
            self.replies.remove(found)
        return found

    def _write(self, ask: str, by: str, at: str, value: Json) -> messages.Entry:
        self.entries.append({"by": by, "ask": ask, "at": at, "value": as_json(value)})
        self._place += 1
        return self.entries[-1]


def as_json(value: Json) -> Json:
    """As storage will give it back, so that the first run and a replay see the same."""
    if isinstance(value, dict):
        return {str(key): as_json(each) for key, each in value.items()}
    return [*map(as_json, value)] if isinstance(value, list | tuple) else value


def seal(stopped: messages.Stopped) -> int:
    """A checksum of what a script goes on from. Only its game knows whether that makes sense."""
    values = [entry["value"] for entry in stopped["transcript"]]
    return crc32(ascii(_settled([stopped["inputs"], values, stopped["notes"]])).encode())


def _settled(value: Json) -> Json:
    """JavaScript puts some keys in another order, and makes 1 of 1.0."""
    if isinstance(value, dict):
        return {key: _settled(value[key]) for key in sorted(value)}
    if isinstance(value, list | tuple):
        return [*map(_settled, value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def lost() -> NotNow:
    return NotNow("This rule has changed since it stopped. Call it off, and start it again.")


def _taken(reply: Reply, stop: Stop) -> tuple[str, str, Json]:
    """Who answered, where, and what."""
    question = stop.question
    own = [each for each in stop.choices if reply.by in (None, each.by)]
    if reply.values is None:
        if not (own and stop.heard and question.stand_in):
            raise NotNow("Nobody can stand in for that.")
        return own[0].by, stop.at, None
    if reply.label or not reply.question:
        own = _labelled(reply.label, own, stop)
    if not reply.question:
        typable = [field.name for field in (*own[0].choice.asks, *own[0].choice.carries)]
        for name in (each for each in reply.values if each not in typable):
            raise unknown(f"input of {quoted(reply.label)} called", name, typable, "answer")
    for by, _, _, choice in own:
        fixed = question.write(choice.value)
        given = question.write(question.read(fixed | dict(reply.values)))
        asked = {field.name for field in (*choice.asks, *choice.carries)}
        if all(name in asked or given[name] == fixed[name] for name in fixed):
            return by, stop.at, given | _among_options(choice, given)
    raise InputError("That choice has gone.")


def _labelled(typed: str, choices: Sequence[Open], stop: Stop) -> list[Open]:
    """Letter case and punctuation do not count, unless they tell two apart. A minus sign does."""

    def loosely(label: str) -> tuple[str, bool]:
        return slug(label), tidy(label).startswith("-")

    near = [each for each in choices if loosely(stop.label(each)) == loosely(typed)]
    exact = [each for each in near if tidy(stop.label(each)).lower() == tidy(typed).lower()]
    if exact or len({*map(stop.label, near)}) == 1:
        return exact or near
    labels = listed(filter(None, map(stop.label, near or choices)), "or")
    if not labels:
        raise InputError(f"Nothing more was asked, so {quoted(typed)} answers nothing.", "answer")
    raise InputError(f"There is no answer {quoted(typed)}. Choose from {labels}.", "answer")


def _among_options(choice: Choice, given: Mapping[str, Json]) -> dict[str, Json]:
    def checked(field: Any, value: Json) -> Json:
        if isinstance(value, list):
            return [checked(field, each) for each in value]
        options = choice.options[field]
        return choose(field, value or options[0].id, options) if options else ""

    return {field.name: checked(field, given[field.name]) for field in choice.options}
