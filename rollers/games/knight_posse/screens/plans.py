"""The roll-offs that both seats start. A side on this phone is rolled too, and any other heard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rollers.fields import Field, Option, Picks, Text
from rollers.games.knight_posse.actions import fire, hydro_pump
from rollers.games.knight_posse.actions.fight import ATTACKED, FIGHT
from rollers.games.knight_posse.rules import callers, calls, voices
from rollers.games.knight_posse.rules.edges import (
    STRONG,
    WEAK,
    Edge,
    edges_of,
    fights_strong,
    sure_in_a_fight,
)
from rollers.games.knight_posse.rules.parts import FOE, WHO
from rollers.games.knight_posse.rules.roll_off import BONUS, EDGES, FOE_BONUS, FOE_EDGES
from rollers.games.knight_posse.sheet import HEALTH, is_knight, spoken_name
from rollers.model import Offer
from rollers.pieces import Piece, Seat, Select, Start
from rollers.sheets import VOICE, Table
from rollers.words import signed

AGAINST = Text("against", "Against", "nobody yet", keeps=True)
ELSEWHERE = Option(VOICE, "Another phone")

_MINE, _THEIRS = Picks("mine", "My bonuses"), Picks("theirs", "Their bonuses")


class Ticks(NamedTuple):
    """Somebody's id, a chip for each edge that may count, and the edges that are ticked."""

    id: str
    chips: Sequence[Piece]
    ticked: tuple[str, ...]


class Stance(NamedTuple):
    """Whom a seat rolls for, and against whom. A foe that has no card has no id."""

    table: Table
    me: Ticks
    other: Ticks

    @property
    def hears(self) -> bool:
        return self.other.id == VOICE or voices.anybody_elsewhere(self.table)

    def fight(self, label: str, *, attacks: bool) -> Start:
        own = is_knight(self.table.maybe(self.me.id))
        knight, foe = (self.me, self.other) if own else (self.other, self.me)
        attacked = attacks != own
        sets: dict[Field[Any], Any] = {WHO: knight.id, FOE: foe.id, ATTACKED: attacked}
        sets |= {EDGES: self._fights_with(knight, attacked)}
        counted, sheet = self._fights_with(foe, not attacked), self.table.maybe(foe.id)
        if not own and fights_strong(sheet):
            label += f" at {signed(sum(e.value for e in edges_of(sheet, ()) if e.id in counted))}"
        return Start(label, FIGHT.id, sets | {FOE_EDGES: counted})

    def call(self, label: str, on: str = calls.DEED) -> Start:
        """A crit or a Rez on this phone offers its own call, so these are for other phones'."""
        caller = self.me if is_knight(self.table.maybe(self.me.id)) else self.me._replace(id="")
        return _call(label, on, caller, self.other if on == calls.DEED else _A_VOICE)

    def answer(self) -> Start:
        return _call("I'm called", calls.DEED, _A_VOICE, self.me)

    def hosed(self, label: str, *, defends: bool = True) -> Start:
        sets: dict[Field[Any], Any] = {hydro_pump.BLUE_KNIGHT: VOICE, FOE: self.me.id}
        sets |= {FOE_EDGES: self._fights_with(self.me, False), hydro_pump.DEFENDS: defends}
        return Start(label, hydro_pump.HYDRO_PUMP.id, sets)

    def burnt(self) -> list[Start]:
        """What a fire on another phone may deal."""
        action, source = fire.FIRE_SPITTY, fire.RED_KNIGHT
        if is_knight(self.table.maybe(self.me.id)):
            action, source = fire.DRAGON_FIRE, fire.DRAGON
        sets: dict[Field[Any], Any] = {source: VOICE, fire.TARGET: self.me.id}
        heard = fire.BURN.choices if self.me.id else ()
        return [Start(each.label, action.id, sets, (), {fire.BURN: each.value}) for each in heard]

    def with_a_bonus(self, *starts: Start) -> list[Start]:
        """For anything that has no chip."""

        def own_bonus(start: Start) -> Field[Any]:
            second = start.sets[FOE if FOE in start.sets else calls.CALLED] == self.me.id
            if start.action == callers.ACTION:
                return calls.CALLED_BONUS if second else calls.BONUS
            return FOE_BONUS if second else BONUS

        return [
            each._replace(label=f"{each.label}, with another bonus", asks=(own_bonus(each),))
            for each in starts
        ]

    def _fights_with(self, side: Ticks, attacked: bool) -> tuple[str, ...]:
        sure = sure_in_a_fight(self.table.maybe(side.id), attacked=attacked)
        weakened = WEAK.id in side.ticked
        return (*side.ticked, *(e.id for e in sure if not (weakened and e.id == STRONG.id)))


_A_VOICE = Ticks(VOICE, (), ())


def stance(seat: Seat, me: str, other: str) -> Stance:
    return Stance(seat.table, _ticks(seat, _MINE, me, ""), _ticks(seat, _THEIRS, other, "Their "))


def optional_edges(key: str, table: Table) -> list[Edge]:
    """Those that any fight calls for need no tick."""
    sheet = table.maybe(key)
    sure = sure_in_a_fight(sheet, attacked=False)
    return [each for each in edges_of(sheet, ()) if each not in sure]


def _ticks(seat: Seat, field: Picks, key: str, whose: str) -> Ticks:
    # A weakness that takes the place of a steady strength lasts the fight, on every seat.
    lasts = fights_strong(seat.table.maybe(key))
    field = Picks(f"edges-of-{key}", field.label, keeps=True) if lasts else field
    edges, ticked = optional_edges(key, seat.table), seat.chose(field)
    chips = [
        Piece("chip", whose + each.label, tap._replace(shared=lasts), on=each.id in ticked)
        for each in edges
        for tap in [seat.toggled(field, each.id)]
    ]
    return Ticks(key, chips, tuple(each.id for each in edges if each.id in ticked))


def _call(label: str, on: str, caller: Ticks, called: Ticks) -> Start:
    sets: dict[Field[Any], Any] = {calls.ON: on, calls.CALLER: caller.id, calls.CALLED: called.id}
    sets |= {calls.EDGES: caller.ticked, calls.CALLED_EDGES: called.ticked}
    return Start(label, callers.ACTION, sets)


def pick(seat: Seat, field: Text, options: Sequence[Option]) -> tuple[str, list[Piece]]:
    """The option that is selected, or else the first. A choice of one needs no chips."""
    chosen = seat.chose(field) if seat.chose(field) in dict(options) else options[0].id
    chips = [Piece("chip", label, Select({field: key}), on=key == chosen) for key, label in options]
    return chosen, chips if len(chips) > 1 else []


def others(seat: Seat, kind: str, *, alive: bool = True) -> list[Option]:
    return [
        Option(each.id, spoken_name(each, seat.table) if is_knight(each) else each.name)
        for each in seat.table.each(kind)
        if each.id != seat.sheet.id and bool(each.get(HEALTH)) == alive
    ]


def start(offer: Offer) -> Start:
    return Start(offer.label, offer.action, offer.sets, offer.asks)


def chip(tap: Start) -> Piece:
    return Piece("chip", tap.label, tap)


def tile(tap: Start) -> Piece:
    return Piece("tile", tap.label, tap)
