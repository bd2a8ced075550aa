"""Rules that can stop and ask, so that each is written once for one phone or for five.

    @script
    def wrestle(play: Play, inputs: Values) -> None:
        sides = play.cast(WHO), play.cast(RIVAL)
        ours, theirs = play.each_says(sides, TOTAL, lambda me: me.throw(6) + me.get(MIGHT))
        sides[ours > theirs].does(lose_heart)

Each phone runs the same script, and each new answer runs it again from the top. So a script
branches only on what was said or picked. Only work sees a sheet or throws a die, and it runs once.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Field, Json, Text, Values
from rollers.frame.story import Story
from rollers.frame.transcript import EVERYONE, PAUSE, Open, Stop, Stopped, Transcript, as_json, lost
from rollers.model import Grid, Mark, Offer, Result, Tone
from rollers.questions import Choice, Question
from rollers.sheets import TABLE, VOICE, Sheet, Table
from rollers.sides import Role, Side, side
from rollers.words import InputError, listed

T = TypeVar("T")

_SOMEBODY = Text("somebody", "Who")


class Own:
    """What work is given: one side's own sheet and dice, on the phone that keeps them.

    part, name, side, dice: whose work it is, and the dice. A guest or a stand-in has no sheet.
    inputs: those of the script.
    account: for a helper that takes an `Account`, and gives one back.
    notes: JSON that this side keeps to itself until the script ends.
    """

    def __init__(self, play: Play, part: Part) -> None:
        """For the frame."""
        self._play, self.part, self.inputs = play, part, play.inputs
        self.account, self.dice, self.name = play.account, play.dice, part.name
        own = part.side.sheet
        self.side = part.side._replace(sheet=own and self.table.sheet(own.id))
        self.notes: dict[str, Json] = {**play.notes.get(part.key, {})}

    @property
    def table(self) -> Table:
        return self.account.table

    @property
    def sheet(self) -> Sheet | None:
        return self.side.sheet and self.table.sheet(self.side.sheet.id)

    def get(self, field: Field[T]) -> T:
        return self.account.get(self.side, field)

    def change(self, values: Mapping[Field[Any], Any]) -> None:
        self.account = self.account.change(self.side, values)

    def throw(self, sides: int, label: str | None = None) -> int:
        return self.side.throw(self.dice, sides, label)

    def pool(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return self.side.pool(self.dice, count, sides, label)

    def mark(self, *marks: Mark) -> None:
        """Tell the story of the dice just thrown or, with none, of all this side's so far."""
        self.account = self.account.mark(*marks)

    def tell(self, *steps: str) -> None:
        """Add to the working. In a game with secrets, only this side's seat sees it."""
        self.account = self.account.tell(*steps)

    def cite(self, *rulings: str | Mapping[str, object]) -> None:
        self.account = self.account.cite(*rulings)

    def report(self, **fields: Json) -> None:
        self.account = self.account.report(**fields)

    def offer(self, *offers: Offer) -> None:
        """Suggest other actions."""
        self.account = self.account.offer(*offers)

    def call_out(self, words: str) -> None:
        self.account = self.account.call_out(words)

    def shows(self, headline: str, *, secret: bool = False) -> None:
        """Give news that only this phone has, such as a death."""
        story = self._play.story
        if not secret:
            story.headline = headline
        elif story.may_see(self.part.key):
            story.secret_headline = headline


Work = Callable[[Own], T]
OwnChoices = Callable[[Own], Sequence[Choice]]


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
        self._parts: dict[str, Part] = {}
        self._listening: Sequence[Part] | None = None
        self._at = [0]
        self._said: list[tuple[str, str]] = []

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
        return self._parts.setdefault(key, Part(self, key, who, here))

    def named(self, key: str) -> Part:
        """The part whose `key` an answer holds."""
        if key not in self._parts:
            raise InputError("Somebody in this rule has left the table.")
        return self._parts[key]

    def gm(self, name: str) -> Part:
        """Whoever owns the table's own sheet: here, unless this is a phone without that seat."""
        here = self.gm_here
        who = Side("", name, self.table.shared, TABLE) if here else Side(VOICE, name, None, TABLE)
        return self._parts.setdefault(TABLE, Part(self, TABLE, who, here))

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
        at = self._next_place()
        said: dict[str, T] = {}
        while waiting := [each for each in parts if each.key not in said]:
            part = next((each for each in waiting if each.here), waiting[0])
            if part.here:
                said[part.key] = self._speak(part, question, work, at)
            elif heard := self._hear([part], question, at):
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
        at = self._next_place()
        said = [self._speak(each, question, work, at) for each in parts if each.here]
        if away := [each for each in parts if not each.here]:
            heard = self._hear(away, question, at, combine)
            said += heard or [self._speak(each, question, work, at) for each in away]
        return combine(said)

    def between(self, parts: Sequence[Part], question: Question[T], passage: Callable[[], T]) -> T:
        """A passage that only these sides' phones follow. Any other just hears how it ends."""
        at = self._next_place()
        if not any(each.here for each in parts) and (heard := self._hear(parts, question, at)):
            return heard[0]
        value = self._among(parts, passage)
        self.transcript.once(question.id, "", at, lambda: question.write(value))
        self._say("", question.words(value), parts)
        return value

    def aside(self, parts: Sequence[Part], passage: Callable[[], object]) -> None:
        """As `between`, where no other phone needs to hear even how it ends."""
        self._next_place()
        if any(each.here for each in parts):
            self._among(parts, passage)

    def anyone_picks(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> tuple[Part, T]:
        """As `Part.picks`, by whichever of them goes first. `choices` may differ by part."""
        return self._pick(parts, question, choices, own, optional=False)

    def anyone_may(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None = None,
        *,
        own: OwnChoices | None = None,
    ) -> tuple[Part, T]:
        """As `Part.may`, by whichever of them goes first."""
        return self._pick(parts, question, choices, own, optional=True)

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
        if self.transcript.live:
            self._said.append(("", words))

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
        named = len({name for name, _ in self._said if name}) > 1
        say = " ".join(
            f"{name}: {words}" if named and name else words
            for name, words in _as_sentences(self._said)
        )
        stopped = self.table.sitting.cue.stopped
        if stop and stop.heard and stopped and stopped["at"] == stop.at:
            # The next of several phones has yet to hear it.
            say = say or stopped["say"]
        account = self.story.take_down(self.account, self.dice)._replace(say=say)
        result = self.story.result(account, say or (stop.title if stop else ""))
        lead = next((each.id for each in self._parts.values() if each.here and each.id), "")
        return result._replace(grid=self.grid, progress=Progress(self, stop, lead))

    def _add(self, account: Account) -> None:
        if self.transcript.live:
            self.account = account

    def _among(self, parts: Sequence[Part], passage: Callable[[], T]) -> T:
        outer, self._listening = self._listening, parts
        self._at.append(0)
        value = passage()
        self._at.pop()
        self._listening = outer
        return value

    def _next_place(self) -> str:
        self._at[-1] += 1
        return ".".join(map(str, self._at))

    def _say(self, name: str, words: str, knowing: Sequence[Part] = ()) -> None:
        """Aloud, if another phone is listening."""
        listening = self._parts.values() if self._listening is None else self._listening
        heard = any(not each.here and each not in knowing for each in listening)
        if heard and words and self.transcript.live:
            self._said.append((name, words))

    def _speak(self, part: Part, question: Question[T], work: Work[T], at: str) -> T:
        def work_out() -> Json:
            reply = self.transcript.reply_to(question) if self.catching_up else None
            value = question.read(reply.values or {}) if reply else self.work(part, work)
            self._say(part.name, question.words(value))
            return question.write(value)

        return question.read(self.transcript.once(question.id, part.key, at, work_out))

    def _hear(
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

        value = self.transcript.answer(question, stop)["value"]
        for each in parts if value is None else ():
            each.here = True
        return [] if value is None else [question.read(value)]

    def _pick(
        self,
        parts: Sequence[Part],
        question: Question[T],
        choices: Choices | None,
        own: OwnChoices | None,
        *,
        optional: bool,
    ) -> tuple[Part, T]:
        at, public = self._next_place(), question.choices if choices is None else choices
        listed_here: list[Choice] = []

        def stop() -> Stop:
            open_to: list[Open] = []
            for part in parts:
                mine = public(part) if callable(public) else public
                mine = own(Own(self, part)) if own and part.here else mine
                mine = mine if part.here else _heard_as(mine, question)
                open_to += [Open(part.key, part.name, part.here, each) for each in mine]
            listed_here[:] = [each.choice for each in open_to]
            names = listed(dict.fromkeys(each.name for each in open_to), "or")
            here = any(each.here for each in open_to)
            title = _title(question.ask if here else question.listen, names)
            # Another phone that has only one choice takes it unasked, as this one would.
            heard, apart = not here and len(open_to) > 1, question.secret and self.seated
            return Stop(question, title, at, open_to, heard, optional, apart=apart)

        entry = self.transcript.answer(question, stop)
        if entry["value"] is None:
            self.named(entry["by"]).here = True
            self._at[-1] -= 1
            return self._pick(parts, question, choices, own, optional=optional)
        part = next((each for each in parts if each.key == entry["by"]), None)
        part, value = part or self.named(entry["by"]), question.read(entry["value"])
        if part.here and listed_here:
            self._say(part.name, question.words(value, listed_here))
        return part, value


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
        except (TypeError, LookupError, ValueError, AttributeError) as error:
            # These lines ran well once, so it is the stored answers that no longer fit them.
            if play.transcript.live or isinstance(error, InputError):
                raise
            raise lost() from error
        return play.result(None)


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
