"""The Red Knight's Fire-spitty, and a Dragon's breath, which works the same way."""

from rollers.fields import Number, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.costs import spend_a_die, start_a_roll
from rollers.games.knight_posse.rules.harm import damage_of, lose_health
from rollers.games.knight_posse.rules.parts import (
    FOE,
    NO_SHEET,
    cast,
    dead,
    facing,
    side_of,
    skilled,
    whom,
)
from rollers.games.knight_posse.rules.roll_off import STAND_IN
from rollers.games.knight_posse.sheet import CREATURE_KIND, KNIGHT_KIND, TIER
from rollers.model import Action, Mark, Outcome
from rollers.questions import Choice, Question
from rollers.scripts import Own, Play, script
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side, need_distinct

_DAMAGES = (data.HIT_DAMAGE, data.CRIT_DAMAGE)
BURN = Question(
    "burn",
    "Burnt for how much?",
    Number("damage", "Damage", min(_DAMAGES), low=min(_DAMAGES), high=max(_DAMAGES)),
    [Choice(f"Burnt for {each}", each) for each in _DAMAGES],
    stand_in=STAND_IN,
)


def _no_breath(creature: Sheet, inputs: Values, table: Table) -> str:
    if creature.get(TIER) != data.DRAGON.id:
        return f"{creature.name} is not a Dragon."
    return dead(creature, inputs, table)


RED_KNIGHT = skilled(data.RED_KNIGHT)
DRAGON = Role(
    "dragon",
    "Dragon",
    kinds=(CREATURE_KIND,),
    nobody=NO_SHEET,
    stand_in="The Dragon",
    bars=_no_breath,
    eager=True,
)
TARGET = Role(
    "target",
    "Target",
    kinds=FOE.kinds,
    nobody="A thing, or someone else",
    stand_in="The target",
    bars=dead,
)
KNIGHT_TARGET = Role("target", "Target", kinds=(KNIGHT_KIND,), stand_in="The target", bars=dead)


@script
def spit_fire(play: Play, inputs: Values) -> None:
    _burn(play, side_of(RED_KNIGHT, inputs, play.table), side_of(TARGET, inputs, play.table))


@script
def breathe_fire(play: Play, inputs: Values) -> None:
    knight = side_of(KNIGHT_TARGET, inputs, play.table, voice="The knight")
    dragon = side_of(DRAGON, inputs, play.table, voice="Somebody")
    _burn(play, facing(knight, dragon, play.table), knight)


def _burn(play: Play, *sides: Side) -> None:
    need_distinct(TARGET, *sides)
    source, target = cast(play, *sides)
    play.begins(f"{source.name} sets {whom(target.name)} on fire")
    source.does(start_a_roll)
    damage = source.says(BURN, _roll)
    play.shows(f"{damage}-damage", f"{target.name} loses {damage} Health")
    play.tell("Nobody gets a roll to stop fire.")
    play.report(damage=damage)
    play.cite("KP-6")
    target.does(lose_health(damage))


def _roll(me: Own) -> int:
    face = me.throw(data.SIDES)
    damage = damage_of(face == data.CRIT_FACE)  # KP-6
    me.tell(f"Rolled {face}.")
    me.mark(Mark(f"{damage} damage"))
    me.cite({"KP-17": me.sheet})
    spend_a_die(me)
    return damage


_BURNS = [Outcome(f"{each}-damage", f"{each} damage") for each in _DAMAGES]

FIRE_SPITTY = Action(
    "fire-spitty", "Fire-spitty", spit_fire, (RED_KNIGHT, TARGET), _BURNS, at="classes#fire-spitty"
)

DRAGON_FIRE = Action(
    "dragon-fire",
    "Dragon fire",
    breathe_fire,
    (DRAGON, KNIGHT_TARGET),
    _BURNS,
    at="creatures#dragons",
)
