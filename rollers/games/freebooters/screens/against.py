"""Who is in the next conflict."""

from collections.abc import Sequence

from rollers.fields import Picks
from rollers.games.freebooters.actions.names import NAME_THEM, NAMES
from rollers.games.freebooters.rules.calls import MOST_FIGHTERS
from rollers.games.freebooters.rules.carrying import PLACE
from rollers.games.freebooters.sheet import EXTRA, KIND
from rollers.pieces import Piece, Row, Seat, Select, Start
from rollers.sheets import VOICE, Table

_CHOSEN = Picks("fighting", "Against", keeps=True)
_LEFT_OUT = Picks("left-out", "Left out", keeps=True)
_RIVAL = f"{VOICE}Rival"
ASK_NAMES = Start(NAME_THEM.title, NAME_THEM.id, asks=(NAMES,))


def fighters(seat: Seat) -> list[str]:
    """This seat, then those who were tapped or, failing that, everybody at the table."""
    own, chosen = seat.sheet.id, seat.chose(_CHOSEN)
    named = [who for who in seat.table.voices if who not in seat.chose(_LEFT_OUT)]
    tapped = [who for who in dict.fromkeys((*chosen, *named)) if who in _others(seat)]
    return [own, *((own in chosen and tapped) or _at_the_table(seat))][:MOST_FIGHTERS]


def chips(seat: Seat, fighting: Sequence[str]) -> Row:
    """Only one other phone can go without a name."""
    names = {_RIVAL: "Rival"} if _RIVAL in fighting else {}
    names |= _others(seat)

    def chip(who: str) -> Piece:
        rest = [each for each in fighting if each != who] + [who] * (who not in fighting)
        out = tuple(each for each in seat.table.voices if each not in rest)
        tap = Select({_CHOSEN: tuple(rest), _LEFT_OUT: out}, shared=True)
        return Piece("chip", names[who], tap, on=who in fighting)

    more = Piece("chip", "+ Other phones", ASK_NAMES)
    return Row([*map(chip, names), more], _CHOSEN.label)


def everybody(table: Table, extra: str) -> Select:
    """Every super at the table, and this extra, whichever of their seats is in view."""
    players = (each.id for each in table.each(KIND) if not each.get(EXTRA))
    seated = (who for who in players if not table.voices or who in table.sitting.seat)
    return Select({_CHOSEN: (*seated, extra, *table.voices), _LEFT_OUT: ()}, shared=True)


def _others(seat: Seat) -> dict[str, str]:
    here = {each.id: each.name for each in seat.table.each(KIND) if each.id != seat.sheet.id}
    return {who: who[1:] for who in seat.table.voices} | here


def _at_the_table(seat: Seat) -> list[str]:
    """Nobody draws in an extra unasked or, with friends on other phones, a sheet never played."""
    table, own, voices = seat.table, seat.sheet, seat.table.voices
    here = [each for each in table.each(KIND) if each.id != own.id]
    if own.get(PLACE):
        return [each.id for each in here if each.get(PLACE)] + (voices or [_RIVAL])
    players = [each.id for each in here if not (each.get(EXTRA) or own.get(EXTRA))]
    seated = [who for who in players if not voices or who in table.sitting.seat]
    return [*seated, *voices] or [_RIVAL]
