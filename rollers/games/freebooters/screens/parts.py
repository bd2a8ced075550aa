"""What every stage of a conflict shows: the meters, the nine Forms and the four bands."""

from collections.abc import Sequence

from rollers.chances import chance_of
from rollers.fields import Picks
from rollers.games.freebooters.actions import outlook
from rollers.games.freebooters.actions.meters import OWN_SIZES, RESTORED, WHO
from rollers.games.freebooters.actions.opening import FOE, YOU
from rollers.games.freebooters.data import FORMS, MOMENTUM_DICE
from rollers.games.freebooters.rules.calls import THEIR_SIZES, WHOLE_CONFLICT
from rollers.games.freebooters.rules.corners import CHALLENGE, RESPONDING, filled
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.rolls import BAND_WORDS, Fighter, band_spans, raised
from rollers.games.freebooters.rules.shrinking import CHOSEN, LOSER, SHRINK_ACTION
from rollers.games.freebooters.sheet import (
    FORM_OPTIONS,
    LOST,
    MOMENTUM,
    ROSTER,
    ROUND,
    form_die,
    steps_lost,
)
from rollers.pieces import Menu, Piece, Row, Seat, Select, Start
from rollers.sheets import TABLE, Sheet, Table

BEATS_IT = ("gains", "wins")


def meters(sheet: Sheet, table: Table, pick_up: Sequence[Start]) -> list[Piece]:
    who, sides = sheet.id, sheet.get(MOMENTUM)
    number = str(table.shared.get(ROUND)) if table.owes(WHOLE_CONFLICT) else "–"
    lower = MOMENTUM_DICE[max(0, MOMENTUM_DICE.index(sides) - 1)]
    momentum = [
        Start(label, "momentum", {WHO: who, MOMENTUM: size})
        for label, size in (
            (f"Raise it to d{raised(sides)}: each win grows this extra die", raised(sides)),
            (f"Lower it to {MOMENTUM.show(lower)}", lower),
        )
        if size != sides
    ]
    shrink = "Shrink a Form: a response of half the challenge or less costs a die size"
    steps = [
        Start(shrink, SHRINK_ACTION, {LOSER: who}, (CHOSEN,)),
        Start("Restore a Form, when the table agrees", "restore", {WHO: who}, (RESTORED,)),
    ]
    check = "Check for it: a harmless mark for losing round 1 with smaller dice"
    roster = [Start(check, "roster", {WHO: who}, (OWN_SIZES, THEIR_SIZES))]
    return [
        Piece("meter", "Round", Menu(TABLE, pick_up), number),
        Piece("meter", "Momentum", Menu(who, momentum), f"d{sides}" if sides else "–"),
        Piece("meter", "Shrunk", Menu(who, steps), str(len(sheet.get(LOST)))),
        Piece("meter", "Roster", Menu(who, roster), "On" if sheet.get(ROSTER) else "Off"),
    ]


def _picked(sheet: Sheet) -> Picks:
    return Picks(f"forms-of-{sheet.id}", "Forms", FORM_OPTIONS, keeps=True)


def forms_of(seat: Seat, sheet: Sheet, last: Sequence[str] = ()) -> tuple[str, ...]:
    """The last two Forms tapped, or else the `last` rolled, or else the largest."""
    return filled(sheet, seat.chose(_picked(sheet)) or last)


def _choose(sheet: Sheet, forms: Sequence[str], form: str) -> Select:
    """Any two taps choose those two Forms, whichever were lit before. Every seat sees them."""
    other = next(each for each in reversed(forms) if each != form)
    return Select({_picked(sheet): (other, form)}, shared=True)


def form_grid(sheet: Sheet, forms: Sequence[str], heading: str) -> Row:
    def tile(form: str) -> Piece:
        label = FORMS[form].name + " ↓" * bool(steps_lost(sheet, form))
        tap = _choose(sheet, forms, form)
        return Piece("tile", label, tap, on=form in forms, sides=form_die(sheet, form))

    return Row([*map(tile, FORMS)], heading, 3)


def form_chips(sheet: Sheet, forms: Sequence[str]) -> list[Piece]:
    """The grid in small, to stand under a result."""
    return [
        Piece("chip", form.short, _choose(sheet, forms, form.id), on=form.id in forms)
        for form in FORMS.values()
    ]


def bands(responder: Fighter, number: int, their_momentum: int, heading: str) -> Row:
    """The totals that fall in each band, and its chance."""
    odds = response_odds(responder, number, their_momentum)
    tiles = [
        Piece("tile", f"{BAND_WORDS[band].short} {chance_of(odds, band)}", value=span)
        for band, span in band_spans(number, responder.momentum, their_momentum).items()
    ]
    return Row(tiles, heading, len(tiles))


def rarer(sheet: Sheet, forms: tuple[str, ...]) -> list[Start]:
    """What a character can do at any stage."""
    who = sheet.id
    return [
        Start(
            "Who would win?",
            "outlook",
            {outlook.YOU.who: who, outlook.YOU.using: forms},
            (outlook.FOE.dice, outlook.FOE.momentum),
        ),
        Start(
            "One opening, against bare dice",
            "opening",
            {YOU.who: who, YOU.using: forms},
            (FOE.dice,),
        ),
        Start(
            "One response, outside a conflict",
            "respond",
            {RESPONDING.who: who, RESPONDING.using: forms},
            (CHALLENGE,),
        ),
    ]
