"""Who may Call Bullshit on what, and the offer to do so that follows a deed."""

from itertools import chain
from typing import Any

from rollers.account import Account
from rollers.fields import Field, Option, Pick, Rows, Switch, Values, Who
from rollers.games.knight_posse.rules import voices
from rollers.games.knight_posse.rules.costs import dice_left, need_die
from rollers.games.knight_posse.rules.edges import edges_of
from rollers.games.knight_posse.rules.feats import CRIT, DEED, REZ, Feat, recall, remember
from rollers.games.knight_posse.rules.parts import FOE, WHO, body, dead, part, storyteller
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES
from rollers.games.knight_posse.sheet import (
    CALLED_REZ,
    HEALTH,
    KNIGHT_KIND,
    LOOT,
    ZOMBIE,
    is_knight,
)
from rollers.model import Offer
from rollers.sheets import TABLE, VOICE, Sheet, Table
from rollers.sides import Role, Side, need_distinct
from rollers.words import InputError, NotNow

ON = Pick("on", "On what", [Option(DEED, "A deed"), Option(CRIT, "A crit"), Option(REZ, "A Rez")])
# The command has no table to remember a crit or a Rez, so it describes one with these.
SUBJECT = Who("subject", "Who was hit or Rezzed", kinds=FOE.kinds, place="later")
LOST_LOOT = Rows(
    "lost-loot", "Loot lost", LOOT.columns, noun=LOOT.noun, most=LOOT.most, place="later"
)
WAS_ZOMBIE = Switch("was-zombie", "Already a Zombie", place="later")

_WHAT = {DEED: "it", CRIT: "the crit", REZ: "the Rez"}


def _cannot_call(knight: Sheet, inputs: Values, table: Table) -> str:
    feat = remembered(inputs, table)
    if feat and feat.doer == knight.id:
        return f"{knight.name} is the one being called."
    caller = Side(knight.id, knight.name, knight, knight.id)
    return barred(caller, feat or Feat(inputs[ON], "", inputs[SUBJECT]), table)


def barred(caller: Side, feat: Feat, table: Table) -> str:
    """Why somebody cannot make this call, dice aside."""
    if feat.on == REZ and caller.sheet and caller.sheet.get(CALLED_REZ):  # KP-12
        return _has_called(caller.name)
    took_the_crit = feat.on == CRIT and caller.id == feat.subject  # KP-16
    sheet = body(caller)
    return dead(sheet, Values(), table) if sheet and not took_the_crit else ""


CALLER = Role(
    WHO.name,
    "Who calls it",
    kinds=WHO.kinds,
    nobody="The storyteller, or someone else",
    stand_in="The caller",
    bars=_cannot_call,
)
CALLED = Role(
    FOE.name,
    "On whom",
    kinds=FOE.kinds,
    stand_in="The other side",
    bars=dead,
    voice="Somebody on another phone",
    keeps=False,
)


def remembered(inputs: Values, table: Table) -> Feat | None:
    """The table's own crit or Rez, if that is what this call is on."""
    feat, called = recall(table), inputs[CALLED]
    if feat is None or feat.on != inputs[ON] or inputs[SUBJECT] not in ("", feat.subject):
        return None
    return None if called.startswith(VOICE) and called not in (VOICE, feat.doer) else feat


def feat_called(inputs: Values, table: Table) -> Feat:
    """What this call is on. Among sheets, a crit or a Rez must be the last thing that happened."""
    on, called = inputs[ON], inputs[CALLED]
    if on == DEED:
        return Feat(DEED, called)
    if feat := remembered(inputs, table):
        return feat
    elsewhere = called.startswith(VOICE) and not inputs[SUBJECT]
    if not elsewhere and any(table.each(*FOE.kinds)):
        raise NotNow(
            f"There is no {_WHAT[on].removeprefix('the ')} here that a call could still change. "
            f"If it was rolled elsewhere, choose “{CALLED.voice}”."
        )
    return Feat(on, called, inputs[SUBJECT], inputs[LOST_LOOT], inputs[WAS_ZOMBIE])


def sides_of(feat: Feat, inputs: Values, table: Table) -> tuple[Side, Side]:
    """The caller and the called. Opposite a knight, a side with no name is the storyteller."""
    caller, called = part(CALLER, inputs, table), part(CALLED, Values({CALLED: feat.doer}), table)
    subject = table.maybe(feat.subject)
    by_a_knight = is_knight(called.sheet) or (subject and not is_knight(subject))
    if by_a_knight and not caller.id:
        return storyteller(table), called
    # Only knights do deeds and Rezzes, so the storyteller can be called on a crit alone.
    if feat.on == CRIT and not by_a_knight and not called.id and (caller.sheet or subject):
        return caller, storyteller(table)
    return caller, called


def need_a_call(feat: Feat, inputs: Values, table: Table) -> None:
    caller, called = sides_of(feat, inputs, table)
    need_distinct(CALLED, caller, called)
    need_die(caller, table)
    if feat.on == REZ and caller.sheet and caller.sheet.get(CALLED_REZ):  # KP-12
        raise CALLER.error(_has_called(caller.name))


def open_to_a_call(
    account: Account, on: str, doer: Side, subject: Side | None = None, *, seated: bool = False
) -> Account:
    """Offer the call on what `doer` just did, if anybody can make it.

    `subject` was hit or Rezzed, and its sheet is the one from before that. From a seat, those on
    other phones roll their own side of the call.
    """
    changed = body(subject) if subject else None
    feat = Feat(on, doer.id, changed.id if changed else "")
    if changed and on == REZ:
        feat = feat._replace(lost_loot=changed.get(LOOT), was_zombie=changed.get(ZOMBIE))
    if on != DEED and (doer.sheet or changed):
        account = remember(account, feat)
    elif on != DEED:
        # No sheet had a part in it, so it counts as rolled elsewhere.
        feat = feat._replace(doer=doer.id or VOICE)

    table, kept = account.table, recall(account.table)
    if seated and subject and voices.is_voice(doer):
        return account.offer(*_on_a_voice(kept or feat, subject, table))
    if seated and voices.anybody_elsewhere(table) and account.get(body(doer), HEALTH):
        sets: dict[Field[Any], Any] = {
            voices.ME: doer.id,
            voices.DOING: voices.ANSWER,
            **answer_to(kept or feat),
        }
        account = account.offer(_aloud("They call Bullshit", sets, doer))

    hit_here = subject and subject.hand != TABLE and not (seated and voices.is_voice(subject))
    victim = [subject.id] if subject and on == CRIT and hit_here else []
    away = seated and not voices.storyteller_here(table)
    first = [*victim, *([] if doer.hand == TABLE or away else [""])]
    knights = (each.id for each in account.table.each(KNIGHT_KIND))
    for caller in chain(first, knights):
        sets = {CALLER: caller, CALLED: feat.doer}
        sets |= {ON: on, SUBJECT: feat.subject}
        if _can_call(feat, Values(sets), account.table):
            asks = (CALLER, EDGES, FOE_EDGES)
            return account.offer(Offer(f"Call Bullshit on {_WHAT[on]}", sets, asks, "bullshit"))
    return account


def answer_to(feat: Feat) -> dict[Field[Any], Any]:
    """The inputs that tie a roll said aloud to this feat."""
    return {ON: feat.on, voices.FEAT_ID: feat.id}


def overrule(feat: Feat) -> Offer:
    what = "Crit" if feat.on == CRIT else "Rez"
    sets: dict[Field[Any], Any] = {voices.FEAT_ID: feat.id}
    return Offer(f"{what} overruled", sets, action=voices.CALL_WON, price="if another's call wins")


def _on_a_voice(feat: Feat, subject: Side, table: Table) -> list[Offer]:
    """Whoever took a crit from another phone may call it, and so may anybody elsewhere."""
    caller = subject if is_knight(subject.sheet) else storyteller(table)
    sets = {voices.ME: caller.id, voices.DOING: voices.CALL, **answer_to(feat)}
    call = _aloud("Call Bullshit on the crit", sets, caller)
    can_call = feat.on == CRIT and dice_left(caller, table) != 0 and not barred(caller, feat, table)
    return [*[call] * can_call, *[overrule(feat)] * bool(feat.subject)]


def _aloud(label: str, sets: dict[Field[Any], Any], side: Side) -> Offer:
    asks = (EDGES,) if edges_of(side.sheet, ()) else ()
    return Offer(label, sets, asks, voices.ROLL_ALOUD, price="1 die")


def _can_call(feat: Feat, inputs: Values, table: Table) -> bool:
    try:
        need_a_call(feat, inputs, table)
    except InputError:
        return False
    knight = table.maybe(inputs[CALLER])
    return not (knight and _cannot_call(knight, inputs, table))


def _has_called(name: str) -> str:
    return f"{name} has already called Bullshit on a Rez this game."
