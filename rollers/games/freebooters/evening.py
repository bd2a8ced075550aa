"""An evening of conflicts. The text names no winner, so the recap only counts them."""

from rollers.evening import Deed, Evening, Night, Retold, Verdict
from rollers.games.freebooters.rules.calls import WHOLE_CONFLICT
from rollers.games.freebooters.screens import against
from rollers.games.freebooters.sheet import EXTRA, LOST, ROSTER
from rollers.pieces import Piece, Seat, Select, Show
from rollers.sheets import Sheet
from rollers.words import counted

_WINS = " wins the conflict"
_RENOWN = {_WINS: 3, "wins outright": 4, "d20 Momentum": 2, " is out": 1}


def _foe(seat: Seat, extra: Sheet) -> list[Piece]:
    brawl = Piece("chip", "Fight with everybody in", against.everybody(seat.table, extra.id))
    return [Piece("card", extra.name, Show(extra.id)), brawl]


def _moves(seat: Seat) -> list[Piece]:
    """Any selection opens the seat's whole screen, which is where those are picked."""
    names = Piece("chip", against.ASK_NAMES.label, against.ASK_NAMES)
    return [Piece("chip", "Pick Forms and rivals", Select({})), names]


def _winners(night: Night) -> list[str]:
    """One conflict's news may stand over several taps in a row."""
    news = [deed.headline for deed in night.deeds]
    fresh = (now for was, now in zip(["", *news], news, strict=False) if now != was)
    return [each.partition(_WINS)[0] for each in fresh if _WINS in each]


def _verdict(night: Night) -> Verdict:
    count = len(_winners(night))
    return Verdict(line=f"This device saw {counted(count, 'conflict')} won." * bool(count))


def _fate(character: Sheet, night: Night) -> str | None:
    if character.get(EXTRA):
        return None
    wins, lost = _winners(night).count(character.name), len(character.get(LOST))
    won = f"won {counted(wins, 'conflict')}, and " * bool(wins)
    dice = f"is {counted(lost, 'die step')} down" if lost else "has every die at full size"
    return f"{won}{dice}" + ", with a name on the Roster" * character.get(ROSTER)


def _retell(deed: Deed, following: Deed) -> Retold:
    renown = deed.worth(_RENOWN)
    return Retold(renown * (following.headline != deed.headline), deed.in_full)


EVENING = Evening(
    foe=_foe,
    moves=_moves,
    verdict=_verdict,
    fate=_fate,
    retell=_retell,
    within_a_scene=[WHOLE_CONFLICT],
)
