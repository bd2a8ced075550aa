"""A script that has stopped: the step that stores it, its choices now, and going on with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Values, Who, read_values
from rollers.frame.moments import Moment
from rollers.frame.transcript import EVERYONE, Open, Stop, seal
from rollers.model import WAITING, Action, Adaptation, Game, Result
from rollers.questions import Asked, Cue, Reply
from rollers.sheets import TABLE, VOICE, Table
from rollers.sides import actor_of
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages
    from rollers.scripts.play import Progress

OUTGROWN: tuple[type[Exception], ...] = (TypeError, LookupError, ValueError, AttributeError)
"""What a replay may raise once its game has changed. Tests and an author's build catch none."""


def step_for(rolled: engine.Roll, table: Table, stamp: str) -> list[messages.Step]:
    """The step that holds a script's place, if it has stopped. `table` is the one it ran on."""
    result, sitting = rolled.result, table.sitting
    progress: Progress | None = result.progress
    if progress is None or progress.stop is None:
        return []
    play, stop, lead = progress
    assert stop
    seat = sitting.cue.stopped["seat"] if sitting.cue.stopped else sitting.screen
    stopped: messages.Stopped = {
        "action": rolled.action.id,
        "inputs": rolled.inputs.written(rolled.action.fields),
        "readings": [*table.readings],
        "seat": seat,
        "gm": play.gm_here,
        "transcript": play.transcript.entries,
        "notes": play.notes,
        "story": play.story.stored(result),
        "at": stop.at,
        "say": result.say,
    }
    stopped["seal"] = seal(stopped)
    step: messages.Step = {"id": f"{stamp}.s", "roll": stamp, "title": stop.title, "offers": []}
    seat = play.heir or seat or lead
    return [{**step, "seat": seat, "optional": stop.optional, "stopped": stopped}]


def resumed(
    game: Game, stopped: messages.Stopped, table: Table, replies: Sequence[Reply] = ()
) -> tuple[Action, Values, Table]:
    """What to run it with: today's sheets, and the inputs and readings that it began with."""
    action, sitting = engine.find_action(game, stopped["action"]), table.sitting
    screen = stopped["seat"] and [*sitting.seat, stopped["seat"]][0]
    table = table.at(sitting._replace(screen=screen, cue=Cue(stopped, replies, game.secret)))
    return action, read_values(action.fields, stopped["inputs"]), table.reading(stopped["readings"])


def waiting_at(game: Game, stopped: messages.Stopped, table: Table) -> Stop | None:
    """Its question, with the choices that are legal now. None if it cannot go on."""
    if stopped.get("seal") != seal(stopped):
        return None
    try:
        action, inputs, table = resumed(game, stopped, table)
        result = action.rule(inputs, Dice(real=True), table)
    except InputError:
        return None
    except OUTGROWN:
        return None
    # What it has shown so far comes from storage, and the game may no longer have it.
    outcomes = [each.id for each in (*action.outcomes, *action.later_outcomes, WAITING)]
    known = result.outcome in outcomes and {*result.rulings} <= {each.id for each in game.rulings}
    progress: Progress | None = result.progress
    return progress.stop if progress and known else None


def listed(game: Game, step: messages.Step, table: Table) -> messages.Step:
    """The step as the page shows it."""
    stopped = step["stopped"]
    stop, story = waiting_at(game, stopped, table), stopped["story"]
    offers: list[messages.Offer] = []
    shown = [each for each in stop.choices if each.choice.label] if stop else []
    seats = [_seat_of(game, each, step, table) for each in shown]
    for each, seat in zip(shown, seats, strict=True):
        assert stop
        away = stopped["seat"] and seat == each.by and seat not in table.sitting.seat[:1]
        if not (stop.question.secret and each.here and away):
            offers.append(_offer(stop, each))
        elif not any(other.get("sit") == seat for other in offers):
            offers.append({**_blank(f"Pass to {each.name}", each.by), "sit": seat})
    if stop and stop.heard and stop.question.stand_in:
        offers.append({**_blank(stop.question.stand_in, stop.choices[0].by), "standsIn": True})
    news = stopped["say"] and f"You said: {stopped['say']}"
    return {
        "id": step["id"],
        "roll": step["roll"],
        "title": stop.title if stop else step["title"],
        "about": " · ".join(filter(None, (story["title"], news or story["headline"]))),
        "offers": offers,
        "optional": step.get("optional", False),
        "seats": [*dict.fromkeys(seats)],
    }


def reply(stop: Stop, offer: messages.Offer, asked: messages.Inputs) -> Reply:
    values = None if offer.get("standsIn") else offer["sets"] | asked
    return Reply(stop.question.id, values, offer["by"], "" if values is None else offer["label"])


def asked(moment: Moment, action: str) -> Asked | None:
    for _, stop in _stops(moment, action):
        return Asked(stop.title, [each.choice for each in stop.choices])
    return None


def in_place_of(
    moment: Moment, action: Action, given: messages.Inputs
) -> tuple[messages.Step, Reply] | None:
    """The answer that starting this action amounts to, if a script is waiting for just that."""
    for step, stop in _stops(moment):
        if found := _same_as(stop, action, moment.screen, given):
            return step, found
    return None


def _stops(moment: Moment, action: str = "") -> Iterator[tuple[messages.Step, Stop]]:
    # Offers that nobody wanted pile up, so the newest is the one that is meant.
    due = [step for step in moment.play["owed"] if not step.get("optional")]
    for step in due + [each for each in reversed(moment.play["owed"]) if each not in due]:
        wanted = "stopped" in step and action in ("", step["stopped"]["action"])
        if stop := wanted and waiting_at(moment.game, step["stopped"], moment.table()):
            yield step, stop


def _same_as(stop: Stop, action: Action, seat: str, given: messages.Inputs) -> Reply | None:
    """The answer that starting this action amounts to, if the script is waiting for just that."""
    actor = actor_of(action.fields)
    who = (given[actor.name] or TABLE) if actor else seat
    for by, _, here, choice in stop.choices:
        if here and choice.same_as and choice.same_as[0] == action.id:
            wanted = choice.same_as[1]
            # Nobody acts in harm to a named target, so it is the same from any seat.
            aimed = not actor and any(isinstance(field, Who) for field in wanted)
            # What a voice does to a side is that side's to answer.
            suffered = who.startswith(VOICE) and by in wanted.values()
            theirs = aimed or suffered or by in (EVERYONE, who)
            if theirs and all(given[field.name] == field.write(wanted[field]) for field in wanted):
                parts = (each.name for each in (*choice.asks, *choice.carries))
                asked = {name: given[name] for name in parts if name in given}
                return Reply(stop.question.id, stop.question.write(choice.value) | asked, by)
    return None


def form_for(stop: Stop | None, offer: messages.Offer) -> Action:
    """A stand-in action, whose form asks for the rest of an answer."""
    found = [each for each in stop.choices if _offer(stop, each) == offer] if stop else []
    if not stop or not found:
        raise InputError("That choice has gone.")
    options = Adaptation(options=found[0].choice.options)
    return Action(
        "",
        offer["label"],
        lambda *_: Result("", ""),
        stop.question.parts,
        (),
        "",
        adapt=lambda *_: options,
        throws=False,
    )


def _seat_of(game: Game, each: Open, step: messages.Step, table: Table) -> str:
    """A sheet with no seat of its own is the GM's. What is heard belongs to whoever began."""
    if each.here and (each.by == TABLE or table.holds(each.by)):
        kinds = [seat.kind for seat in game.seats]
        if not kinds or table.sheet(each.by).kind in kinds:
            return each.by
        if TABLE in kinds and TABLE in table.sitting.seat:
            return TABLE
    return step.get("seat", "")


def _blank(label: str, by: str) -> messages.Offer:
    return {
        "label": label,
        "group": "",
        "action": "",
        "button": "Confirm",
        "sets": {},
        "asks": [],
        "throws": False,
        "price": "",
        "by": by,
    }


def _offer(stop: Stop, each: Open) -> messages.Offer:
    choice = each.choice
    offer: messages.Offer = {
        **_blank(stop.label(each), each.by),
        "group": choice.group,
        "sets": stop.question.write(choice.value),
        "asks": [field.name for field in choice.asks],
        "price": choice.price if each.here else "",
        "heard": not each.here,
    }
    return {**offer, "main": True} if choice.main and (each.here or not choice.same_as) else offer
