"""The DM's seat: a challenge to read out, the contest roll, and the Bank."""

from rollers.fields import Text
from rollers.games.bastard.actions.reckoning import OTHER_LUCK
from rollers.games.bastard.actions.tallies import DEBT
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.bank import BANK_DICE, DM_SPECIALISED
from rollers.games.bastard.rules.calling import Call
from rollers.games.bastard.rules.inputs import ABILITY, NEEDED, POOL, WHO
from rollers.games.bastard.rules.opposing import AS_FOE
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.screens import common
from rollers.games.bastard.sheet import (
    ABILITIES,
    BANK,
    CHARACTER,
    FOE,
    FOE_AREA,
    FOE_SCORE,
    GREED,
    foe_in_words,
    party_tasks,
)
from rollers.pieces import Make, Menu, Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import TABLE, Sheet

_IDEAS = {"foe": "Make up a foe", "place": "Make up a place", "complication": "Make up trouble"}
_OWED = [Start("A die is owed", "owed"), *(Start(f"{n} owed", "owed", {DEBT: n}) for n in (2, 3))]
_KEPT_FOE = Text(AS_FOE.name, AS_FOE.label, keeps=True)


def dm_screen(seat: Seat) -> Screen:
    table, foe, score = seat.table, _foe(seat), seat.chose(ABILITY)
    bank = [_OWED[0], Start("Several dice are owed", "owed", asks=[DEBT]), common.RECKONING]
    statics = [Start("The party's static dice", "statics"), *common.static_rules(seat)]
    running = sum(each.dice for each in party_tasks(table).values())
    meters = [
        Piece("meter", "Bank", Menu(TABLE, bank), str(table.shared.get(BANK))),
        Piece("meter", "Static dice", Menu(TABLE, statics), str(running)),
    ]
    scores = [
        Piece("chip", ability.name, Select({ABILITY: key}), on=key == score)
        for key, ability in ABILITIES.items()
    ]
    owed = debts(seat)
    new_foe, *ideas = [Piece("chip", label, Make(idea)) for idea, label in _IDEAS.items()]
    notes = [Piece("chip", "Notes", Show(foe.id))] if foe else []
    rows = [
        Row([*scores, *common.task_chips(seat), specialised_chip(seat)]),
        common.needed_row(seat),
        common.cap_row(seat),
        Row([_challenge(seat)], columns=1),
        Row([new_foe, *foe_chips(seat), *notes, *ideas]),
        Row([*bank_chips(seat), *owed]),
    ]
    typed = Start("Reckon with Luck from other phones", "reckoning", asks=[OTHER_LUCK])
    more = [common.RECKONING] if owed else [common.RECKONING, typed]
    label = f"{ABILITIES[score].name} contest: {f'{foe.name},' if foe else 'roll'} {dice(seat)}"
    go = Start(label, "dm", common.terms(seat) | dms_side(seat))
    line = foe_in_words(foe.values) if foe else "Set a challenge, or roll"
    likeliest = [*owed, *common.other_numbers(seat)][:4]
    board = [Piece("tile", each.name) for each in table.each(FOE)]  # Their notes are the DM's.
    return Screen(line, meters, rows, go, (), more, likeliest, board)


def debts(seat: Seat) -> list[Piece]:
    """A debt on this device reaches the Bank by itself."""
    elsewhere = bool(seat.table.voices) or not seat.table.party(CHARACTER)
    return [Piece("chip", each.label, each) for each in _OWED if elsewhere]


def dms_side(seat: Seat) -> common.Sets:
    """Every seat on the device sees these, since a player's may throw both sides (BA-23)."""
    foe, ticked = _foe(seat), DM_SPECIALISED.name in seat.selected
    return {
        AS_FOE: foe.id if foe else "",
        BANK_DICE: min(seat.chose(BANK_DICE), seat.table.shared.get(BANK)),
        DM_SPECIALISED: seat.chose(DM_SPECIALISED) if ticked else _has_an_area(foe),
    }


def dice(seat: Seat) -> str:
    return some_dice(DM_DICE + dms_side(seat)[BANK_DICE])


def foe_chips(seat: Seat) -> list[Piece]:
    """The newest is first, as it may just have been made up. A second tap puts a foe away."""

    def chip(foe: Sheet, on: bool) -> Piece:
        return Piece("chip", foe.name, facing(None if on else foe), on=on)

    return [chip(each, each.id == seat.chose(_KEPT_FOE)) for each in seat.table.each(FOE)][::-1]


def facing(foe: Sheet | None) -> Select:
    sets: common.Sets = {_KEPT_FOE: foe.id if foe else "", DM_SPECIALISED: _has_an_area(foe)}
    if foe and foe.get(FOE_SCORE):
        sets[ABILITY] = foe.get(FOE_SCORE)
    return Select(sets, shared=True)


def contests(seat: Seat, foe: Sheet) -> list[Piece]:
    """One tap rolls for this foe, with every die that they would buy and the Bank can pay for."""
    bought = min(foe.get(GREED), seat.table.shared.get(BANK))
    sets: common.Sets = {**common.terms(seat), AS_FOE: foe.id, BANK_DICE: bought}
    sets[DM_SPECIALISED] = _has_an_area(foe)
    note = some_dice(DM_DICE + bought) + f", {bought} from the Bank" * bool(bought)
    return [
        Piece("chip", label, Start(label, "dm", {**sets, ABILITY: key}), note=note)
        for key, ability in ABILITIES.items()
        if foe.get(FOE_SCORE) in ("", key)
        for label in [f"{ability.name} contest"]
    ]


def bank_chips(seat: Seat) -> list[Piece]:
    bought, most = dms_side(seat)[BANK_DICE], BANK_DICE.within(seat.table.shared.get(BANK))
    counted = f"{some_dice(bought)} bought"
    return common.counter(BANK_DICE, bought, most, "+ Bank die", counted, shared=True)


def specialised_chip(seat: Seat) -> Piece:
    on = dms_side(seat)[DM_SPECIALISED]
    return Piece("chip", "DM specialised", Select({DM_SPECIALISED: not on}, shared=True), on=on)


def _foe(seat: Seat) -> Sheet | None:
    return next((each for each in seat.table.each(FOE) if each.id == seat.chose(_KEPT_FOE)), None)


def _has_an_area(foe: Sheet | None) -> bool:
    return bool(foe and foe.get(FOE_AREA).strip())


def _challenge(seat: Seat) -> Piece:
    cap = seat.chose(common.KEPT_CAP)
    call = Call(seat.chose(ABILITY), seat.chose(NEEDED), cap, common.static_ticked(seat))
    chance = f" · {odds.chance(cap, False, call.needed, readings_of(seat.table))}"
    note = "Read it out" + f"{chance} on {some_dice(cap)}, unspecialised" * bool(call.needed)
    # Nobody is named, because whoever answers a call chooses their own dice.
    sets: common.Sets = common.terms(seat) | {NEEDED: call.difficulty, WHO: "", POOL: 0}
    return Piece("card", call.words(), Start("Read it out", "challenge", sets), note=note)
