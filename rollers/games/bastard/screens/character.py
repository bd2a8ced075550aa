"""A character's seat: the DM's call in the order that it is said, then the dice to risk."""

from typing import Any

from rollers.chances import chance_of
from rollers.fields import Field, Json, Option, Pick
from rollers.games.bastard.actions.tallies import WHAT
from rollers.games.bastard.data import LARGEST_POOL
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.helpers import RISK
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    NEEDED,
    POOL,
    SPECIALISED,
    SPECIALITY,
    STATIC,
    WHO,
)
from rollers.games.bastard.rules.opposing import RIVAL
from rollers.games.bastard.rules.player import Risk
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.screens import common
from rollers.games.bastard.sheet import (
    ABILITIES,
    LEVEL,
    LUCK,
    TASK,
    TASK_DICE,
    best_score,
    free_dice,
    specialities,
    static_dice,
)
from rollers.pieces import Menu, Piece, Row, Screen, Seat, Select, Start
from rollers.words import listed

Sets = dict[Field[Any], Any]

_CHALLENGE, _HELP, _OPPOSE = "", "help", "oppose"
_PURPOSE = Pick(
    "purpose",
    "Rolled for",
    [Option(_CHALLENGE, "Challenge"), Option(_HELP, "Help"), Option(_OPPOSE, "Oppose a player")],
)
_ADVICE = {
    _HELP: "Roll the score that they rolled. A 1 costs you the die, and a 6 is Luck for them.",
    _OPPOSE: "You roll first. Your successes are the number that the other player needs.",
}


def character_screen(seat: Seat) -> Screen:
    called = _call_in_wait(seat)
    if not seat.chose(common.BY_HAND):
        seat = seat._replace(selected={**seat.selected, **called})
    sheet, purpose = seat.sheet, seat.chose(_PURPOSE)
    scores = [_score_tile(seat, key) for key in ABILITIES]
    own = _circumstances(seat) | {POOL: _risk(seat).dice}
    contest = [Piece("chip", "Contest", Start("Contest", "contest", own))] * (not called)
    helping, opposing = (_purpose_chip(key, purpose) for key in (_HELP, _OPPOSE))
    rows = [
        Row(scores, columns=len(scores)),
        Row([Piece("line", _ADVICE[purpose])], columns=1) if purpose else common.needed_row(seat),
        *[common.cap_row(seat)] * (purpose != _HELP),
        Row(_dice(seat)),
        Row([*_speciality_chips(seat), *([] if purpose else _static_chips(seat))]),
        Row([*contest, helping, opposing]),
    ]
    areas = listed(area.label for area in specialities(sheet))
    line = f"Level {sheet.get(LEVEL)}" + (f" · Specialised in {areas}" if areas else "")
    other_score = [Piece("chip", each.label, each.tap) for each in scores if not each.on]
    likeliest = [*other_score, common.other_numbers(seat)[0], *contest, helping]
    wins = () if purpose else ["success"]
    go = _roll(seat, _risk(seat))
    return Screen(line, _meters(seat), rows, go, wins, _more(seat), likeliest)


def _call_in_wait(seat: Seat) -> dict[str, Json]:
    """The terms of a call that was made on this device, which the screen then starts from."""
    asked = filter(None, map(seat.asked, ("dm", "rival", "challenge")))
    for terms in (e.same_as[1] for stop in asked for e in stop.choices if e.same_as):
        if terms.get(WHO) == seat.sheet.id:
            return {field.name: value for field, value in terms.items()} | {POOL.name: terms[CAP]}
    return {}


def _meters(seat: Seat) -> list[Piece]:
    sheet, me, scores = seat.sheet, seat.sheet.id, ABILITIES.values()
    luck = [Start("+1 for a helper's 6", "regain", {WHO: me, WHAT: LUCK.name}), common.RECKONING]
    back = [
        Start(f"Get a {ability.name} die back", "regain", {WHO: me, WHAT: key})
        for key, ability in ABILITIES.items()
    ]
    aside = Start(
        "Set static dice aside",
        "set-aside",
        {WHO: me, ABILITY: _score(seat)},
        [TASK, ABILITY, TASK_DICE],
    )
    counts = {
        "Luck": (sheet.get(LUCK), luck),
        "Lost dice": (sum(sheet.get(each.lost) for each in scores), back),
        "Static": (
            sum(static_dice(sheet, each) for each in scores),
            [aside, *common.static_rules(seat)],
        ),
    }
    return [
        Piece("meter", label, Menu(sheet.id, rules), str(count))
        for label, (count, rules) in counts.items()
    ]


def _score(seat: Seat) -> str:
    return seat.chose(ABILITY) if ABILITY.name in seat.selected else best_score(seat.sheet)


def _allowed(seat: Seat) -> int:
    cap = LARGEST_POOL if seat.chose(_PURPOSE) == _HELP else seat.chose(common.KEPT_CAP)  # BA-16
    return min(free_dice(seat.sheet, ABILITIES[_score(seat)]), cap)


def _risk(seat: Seat) -> Risk:
    """A choice of dice outlasts its roll, so dice may have been lost or won back since."""
    areas = specialities(seat.sheet)
    specialised = bool(_ticked_areas(seat)) if areas else seat.chose(SPECIALISED)
    dice = min(seat.chose(POOL) or 1, _allowed(seat))
    return Risk(_score(seat), dice, specialised)


def _score_tile(seat: Seat, score: str) -> Piece:
    sheet, ability = seat.sheet, ABILITIES[score]
    out = {"static": static_dice(sheet, ability), "lost": sheet.get(ability.lost)}
    counts = (f"{count} {state}" for state, count in out.items() if count)
    note = ", ".join((f"{free_dice(sheet, ability)} ready", *counts))
    choose = common.term(seat, {ABILITY: score, POOL: seat.chose(common.KEPT_CAP)})
    return Piece("tile", ability.name, choose, note=note, on=score == _score(seat))


def _dice(seat: Seat) -> list[Piece]:
    """Each number of dice that can be risked, with its chance in this challenge."""
    risk, needed = _risk(seat), seat.chose(NEEDED) - common.static_ticked(seat)

    def chance(count: int) -> str:
        thrown = odds.successes(count, risk.specialised, readings_of(seat.table))
        return chance_of(odds.against(thrown, {needed: 1}), "success")

    return [
        Piece(
            "chip",
            f"Risk {count}",
            common.term(seat, {POOL: count}),
            note="" if seat.chose(_PURPOSE) else chance(count),
            on=count == risk.dice,
        )
        for count in range(1, _allowed(seat) + 1)
    ]


def _ticked_areas(seat: Seat) -> tuple[str, ...]:
    return tuple(key for key, _ in specialities(seat.sheet) if key in seat.chose(SPECIALITY))


def _speciality_chips(seat: Seat) -> list[Piece]:
    ticked = _ticked_areas(seat)
    chips = [
        Piece("chip", area, seat.toggled(SPECIALITY, key), note="3s succeed", on=key in ticked)
        for key, area in specialities(seat.sheet)
    ]
    return chips or [common.switch(seat, SPECIALISED, "Specialised")]


def _static_chips(seat: Seat) -> list[Piece]:
    lent = seat.chose(STATIC)
    more = common.counter(STATIC, lent, STATIC.high, "+ Lent die", f"Lent −{lent}")
    return [*common.task_chips(seat), *more]


def _purpose_chip(key: str, purpose: str) -> Piece:
    choose = Select({_PURPOSE: _CHALLENGE if key == purpose else key})
    return Piece("chip", _PURPOSE.show(key), choose, on=key == purpose)


def _circumstances(seat: Seat) -> Sets:
    return {
        WHO: seat.sheet.id,
        ABILITY: _score(seat),
        CAP: seat.chose(common.KEPT_CAP),
        SPECIALISED: _risk(seat).specialised,
        SPECIALITY: _ticked_areas(seat),
        STATIC: common.static_ticked(seat),
    }


def _roll(seat: Seat, risk: Risk) -> Start:
    """The same tap answers a call, or helps a roll, that is waiting on this device."""
    purpose, needed = seat.chose(_PURPOSE), seat.chose(NEEDED)
    dice = f"{risk.dice or 'no'} {ABILITIES[risk.score].name}"
    own: Sets = {ABILITY: risk.score, POOL: risk.dice, SPECIALISED: risk.specialised}
    if purpose == _HELP:
        return Start(
            f"Help with {dice}",
            "help",
            own | {WHO: seat.sheet.id},
            answers={RISK: risk} if risk.dice else {},
        )
    if purpose == _OPPOSE:
        own |= {RIVAL: seat.sheet.id, CAP: seat.chose(common.KEPT_CAP)}
        return Start(f"Oppose with {dice}", "rival", own)
    own |= _circumstances(seat) | {NEEDED: needed}
    return Start(f"Roll {dice}, need {needed}", "challenge", own)


def _more(seat: Seat) -> list[Start]:
    risk, asked = _risk(seat), _circumstances(seat) | {NEEDED: seat.chose(NEEDED)}
    return [
        Start("How many dice should I risk?", "risk", asked),
        *[_roll(seat, risk._replace(dice=0))] * bool(risk.dice),  # BA-9
        Start("Gain a level", "level-up", {WHO: seat.sheet.id}),
        common.RECKONING,
    ]
