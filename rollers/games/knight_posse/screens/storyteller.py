"""The storyteller's screen: the pool, the foes and the clock. It needs no knight's sheet."""

from typing import Any

from rollers.fields import Field, Text
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions import fire, slap, story
from rollers.games.knight_posse.rules import calls, harm
from rollers.games.knight_posse.rules.edges import edges_of
from rollers.games.knight_posse.rules.parts import FOE
from rollers.games.knight_posse.rules.roll_off import LOSE
from rollers.games.knight_posse.screens import clock, plans
from rollers.games.knight_posse.screens.plans import AGAINST, ELSEWHERE, chip, tile
from rollers.games.knight_posse.sheet import (
    ACT,
    CREATURE_KIND,
    HEALTH,
    KNIGHT_KIND,
    SCENE,
    TIER,
    players,
    spoken_name,
    storyteller_dice,
)
from rollers.pieces import Add, Make, Menu, Piece, Row, Screen, Seat, Select, Start
from rollers.sheets import TABLE, VOICE, Sheet, Table
from rollers.words import counted

PLAYING = Text("playing", "The foe that you roll for", keeps=True)

# Heights on a small phone, in pixels, each with the gap that follows it.
_ROOM, _CHIPS, _CARD, _FOE_TILES, _HEADING = 355, 49, 53, 61, 20
_TILES_ACROSS = 3
_USUAL_POSSES = range(2, 6)
_MOST_FALLEN = 3
_IDEAS = [Piece("chip", each.title(), Make(each)) for each in ("foe", "place", "complication")]
_COUNT = Start(story.COUNT_PLAYERS.title, story.COUNT_PLAYERS.id, asks=(story.HOW_MANY,))


def screen(seat: Seat) -> Screen:
    table, count = seat.table, players(seat.table)
    # The newest foe comes first, and is the one rolled for until another is tapped.
    living = plans.others(seat, CREATURE_KIND)[::-1]
    foe = plans.pick(seat, PLAYING, living)[0] if living else ""
    knight, targets = plans.pick(seat, AGAINST, [*plans.others(seat, KNIGHT_KIND), ELSEWHERE])
    stance, sheet = plans.stance(seat, foe, knight), table.maybe(foe)
    name, onward = spoken_name(sheet, table) if sheet else FOE.stand_in, clock.moving_on(table)
    attack, defend = (
        stance.fight("It attacks", attacks=True),
        stance.fight("It defends", attacks=False),
    )
    call, answer = stance.call("Bullshit!"), stance.answer()

    # A knight on this phone rolls the foe's defence from their own seat.
    attacks = knight != VOICE and storyteller_dice(table) != 0
    go, second = (attack, defend) if attacks else (defend, attack)
    moves = [second, call, *[answer] * stance.hears, onward]
    heard = [*stance.burnt(), stance.hosed("It's hosed"), stance.call("Call a Rez", calls.REZ)]
    top = [] if count else [_head_count()]
    newcomers = [_new_foe(tier, table) for tier in data.TIERS.values()]
    rows = [
        Row(newcomers),
        *(Row(each) for each in (targets, stance.me.chips, stance.other.chips) if each),
        Row([*map(tile, moves)], columns=len(moves)),
    ]
    if last := [*breath(sheet, knight), *heard * stance.hears]:
        rows.append(Row([*map(chip, last)]))
    if _room([*top, *rows]) >= _CHIPS + _FOE_TILES:
        rows.append(Row(_IDEAS))
    else:
        rows[0] = Row([*rows[0].pieces, *_IDEAS])
    foes = [table.sheet(each.id) for each in living]
    more = [stance.hosed("It's hosed, and does not roll", defends=False)]
    if foe and stance.hears:
        more.append(
            Start("It's slapped", slap.SLAP.id, {slap.PIMP_KNIGHT: VOICE, slap.TARGET: foe})
        )
    more += [
        stance.call("Call a crit between knights", calls.CRIT),
        *stance.with_a_bonus(attack, defend, call, answer),
    ]
    likely = [*map(chip, (second, *breath(sheet, knight), onward)), *stance.me.chips[:1]]
    return Screen(
        counted(count, "knight") if count else "No knights yet",
        _meters(table),
        [*top, _foes(foes, foe, _room([*top, *rows])), *rows],
        go._replace(label=go.label.replace("It", name)),
        [LOSE],
        [*more, *_fallen(seat), _COUNT, *clock.rarer(table)],
        likely if foes else [*newcomers[:-1], chip(onward)],
        [card(each, "") for each in foes],
    )


def _room(rows: list[Row]) -> int:
    heights = ((_CARD if row.columns else _CHIPS) + _HEADING * bool(row.heading) for row in rows)
    return _ROOM - sum(heights)


def breath(foe: Sheet | None, knight: str) -> list[Start]:
    if foe is None or foe.get(TIER) != data.DRAGON.id:
        return []
    sets: dict[Field[Any], Any] = {fire.DRAGON: foe.id, fire.KNIGHT_TARGET: knight}
    return [Start("Breathe fire", fire.DRAGON_FIRE.id, sets)]


def _meters(table: Table) -> list[Piece]:
    left, scenes = storyteller_dice(table), data.ACTS_IN_STORY * data.SCENES_IN_ACT
    reached = (table.shared.get(ACT) - 1) * data.SCENES_IN_ACT + table.shared.get(SCENE)
    onward = clock.moving_on(table)
    return [
        Piece("meter", "to get your dice", _COUNT, "Count knights")
        if left is None
        else Piece("meter", "Dice left", Menu(TABLE, [onward, _COUNT]), str(left)),
        Piece(
            "meter",
            clock.where(table),
            Menu(TABLE, [onward, clock.NEW_ACT]),
            pips=(min(reached, scenes), scenes),
        ),
    ]


def _foes(foes: list[Sheet], chosen: str, room: int) -> Row:
    """Cards while they fit, then a grid, then one line that scrolls."""
    if not foes:
        return Row([Piece("line", "No foes standing. Send one in:")], columns=1)
    cards = [card(each, chosen) for each in foes]
    if len(cards) <= room // _CARD:
        return Row(cards, columns=1)
    tiles = [each._replace(kind="tile", note="") for each in cards]
    fits = len(tiles) <= _TILES_ACROSS * (room // _FOE_TILES)
    return Row(tiles, columns=_TILES_ACROSS if fits else 0)


def card(foe: Sheet, chosen: str) -> Piece:
    health, tier = foe.get(HEALTH), data.TIERS[foe.get(TIER)]
    pips = (health, max(health, tier.health))
    note = ", ".join([tier.name, *(each.label for each in edges_of(foe, ())[:1])])
    return Piece("card", foe.name, Select({PLAYING: foe.id}), "", note, foe.id == chosen, pips)


def _fallen(seat: Seat) -> list[Start]:
    """The dead leave the screen. The newest of them can be sent in again from More."""
    fallen = plans.others(seat, CREATURE_KIND, alive=False)[-_MOST_FALLEN:]
    return [plans.start(harm.another(seat.table.sheet(each.id))) for each in fallen]


def _new_foe(tier: data.Tier, table: Table) -> Piece:
    """The book's creatures of this kind, each in its turn."""
    stock = [each for each in data.CREATURES if each.tier is tier]
    met = sum(each.get(TIER) == tier.id for each in table.each(CREATURE_KIND))
    values = table.kinds[CREATURE_KIND].examples[stock[met % len(stock)].id]
    return Piece("chip", f"+ {tier.id.title()}", Add(CREATURE_KIND, values))


def _head_count() -> Row:
    def posse(count: int) -> Piece:
        tap = _COUNT._replace(sets={story.HOW_MANY: count}, asks=())
        return Piece("tile", f"{count} knights", tap, note=f"{count * data.DICE_EACH} dice")

    tiles = [*map(posse, _USUAL_POSSES), Piece("tile", "Other", _COUNT)]
    return Row(tiles, "First, how many knights are playing?", len(tiles))
