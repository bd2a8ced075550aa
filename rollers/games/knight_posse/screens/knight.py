"""A knight's screen, alive or as a ghost."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field, Option
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions import fire, hydro_pump, rez, showdown, slap, story
from rollers.games.knight_posse.rules import acts, calls, harm, voices
from rollers.games.knight_posse.rules.edges import edges_of
from rollers.games.knight_posse.rules.parts import FOE, WHO, whom
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, WIN
from rollers.games.knight_posse.screens import clock, plans
from rollers.games.knight_posse.screens.plans import AGAINST, ELSEWHERE, Stance, chip, tile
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
    spoken_name,
)
from rollers.pieces import Menu, Piece, Row, Screen, Seat, Start
from rollers.sheets import VOICE, Sheet
from rollers.sides import Role

_ACROSS = 3
_LONGEST_HINT = 100
_DEAD = "You are dead. You still vote, but cannot act until a Paladin or a Black Knight Rezzes you."
# A skill's name does not say what it does, and its tile acts at once.
_GISTS = {
    rez.RAISE.id: "Rez a ghost",
    fire.FIRE_SPITTY.id: "no dodging",
    hydro_pump.HYDRO_PUMP.id: "foe loses a die",
    slap.SLAP.id: "target gets +1",
}


def screen(seat: Seat) -> Screen:
    return _alive(seat) if seat.sheet.get(HEALTH) else _ghost(seat)


def _alive(seat: Seat) -> Screen:
    knight, table = seat.sheet, seat.table
    other, targets = plans.pick(seat, AGAINST, _foes(seat))
    stance, foe = plans.stance(seat, knight.id, other), table.maybe(other)
    attack = stance.fight(
        f"Attack {whom(spoken_name(foe, table))}" if foe else "Attack", attacks=True
    )
    defend, skills = stance.fight("Defend", attacks=False), _skill(seat, stance)
    deed = Start("Just do it", story.ACT_OUT.id, {story.DOER: knight.id})
    wasted = deed._replace(label="A Wasted Action", sets={**deed.sets, story.WASTED: True})
    call, answer, onward = stance.call("Bullshit!"), stance.answer(), clock.moving_on(table)
    burnt, hosed = stance.burnt(), stance.hosed("I'm hosed")
    slapped = Start(slap.WORDS, slap.SLAP.id, {slap.PIMP_KNIGHT: VOICE, slap.TARGET: knight.id})

    moves = [defend, *skills[:1], deed, call, *[answer] * stance.hears, onward]
    rows = [Row(targets), Row(stance.other.chips), Row(stance.me.chips)]
    if not targets:
        rows.append(Row([Piece("line", _when_they_count(knight))], columns=1))
    tiles = [tile(each)._replace(note=_GISTS.get(each.action, "")) for each in moves]
    rows.append(Row(tiles, columns=_ACROSS))
    heard = [*_loot_won(seat), *burnt, hosed, slapped, stance.call("Call a Rez", calls.REZ)]
    heading, columns = ("", 0) if targets else ("What others do", _ACROSS)
    rows.append(Row([*map(chip, heard * stance.hears)], heading, columns))

    go = defend if not knight.get(ACTIONS) else attack if knight.get(DICE) else deed
    more = [*skills[1:], stance.hosed("I'm hosed, and keep my die", defends=False), wasted]
    more += [stance.call("Call a crit on somebody else", calls.CRIT)]
    more += stance.with_a_bonus(attack, defend, call, answer)
    helps = [each for each in stance.me.chips if "+" in each.label][:2]
    likely = [*map(chip, [defend] * (go is not defend)), *helps, chip(onward)]
    return Screen(
        _line(seat),
        _meters(seat, [defend, *burnt], [hosed], [deed, wasted]),
        rows,
        go,
        [] if go is deed else [WIN],
        [*more, _size_up(seat), *clock.rarer(table)],
        likely,
    )


def _ghost(seat: Seat) -> Screen:
    knight, table = seat.sheet, seat.table
    # What is said tells a Zombie from a knight, so the kind of Rez is only for a stand-in.
    sets: dict[Field[Any], Any] = {harm.RAISER: VOICE, harm.GHOST: knight.id}
    asking = Start("I was Rezzed", rez.RAISE.id, sets | {harm.REZ_KIND: data.PALADIN.id})
    heard = [asking._replace(label=e.words, answers={rez.BACK_WITH: e}) for e in rez.RISINGS]
    here, onward = [*map(plans.start, harm.rezzes_of(knight, table))], clock.moving_on(table)
    rows = [
        Row([Piece("line", _DEAD)], columns=1),
        Row([*map(tile, heard)], "When somebody Rezzes you, tap what they say", _ACROSS),
        Row([*map(chip, here[1:])]),
        Row([*map(chip, (onward, *_loot_won(seat)))]),
    ]
    go, meters = [*here, asking][0], _meters(seat, [*here, *heard], [], [])
    return Screen(_line(seat), meters, rows, go, (), clock.rarer(table), [chip(onward)])


def _line(seat: Seat) -> str:
    knight = seat.sheet
    kind = "Zombie" if knight.get(ZOMBIE) else data.CLASSES[knight.get(CLASS)].name
    return f"{kind if knight.get(HEALTH) else 'Ghost'} · {clock.where(seat.table)}"


def _meters(
    seat: Seat, health: Sequence[Start], dice: Sequence[Start], actions: Sequence[Start]
) -> list[Piece]:
    knight, onward = seat.sheet, clock.moving_on(seat.table)

    def pips(field: Field[int], most: int, *starts: Start) -> Piece:
        left = knight.get(field)
        return Piece("meter", field.label, Menu(knight.id, starts), pips=(left, max(left, most)))

    loot = Menu(knight.id, [plans.start(acts.claim(knight, seat.table)), clock.STANDINGS])
    return [
        pips(HEALTH, data.KNIGHT_HEALTH, *health),
        pips(DICE, data.DICE_EACH, *dice, onward),
        pips(ACTIONS, data.ACTIONS_EACH, *actions, onward),
        Piece("meter", LOOT.label, loot, str(len(knight.get(LOOT)))),
    ]


def _when_they_count(knight: Sheet) -> str:
    chosen = class_of(knight)
    covered = [f"{each.name}: {each.covers}." for each in edges_of(knight, ()) if each.covers]
    covered += [f"{chosen.skill.name}: {chosen.skill.covers}."] if chosen else []
    while len(" ".join(covered)) > _LONGEST_HINT:
        covered.pop()
    return " ".join(covered) or "Tap the bonuses that fit, then roll."


def _foes(seat: Seat) -> list[Option]:
    """The likeliest first: a comrade is never the one whom a first tap attacks."""
    foes, comrades = plans.others(seat, CREATURE_KIND), plans.others(seat, KNIGHT_KIND)
    if not foes and voices.storyteller_here(seat.table):
        foes = [Option("", "A foe")]
    return [*foes, *comrades, ELSEWHERE] if foes else [ELSEWHERE, *comrades]


def _skill(seat: Seat, stance: Stance) -> list[Start]:
    """The class's skill, then any rarer way to use it."""
    chosen, me, other = class_of(seat.sheet), seat.sheet.id, stance.other.id
    if chosen is None:
        return []
    label = chosen.skill.name
    if chosen is data.RED_KNIGHT:
        return [Start(label, fire.FIRE_SPITTY.id, {fire.RED_KNIGHT: me, fire.TARGET: other})]
    if chosen is data.PIMP_KNIGHT:
        comrades = (key for key, _ in plans.others(seat, KNIGHT_KIND))
        free = [key for key in comrades if not seat.table.sheet(key).get(SLAPPED)]
        hand = Start(label, slap.SLAP.id, {slap.PIMP_KNIGHT: me})
        # The tile is for comrades, so that no foe is helped by a slip of the thumb.
        on_the_foe = Start(f"{label} the foe", hand.action, {**hand.sets, slap.TARGET: other})
        facing_one = other in dict(plans.others(seat, CREATURE_KIND))
        return [_on(hand, slap.TARGET, free, stance), *[on_the_foe] * facing_one]
    sets: dict[Field[Any], Any]
    if chosen is data.BLUE_KNIGHT:
        sets = {hydro_pump.BLUE_KNIGHT: me, FOE: other}
        sets |= {EDGES: stance.me.ticked, FOE_EDGES: stance.other.ticked}
        pump = Start(label, hydro_pump.HYDRO_PUMP.id, sets)
        undefended = Start(f"{label}, undefended", pump.action, sets | {hydro_pump.DEFENDS: False})
        return [pump, *[undefended] * (other != VOICE), *stance.with_a_bonus(pump)]
    ghosts = [key for key, _ in plans.others(seat, KNIGHT_KIND, alive=False)]
    sets = {harm.REZ_KIND: chosen.id, harm.RAISER: me}
    return [_on(Start(label, rez.RAISE.id, sets), harm.GHOST, ghosts, stance)]


def _on(start: Start, role: Role, comrades: Sequence[str], stance: Stance) -> Start:
    """A skill that is used on a comrade asks which, unless one is selected or there is only one."""
    able = [*comrades, *[VOICE] * stance.hears]
    if stance.other.id in comrades:
        able = [stance.other.id]
    if len(able) > 1:
        return start._replace(asks=(role,))
    # Nobody can use it on themselves, so with no comrade to choose the tile is dimmed.
    return start._replace(sets={**start.sets, role: [*able, stance.me.id][0]})


def _loot_won(seat: Seat) -> list[Start]:
    act, scene = seat.table.shared.get(ACT), seat.table.shared.get(SCENE)
    vote_is_near = scene >= data.SCENES_IN_ACT or (scene == 1 and act > 1)
    heard = vote_is_near and not voices.storyteller_here(seat.table)
    return [plans.start(acts.claim(seat.sheet, seat.table))] * heard


def _size_up(seat: Seat) -> Start:
    foes = plans.others(seat, CREATURE_KIND)
    foe = plans.pick(seat, AGAINST, foes)[0] if foes else ""
    asks = (EDGES, FOE_EDGES) if foe else (EDGES, showdown.FOE_HEALTH, FOE_EDGES)
    sets: dict[Field[Any], Any] = {WHO: seat.sheet.id, showdown.CREATURE: foe}
    return Start(showdown.SHOWDOWN.title, showdown.SHOWDOWN.id, sets, asks)
