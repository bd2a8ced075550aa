"""The DM's seat: a challenge to read out, the contest roll, and the Bank."""

from typing import Any

from rollers.chances import chance_of
from rollers.fields import Field
from rollers.games.bastard.actions.reckoning import OTHER_LUCK
from rollers.games.bastard.actions.tallies import DEBT
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.bank import BANK_DICE, DM_SPECIALISED
from rollers.games.bastard.rules.calling import Call
from rollers.games.bastard.rules.inputs import ABILITY, CAP, NEEDED, POOL, STATIC, WHO
from rollers.games.bastard.rules.opposing import AS_FOE
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.screens import common, foes
from rollers.games.bastard.sheet import ABILITIES, BANK, CHARACTER, party_tasks
from rollers.pieces import Make, Menu, Piece, Row, Screen, Seat, Select, Start
from rollers.sheets import TABLE

Sets = dict[Field[Any], Any]

_IDEAS = {"foe": "Make up a foe", "place": "Make up a place", "complication": "Make up trouble"}
_OWED = Start("A die is owed", "owed")


def dm_screen(seat: Seat) -> Screen:
    table, foe = seat.table, foes.chosen(seat)
    bank = [_OWED, Start("Several dice are owed", "owed", asks=[DEBT]), common.RECKONING]
    statics = [Start("The party's static dice", "statics"), *common.static_rules(seat)]
    running = sum(each.dice for each in party_tasks(table).values())
    meters = [
        Piece("meter", "Bank", Menu(TABLE, bank), str(table.shared.get(BANK))),
        Piece("meter", "Static dice", Menu(TABLE, statics), str(running)),
    ]
    scores = [
        Piece("chip", ability.name, Select({ABILITY: key}), on=key == seat.chose(ABILITY))
        for key, ability in ABILITIES.items()
    ]
    rows = [
        Row([*scores, *common.task_chips(seat)]),
        *(foes.rows(seat, foe) if foe else [common.needed_row(seat)]),
        common.cap_row(seat),
        *([] if foe else [Row([_challenge(seat)], columns=1), _errands()]),
        Row([*foes.chip(seat), *_dice_chips(seat)]),
    ]
    # A debt on this device reaches the Bank by itself.
    elsewhere = bool(table.voices) or not table.party(CHARACTER)
    owed = [Piece("chip", _OWED.label, _OWED)] * elsewhere
    likeliest = [*owed, *common.other_numbers(seat), *foes.chip(seat)]
    more = [Start("Reckon with Luck from other phones", "reckoning", asks=[OTHER_LUCK])]
    line = f"{foe.name} opposes them" if foe else "Set a challenge, or roll"
    go = _contest(seat, foe.id if foe else "")
    return Screen(line, meters, rows, go, (), more * (not elsewhere), likeliest, foes.board(seat))


def _terms(seat: Seat) -> Sets:
    cap, static = seat.chose(common.KEPT_CAP), common.static_ticked(seat)
    return {ABILITY: seat.chose(ABILITY), CAP: cap, STATIC: static}


def _challenge(seat: Seat) -> Piece:
    cap = seat.chose(common.KEPT_CAP)
    call = Call(seat.chose(ABILITY), seat.chose(NEEDED), cap, common.static_ticked(seat))
    weights = odds.against(odds.successes(cap, False, readings_of(seat.table)), {call.needed: 1})
    chance = f" · {chance_of(weights, 'success')} on {some_dice(cap)}, unspecialised"
    # Nobody is named, because whoever answers a call chooses their own dice.
    start = Start(
        "Read it out", "challenge", _terms(seat) | {NEEDED: call.difficulty, WHO: "", POOL: 0}
    )
    return Piece("card", call.words, start, note=start.label + chance * bool(call.needed))


def _contest(seat: Seat, foe: str) -> Start:
    bought, dice = _bank_dice(seat), some_dice(DM_DICE + _bank_dice(seat))
    sets: Sets = {BANK_DICE: bought, DM_SPECIALISED: seat.chose(DM_SPECIALISED), AS_FOE: foe}
    score = ABILITIES[seat.chose(ABILITY)].name
    return Start(f"{score} contest: roll {dice}", "dm", _terms(seat) | sets)


def _bank_dice(seat: Seat) -> int:
    return min(seat.chose(BANK_DICE), seat.table.shared.get(BANK))


def _dice_chips(seat: Seat) -> list[Piece]:
    """What the DM may add to a contest roll."""
    bought, most = _bank_dice(seat), BANK_DICE.within(seat.table.shared.get(BANK))
    buying = common.counter(BANK_DICE, bought, most, "+ Bank die", f"{some_dice(bought)} bought")
    return [*buying, common.switch(seat, DM_SPECIALISED, "DM specialised")]


def _errands() -> Row:
    tiles = [Piece("tile", each.label, each) for each in (_OWED, common.RECKONING)]
    tiles += [Piece("tile", label, Make(idea)) for idea, label in _IDEAS.items()]
    return Row(tiles, columns=len(tiles))
