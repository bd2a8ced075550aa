"""The Pimp Knight's slap."""

from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.callers import offer_a_call_on_the_deed
from rollers.games.knight_posse.rules.costs import use_an_action
from rollers.games.knight_posse.rules.parts import cast, dead, side_of, skilled, whom
from rollers.games.knight_posse.sheet import CREATURE_KIND, KNIGHT_KIND, SLAPPED
from rollers.model import Action, Outcome
from rollers.scripts import Play, script
from rollers.sheets import Sheet, Table
from rollers.sides import Role, need_distinct
from rollers.words import signed


def _past_slapping(target: Sheet, inputs: Values, table: Table) -> str:
    if target.get(SLAPPED):  # KP-8
        return f"{target.name} still has a slap to use. They do not stack."
    return dead(target, inputs, table)


WORDS = "Slapped!"
PIMP_KNIGHT = skilled(data.PIMP_KNIGHT)
TARGET = Role(
    "target",
    "Target",
    kinds=(KNIGHT_KIND, CREATURE_KIND),
    stand_in="A comrade",
    bars=_past_slapping,
)


@script
def slap(play: Play, inputs: Values) -> None:
    knight, target = cast(
        play, *(side_of(each, inputs, play.table) for each in (PIMP_KNIGHT, TARGET))
    )
    need_distinct(TARGET, knight.side, target.side)
    play.begins(f"{knight.name} slaps {whom(target.name)}")
    knight.does(use_an_action)
    target.does(lambda me: me.change({SLAPPED: True}))
    play.shows("slapped", f"{target.name} gets {signed(data.EDGE)} on one roll")
    play.tell(f"Tick {data.PIMP_KNIGHT.skill.name} on the roll that needs it.")
    play.cite("KP-8")
    play.call_out("" if target.here else WORDS)
    knight.does(offer_a_call_on_the_deed)


SLAP = Action(
    "slap",
    data.PIMP_KNIGHT.skill.name,
    slap,
    (PIMP_KNIGHT, TARGET),
    (Outcome("slapped", "+1 on one roll", "good"),),
    at="classes#slap",
    button="Slap",
    throws=False,
)
