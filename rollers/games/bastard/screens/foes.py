"""The DM's foes. While one is chosen, they take the place of the challenge's number."""

from rollers.games.bastard.rules.bank import BANK_DICE, DM_SPECIALISED
from rollers.games.bastard.rules.opposing import AS_FOE
from rollers.games.bastard.sheet import FOE, FOE_AREA, GREED, NOTES, foe_in_words
from rollers.pieces import Piece, Row, Seat, Select, Show
from rollers.sheets import Sheet

_NOBODY = Select({AS_FOE: "", BANK_DICE: 0, DM_SPECIALISED: False})


def chosen(seat: Seat) -> Sheet | None:
    return next((each for each in seat.table.each(FOE) if each.id == seat.chose(AS_FOE)), None)


def chip(seat: Seat) -> list[Piece]:
    """The way in and out. It opens on the newest foe, which may just have been made up."""
    foes, shown = seat.table.party(FOE), chosen(seat) is not None
    if not foes:
        return []
    return [Piece("chip", f"Foes ({len(foes)})", _NOBODY if shown else _choose(foes[-1]), on=shown)]


def rows(seat: Seat, foe: Sheet) -> list[Row]:
    tiles = [
        Piece("tile", each.name, _choose(each), on=each.id == foe.id)
        for each in seat.table.each(FOE)
    ]
    about = Piece("card", foe_in_words(foe.values), Show(foe.id), note=foe.get(NOTES))
    return [Row(tiles, "Who opposes them?", 3), Row([about], columns=1)]


def board(seat: Seat) -> list[Piece]:
    """Names alone, since a foe's notes are the DM's."""
    return [Piece("tile", each.name) for each in seat.table.each(FOE)]


def _choose(foe: Sheet) -> Select:
    specialised = bool(foe.get(FOE_AREA).strip())
    return Select({AS_FOE: foe.id, BANK_DICE: foe.get(GREED), DM_SPECIALISED: specialised})
