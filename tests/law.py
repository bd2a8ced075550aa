"""The law of scripts: one device and a phone each end with the same sheets.

A script is played to its end on one device. Each phone then plays it alone, hearing what the
others said there, and must say the same itself. All are restarted between commands, and change
seats and undo at random.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollers import engine
from rollers.fields import ROW_ID, Rows, Values, Who
from rollers.frame import stopped
from rollers.frame.moments import Moment
from rollers.sheets import TABLE, VOICE
from rollers.sides import actor_of
from rollers.words import InputError
from tests.games.test_random_play import Evening
from tests.play import Play

MOST_ANSWERS = 150
# Any die of the games divides this, so a hand's luck is the same on whichever phone it throws.
PARTS, DRAWS = 120, 400


class Situation(NamedTuple):
    """A table, and the action that starts there.

    records: every sheet, with "table" for the shared one. Names must differ.
    owners: the ids on each phone, its seat first. "table" stands for the GM's seat.
    inputs: as on one device. Each phone gets the others' ids as voices, and none of their secrets.
    everyones: in a game with a GM, the shared fields that every phone keeps.
    on_phone: changes to the inputs of the phone with these ids, if a voice for an id will not do.
    unsaid: parts of answers that only one side's work reads, so that only its phone asks for them.
    """

    action: str
    inputs: Mapping
    records: Mapping
    owners: Sequence[Sequence[str]]
    everyones: Sequence[str] = ()
    on_phone: Callable[[Sequence[str]], Mapping] = lambda ids: {}
    unsaid: Sequence[str] = ()


class Device(Play):
    def __init__(self, game, situation, ids, seed):
        super().__init__(game)
        self.random, self.ids = random.Random(f"{seed} {ids}"), ids
        away = {k: v for k, v in situation.records.items() if k not in (*ids, TABLE)}
        self.voices = {key: VOICE + record["values"]["name"] for key, record in away.items()}
        self.records = self.local({k: v for k, v in situation.records.items() if k not in away})
        seated = {each.kind for each in game.seats}
        company = [each["values"]["name"] for each in away.values() if each["kind"] in seated]
        self.edit(TABLE, company=company)
        self.seats = [key for key in ids if self.table.sheet(key).kind in seated]
        self.sit(*self.seats)
        self.play["held"] = [
            {"sides": PARTS, "face": luck.randint(1, PARTS), "hand": hand}
            for hand in ids
            for luck in [random.Random(f"{seed} {hand}")]
            for _ in range(DRAWS)
        ]
        self.entries, self.unsaid = [], situation.unsaid

    @property
    def screen_seat(self):
        return self.play["seat"][0]

    def local(self, value):
        """With the ids of sheets on other phones as voices."""
        return _renamed(value, self.voices)

    def start(self, action, inputs):
        given = self.local(inputs)
        actor = actor_of(action.fields)
        if actor and given.get(actor.name, "").startswith(VOICE):
            secret = {each.name for each in action.fields if each.secret and not _casts(each)}
            given = {k: v for k, v in given.items() if k not in secret}
        needed = Values().written(each for each in action.fields if each.required)
        table = Moment(self.game, self.records, self.play, self.screen_seat).table()
        read, _ = engine.read_inputs(action, needed | given, table, forgiving=True)
        self.send({"do": "start", "action": action.id, "inputs": read.written(action.fields)})

    def send(self, command, faces=()):
        super().send(dict(command), faces)
        if self.random.random() < 0.15:
            self.undo()
            super().send(dict(command), faces)
        self.entries = self.last.result.progress.play.transcript.entries

    def waiting(self):
        """The step of the stopped script, and its question."""
        if self.random.random() < 0.3:
            self.sit(*self.random.sample(self.seats, len(self.seats)))
        for step in (each for each in self.play["owed"] if "stopped" in each):
            stop = stopped.waiting_at(self.game, step["stopped"], self.table)
            assert stop, f"“{step['title']}” cannot go on"
            return step, stop
        return None, None

    def offers_of(self, step, by):
        """On the seat of whoever answers, as a tap on "Pass to" would show them."""
        if by in self.seats:
            self.sit(by, *(each for each in self.seats if each != by))
        listed = stopped.listed(self.game, step, self.table)
        return [each for each in listed["offers"] if each["by"] == by and "standsIn" not in each]

    def give(self, step, by, value):
        def fits(offer):
            free = (*offer["asks"], *self.unsaid)
            return all(k in free or v == value[k] for k, v in offer["sets"].items())

        fitting = filter(fits, self.offers_of(step, by))
        offer = max(fitting, key=lambda each: len({*each["asks"]} & {*self.unsaid}), default=None)
        assert offer, f"{self.ids} cannot enter {value} for {by} at “{step['title']}”"
        asked = {name: value[name] for name in offer["asks"]}
        self.choose_offer(offer, {"step": step["id"]}, inputs=asked)

    def said(self):
        """What was said or picked, by place and speaker. A passage's end has no speaker."""
        back = {voice: key for key, voice in self.voices.items()}
        return {
            (entry["at"], back.get(entry["by"], entry["by"])): _renamed(entry["value"], back)
            for entry in self.entries
            if entry["at"]
        }


class Whole(Device):
    """The one device, where every choice is made at random."""

    some, fill_in, value, answer = Evening.some, Evening.fill_in, Evening.value, Evening.answer
    form_of, choose = Evening.form_of, Evening.choose

    def play_out(self):
        for _ in range(MOST_ANSWERS):
            step, stop = self.waiting()
            if not stop or (stop.optional and self.random.random() < 0.2):
                return
            assert all(each.here for each in stop.choices) or stop.optional, stop.title
            sides = [each.by for each in stop.choices if each.here]
            if not sides:
                return
            offers = self.offers_of(step, self.random.choice(sides))
            # Everybody is at this device, so no choice that names another phone is taken.
            offers = [e for e in offers if VOICE not in {str(v)[:1] for v in e["sets"].values()}]
            if not offers:
                return
            self.choose(self.random.choice(offers), {"step": step["id"]})
        raise AssertionError("The script does not end.")


def assert_law(game, situation, seed):
    """Returns the ids of the questions that crossed between phones, or None if it was refused."""
    action = engine.find_action(game, situation.action)
    whole = Whole(game, situation, [key for ids in situation.owners for key in ids], seed)
    try:
        whole.start(action, situation.inputs)
    except InputError:
        return None
    whole.play_out()
    said, crossed = whole.said(), set()
    for ids in situation.owners:
        phone = Device(game, situation, list(ids), seed)
        phone.start(action, {**situation.inputs, **situation.on_phone(ids)})
        crossed |= _follow(phone, said, _pauses(whole))
        where = f"{action.id}, seed {seed}, on the phone of {ids}"
        for key in (each for each in ids if each != TABLE):
            assert phone.values(key) == phone.local(whole.values(key)), where
        ours, theirs = phone.values(TABLE), phone.local(whole.values(TABLE))
        has_gm = any(seat.kind == TABLE for seat in game.seats)
        kept = situation.everyones if has_gm and TABLE not in ids else ours.keys() - {"company"}
        assert {k: ours[k] for k in kept} == {k: theirs[k] for k in kept}, where
        own = {place: v for place, v in phone.said().items() if place[1] in ids}
        for place, value in own.items():
            assert place in said, where
            assert (
                value | {k: said[place][k] for k in situation.unsaid if k in value} == said[place]
            ), where
    return crossed


def _pauses(device):
    return sum(entry["ask"] == "pause" for entry in device.entries)


def _follow(phone, said, pauses):
    crossed, back = set(), {voice: key for key, voice in phone.voices.items()}
    for _ in range(2 * MOST_ANSWERS):
        step, stop = phone.waiting()
        if not stop or (not stop.at and stop.optional and _pauses(phone) >= pauses):
            return crossed
        if not stop.at:
            phone.give(step, stop.choices[0].by, {"on": True})
            continue
        known = [
            (each.by, said[place])
            for each in stop.choices
            for place in ((stop.at, back.get(each.by, each.by)), (stop.at, ""))
            if place in said
        ]
        # A voice with no name stands for whoever spoke on another phone.
        known = known or [
            (each.by, value)
            for each in stop.choices
            if each.by.startswith(VOICE) and each.by not in back
            for (at, by), value in said.items()
            if at == stop.at and by not in phone.ids
        ]
        if not known:
            # The one device stopped here too, or inside this passage.
            assert all(at != stop.at for at, _ in said), f"{phone.ids} cannot hear “{stop.title}”"
            return crossed
        by, value = known[0]
        if stop.pooled:
            keys, combine = stop.pooled
            answers = [stop.question.read(said[stop.at, back.get(key, key)]) for key in keys]
            value = stop.question.write(combine(answers))
        if by not in phone.ids:
            crossed.add(stop.question.id)
        phone.give(step, by, phone.local(value))
    raise AssertionError("The script does not end.")


def _casts(field):
    return isinstance(field, Rows) and any(isinstance(each, Who) for each in field.columns)


def _renamed(value, names):
    if isinstance(value, dict):
        return {k: v if k == ROW_ID.name else _renamed(v, names) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed(each, names) for each in value]
    return names.get(value, value) if isinstance(value, str) else value
