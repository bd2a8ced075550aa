"""What every stage of a conflict shows: the meters, the nine Forms and the four bands."""

from collections.abc import Sequence

from rollers.chances import chance_of
from rollers.fields import Picks
from rollers.games.freebooters.actions import outlook
from rollers.games.freebooters.actions.opening import FOE, YOU
from rollers.games.freebooters.actions.restore import PATIENT, RESTORED
from rollers.games.freebooters.data import FORMS, MOMENTUM_DICE
from rollers.games.freebooters.rules.corners import CHALLENGE, RESPONDING, filled
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.rolls import BAND_WORDS, Fighter, band_spans
from rollers.games.freebooters.rules.shrinking import CHOSEN, LOSER, SHRINK_ACTION
from rollers.games.freebooters.sheet import FORM_OPTIONS, MOMENTUM, ROSTER, form_die, steps_lost
from rollers.pieces import Piece, Row, Seat, Select, Show, Start, Tap
from rollers.sheets import Sheet

BEATS_IT = ("gains", "wins")


def meters(sheet: Sheet, round_number: int = 0, on_round: Tap | None = None) -> list[Piece]:
    """Momentum's pips are its ladder, from d4 to d20."""
    show, sides = Show(sheet.id), sheet.get(MOMENTUM)
    ladder = MOMENTUM_DICE.index(sides), len(MOMENTUM_DICE) - 1
    return [
        Piece("meter", "Round", on_round or show, str(round_number or "–")),
        Piece("meter", f"Momentum d{sides}" if sides else "No Momentum", show, pips=ladder),
        Piece("meter", "Roster", show, "On" if sheet.get(ROSTER) else "Off"),
    ]


def _picked(sheet: Sheet) -> Picks:
    return Picks(f"forms-of-{sheet.id}", "Forms", FORM_OPTIONS, keeps=True)


def forms_of(seat: Seat, sheet: Sheet, last: Sequence[str] = ()) -> tuple[str, ...]:
    """The last two Forms tapped, or else the `last` rolled, or else the largest."""
    return filled(sheet, seat.chose(_picked(sheet)) or last)


def form_grid(sheet: Sheet, forms: Sequence[str], heading: str) -> Row:
    """Any two taps choose those two Forms, whichever were lit before."""

    def tile(form: str) -> Piece:
        other = next(each for each in reversed(forms) if each != form)
        tap = Select({_picked(sheet): (other, form)})
        label = FORMS[form].name + " ↓" * bool(steps_lost(sheet, form))
        return Piece("tile", label, tap, on=form in forms, sides=form_die(sheet, form))

    return Row([*map(tile, FORMS)], heading, 3)


def bands(responder: Fighter, number: int, their_momentum: int, heading: str) -> Row:
    """The totals that fall in each band, and its chance."""
    odds = response_odds(responder, number, their_momentum)
    tiles = [
        Piece("tile", f"{BAND_WORDS[band]} {chance_of(odds, band)}", value=span)
        for band, span in band_spans(number, responder.momentum, their_momentum).items()
    ]
    return Row(tiles, heading, len(tiles))


def rarer(sheet: Sheet, forms: tuple[str, ...]) -> list[Start]:
    """What a character can do at any stage."""
    who = sheet.id
    return [
        Start("Restore a shrunken Form", "restore", {PATIENT: who}, (RESTORED,)),
        Start("Shrink a Form", SHRINK_ACTION, {LOSER: who}, (CHOSEN,)),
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
