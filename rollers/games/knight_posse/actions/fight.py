"""Fights and crits."""

from rollers.dice import Dice
from rollers.fields import Switch, Values, Who
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions.bullshit import CRIT, call_offer
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import (
    FOE,
    WHO,
    hurt,
    name_of,
    need_alive,
    storyteller_line,
    take_action,
)
from rollers.games.knight_posse.rules.edges import ANY_CREATURE, ANY_KNIGHT, UNDEAD, edges_of
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, LOSE, TIE, WIN, Party, Side
from rollers.games.knight_posse.sheet import CREATURE_KIND, HEALTH, TIER, is_knight
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.words import slug

ATTACKED = Switch("attacked", "They attack", hint="Costs you no action")
CREATURE = Who("creature", "Creature", data.CREATURES[0].id, kinds=(CREATURE_KIND,), nobody=None)


def damage_of(face: int) -> int:
    """What the winner's die deals (KP-2)."""
    return data.CRIT_DAMAGE if face == data.CRIT_FACE else data.HIT_DAMAGE


def fighters(inputs: Values, table: Table) -> tuple[Party, Party]:
    knight, foe = table.maybe(inputs[WHO]), table.maybe(inputs[FOE])
    ours = edges_of(knight, (*ANY_KNIGHT, UNDEAD), attacked=inputs[ATTACKED])
    theirs = edges_of(foe, ANY_CREATURE, attacked=not inputs[ATTACKED])
    # A knight's foe rolls the storyteller's dice, even if it has no sheet of its own.
    payer = foe or (table.shared if knight else None)
    return (
        Party(name_of(knight, "Your knight"), knight, ours),
        Party(name_of(foe, "The foe"), payer, theirs),
    )


def _square_up(inputs: Values, table: Table) -> tuple[tuple[Side, Side], Table]:
    """Both sides, and the table once the attacker has used an action (KP-13)."""
    knight, foe = fighters(inputs, table)
    rolls.need_two(knight, foe)
    attacker, defender = (foe, knight) if inputs[ATTACKED] else (knight, foe)
    started = take_action(attacker.sheet, table)
    need_alive(defender.sheet)
    return rolls.line_up(knight, foe, inputs, started), started


def fight(inputs: Values, dice: Dice, table: Table) -> Result:
    sides, started = _square_up(inputs, table)
    roll = rolls.roll_off(sides, dice)
    winner, loser = roll.ranked
    damage = 0 if roll.outcome == TIE else damage_of(winner.face)
    crit = damage == data.CRIT_DAMAGE

    victim = table.maybe(inputs[FOE if roll.outcome == WIN else WHO]) if damage else None
    after, deaths = hurt(victim, damage, rolls.pay(sides, started))

    steps = [score.words for score in roll]
    if damage:
        why = f"A {data.CRIT_FACE} on the winning die is a crit. " if crit else ""
        steps.append(f"{why}{loser.side.name} loses {damage} Health.")
    else:
        steps.append("Nobody is hurt, and the dice are spent all the same.")
    offers = _forgotten(sides[0], inputs)
    # A call cannot save somebody whom the plain hit kills.
    if crit and (victim is None or victim.get(HEALTH) > data.HIT_DAMAGE):
        offers += call_offer(CRIT, winner.side.sheet, after, victim)
    if victim and deaths:
        offers += another_offer(victim)

    first, second = reversed(sides) if inputs[ATTACKED] else sides
    verdict = {WIN: "Win", LOSE: "Lose", TIE: "Tie"}[roll.outcome]
    blow = {WIN: f", {damage} damage", LOSE: f", take {damage} damage", TIE: ", no damage"}
    wasted_six = not crit and data.CRIT_FACE in (winner.face, loser.face)
    return Result(
        roll.outcome,
        f"{first.name} attacks {second.name}" if inputs[WHO] or inputs[FOE] else "Fight",
        f"{'Crit! ' if crit else ''}{verdict} {roll.tally}{blow[roll.outcome]}",
        [*steps, *deaths, *storyteller_line(after, table)],
        {"damage": damage, "crit": crit, "total": roll.ours.total, "foe_total": roll.theirs.total},
        roll.marks("crit" if crit else "wins"),
        offers,
        after,
        [*["KP-1"] * (not damage), *["KP-2"] * wasted_six, *rolls.rulings_on(sides)],
    )


def _forgotten(knight: Side, inputs: Values) -> list[Offer]:
    """Offers to count an edge that this fight is sure to call for, if it was left unticked."""
    if knight.sheet is None:
        return []
    return [
        Offer(f"Count {edge.label}", {EDGES: (*inputs[EDGES], edge.id)})
        for edge in edges_of(knight.sheet, (), attacked=inputs[ATTACKED])
        if edge not in knight.edges and edge.id in (UNDEAD.id, slug(data.PIMP_KNIGHT.penalty.name))
    ]


def another_offer(slain: Sheet) -> list[Offer]:
    if is_knight(slain):
        return []
    return [Offer(f"Send in another {slain.name}", {CREATURE: slain.id}, action=ANOTHER.id)]


def send_in_another(inputs: Values, dice: Dice, table: Table) -> Result:
    creature = table.sheet(inputs[CREATURE])
    health = data.TIERS[creature.get(TIER)].health
    return Result(
        "fresh",
        f"Another {creature.name} steps up",
        f"{health} Health",
        fields={"health": health},
        table=table.change(creature, {HEALTH: health}),
    )


def _adapt(inputs: Values, table: Table) -> Adaptation:
    adaptation = rolls.offer_edges(*fighters(inputs, table))
    # Who attacks matters only to sheets, so the form hides the question without one.
    if inputs[WHO] or inputs[FOE]:
        return adaptation
    return adaptation._replace(fills={ATTACKED: False})


FIGHT = Action(
    "fight",
    "Fight",
    fight,
    (WHO, EDGES, FOE, FOE_EDGES, ATTACKED, rolls.BONUS, rolls.FOE_BONUS),
    (Outcome(WIN, "Win", "good"), Outcome(TIE, "Tie"), Outcome(LOSE, "Lose", "bad")),
    at="dice#fights",
    adapt=_adapt,
    odds=lambda inputs, table: rolls.roll_off_odds(_square_up(inputs, table)[0]),
)

ANOTHER = Action(
    "another",
    "Send in a fresh creature",
    send_in_another,
    (CREATURE,),
    (Outcome("fresh", "At full Health"),),
    at="creatures#mobs",
    button="Send in",
    throws=False,
    tracker=True,
)
