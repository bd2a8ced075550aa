"""A session as an evening: its foes, and the state that it leaves the heroes in."""

from rollers.evening import Deed, Evening, Night, Retold, Verdict
from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions.plot_points import NEW_SESSION
from rollers.games.bulletproof_blues.rules.task_roll import REWARD
from rollers.games.bulletproof_blues.screens import gm
from rollers.pieces import Piece, Seat, Start
from rollers.sheets import Sheet
from rollers.words import counted

_RENOWN = {
    "out of the fight": 5,
    "extreme": 4,
    "plot point, and succeeds": 2,
    " succeeds": 1,
    " hits": 1,
}
_TO_THE_GM = f". {REWARD}"
_USUAL_DIFFICULTIES = 3


def _foe(seat: Seat, foe: Sheet) -> list[Piece]:
    card = gm.card(foe)
    if not sheet.endurance_left(foe):
        return [card]
    hit = gm.is_hit(foe)._replace(label="Takes damage", note="")
    return [card._replace(note=""), Piece("chip", "Takes a turn", card.tap), hit]


def _verdict(night: Night) -> Verdict:
    """The heroes play together, so nobody wins."""
    if night.elsewhere:
        return Verdict()
    standing = sum(sheet.endurance_left(hero) > 0 for hero in night.characters)
    heroes = counted(len(night.characters), "hero", "heroes")
    return Verdict(line=f"Still standing: {standing} of {heroes}.")


def _fate(hero: Sheet, night: Night) -> str:
    left, whole = sheet.endurance_left(hero), hero.get(sheet.ENDURANCE)
    if left in (0, whole):
        return "comes through unhurt" if left else "ends the night out of the fight"
    return f"is still standing, with {left} of {whole} Endurance"


def _retell(deed: Deed, following: Deed) -> Retold:
    """A plot point or the damage may follow, and then the last word on that roll counts."""
    amended = (following.title, following.faces) == (deed.title, deed.faces)
    words = deed.headline if deed.title.startswith("Damage to ") else deed.in_full
    return Retold(deed.worth(_RENOWN) * (not amended), words.partition(_TO_THE_GM)[0])


EVENING = Evening(
    foe=_foe,
    moves=lambda seat: gm.DIFFICULTIES[:_USUAL_DIFFICULTIES],
    verdict=_verdict,
    fate=_fate,
    retell=_retell,
    opens=Start(NEW_SESSION.title, NEW_SESSION.id),
)
