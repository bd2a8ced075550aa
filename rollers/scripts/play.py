"""One run of a script: who is in it, the verbs for several of them, and what it shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Json, Values
from rollers.frame.story import Story
from rollers.frame.transcript import EVERYONE, PAUSE, Open, Stop, Stopped, Transcript, as_json
from rollers.model import Grid, Offer, Result, Tone
from rollers.questions import Choice, Question
from rollers.scripts.own import Own, OwnChoices, Work
from rollers.scripts.parts import Choices, Part
from rollers.scripts.talk import Talk
from rollers.sheets import TABLE, VOICE, Table
from rollers.sides import Role, Side, side
from rollers.words import InputError

T = TypeVar("T")


class Play:
    """One run of a script. What it tells is public, and is told once.

    seated: it began on a play screen, and not on a rules page or the command line.
    gm_here: this phone owns the table's own sheet.
    grid: set it to show a table with the result.
    heir: set it to the id of whoever takes the rule over. Its offers then lapse by that seat.
    """

    def __init__(self, inputs: Values, dice: Dice, table: Table) -> None:
        """For the frame."""
        sitting = table.sitting
        cue, stopped = sitting.cue, sitting.cue.stopped or {}
        self.inputs, self.dice, self.account = inputs, dice, Account(table)
        self.transcript, self.catching_up = Transcript(cue), cue.catching_up
        self.story = Story(stopped.get("story"), sitting.screen if cue.discreet else "")
        self.notes: dict[str, dict[str, Json]] = {**stopped.get("notes", {})}
        self.seated: bool = bool(stopped.get("seat", sitting.screen))
        self.gm_here: bool = stopped.get("gm", not sitting.screen or TABLE in sitting.seat)
        self.grid: Grid | None = None
        self.heir = ""
        self.parts: dict[str, Part] = {}
        self._talk = Talk(self)

    @property
    def table(self) -> Table:
        """For rulings, and trackers that every phone keeps. A sheet is for work alone."""
        return self.account.table

    def cast(self, role: Role, stand_in: str = "") -> Part:
        """Whoever has this role in the inputs."""
        return self.part(role.side(self.inputs, self.table, stand_in))

    def part(self, who: Side) -> Part:
        """The same side is always the same part. Those with no id differ by their names."""
        key = who.id + who.name * (who.id in ("", VOICE))
        # The command line has no other phones.
        here = not who.id.startswith(VOICE) or self.table.sitting.examples
        return self.parts.setdefault(key, Part(self, key, who, here))

    def named(self, key: str) -> Part:
        """The part whose `key` an answer holds."""
        if key not in self.parts:
            raise InputError("Somebody in this rule has left the table.")
        return self.parts[key]

    def gm(self, name: str) -> Part:
        """Whoever owns the table's own sheet: here, unless this is a phone without that seat."""
        here = self.gm_here
        who = Side("", name, self.table.shared, TABLE) if here else Side(VOICE, name, None, TABLE)
        return self.parts.setdefault(TABLE, Part(self, TABLE, who, here))

    @property
    def every_phone(self) -> Part:
        """Each phone does this part's work, on its own copy of the table's sheet."""
        return Part(self, EVERYONE, Side("", "", self.table.shared, TABLE), True)

    def others(self, kinds: Sequence[str], *but: Part, unnamed: str = "") -> list[Side]:
        """Everybody else at the table, for `part`: sheets of these kinds, then other phones.

        unnamed: at a seat whose table has no names, what to call whoever is on another phone.
        """

        def find() -> list[str]:
            anybody = [VOICE] * bool(unnamed and self.seated)
            voices = self.table.voices or anybody
            keys = [*(sheet.id for sheet in self.table.each(*kinds)), *voices]
            return [key for key in keys if key not in {each.id for each in but} - {VOICE}]

        keys = self.transcript.once("", "", "", find)
        left = (key for key in keys if key.startswith(VOICE) or self.table.holds(key))
        return [side(key, self.table, unnamed) for key in left]

    def each_says(self, parts: Sequence[Part], question: Question[T], work: Work[T]) -> list[T]:
        """As `Part.says`, all at once: those who are here go first, and the rest are heard."""
        at = self._talk.next_place()
        said: dict[str, T] = {}
        while waiting := [each for each in parts if each.key not in said]:
            part = next((each for each in waiting if each.here), waiting[0])
            if part.here:
                said[part.key] = self._talk.speak(part, question, work, at)
            elif heard := self._talk.hear([part], question, at):
                said[part.key] = heard[0]
        return [said[each.key] for each in parts]

    def pooled(
        self,
        parts: Sequence[Part],
        question: Question[T],
        work: Work[T],
        combine: Callable[[Sequence[T]], T],
    ) -> T:
        """As `each_says`, where only a `sum` or a `max` matters. All other phones are one tap."""
        at = self._talk.next_place()
        said = [self._talk.speak(each, question, work, at) for each in parts if each.here]
        if away := [each for each in parts if not each.here]:
            heard = self._talk.hear(away, question, at, combine)
            said += heard or [self._talk.speak(each, question, work, at) for each in away]
        return combine(said)

    def between(self, parts: Sequence[Part], question: Question[T], passage: Callable[[], T]) -> T:
        """A passage that only these sides' phones follow. Any other just hears how it ends."""
        at = self._talk.next_place()
        if not any(each.here for each in parts) and (heard := self._talk.hear(parts, question, at)):
            return heard[0]
        value = self._talk.among(parts, passage)
        self.transcript.once(question.id, "", at, lambda: question.write(value))
        self._talk.say("", question.words(value), parts)
        return value

    def aside(self, parts: Sequence[Part], passage: Callable[[], object]) -> None:
        """As `between`, where no other phone needs to hear even how it ends."""
        self._talk.next_place()
        if any(each.here for each in parts):
            self._talk.among(parts, passage)

    def anyone_picks(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> tuple[Part, T]:
        """As `Part.picks`, by whichever of them goes first. `choices` may differ by part."""
        return self._talk.pick(parts, question, choices, own, optional=False)

    def anyone_may(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> tuple[Part, T]:
        """As `Part.may`, by whichever of them goes first."""
        return self._talk.pick(parts, question, choices, own, optional=True)

    def pause(self, title: str, label: str, *, optional: bool = False) -> None:
        """Wait for one tap on each phone, so that a result is seen before the next dice."""
        go_on = Open(EVERYONE, "", True, Choice(label, True))
        self.transcript.answer(PAUSE, lambda: Stop(PAUSE, title, "", [go_on], optional=optional))

    def begins(self, title: str) -> None:
        """Say who is doing what. A second call starts a new result, in a long script."""
        if self.transcript.live:
            self.account = self.story.take_down(self.account, self.dice)
            self.story.afresh(title)

    def shows(
        self, outcome: str, headline: str = "", *, title: str = "", tone: Tone | None = None
    ) -> None:
        """The result so far. It stands if the script stops or ends here.

        tone: in place of the outcome's, for a seat that is on the other side of it.
        """
        if self.transcript.live:
            self.story.outcome, self.story.headline, self.story.tone = outcome, headline, tone
            self.story.title = title or self.story.title

    def tell(self, *steps: str) -> None:
        self._add(self.account.tell(*steps))

    def cite(self, *rulings: str | Mapping[str, object]) -> None:
        self._add(self.account.cite(*rulings))

    def report(self, **fields: Json) -> None:
        self._add(self.account.report(**fields))

    def offer(self, *offers: Offer) -> None:
        """Suggest other actions."""
        self._add(self.account.offer(*offers))

    def call_out(self, words: str) -> None:
        """Say something that no other phone's script is waiting for."""
        self._talk.call_out(words)

    def work(self, part: Part, work: Work[T]) -> T:
        """For the frame: run one side's work, and take down what it told."""
        self.account = self.story.take_down(self.account, self.dice)
        me = Own(self, part)
        value = work(me)
        public = part.key == EVERYONE or not part.side.sheet
        self.account = self.story.take_down(me.account, self.dice, part.key, public=public)
        if me.account.say:
            self.call_out(me.account.say)
            self.account = self.account._replace(say="")
        if me.notes or part.key in self.notes:
            self.notes[part.key] = as_json(me.notes)
        return value

    def result(self, stop: Stop | None) -> Result:
        """For the frame: all that has been shown, and where the script stopped."""
        say, stopped = self._talk.aloud, self.table.sitting.cue.stopped
        if stop and stop.heard and stopped and stopped["at"] == stop.at:
            # The next of several phones has yet to hear it.
            say = say or stopped["say"]
        account = self.story.take_down(self.account, self.dice)._replace(say=say)
        result = self.story.result(account, say or (stop.title if stop else ""))
        lead = next((each.id for each in self.parts.values() if each.here and each.id), "")
        return result._replace(grid=self.grid, progress=Progress(self, stop, lead))

    def _add(self, account: Account) -> None:
        if self.transcript.live:
            self.account = account


class Progress(NamedTuple):
    """How far a script got. `lead` is the id of its first side on this phone."""

    play: Play
    stop: Stop | None
    lead: str


class script:
    """Make a script into a rule for an `Action`."""

    def __init__(self, tell: Callable[[Play, Values], object]) -> None:
        self.script = tell

    def __call__(self, inputs: Values, dice: Dice, table: Table) -> Result:
        play = Play(inputs, dice, table)
        try:
            self.script(play, inputs)
        except Stopped as stopped:
            return play.result(stopped.args[0])
        return play.result(None)
