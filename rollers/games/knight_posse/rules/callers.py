"""Who may Call Bullshit on what has just been done, and what a winning call takes back."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from rollers.fields import Field, Option
from rollers.games.knight_posse.rules import calls, feats
from rollers.games.knight_posse.rules.calls import CALLED, CALLER, CRIT, REZ, Call
from rollers.games.knight_posse.rules.costs import dice_left
from rollers.games.knight_posse.rules.edges import toggles
from rollers.games.knight_posse.rules.harm import offer_what_follows_a_death
from rollers.games.knight_posse.rules.parts import STORYTELLER, body, sheets_side, storyteller, whom
from rollers.games.knight_posse.rules.roll_off import Bonuses
from rollers.games.knight_posse.rules.voices import anybody_elsewhere, is_voice, storyteller_here
from rollers.games.knight_posse.sheet import (
    CALLED_REZ,
    HEALTH,
    KNIGHT_KIND,
    MOST_PLAYERS,
    is_knight,
)
from rollers.model import Offer
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Part, Play
from rollers.sheets import TABLE, VOICE, Table
from rollers.sides import OTHER_HAND, Side

ACTION = "bullshit"
A_VOICE = Side(VOICE, CALLER.stand_in, None, OTHER_HAND)

_CALLERS, _CALLEDS = (calls.EDGES, calls.BONUS), (calls.CALLED_EDGES, calls.CALLED_BONUS)
CALL = Question(
    "call",
    "Does anybody call Bullshit?",
    Several(Bonuses, calls.EDGES, calls.CALLED_EDGES, calls.BONUS, calls.CALLED_BONUS),
    words=lambda _: "Bullshit!",
)


def overruled(play: Play, on: str, doer: Part, subject: Part) -> bool:
    """Whether a call on what `doer` did to `subject` wins. With no call, the script ends here."""
    callers = _callers(play, on, doer, subject)
    noted = subject.knows(lambda me: me.notes) if subject.here else {}
    doer_lives = not body(doer.side) or play.table.sheet(doer.id).get(HEALTH)
    still_open = doer_lives and feats.can_be_amended(subject.id, noted, play.table)
    able = [
        each for each in callers if still_open and _can_call(each.side, on, subject.id, play.table)
    ]
    caller, bonuses = play.anyone_may(able, CALL, lambda each: _choices(play, each, able, on, doer))
    wins = calls.call_bullshit(play, Call(on, caller, doer, bonuses))
    if not wins:
        subject.does(offer_what_follows_a_death)
    return wins


def take_it_back(me: Own) -> None:
    if not feats.can_be_amended(me.side.id, me.notes, me.table):
        me.shows(f"The call wins too late: correct {whom(me.name)} by hand")
        return
    if me.notes.get("instead"):
        feats.amend(me)
        fate = f"has {me.get(HEALTH)} Health" if me.get(HEALTH) else "stays dead"
        me.shows(f"Overruled: {whom(me.name)} {fate}")
        offer_what_follows_a_death(me)


def offer_a_call_on_the_deed(me: Own) -> None:
    """Such a call changes no sheet, so it is a roll of its own."""
    table, asks = me.table, (CALLER, calls.EDGES, calls.CALLED_EDGES)
    if anybody_elsewhere(table):
        sets: dict[Field[Any], Any] = {CALLER: VOICE, CALLED: me.side.id}
        me.offer(Offer("They call Bullshit", sets, action=ACTION, price="1 die"))
        me.offer(Offer("They call: add my bonuses", sets, _CALLEDS, ACTION))
        return
    others = (
        each
        for each in (storyteller(table), *_knights(table))
        if each.id != me.side.id or not each.id
    )
    caller = next((each for each in others if _can_call(each, calls.DEED, "", table)), None)
    if caller:
        sets = {CALLER: caller.id, CALLED: me.side.id}
        if table.sitting.screen and storyteller_here(table):
            me.offer(Offer(f"{caller.name} calls Bullshit", sets, action=ACTION, price="1 die"))
        me.offer(Offer("Call Bullshit, with bonuses", sets, asks, ACTION))


def _knights(table: Table) -> list[Side]:
    return [sheets_side(each, table) for each in islice(table.each(KNIGHT_KIND), MOST_PLAYERS)]


def _callers(play: Play, on: str, doer: Part, subject: Part) -> list[Part]:
    """The likeliest first. One voice stands for everybody on other phones."""
    victim = [subject] * (on == CRIT and subject.here and subject.side.hand != TABLE)
    gm = [play.gm(STORYTELLER)] if play.gm_here and doer.side.hand != TABLE else []  # KP-24
    knights = map(play.part, _knights(play.table))
    apart, voiced = not (doer.here and subject.here), is_voice(doer.side) or is_voice(subject.side)
    # A voice that is here has a stand-in, so somebody is playing alone.
    heard = play.every_phone.knows(lambda me: apart or (not voiced and anybody_elsewhere(me.table)))
    voice = [play.part(A_VOICE)] if heard else []
    return [each for each in dict.fromkeys((*victim, *gm, *knights, *voice)) if each is not doer]


def _can_call(side: Side, on: str, subject: str, table: Table) -> bool:
    if side.sheet is None:
        return True
    sheet, took_the_crit = table.sheet(side.sheet.id), on == CRIT and side.id == subject  # KP-16
    if is_knight(sheet) and not sheet.get(HEALTH) and not took_the_crit:
        return False
    return dice_left(side, table) != 0 and not (on == REZ and sheet.get(CALLED_REZ))  # KP-12


def _choices(play: Play, caller: Part, able: Sequence[Part], on: str, doer: Part) -> list[Choice]:
    """Of those who are here, only the seat in view is listed, or else the likeliest."""
    options: dict[Field[Any], Sequence[Option]] = {}
    asks: list[Field[Any]] = []
    for part, fields in ((caller, _CALLERS), (doer, _CALLEDS)):
        if part.here:
            options[fields[0]] = toggles(calls.contender(part.side, play.table).edges)
            asks += fields
    plain, ticked = Choice("", Bonuses()), Choice("", Bonuses(), asks=asks, options=options)
    if not caller.here:
        labels = (
            ["They call Bullshit", "They call: add my bonuses"] if asks else ["Somebody else calls"]
        )
        pairs = zip((plain, ticked), labels, strict=False)
        return [each._replace(label=label, theirs=label) for each, label in pairs]

    # The call's own roller takes this offer too, if both sides are here.
    starts = ((ACTION, {calls.ON: on, CALLED: key}) for key in dict.fromkeys(("", doer.id)))
    unlisted = [ticked._replace(same_as=each) for each in starts] if doer.here else [ticked]
    seated = [
        each for each in able if each.here and each.side.hand == play.table.sitting.screen != ""
    ]
    if caller is not [*seated, *able][0]:
        return unlisted
    label = "Call Bullshit" if seated else f"{caller.name} calls Bullshit"
    listed = plain._replace(label=label, price="1 die"), ticked._replace(label="Call, with bonuses")
    return [*listed, *unlisted]
