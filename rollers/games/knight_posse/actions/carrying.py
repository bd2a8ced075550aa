"""Rolls and calls that were left unfinished in the form that came before scripts."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollers.fields import Field, Json
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.actions import fight, rez
from rollers.games.knight_posse.rules import callers
from rollers.games.knight_posse.rules.calls import CRIT, DEED
from rollers.games.knight_posse.rules.roll_off import TOTAL, Bonuses, Roll
from rollers.games.knight_posse.sheet import HEALTH, LOOT, ZOMBIE, is_knight
from rollers.model import Former, Offer, Resumed
from rollers.questions import Question, Reply
from rollers.sheets import TABLE, VOICE, Table


class _Roller(NamedTuple):
    """One side of an unfinished roll. `total` is None until it is heard."""

    id: str
    total: int | None
    bonus: int = 0
    rolls: bool = True


def carry_over(former: Former, table: Table) -> Resumed | Sequence[Offer] | None:
    feat = _feat(former.shared, table)
    if not former.offers:
        return feat or (None if _can_be_read_again(former) else [])
    action, sets = former.offers[0]
    feat = feat if sets.get("feat") == former.shared.get("feat-id") else None
    if action == "call-again":
        bonus, foes, rolls = sets["bonus"], sets["foe-bonus"], sets["foe-rolls"]
        tied = max(bonus, foes) + 1 if rolls else foes
        caller, called = _Roller(sets["who"], tied, bonus), _Roller(sets["foe"], tied, foes, rolls)
        return _call(sets["on"], caller, called, feat, table)
    if action not in ("hear", "roll-aloud"):
        return None
    # A roll by voice that waits for the other total or, as a tied call, for its next die.
    face, to = sets.get("face", int(sets.get("rolls", True))), sets["to"]
    me = _Roller(sets["who"], face + sets["bonus"], sets["bonus"], bool(face))
    them = _Roller(VOICE, None if action == "hear" else me.total)
    if to in ("call", "answer"):
        return _call(sets["on"], *((me, them) if to == "call" else (them, me)), feat, table)
    table = _fit_to_roll(table, me)
    if to in ("pump", "brace"):
        by, foe = (me.id, VOICE) if to == "pump" else (VOICE, me.id)
        return Resumed("hydro-pump", {"by": by, "foe": foe}, (), {TOTAL: me.total}, table)
    knight = is_knight(table.maybe(me.id))
    who, foe = (me.id, VOICE) if knight else (VOICE, me.id)
    inputs = {"who": who, "foe": foe, "attacked": knight == (to == "defend")}
    roll = Roll(face + me.bonus, face == data.CRIT_FACE)
    return Resumed("fight", inputs, (), {fight.TOTAL: roll}, table)


def _can_be_read_again(former: Former) -> bool:
    """Not if dice were thrown for a voice, or a tie has since been broken."""
    inputs, faces = former.inputs, former.faces
    if any(_away(inputs.get(role, "")) for role in ("who", "by", "foe", "dragon")):
        return False
    return not inputs.get("rerolls") or faces[0] - faces[1] == faces[-2] - faces[-1]


def _feat(kept: Mapping[str, Json], table: Table) -> Resumed | None:
    """The crit or Rez that the table's sheet holds open, on the sheets as they were before it."""
    doer, subject = kept.get("feat-doer", ""), kept.get("feat-subject", "")
    gone = any(key and not _away(key) and not table.holds(key) for key in (doer, subject))
    if gone or not kept.get("feat"):
        return None
    by, hit = table.maybe(doer), table.maybe(subject)
    facts = [table.shared.get(sheet.ACT), table.shared.get(sheet.SCENE)]
    facts += [each.get(HEALTH) for each in (by, hit) if each]
    facts += [len(hit.get(LOOT)), int(hit.get(ZOMBIE))] if hit and kept["feat"] != CRIT else []
    if " ".join(map(str, facts)) != kept["feat-left"]:
        return None
    table, other = _fit_to_roll(table, _Roller(doer, None)), subject or VOICE
    if kept["feat"] == CRIT:
        if hit:
            table = table.change(hit, {HEALTH: HEALTH.within(hit.get(HEALTH) + data.CRIT_DAMAGE)})
        knight_won = is_knight(by) or (_away(doer) and not is_knight(hit))
        sides = [(doer, Roll(data.CRIT_FACE, True)), (other, Roll(0))][:: 1 if knight_won else -1]
        inputs = {"who": sides[0][0], "foe": sides[1][0], "attacked": not knight_won}
        return Resumed("fight", inputs, (), _said(fight.TOTAL, sides), table)
    was_zombie, rising = kept.get("feat-zombie", False), rez.RISINGS[0]
    if hit:
        rising = rez.Rising(hit.get(HEALTH), hit.get(ZOMBIE) and not was_zombie)
        loot = LOOT.read(kept.get("feat-loot", []))
        table = table.change(hit, {HEALTH: 0, ZOMBIE: was_zombie, LOOT: loot})
    kind = by.get(sheet.CLASS) if by else data.PALADIN.id
    said = _said(rez.BACK_WITH, [(doer, rising)])
    return Resumed("rez", {"knight": kind, "by": doer, "ghost": other}, (), said, table)


def _call(on: str, caller: _Roller, called: _Roller, feat: Resumed | None, table: Table) -> Resumed:
    table = _fit_to_roll(_fit_to_roll((feat and feat.table) or table, caller), called)
    said = _said(TOTAL, [(each.id, each.total) for each in (caller, called)])
    if feat:
        by = callers.A_VOICE.id + callers.A_VOICE.name if _away(caller.id) else caller.id or TABLE
        bonuses = callers.CALL.write(Bonuses(bonus=caller.bonus, foe_bonus=called.bonus))
        answers = [*feat.answers, Reply(callers.CALL.id, bonuses, by), *said]
        return feat._replace(
            answers=[each for each in answers if isinstance(each, Reply)], table=table
        )
    inputs = {"who": caller.id, "foe": called.id, "bonus": caller.bonus, "foe-bonus": called.bonus}
    return Resumed("bullshit", inputs | {"on": on if _away(called.id) else DEED}, (), said, table)


def _fit_to_roll(table: Table, side: _Roller) -> Table:
    """Its roll is paid for, so nothing that has happened since can stop it."""
    own = table.maybe(side.id)
    values: dict[Field[Any], Any] = {sheet.CALLED_REZ: False}
    if own and is_knight(own):
        return table.change(
            own, values | {sheet.DICE: data.DICE_EACH * side.rolls, sheet.ACTIONS: 1}
        )
    spent = 0 if side.rolls else sheet.SPENT.high
    return table if _away(side.id) else table.change(table.shared, values | {sheet.SPENT: spent})


def _said(question: Question[Any], sides: Sequence[tuple[str, object]]) -> list[Reply]:
    """Those who are here speak first."""
    in_order = sorted(sides, key=lambda each: _away(each[0]))
    return [Reply(question.id, question.write(said)) for _, said in in_order if said is not None]


def _away(key: str) -> bool:
    return key.startswith(VOICE)
