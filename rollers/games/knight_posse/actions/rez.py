"""Bringing a dead knight back: the Paladin's Healy and the Black Knight's Zombies!"""

from typing import Any, NamedTuple

from rollers.fields import Field, Number, Switch, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules import callers, calls
from rollers.games.knight_posse.rules.costs import spend_a_die, start_a_roll
from rollers.games.knight_posse.rules.feats import if_overruled
from rollers.games.knight_posse.rules.harm import GHOST, RAISER, REZ_KIND
from rollers.games.knight_posse.rules.parts import cast, side_of, whom
from rollers.games.knight_posse.rules.roll_off import STAND_IN
from rollers.games.knight_posse.sheet import HEALTH, LOOT, ZOMBIE
from rollers.model import Action, Mark, Outcome
from rollers.questions import Choice, Question, Several
from rollers.scripts import Own, Play, script
from rollers.sides import need_distinct
from rollers.words import signed


class Rising(NamedTuple):
    health: int
    zombie: bool

    @property
    def words(self) -> str:
        return f"{self.health} Health" + ", as a Zombie" * self.zombie


RISINGS = [
    Rising(health, kind == data.BLACK_KNIGHT.id)
    for kind, faces in data.REZ_HEALTH.items()
    for health in sorted({*faces})
]
BACK_WITH = Question(
    "back-with",
    "Back with how much Health?",
    Several(Rising, Number("health", "Health", 1, low=1, high=3), Switch("zombie", "As a Zombie")),
    [Choice(each.words, each) for each in RISINGS],
    stand_in=STAND_IN,
)


@script
def rez(play: Play, inputs: Values) -> None:
    kind, table = inputs[REZ_KIND], play.table
    raiser = side_of(RAISER, inputs, table, f"The {data.CLASSES[kind].name}", "A comrade")
    knight, ghost = cast(play, raiser, side_of(GHOST, inputs, table))
    if knight.side.sheet and not ghost.id:
        raise GHOST.error(f"a Rez needs a dead knight. Choose one, or “{GHOST.voice}”.")
    need_distinct(GHOST, knight.side, ghost.side)
    play.begins(f"{knight.name} Rezzes {whom(ghost.name)}")
    knight.does(start_a_roll)

    rising = knight.says(BACK_WITH, lambda me: _roll(me, kind))
    play.shows(f"{rising.health}-health", f"{ghost.name} is back with {rising.words}")
    play.report(**rising._asdict())
    ghost.does(lambda me: _rise(me, rising))

    # A blocked Rez leaves the knight dead, and stays paid for (KP-12).
    if callers.overruled(play, calls.REZ, knight, ghost):
        play.report(health=0)
        ghost.does(callers.take_it_back)


def _roll(me: Own, kind: str) -> Rising:
    face, other = me.throw(data.SIDES), me.table.reads_other("KP-3")
    health = health_from(kind, face, other_reading=other)
    spend_a_die(me)
    me.tell(f"Rolled {face}: back with {health} Health.")
    me.mark(Mark(f"{health} Health", "good"))
    if _disputed(kind, face):
        instead = health_from(kind, face, other_reading=not other)
        me.tell(f"Read the other way, a {face} would give {instead} Health.")
    me.cite({"KP-3": _disputed(kind, face), "KP-17": me.sheet})
    return Rising(health, kind == data.BLACK_KNIGHT.id)


def _rise(me: Own, rising: Rising) -> None:
    ghost: dict[Field[Any], Any] = {HEALTH: 0, ZOMBIE: me.get(ZOMBIE), LOOT: me.get(LOOT)}
    now = rising._replace(zombie=rising.zombie or me.get(ZOMBIE))  # KP-18
    me.change({HEALTH: now.health, ZOMBIE: now.zombie, LOOT: ()})
    if_overruled(me, ghost)
    me.shows(f"{me.name} is back with {now.words}" + ", and no Loot" * bool(ghost[LOOT]))
    me.report(zombie=now.zombie)
    undead = f"no class bonus, skill or penalty, but {signed(data.ZOMBIE_BONUS)} when attacked"
    me.tell("All Loot is lost.", f"A Zombie has {undead}." if now.zombie else "The class stays.")
    me.cite({"KP-9": now.zombie, "KP-18": now != rising})


def health_from(raiser: str, face: int, *, other_reading: bool = False) -> int:
    """The Health that a bare die gives back (KP-17)."""
    if other_reading and _disputed(raiser, face):
        return data.DISPUTED_HEALTH
    return data.REZ_HEALTH[raiser][face - 1]


def _disputed(raiser: str, face: int) -> bool:
    return raiser == data.BLACK_KNIGHT.id and face == data.DISPUTED_FACE


RAISE = Action(
    "rez",
    "Rez",
    rez,
    (REZ_KIND, RAISER, GHOST),
    [
        Outcome(f"{health}-health", f"{health} Health", "good")
        for health in range(1, data.KNIGHT_HEALTH + 1)
    ],
    at="death#rez",
    # A call on the crit that killed this knight must not heal them after a later death.
    ends_scene=True,
    later_outcomes=calls.VERDICTS,
)
