"""Who is in the next conflict."""

from collections.abc import Sequence

from rollers.fields import Picks
from rollers.games.freebooters.rules.calls import MOST_FIGHTERS
from rollers.games.freebooters.rules.carrying import CROWD, PLACE
from rollers.games.freebooters.sheet import EXTRA, KIND
from rollers.pieces import Piece, Row, Seat, Select
from rollers.sheets import VOICE

_CHOSEN = Picks("fighting", "Against", keeps=True)
_UNNAMED = [f"{VOICE}Rival", *(f"{VOICE}Rival {each}" for each in range(2, MOST_FIGHTERS))]


def fighters(seat: Seat) -> list[str]:
    """This seat, then those who were tapped or, failing that, everybody at the table."""
    own, chosen, known = seat.sheet.id, seat.chose(_CHOSEN), _others(seat)
    tapped = [who for who in chosen if who in known or who in _UNNAMED] if own in chosen else []
    return [own, *(tapped or _at_the_table(seat))][:MOST_FIGHTERS]


def chips(seat: Seat, fighting: Sequence[str]) -> Row:
    """Phones that the table has no names for are added one at a time."""
    names = _others(seat) | {who: who[1:] for who in _UNNAMED if who in fighting}
    if another := next((who for who in _UNNAMED if who not in names), None):
        names[another] = "+ Another phone"

    def chip(who: str) -> Piece:
        rest = [each for each in fighting if each != who]
        if who not in fighting:
            # A name takes the place of a rival who was only assumed.
            assumed = rest[1:] == _UNNAMED[:1] and who not in _UNNAMED
            rest = [*(rest[:1] if assumed else rest), who]
        tap = Select({_CHOSEN: (*rest, *_UNNAMED[: len(rest) == 1])}, shared=True)
        return Piece("chip", names[who], tap, on=who in fighting)

    return Row([*map(chip, names)], _CHOSEN.label)


def _others(seat: Seat) -> dict[str, str]:
    here = {each.id: each.name for each in seat.table.each(KIND) if each.id != seat.sheet.id}
    return {who: who[1:] for who in seat.table.voices} | here


def _at_the_table(seat: Seat) -> list[str]:
    """Nobody draws in an extra unasked or, with friends on other phones, a sheet never played."""
    table, own, voices = seat.table, seat.sheet, seat.table.voices
    here = [each for each in table.each(KIND) if each.id != own.id]
    if place := own.get(PLACE):
        placed = [each.id for each in here if each.get(PLACE)]
        return placed + (voices or _UNNAMED[: 2 if place[0][CROWD] and not placed else 1])
    players = [each.id for each in here if not (each.get(EXTRA) or own.get(EXTRA))]
    seated = [who for who in players if not voices or who in table.sitting.seat]
    return [*seated, *voices] or _UNNAMED[:1]
