"""A job as an evening: its foes, and the reckoning that ends it."""

from rollers.evening import Deed, Evening, Night, Retold, Verdict
from rollers.games.bastard.actions.reckoning import RECKONING
from rollers.games.bastard.screens import common, dm
from rollers.games.bastard.sheet import ABILITIES, LEVEL, LUCK
from rollers.pieces import Piece, Seat
from rollers.sheets import Sheet
from rollers.words import counted

_RENOWN = {"wins the contest": 4, " succeeds": 3, " loses ": 2, " short": 1}


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    return [Piece("card", foe.name, dm.facing(foe)), *dm.contests(seat, foe)]


def _moves(seat: Seat) -> list[Piece]:
    """A challenge is set on the whole screen, and with no foe in view."""
    call = Piece("chip", "Set a challenge", dm.facing(None))
    give_back = (Piece("chip", each.label, each) for each in common.static_rules(seat)[1:])
    return [call, *give_back, *dm.debts(seat)]


def _verdict(night: Night) -> Verdict:
    """The reckoning, as it was played after the last roll. Only the DM's phone hears it all."""
    for deed in reversed(night.deeds):
        standing, colon, reward = deed.headline.partition(": ")
        if deed.title == RECKONING.title and colon:
            return Verdict(standing, f"The reckoning gives the party {reward}.")
        if deed.title == RECKONING.title and deed.headline.endswith(" Luck"):
            return Verdict(line=f"At the reckoning, {deed.headline}.")
        if deed.faces:
            break
    return Verdict(rule=common.RECKONING)


def _fate(character: Sheet, night: Night) -> str:
    lost = sum(character.get(each.lost) for each in ABILITIES.values())
    luck = f"{character.get(LUCK)} Luck and " * bool(character.get(LUCK))
    dice = f"{counted(lost, 'die', 'dice')} lost" if lost else "no die lost"
    return f"ends at level {character.get(LEVEL)}, with {luck}{dice}"


def _retell(deed: Deed, following: Deed) -> Retold:
    """Luck, a debt, a helper or the Bank may still change a roll, and then the last word counts."""
    amended = any(each in following.title for each in (" spends ", " owes ", " helps", " adds "))
    renown = deed.worth(_RENOWN)
    return Retold((renown + len(deed.faces)) * (renown > 0 and not amended), deed.in_full)


EVENING = Evening(
    foe=_foe, moves=_moves, newest_leads=True, verdict=_verdict, fate=_fate, retell=_retell
)
