"""The crit or Rez on which Bullshit can still be called.

It is on the sheets by the time that anybody shouts, so the table keeps what it takes to undo it,
until anything else happens.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.account import Account
from rollers.fields import Values
from rollers.games.knight_posse import sheet
from rollers.games.knight_posse.data import CRIT_DAMAGE, HIT_DAMAGE
from rollers.games.knight_posse.sheet import HEALTH, LOOT, ZOMBIE
from rollers.sheets import Table
from rollers.words import InputError

DEED, CRIT, REZ = "deed", "crit", "rez"


class Feat(NamedTuple):
    """What a call is about.

    doer: the id of the side that did it.
    subject: the id of the sheet that was hit or Rezzed, if it is on this phone.
    id: the roll that did it, if the table remembers it.
    """

    on: str
    doer: str
    subject: str = ""
    lost_loot: Sequence[Values] = ()
    was_zombie: bool = False
    id: str = ""


def play_on(table: Table) -> Account:
    """The account with which every deed starts: the last crit or Rez now stands for good."""
    if not table.shared.get(sheet.FEAT):
        return Account(table)
    return Account(table).change(table.shared, {each: each.default for each in sheet.FEAT_FIELDS})


def remember(account: Account, feat: Feat) -> Account:
    return account.change(
        account.table.shared,
        {
            sheet.FEAT: feat.on,
            sheet.FEAT_ID: feat.id or account.table.sitting.stamp,
            sheet.FEAT_DOER: feat.doer,
            sheet.FEAT_SUBJECT: feat.subject,
            sheet.FEAT_LOOT: tuple(feat.lost_loot),
            sheet.FEAT_ZOMBIE: feat.was_zombie,
            sheet.FEAT_LEFT: _as_things_stand(feat, account.table),
        },
    )


def recall(table: Table) -> Feat | None:
    """The remembered feat, unless a sheet has since been edited or deleted from under it."""
    kept = table.shared.get
    if not kept(sheet.FEAT):
        return None
    feat = Feat(
        on=kept(sheet.FEAT),
        doer=kept(sheet.FEAT_DOER),
        subject=kept(sheet.FEAT_SUBJECT),
        lost_loot=kept(sheet.FEAT_LOOT),
        was_zombie=kept(sheet.FEAT_ZOMBIE),
        id=kept(sheet.FEAT_ID),
    )
    try:
        return feat if _as_things_stand(feat, table) == kept(sheet.FEAT_LEFT) else None
    except InputError:
        return None


def take_back(account: Account, feat: Feat) -> Account:
    subject = account.table.maybe(feat.subject)
    if feat.on == CRIT:
        health = account.get(subject, HEALTH) + CRIT_DAMAGE - HIT_DAMAGE  # KP-10
        return account.change(subject, {HEALTH: HEALTH.within(health)})
    return account.change(subject, {HEALTH: 0, ZOMBIE: feat.was_zombie, LOOT: feat.lost_loot})


def _as_things_stand(feat: Feat, table: Table) -> str:
    doer, subject = table.maybe(feat.doer), table.maybe(feat.subject)
    facts = [table.shared.get(sheet.ACT), table.shared.get(sheet.SCENE)]
    facts += [each.get(HEALTH) for each in (doer, subject) if each]
    if subject and feat.on == REZ:
        facts += [len(subject.get(LOOT)), int(subject.get(ZOMBIE))]
    return " ".join(map(str, facts))
