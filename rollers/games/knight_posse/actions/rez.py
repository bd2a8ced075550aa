"""Bringing a dead knight back: the Paladin's Healy and the Black Knight's Zombies!"""

from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Option, Pick, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions.bullshit import LOST_LOOT, REZ, WAS_ZOMBIE, call_offer
from rollers.games.knight_posse.rules.choices import BY, knights_of, picked, shortlist, skilled
from rollers.games.knight_posse.rules.costs import name_of, spend_die, take_action
from rollers.games.knight_posse.sheet import HEALTH, KNIGHT_KIND, LOOT, ZOMBIE
from rollers.model import Action, Adaptation, Mark, Outcome, Result, applying
from rollers.sheets import Table
from rollers.words import signed

_RAISERS = (data.PALADIN, data.BLACK_KNIGHT)

RAISER = Pick(
    "knight",
    "Kind of Rez",
    [Option(each.id, f"{each.name}: {each.skill.name}") for each in _RAISERS],
    required=True,
)
GHOST = Pick("ghost", "Ghost")


def health_from(raiser: str, face: int, *, other_reading: bool = False) -> int:
    """The Health that a bare die gives back (KP-17)."""
    if other_reading and _disputed(raiser, face):
        return data.DISPUTED_HEALTH
    return data.REZ_HEALTH[raiser][face - 1]


def _disputed(raiser: str, face: int) -> bool:
    return raiser == data.BLACK_KNIGHT.id and face == data.DISPUTED_FACE


def rez(inputs: Values, dice: Dice, table: Table) -> Result:
    knight, kind = skilled(inputs, table), inputs[RAISER]
    ghost = picked(GHOST, inputs, table)
    name, other = name_of(knight, f"The {data.CLASSES[kind].name}"), table.reads_other("KP-3")
    after = spend_die(knight, take_action(knight, table))

    face = dice.throw(data.SIDES, name)
    health = health_from(kind, face, other_reading=other)
    was_zombie = ghost is not None and ghost.get(ZOMBIE)
    zombie = kind == data.BLACK_KNIGHT.id or was_zombie  # KP-18
    undo: dict[Field[Any], Any] = {}
    if ghost:
        after = after.change(ghost, {HEALTH: health, ZOMBIE: zombie, LOOT: ()})
        undo = {LOST_LOOT: ghost.get(LOOT), WAS_ZOMBIE: was_zombie}

    steps = [f"Rolled {face}: back with {health} Health, and all Loot is lost."]
    if zombie:
        bonus = signed(data.ZOMBIE_BONUS)
        steps.append(f"A Zombie has no class bonus, skill or penalty, but {bonus} when attacked.")
    else:
        steps.append("The class stays as it was.")
    if _disputed(kind, face):
        instead = health_from(kind, face, other_reading=not other)
        steps.append(f"Read the other way, a {face} would give {instead} Health.")
    decided = {"KP-3": _disputed(kind, face), "KP-18": was_zombie and kind == data.PALADIN.id}
    return Result(
        f"{health}-health",
        f"{name} Rezzes {name_of(ghost, 'a dead knight')}",
        f"{health} Health, as a Zombie" if zombie else f"{health} Health",
        steps,
        {"health": health, "zombie": zombie},
        [Mark(f"{health} Health", "good")],
        call_offer(REZ, knight, after, ghost, undo),
        after,
        applying(decided),
    )


def _adapt(inputs: Values, table: Table) -> Adaptation:
    raisers = knights_of(data.CLASSES[inputs[RAISER]], table)
    ghosts = shortlist(each for each in table.party(KNIGHT_KIND) if not each.get(HEALTH))
    return Adaptation(options={BY: raisers, GHOST: ghosts})


RAISE = Action(
    "rez",
    "Rez",
    rez,
    (RAISER, BY, GHOST),
    [
        Outcome(f"{health}-health", f"{health} Health", "good")
        for health in range(1, data.KNIGHT_HEALTH + 1)
    ],
    at="death#rez",
    adapt=_adapt,
)
