"""A knight's screen, alive or as a ghost."""

from collections.abc import Sequence
from typing import Any

from rollers.account import Account
from rollers.fields import Field, Option
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions import fire, hydro_pump, showdown, slap, story, told
from rollers.games.knight_posse.rules import acts, feats, harm, voices
from rollers.games.knight_posse.rules.edges import edges_of
from rollers.games.knight_posse.rules.parts import FOE, WHO
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES
from rollers.games.knight_posse.rules.voices import ANSWER, ATTACK, CALL, DEFEND, PUMP, SEATED
from rollers.games.knight_posse.screens import clock, plans
from rollers.games.knight_posse.screens.plans import AGAINST, ELSEWHERE, MOVE, Plan, chip
from rollers.games.knight_posse.sheet import (
    ACT,
    ACTIONS,
    CLASS,
    CREATURE_KIND,
    DICE,
    HEALTH,
    KNIGHT_KIND,
    LOOT,
    SCENE,
    SLAPPED,
    ZOMBIE,
    class_of,
)
from rollers.pieces import Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import VOICE, Sheet

_SKILL, _DEED = "skill", "deed"
_PIPS = ((HEALTH, data.KNIGHT_HEALTH), (DICE, data.DICE_EACH), (ACTIONS, data.ACTIONS_EACH))
_ROWS_BESIDE_A_HINT = 4
_LONGEST_HINT = 100


def screen(seat: Seat) -> Screen:
    knight, table = seat.sheet, seat.table
    plan, rows = _alive(seat) if knight.get(HEALTH) else _ghost(seat)
    kind = "Zombie" if knight.get(ZOMBIE) else data.CLASSES[knight.get(CLASS)].name
    line = f"{kind if knight.get(HEALTH) else 'Ghost'} · {clock.where(table)}"
    wasted = Start("A Wasted Action", story.ACT_OUT.id, {story.DOER: knight.id, story.WASTED: True})
    more = [*plans.with_a_bonus(plan.go), *_news(knight), wasted, _size_up(seat)]
    return Screen(line, _meters(knight), rows, plan.go, plan.wins, [*more, *clock.rarer(table)])


def _meters(knight: Sheet) -> list[Piece]:
    sheet, counts = Show(knight.id), [(field, knight.get(field), most) for field, most in _PIPS]
    return [
        *(Piece("meter", each.label, sheet, pips=(n, max(n, most))) for each, n, most in counts),
        Piece("meter", LOOT.label, sheet, str(len(knight.get(LOOT)))),
    ]


def _alive(seat: Seat) -> tuple[Plan, list[Row]]:
    knight, chosen = seat.sheet, class_of(seat.sheet)
    moves = [
        *(Option(ATTACK, "Attack"), Option(DEFEND, "Defend")),
        *([Option(_SKILL, chosen.skill.name)] if chosen else []),
        *(Option(_DEED, "Just do it"), Option(CALL, "Bullshit!"), Option(ANSWER, "I'm called")),
    ]
    move, _ = plans.pick(seat, MOVE, moves)
    if move == _SKILL and chosen:
        plan = _skill(seat, chosen)._replace(hint=f"{chosen.skill.name}: {chosen.skill.covers}.")
    elif move == _DEED:
        go = Start("Just do it", story.ACT_OUT.id, {story.DOER: knight.id, SEATED: True})
        plan = Plan(go, hint="Say what you do. It costs an action, and no die.")
    elif move == CALL:
        plan = plans.calling(seat, knight.id)
    elif move == ANSWER:
        plan = plans.answering(seat, knight.id)
    else:
        plan = plans.fighting(seat, knight.id, move, _foes(seat))
    rows = [Row(each) for each in (*plan.choices, plan.theirs, plan.mine) if each]
    if len(rows) < _ROWS_BESIDE_A_HINT:
        rows.append(Row([Piece("line", plan.hint or _when_they_count(knight))], columns=1))
    return plan, [Row(plans.tiles(moves, move), columns=3), *rows, _what_they_say(seat)]


def _when_they_count(knight: Sheet) -> str:
    covered = [f"{each.name}: {each.covers}." for each in edges_of(knight, ()) if each.covers]
    while len(" ".join(covered)) > _LONGEST_HINT:
        covered.pop()
    return " ".join(covered) or "Tap the bonuses that fit, then roll."


def _foes(seat: Seat) -> list[Option]:
    """The likeliest first: a comrade is never the one whom a first tap attacks."""
    foes, comrades = plans.others(seat, CREATURE_KIND), plans.others(seat, KNIGHT_KIND)
    if not foes and voices.storyteller_here(seat.table):
        foes = [Option("", "A foe")]
    return [*foes, *comrades, ELSEWHERE] if foes else [ELSEWHERE, *comrades]


def _skill(seat: Seat, chosen: data.KnightClass) -> Plan:
    me, table, label = seat.sheet.id, seat.table, chosen.skill.name
    sets: dict[Field[Any], Any]
    if chosen.id in data.REZ_HEALTH:
        ghosts = plans.others(seat, KNIGHT_KIND, alive=False)
        other, chips = plans.pick(seat, AGAINST, [*ghosts, ELSEWHERE])
        sets = {harm.REZ_KIND: chosen.id, harm.RAISER: me, harm.GHOST: other, SEATED: True}
        return Plan(Start(f"Rez {dict(ghosts).get(other, 'a ghost')}", "rez", sets), (chips,))
    if chosen is data.PIMP_KNIGHT:
        free = [e for e in plans.others(seat, KNIGHT_KIND) if not table.sheet(e.id).get(SLAPPED)]
        other, chips = plans.pick(seat, AGAINST, [*free, ELSEWHERE])
        sets = {slap.PIMP_KNIGHT: me, slap.TARGET: other, SEATED: True}
        label = f"Slap {dict(free).get(other, 'a comrade')}"
        return Plan(Start(label, slap.SLAP.id, sets), (chips,))
    other, chips = plans.pick(seat, AGAINST, _foes(seat))
    if chosen is data.RED_KNIGHT:
        sets = {fire.RED_KNIGHT: me, fire.TARGET: other}
        return Plan(Start("Spit fire", fire.FIRE_SPITTY.id, sets), (chips,))
    if other == VOICE:
        return plans.by_voice(seat, me, PUMP, f"Fire {label}")._replace(choices=(chips,))
    yields = seat.chose(plans.NO_DIE)
    sets = {hydro_pump.BLUE_KNIGHT: me, FOE: other, hydro_pump.DEFENDS: not yields}
    plan = plans.both_here(seat, me, other, Start(f"Fire {label}", hydro_pump.HYDRO_PUMP.id, sets))
    undefended = Piece("chip", "They don't roll", Select({plans.NO_DIE: not yields}), on=yields)
    return plan._replace(choices=(chips,), theirs=[*plan.theirs, undefended])


def _ghost(seat: Seat) -> tuple[Plan, list[Row]]:
    knight, zombie = seat.sheet, seat.chose(told.AS_ZOMBIE)
    raiser = data.BLACK_KNIGHT if zombie else data.PALADIN
    amounts = sorted({*data.REZ_HEALTH[raiser.id]})
    health = min(seat.chose(told.BACK_WITH), amounts[-1])
    sets: dict[Field[Any], Any] = {
        told.RISEN: knight.id,
        told.BACK_WITH: health,
        told.AS_ZOMBIE: zombie,
    }
    tiles = [
        Piece("tile", f"{each} Health", Select({told.BACK_WITH: each}), on=each == health)
        for each in amounts
    ]
    rezzes = [chip(plans.start(each)) for each in harm.if_dead(Account(seat.table), knight).offers]
    rows = [
        Row([Piece("line", "You are dead. You still vote, but cannot act until a Rez.")], "", 1),
        Row(tiles, "When somebody Rezzes you, tap what they say", data.KNIGHT_HEALTH),
        Row([Piece("chip", "As a Zombie", Select({told.AS_ZOMBIE: not zombie}), on=zombie)]),
        Row([*_last_words(seat), *rezzes]),
        _what_they_say(seat),
    ]
    return Plan(Start(told.REZZED.title, told.REZZED.id, sets)), rows


def _last_words(seat: Seat) -> list[Piece]:
    """The call on the crit that killed this knight (KP-16)."""
    feat = feats.recall(seat.table)
    if feat is None or feat.subject != seat.sheet.id:
        return []
    go = plans.calling(seat._replace(selected={}), seat.sheet.id).go
    return [chip(go._replace(label="Call Bullshit on the crit", asks=(EDGES,)))]


def _news(knight: Sheet) -> Sequence[Start]:
    return (
        Start(told.WAS_SLAPPED.title, told.WAS_SLAPPED.id, {told.SLAPPED: knight.id}),
        plans.start(acts.claim(knight)),
    )


def _what_they_say(seat: Seat) -> Row:
    table, (slapped, won) = seat.table, _news(seat.sheet)
    act, scene = table.shared.get(ACT), table.shared.get(SCENE)
    vote_is_near = scene >= data.SCENES_IN_ACT or (scene == 1 and act > 1)
    news = [] if voices.storyteller_here(table) else [*[won] * vote_is_near, slapped]
    return Row([*plans.overruled(table), *map(chip, (clock.moving_on(table), *news))])


def _size_up(seat: Seat) -> Start:
    foes = plans.others(seat, CREATURE_KIND)
    foe = plans.pick(seat, AGAINST, foes)[0] if foes else ""
    asks = (EDGES, FOE_EDGES) if foe else (EDGES, showdown.FOE_HEALTH, FOE_EDGES)
    sets: dict[Field[Any], Any] = {WHO: seat.sheet.id, showdown.CREATURE: foe}
    return Start(showdown.SHOWDOWN.title, showdown.SHOWDOWN.id, sets, asks)
