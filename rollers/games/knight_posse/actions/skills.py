"""Fire-spitty, a Dragon's breath, Hydro Pump and the Pimp Knight's slap."""

from rollers.dice import Dice
from rollers.fields import Pick, Switch, Values, Who
from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions.bullshit import DEED, call_offer
from rollers.games.knight_posse.actions.fight import another_offer, damage_of
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.choices import BY, knights_of, picked, shortlist, skilled
from rollers.games.knight_posse.rules.costs import (
    FOE,
    WHO,
    dice_left,
    hurt,
    name_of,
    need_alive,
    spend_die,
    storyteller_line,
    take_action,
)
from rollers.games.knight_posse.rules.edges import ANY_CLASS, ANY_CREATURE, class_edges, edges_of
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, LOSE, TIE, WIN, Party, Side
from rollers.games.knight_posse.sheet import CREATURE_KIND, SLAPPED, TIER
from rollers.model import Action, Adaptation, Mark, Outcome, Result, applying
from rollers.sheets import Sheet, Table
from rollers.words import slug

BURNT = Who("target", "Target", kinds=FOE.kinds, nobody="A thing, or no sheet")
KNIGHT_TARGET = Who("target", "Target", kinds=WHO.kinds, nobody="No sheet")
DRAGON = Pick("dragon", "Dragon")
DEFENDS = Switch("defends", "They defend", True, place="more")

_ANY_BLUE_KNIGHT = (*class_edges(data.BLUE_KNIGHT), *ANY_CLASS)


def _burn(name: str, source: Sheet | None, inputs: Values, dice: Dice, table: Table) -> Result:
    target = table.maybe(inputs[BURNT])
    started = take_action(source, table)
    need_alive(target)
    if source and target and source.id == target.id:
        raise BURNT.error(f"{name} needs somebody else to aim at.")
    face = dice.throw(data.SIDES, name)
    damage = damage_of(face)  # KP-6
    burnt, deaths = hurt(target, damage, started)
    after = spend_die(source, burnt)
    harm = f"{name_of(target, 'A creature')} loses {damage} Health, and gets no roll to stop it."
    return Result(
        f"{damage}-damage",
        f"{name} sets {name_of(target, 'something')} on fire",
        steps=[f"Rolled {face}. {harm}", *deaths, *storyteller_line(after, table)],
        fields={"damage": damage},
        marks=[Mark(f"{damage} damage")],
        offers=another_offer(target) if target and deaths else [],
        table=after,
        rulings=["KP-6"],
    )


def spit_fire(inputs: Values, dice: Dice, table: Table) -> Result:
    knight = skilled(inputs, table)
    return _burn(name_of(knight, "The Red Knight"), knight, inputs, dice, table)


def breathe_fire(inputs: Values, dice: Dice, table: Table) -> Result:
    dragon = picked(DRAGON, inputs, table)
    payer = dragon or (table.shared if inputs[KNIGHT_TARGET] else None)
    return _burn(name_of(dragon, "The Dragon"), payer, inputs, dice, table)


def _list_dragons(inputs: Values, table: Table) -> Adaptation:
    dragons = (each for each in table.party(CREATURE_KIND) if each.get(TIER) == data.DRAGON.id)
    return Adaptation(options={DRAGON: shortlist(dragons)})


def _hose_parties(inputs: Values, table: Table) -> tuple[Party, Party]:
    knight, foe = picked(BY, inputs, table), table.maybe(inputs[FOE])
    payer = foe or (table.shared if knight else None)
    return (
        Party(name_of(knight, "The Blue Knight"), knight, edges_of(knight, _ANY_BLUE_KNIGHT)),
        Party(name_of(foe, "The target"), payer, edges_of(foe, ANY_CREATURE)),
    )


def _adapt_hose(inputs: Values, table: Table) -> Adaptation:
    knights = knights_of(data.BLUE_KNIGHT, table)
    # The toggles are settled along with the knight, so they need that knight found here.
    listed = (each.id for each in knights if slug(inputs[BY]) in (slug(each.id), slug(each.label)))
    by = next(listed, knights[0].id if knights else "")
    toggles = rolls.offer_edges(*_hose_parties(inputs.changed({BY: by}), table))
    return Adaptation(options={BY: knights, **toggles.options})


def _aim_hose(inputs: Values, table: Table) -> tuple[tuple[Side, Side], Table]:
    started = take_action(skilled(inputs, table), table)
    parties = _hose_parties(inputs, table)
    rolls.need_two(*parties)
    need_alive(parties[1].sheet)
    knight, target = rolls.line_up(*parties, inputs, started)
    return (knight, target._replace(rolls=target.rolls and inputs[DEFENDS])), started  # KP-19


def hydro_pump(inputs: Values, dice: Dice, table: Table) -> Result:
    (knight, target), started = _aim_hose(inputs, table)
    roll = rolls.roll_off((knight, target), dice)
    after, effect = rolls.pay((knight, target), started), "stays standing"
    if roll.outcome == WIN:
        toll = "has no die left to lose" if dice_left(target.sheet, after) == 0 else "loses a die"
        after, effect = spend_die(target.sheet, after), f"is knocked flat and {toll}"  # KP-7
    decided = {"KP-7": roll.outcome == WIN, "KP-19": roll.outcome == TIE or not inputs[DEFENDS]}
    shaped = rolls.rulings_on((knight, target if inputs[DEFENDS] else target._replace(rolls=True)))
    return Result(
        roll.outcome,
        f"{knight.name} fires Hydro Pump",
        steps=[
            *(score.words for score in roll),
            f"{target.name} {effect}.",
            *storyteller_line(after, table),
        ],
        fields={"total": roll.ours.total, "foe_total": roll.theirs.total},
        marks=roll.marks(),
        table=after,
        rulings=[*applying(decided), *shaped],
    )


def slap(inputs: Values, dice: Dice, table: Table) -> Result:
    knight, target = skilled(inputs, table), table.maybe(inputs[KNIGHT_TARGET])
    after = take_action(knight, table, rolled=False)  # KP-8
    if target:
        need_alive(target)
        if knight and knight.id == target.id:
            raise KNIGHT_TARGET.error("the slap is for somebody else.")
        if target.get(SLAPPED):
            raise KNIGHT_TARGET.error(f"{target.name} still has a slap to use. They do not stack.")
        after = after.change(target, {SLAPPED: True})
    return Result(
        "slapped",
        f"{name_of(knight, 'The Pimp Knight')} slaps {name_of(target, 'a comrade')}",
        steps=[f"Tick {data.PIMP_KNIGHT.skill.name} on the roll that needs it."],
        offers=call_offer(DEED, knight, after),
        table=after,
        rulings=["KP-8"],
    )


_BURNS = [
    Outcome(f"{each}-damage", f"{each} damage") for each in (data.HIT_DAMAGE, data.CRIT_DAMAGE)
]

FIRE_SPITTY = Action(
    "fire-spitty",
    "Fire-spitty",
    spit_fire,
    (BY, BURNT),
    _BURNS,
    at="classes#fire-spitty",
    adapt=lambda _, table: Adaptation(options={BY: knights_of(data.RED_KNIGHT, table)}),
)

DRAGON_FIRE = Action(
    "dragon-fire",
    "Dragon fire",
    breathe_fire,
    (DRAGON, KNIGHT_TARGET),
    _BURNS,
    at="creatures#dragons",
    adapt=_list_dragons,
)

HYDRO_PUMP = Action(
    "hydro-pump",
    "Hydro Pump",
    hydro_pump,
    (BY, EDGES, FOE, FOE_EDGES, DEFENDS, rolls.BONUS, rolls.FOE_BONUS),
    (Outcome(WIN, "Knocked flat", "good"), Outcome(TIE, "Tie"), Outcome(LOSE, "Defended", "bad")),
    at="classes#hydro-pump",
    adapt=_adapt_hose,
    odds=lambda inputs, table: rolls.roll_off_odds(_aim_hose(inputs, table)[0]),
)

SLAP = Action(
    "slap",
    data.PIMP_KNIGHT.skill.name,
    slap,
    (BY, KNIGHT_TARGET),
    (Outcome("slapped", "+1 on one roll", "good"),),
    at="classes#slap",
    button="Slap",
    adapt=lambda _, table: Adaptation(options={BY: knights_of(data.PIMP_KNIGHT, table)}),
    throws=False,
)
