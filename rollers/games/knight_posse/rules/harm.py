"""Damage, death, and what a death leads to: a Rez, or the next of the mob."""

from collections.abc import Iterator
from itertools import islice

from rollers.fields import Option, Pick, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.feats import if_overruled
from rollers.games.knight_posse.rules.parts import NO_SHEET, body, unskilled
from rollers.games.knight_posse.rules.voices import anybody_elsewhere
from rollers.games.knight_posse.sheet import (
    ACTIONS,
    CLASS,
    CREATURE_KIND,
    DICE,
    HEALTH,
    KNIGHT_KIND,
    MOST_PLAYERS,
    is_knight,
    spoken_name,
)
from rollers.model import Offer
from rollers.scripts import Own, Work
from rollers.sheets import Sheet, Table
from rollers.sides import Role


def _alive(knight: Sheet, inputs: Values, table: Table) -> str:
    return f"{knight.name} is not dead." if knight.get(HEALTH) else ""


def _standing(creature: Sheet, inputs: Values, table: Table) -> str:
    # An example is never dead, and the command may still name one.
    standing = creature.get(HEALTH) and table.holds(creature.id)
    return f"{creature.name} is still standing." if standing else ""


REZ_KIND = Pick(
    "knight",
    "Kind of Rez",
    [
        Option(each.id, f"{each.name}: {each.skill.name}")
        for each in (data.PALADIN, data.BLACK_KNIGHT)
    ],
    required=True,
)
RAISER = Role(
    "by",
    "Knight",
    kinds=(KNIGHT_KIND,),
    nobody=NO_SHEET,
    bars=lambda knight, inputs, table: unskilled(knight, data.CLASSES[inputs[REZ_KIND]], table),
    acts=True,
    eager=True,
)
GHOST = Role(
    "ghost",
    "Ghost",
    kinds=(KNIGHT_KIND,),
    nobody="Nobody chosen",
    stand_in="The ghost",
    bars=_alive,
    eager=True,
    voice="A ghost on another phone",
    keeps=False,
)
SLAIN = Role(
    "creature",
    "Creature",
    data.CREATURES[0].id,
    kinds=(CREATURE_KIND,),
    nobody=None,
    bars=_standing,
    keeps=False,
)


def damage_of(six: bool) -> int:
    """What the winner's die deals (KP-2)."""
    return data.CRIT_DAMAGE if six else data.HIT_DAMAGE


def lose_health(damage: int, cry: str = "") -> Work[None]:
    """`cry` goes before the news of a death."""

    def lose(me: Own) -> None:
        if not body(me.side):
            return
        before = me.get(HEALTH)
        me.change({HEALTH: HEALTH.within(before - damage)})
        if_overruled(me, {HEALTH: HEALTH.within(before - data.HIT_DAMAGE)})  # KP-10
        if left := me.get(HEALTH):
            me.tell(f"{me.name} has {left} Health left.")
            if not is_knight(me.sheet):  # It has no meter over the result.
                me.shows(f"{cry}{me.name} loses {damage} Health, and has {left} left")
            return
        me.shows(f"{cry}{me.name} dies")
        if anybody_elsewhere(me.table):
            me.call_out(f"{me.name} is dead!")
        if is_knight(me.sheet):
            me.tell(f"{me.name} tags along as a ghost.")
            me.cite("KP-27")
        offer_what_follows_a_death(me)

    return lose


def offer_what_follows_a_death(me: Own) -> None:
    victim = body(me.side)
    if victim is None or me.get(HEALTH):
        return
    me.offer(*rezzes_of(victim, me.table) if is_knight(victim) else [another(victim)])


def another(creature: Sheet) -> Offer:
    name = creature.name.removeprefix("The ").rstrip("0123456789").strip() or creature.name
    return Offer(f"Send in another {name}", {SLAIN: creature.id}, action="another")


def rezzes_of(ghost: Sheet, table: Table) -> Iterator[Offer]:
    """One for each knight on this phone who could do it now."""
    for knight in islice(table.each(KNIGHT_KIND), MOST_PLAYERS):
        kind = knight.get(CLASS)
        knows_how = kind in data.REZ_HEALTH and not unskilled(knight, data.CLASSES[kind], table)
        if knows_how and knight.get(DICE) and knight.get(ACTIONS):
            how = ", as a Zombie" if kind == data.BLACK_KNIGHT.id else ""
            sets = {REZ_KIND: kind, RAISER: knight.id, GHOST: ghost.id}
            yield Offer(f"Rez by {spoken_name(knight, table)}{how}", sets, action="rez")
