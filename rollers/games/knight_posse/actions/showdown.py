"""Exact odds of a whole fight: one knight against one creature, with the dice in hand."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rollers.account import Account
from rollers.chances import fraction, percent, weigh
from rollers.dice import Dice
from rollers.fields import Field, Number, Switch, Values
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.edges import ANY_CREATURE, ANY_KNIGHT, SLAP, edges_of
from rollers.games.knight_posse.rules.harm import damage_of
from rollers.games.knight_posse.rules.parts import FOE, WHO, dead, side_of, whom
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, Contender
from rollers.games.knight_posse.sheet import CREATURE_KIND, MOST, ZOMBIE, storyteller_dice
from rollers.model import Action, Adaptation, Grid, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Role
from rollers.words import counted, signed

SLAIN, STANDING, FALLEN = "slain", "standing", "fallen"

CREATURE = Role(FOE.name, FOE.label, kinds=(CREATURE_KIND,), stand_in="The creature", bars=dead)
DICE = Number("dice", "Dice in hand", data.DICE_EACH, low=0, high=MOST, keeps=True)
FOE_HEALTH = Number("foe-health", "Their Health", data.ELITE.health, low=1, high=MOST, keeps=True)
HEALTH = Number("health", "Your Health", data.KNIGHT_HEALTH, low=1, high=MOST, place="more")
ACTIONS = Number("actions", "Actions left", data.ACTIONS_EACH, low=0, high=MOST, place="more")
FOE_DICE = Number("foe-dice", "Storyteller's dice", 9, low=0, high=sheet.SPENT.high, place="more")
PRESSES = Switch("presses", "It attacks once you stop", place="more")

_LONGEST_FRACTION = 20


class Exchange(NamedTuple):
    """One roll of the fight, and how often it costs each pair of (knight, creature) Health."""

    label: str
    losses: dict[tuple[int, int], int]


def _exchange(label: str, knight: Contender, creature: Contender) -> Exchange:
    def losses(dice: Dice) -> tuple[int, int]:
        ours, theirs = knight.throw(dice), creature.throw(dice)
        taken = damage_of(theirs.six) * (theirs.total > ours.total)
        return taken, damage_of(ours.six) * (ours.total > theirs.total)

    return Exchange(label, weigh(losses))


def _exchanges(inputs: Values, knight: Contender, creature: Contender) -> Iterator[Exchange]:
    """The rolls that the dice pay for. Dice go win or lose, so the list never depends on luck."""
    attacks = min(inputs[DICE], inputs[ACTIONS])
    for done in range(attacks):
        defender = creature._replace(rolls=done < inputs[FOE_DICE])
        yield _exchange(f"Attack {done + 1}", knight._replace(rolls=True), defender)
    if knight.side.sheet and knight.side.sheet.get(ZOMBIE):  # KP-9
        knight = knight._replace(other_bonus=knight.other_bonus + data.ZOMBIE_BONUS)
    for done in range(attacks, inputs[FOE_DICE] if inputs[PRESSES] else 0):
        defender = knight._replace(rolls=done < inputs[DICE])
        yield _exchange(f"Defence {done - attacks + 1}", defender, creature._replace(rolls=True))


def _after(exchange: Exchange, states: dict[tuple[int, int], int]) -> dict[tuple[int, int], int]:
    """The weight of each pair of Health values, one roll later."""
    idle = {(0, 0): sum(exchange.losses.values())}
    later: dict[tuple[int, int], int] = {}
    for (ours, theirs), ways in states.items():
        for (taken, dealt), share in (exchange.losses if ours and theirs else idle).items():
            state = max(0, ours - taken), max(0, theirs - dealt)
            later[state] = later.get(state, 0) + ways * share
    return later


def _endings(states: dict[tuple[int, int], int]) -> dict[str, int]:
    endings = dict.fromkeys((SLAIN, STANDING, FALLEN), 0)
    for (ours, theirs), ways in states.items():
        endings[SLAIN if not theirs else STANDING if ours else FALLEN] += ways
    return endings


def showdown(inputs: Values, dice: Dice, table: Table) -> Result:
    knight, creature = rolls.line_up(_contenders(inputs, table), rolls.bonuses(inputs), table)
    states, rows = {(inputs[HEALTH], inputs[FOE_HEALTH]): 1}, []
    for exchange in _exchanges(inputs, knight, creature):
        states = _after(exchange, states)
        endings, total = _endings(states), sum(states.values())
        rows.append((exchange.label, *(percent(ways, total) for ways in endings.values())))
        if not endings[STANDING]:
            break
    endings, total = _endings(states), sum(states.values())
    chances = {ending: fraction(ways, total) for ending, ways in endings.items()}
    exactly = f"Exactly: {chances[SLAIN]} to slay it, {chances[FALLEN]} to die."
    runs_dry = inputs[FOE_DICE] < min(inputs[DICE], inputs[ACTIONS]) or (
        inputs[PRESSES] and inputs[DICE] < inputs[FOE_DICE]
    )
    then = "attacks until the storyteller's dice run out" if inputs[PRESSES] else "only defends"
    account = Account(table).tell(
        f"{knight.side.name}: {inputs[HEALTH]} Health, {counted(inputs[DICE], 'die', 'dice')}, "
        f"{counted(inputs[ACTIONS], 'action')}, {signed(knight.bonus)} on each roll.",
        f"{creature.side.name}: {inputs[FOE_HEALTH]} Health, "
        f"{counted(inputs[FOE_DICE], 'die', 'dice')}, {signed(creature.bonus)} on each roll.",
        f"The knight attacks while dice and actions last. The creature {then}.",
        "One scene. Crits count, and ties hurt nobody. No Bullshit calls, skills or help.",
        exactly if max(map(len, chances.values())) <= _LONGEST_FRACTION else "",
    )
    account = account.report(chances=chances).cite({"KP-5": runs_dry, "KP-22": inputs[PRESSES]})
    head = ("Roll", "Slain", "Neither", "You die")
    return account.result(
        "odds",
        f"{knight.side.name} v {whom(creature.side.name)}",
        f"{percent(endings[SLAIN], total)} to slay it, {percent(endings[FALLEN], total)} to die",
        grid=Grid("After each roll", head, rows) if rows else None,
    )


def _contenders(inputs: Values, table: Table) -> tuple[Contender, Contender]:
    knight, creature = side_of(WHO, inputs, table), side_of(CREATURE, inputs, table)
    # A slap is good for one roll only (KP-8), so it has no place in a whole fight.
    ours, theirs = (
        Contender(side, [edge for edge in edges_of(side.sheet, otherwise) if edge != SLAP])
        for side, otherwise in ((knight, ANY_KNIGHT), (creature, ANY_CREATURE))
    )
    return ours, theirs


def _adapt(inputs: Values, table: Table) -> Adaptation:
    knight, creature = _contenders(inputs, table)
    fills: dict[Field[Any], Any] = {}
    if knight.side.sheet:
        own = ((HEALTH, sheet.HEALTH), (DICE, sheet.DICE), (ACTIONS, sheet.ACTIONS))
        fills = {asked: asked.within(knight.side.sheet.get(kept)) for asked, kept in own}
    if creature.side.sheet:
        fills[FOE_HEALTH] = FOE_HEALTH.within(creature.side.sheet.get(sheet.HEALTH))
    if (knight.side.sheet or creature.side.sheet) and (pool := storyteller_dice(table)) is not None:
        fills[FOE_DICE] = pool
    return rolls.offer_edges((knight, creature))._replace(fills=fills)


SHOWDOWN = Action(
    "showdown",
    "Can I take it?",
    showdown,
    (
        *(WHO, EDGES, DICE, CREATURE, FOE_EDGES, FOE_HEALTH),
        *(HEALTH, ACTIONS, FOE_DICE, PRESSES, rolls.BONUS, rolls.FOE_BONUS),
    ),
    (Outcome("odds", "Odds of the whole fight"),),
    at="odds#showdown",
    button="Odds",
    adapt=_adapt,
    throws=False,
    forecast=True,
)
