"""A response, and all that follows from it: Momentum, the Roster and the die step lost."""

from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.freebooters.data import FORMS, TOP_MOMENTUM
from rollers.games.freebooters.rules.rolls import Fighter, band, halved, raised, shrunk, throw
from rollers.games.freebooters.sheet import (
    FORM_OPTIONS,
    LOST,
    LOST_FORM,
    MOMENTUM,
    ROSTER,
    form_die,
    shrinkable,
)
from rollers.model import Offer, Result
from rollers.sheets import Table

SHRINK = Pick("shrink", "Form to shrink", (Option("", "Undecided"), *FORM_OPTIONS), place="later")


class Challenge(NamedTuple):
    """What a responder is up against.

    others: somebody besides these two is still in the conflict.
    rewarded: this challenge has already raised its maker's Momentum (FB-15).
    """

    maker: Fighter
    number: int
    first_round: bool
    others: bool
    rewarded: bool = False

    @property
    def momentum(self) -> int:
        """The maker's Momentum as it bears on the bands. A d20 just gained does not (FB-8)."""
        return 0 if self.rewarded else self.maker.momentum


class _Upshot(NamedTuple):
    table: Table
    steps: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()

    def say(self, step: str, *rulings: str) -> "_Upshot":
        return self._replace(steps=(*self.steps, step), rulings=(*self.rulings, *rulings))

    def momentum(self, one: Fighter, sides: int) -> "_Upshot":
        if one.sheet is None:
            return self
        return self._replace(table=self.table.change(one.sheet, {MOMENTUM: sides}))


def respond(
    responder: Fighter, challenge: Challenge, shrink: str, dice: Dice, table: Table
) -> Result:
    """Roll a response. Its only offers are the Forms to shrink, while that choice is open."""
    rolled, maker = throw(responder, dice), challenge.maker
    outcome = band(rolled.total, challenge.number, responder.momentum, challenge.momentum)
    upshot = _Upshot(table).say(rolled.words(), *(["FB-6"] if responder.momentum else []))
    upshot = _compare(upshot, rolled.total, challenge.number, outcome)
    upshot = _move_momentum(upshot, responder, challenge, outcome)
    if band(rolled.total, challenge.number) == "loses" and challenge.first_round:
        upshot = _roster(upshot, responder, maker)
    if halved(rolled.total, challenge.number):
        upshot = _shrink(upshot, responder, shrink)
    elif shrink:
        raise SHRINK.error("only a response of half the challenge or less shrinks a Form.")
    headlines = {
        "out": f"{responder.name} is out",
        "loses": f"{responder.name} loses the round",
        "gains": f"{responder.name} gains Momentum",
        "wins": f"{responder.name} wins outright",
    }
    return Result(
        outcome,
        f"{responder.name} responds",
        f"{rolled.total} against {challenge.number}: {headlines[outcome]}",
        upshot.steps,
        {"total": rolled.total},
        rolled.marks(),
        upshot.offers,
        upshot.table,
        upshot.rulings,
    )


def _compare(upshot: _Upshot, total: int, number: int, outcome: str) -> _Upshot:
    plain = band(total, number)
    if total == number:
        upshot = upshot.say(f"{total} only matches the challenge, and a match loses.", "FB-3")
    else:
        words = {
            "out": f"is half of {number} or less",
            "loses": f"is under {number}, but more than half of it",
            "gains": f"beats {number} without doubling it",
            "wins": f"is double {number} or more",
        }
        upshot = upshot.say(f"{total} {words[plain]}.")
    if outcome != plain:
        upshot = upshot.say(f"The winner's d{TOP_MOMENTUM} Momentum makes it outright.", "FB-8")
    return upshot


def _move_momentum(
    upshot: _Upshot, responder: Fighter, challenge: Challenge, outcome: str
) -> _Upshot:
    held = outcome in ("out", "loses")
    winner, loser = (challenge.maker, responder) if held else (responder, challenge.maker)
    outright = outcome in ("out", "wins")
    if outcome == "wins":
        upshot = upshot.say(f"{loser.name} is out, and shrinks no die.", "FB-11")
    if outright:
        upshot = upshot.momentum(loser, 0)
        if not challenge.others:
            return upshot.momentum(winner, 0)
    elif loser.momentum and upshot.table.reads_other("FB-7"):
        upshot = upshot.momentum(loser, 0).say(f"{loser.name} loses all Momentum.", "FB-7")
    elif loser.momentum:
        upshot = upshot.say(f"{loser.name} keeps d{loser.momentum} Momentum.", "FB-7")
    if held and challenge.rewarded:
        return upshot.say(f"{winner.name} has had this challenge's Momentum already.", "FB-15")
    sides = raised(winner.momentum)
    rulings = ["FB-16"] if outright else []
    return upshot.momentum(winner, sides).say(f"{winner.name} has d{sides} Momentum.", *rulings)


def _roster(upshot: _Upshot, responder: Fighter, maker: Fighter) -> _Upshot:
    sizes = f"die sizes add up to {sum(responder.dice)} against {sum(maker.dice)}"
    if sum(responder.dice) >= sum(maker.dice):
        return upshot.say(f"No Roster: {sizes}.", "FB-5")
    if responder.sheet:
        upshot = upshot._replace(table=upshot.table.change(responder.sheet, {ROSTER: True}))
    return upshot.say(f"{responder.name} joins the Roster: {sizes}.", "FB-5")


def _shrink(upshot: _Upshot, loser: Fighter, chosen: str) -> _Upshot:
    sheet = loser.sheet
    if sheet is None:
        which = FORMS[chosen].name if chosen else "one Form of their choice"
        return upshot.say(f"{loser.name} shrinks {which} by a die size.", "FB-10")
    choices = {
        form: f"{FORMS[form].short} d{form_die(sheet, form)} → d{shrunk(form_die(sheet, form))}"
        for form in shrinkable(sheet)
    }
    if chosen in choices:
        lost = (*sheet.get(LOST), Values({LOST_FORM: chosen}))
        upshot = upshot._replace(table=upshot.table.change(sheet, {LOST: lost}))
        return upshot.say(f"{loser.name} shrinks {choices[chosen]}.", "FB-10")
    if chosen:
        raise SHRINK.error(f"{FORMS[chosen].name} cannot shrink any further.")
    if not choices:
        return upshot.say(f"{loser.name} has no Form left that can shrink.", "FB-10")
    group = f"{loser.name} shrinks one Form"
    offers = (Offer(label, {SHRINK: form}, group=group) for form, label in choices.items())
    return upshot._replace(offers=tuple(offers), rulings=(*upshot.rulings, "FB-10"))
