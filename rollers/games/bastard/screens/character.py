"""A character's seat: the DM's call in the order that it is said, then the dice to risk."""

from rollers.fields import Option, Pick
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
from rollers.games.bastard.rules.player import SUCCESSES, Risk
from rollers.games.bastard.rules.rescues import RESCUE
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.screens import common, dm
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
from rollers.questions import Asked
from rollers.sheets import TABLE
from rollers.words import listed

_CHALLENGE, _CONTEST, _HELP, _OPPOSE = _PURPOSES = "", "Contest", "Help", "Oppose a player"
_PURPOSE = Pick("purpose", "Rolled for", [Option(each, each) for each in _PURPOSES])
_ADVICE = {
    _HELP: "Roll the score that they rolled. A 1 costs you the die, and a 6 is Luck for them.",
    _OPPOSE: "You roll first. Your successes are the number that the other player needs.",
}


def character_screen(seat: Seat) -> Screen:
    rolls = [stop for stop in map(seat.asked, ("dm", "rival", "challenge", "contest")) if stop]
    called, helped = (_awaited(seat, rolls, action) for action in ("challenge", "help"))
    purpose = seat.chose(_PURPOSE)
    fixed = helped if purpose == _HELP else {}  # BA-16
    seat = _with(_starting_terms(seat, called), fixed)
    scores = [_score_tile(seat, key) for key in ABILITIES if fixed.get(ABILITY, key) == key]
    contest = [_purpose_chip(_CONTEST, purpose)] * (not called or purpose == _CONTEST)
    helping, opposing = (_purpose_chip(key, purpose) for key in (_HELP, _OPPOSE))
    advice = [Piece("line", _ADVICE[purpose])] if purpose in _ADVICE else []
    rows = [
        Row(scores, columns=len(scores)),
        Row(advice, columns=1) if purpose else common.needed_row(seat),
        *[common.cap_row(seat)] * (purpose != _HELP),
        Row(_dice(seat)),
        Row([*_speciality_chips(seat), *([] if advice else _static_chips(seat))]),
        _other_side(seat) if purpose == _CONTEST else Row([]),
        Row([*contest, helping, opposing]),
    ]
    areas = listed(area.label for area in specialities(seat.sheet))
    line = f"Level {seat.sheet.get(LEVEL)}" + (f" · Specialised in {areas}" if areas else "")
    other_score = [Piece("chip", each.label, each.tap) for each in scores if not each.on]
    likeliest = [*other_score, common.other_numbers(seat)[0], *contest, helping]
    # Under a roll that is short, a plain "Roll" and its chance would pass for a rescue.
    short = not called and any(stop.title == RESCUE.ask for stop in rolls)
    go = _roll(seat, _risk(seat), "New roll:" if short else "Roll")
    wins = () if purpose or short else ["success"]
    return Screen(line, _meters(seat), rows, go, wins, _more(seat), likeliest)


def _awaited(seat: Seat, rolls: list[Asked], action: str) -> common.Sets:
    """The terms on which a roll on this device waits for this seat to start an action."""
    starts = (each.same_as for stop in rolls for each in stop.choices if each.same_as)
    return next(({**s} for name, s in starts if (name, s[WHO]) == (action, seat.sheet.id)), {})


def _starting_terms(seat: Seat, called: common.Sets) -> Seat:
    """A call made on this device. Or else the last roll's, as far as dice are left for them."""
    if seat.chose(common.BY_HAND):
        return seat
    if called:
        return _with(seat, called | {POOL: called[CAP]})
    if ABILITY.name not in seat.selected or not _allowed(seat):
        seat = _with(seat, {ABILITY: best_score(seat.sheet)})
    hopeless = seat.chose(NEEDED) > _risk(seat).dice
    return _with(seat, {NEEDED: NEEDED.default}) if hopeless else seat


def _with(seat: Seat, terms: common.Sets) -> Seat:
    return seat._replace(selected={**seat.selected, **{e.name: terms[e] for e in terms}})


def _meters(seat: Seat) -> list[Piece]:
    sheet, me, scores = seat.sheet, seat.sheet.id, ABILITIES.values()
    luck = [Start("+1 for a helper's 6", "regain", {WHO: me, WHAT: LUCK.name}), common.RECKONING]
    back = [
        Start(f"Get a {ability.name} die back", "regain", {WHO: me, WHAT: key})
        for key, ability in ABILITIES.items()
    ]
    sets: common.Sets = {WHO: me, ABILITY: seat.chose(ABILITY)}
    aside = Start("Set static dice aside", "set-aside", sets, [TASK, ABILITY, TASK_DICE])
    lost = sum(sheet.get(each.lost) for each in scores)
    static = sum(static_dice(sheet, each) for each in scores)
    return [
        Piece("meter", "Luck", Menu(me, luck), str(sheet.get(LUCK))),
        Piece("meter", "Lost dice", Menu(me, back), str(lost)),
        Piece("meter", "Static", Menu(me, [aside, *common.static_rules(seat)]), str(static)),
    ]


def _allowed(seat: Seat) -> int:
    cap = LARGEST_POOL if seat.chose(_PURPOSE) == _HELP else seat.chose(common.KEPT_CAP)  # BA-16
    return min(free_dice(seat.sheet, ABILITIES[seat.chose(ABILITY)]), cap)


def _risk(seat: Seat) -> Risk:
    """A choice of dice outlasts its roll, so dice may have been lost or won back since."""
    areas = specialities(seat.sheet)
    specialised = bool(_ticked_areas(seat)) if areas else seat.chose(SPECIALISED)
    dice = min(seat.chose(POOL) or 1, _allowed(seat))
    return Risk(seat.chose(ABILITY), dice, specialised)


def _score_tile(seat: Seat, score: str) -> Piece:
    sheet, ability = seat.sheet, ABILITIES[score]
    out = {"static": static_dice(sheet, ability), "lost": sheet.get(ability.lost)}
    counts = (f"{count} {state}" for state, count in out.items() if count)
    note = ", ".join((f"{free_dice(sheet, ability)} ready", *counts))
    choose = common.term(seat, {ABILITY: score, POOL: seat.chose(common.KEPT_CAP)})
    return Piece("tile", ability.name, choose, note=note, on=score == seat.chose(ABILITY))


def _dice(seat: Seat) -> list[Piece]:
    """Each number of dice that can be risked, with its chance in this challenge."""
    risk, needed = _risk(seat), seat.chose(NEEDED) - common.static_ticked(seat)
    readings, purpose = readings_of(seat.table), seat.chose(_PURPOSE)
    return [
        Piece(
            "chip",
            f"Risk {count}",
            common.term(seat, {POOL: count}),
            note="" if purpose else odds.chance(count, risk.specialised, needed, readings),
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
    on = seat.chose(SPECIALISED)
    return chips or [Piece("chip", "Specialised", Select({SPECIALISED: not on}), on=on)]


def _static_chips(seat: Seat) -> list[Piece]:
    lent = seat.chose(STATIC)
    more = common.counter(STATIC, lent, STATIC.high, "+ Lent die", f"Lent −{lent}")
    return [*common.task_chips(seat), *more]


def _purpose_chip(key: str, purpose: str) -> Piece:
    on = key == purpose
    return Piece("chip", key, Select({_PURPOSE: _CHALLENGE if on else key}), on=on)


def _other_side(seat: Seat) -> Row:
    """A DM on this device chooses dice here. One on another phone has said a number."""
    if TABLE in seat.table.sitting.seat:
        chips = [*dm.bank_chips(seat), *dm.foe_chips(seat), dm.specialised_chip(seat)]
        return Row(chips, "The DM's side")
    roll = _roll(seat, _risk(seat))
    heard = [Piece("tile", str(n), roll._replace(answers={SUCCESSES: n})) for n in range(1, 7)]
    return Row(heard, "Successes needed: tap to roll", len(heard))


def _circumstances(seat: Seat) -> common.Sets:
    own: common.Sets = {SPECIALISED: _risk(seat).specialised, SPECIALITY: _ticked_areas(seat)}
    return common.terms(seat) | own | {WHO: seat.sheet.id}


def _roll(seat: Seat, risk: Risk, verb: str = "Roll") -> Start:
    """The same tap answers a call, or helps a roll, that is waiting on this device."""
    purpose, needed, me = seat.chose(_PURPOSE), seat.chose(NEEDED), seat.sheet.id
    dice = f"{risk.dice or 'no'} {ABILITIES[risk.score].name}"
    own: common.Sets = {ABILITY: risk.score, POOL: risk.dice, SPECIALISED: risk.specialised}
    if purpose == _HELP:
        return Start(f"Help with {dice}", "help", own | {WHO: me}, answers={RISK: risk})
    if purpose == _OPPOSE:
        own |= {RIVAL: me, CAP: seat.chose(common.KEPT_CAP)}
        return Start(f"Oppose with {dice}", "rival", own)
    own |= _circumstances(seat)
    if purpose == _CHALLENGE:
        return Start(f"{verb} {dice}, need {needed}", "challenge", own | {NEEDED: needed})
    if TABLE in seat.table.sitting.seat:
        return Start(f"Roll {dice} against {dm.dice(seat)}", "contest", own | dm.dms_side(seat))
    return Start(f"Contest with {dice}", "contest", own)


def _more(seat: Seat) -> list[Start]:
    risk, asked = _risk(seat), _circumstances(seat) | {NEEDED: seat.chose(NEEDED)}
    return [
        Start("How many dice should I risk?", "risk", asked),
        *[_roll(seat, risk._replace(dice=0))] * bool(risk.dice),  # BA-9
        Start("Gain a level", "level-up", {WHO: seat.sheet.id}),
        common.RECKONING,
    ]
