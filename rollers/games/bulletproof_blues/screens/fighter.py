"""What a hero's screen shares with a foe's: ranks to tap, what they are up against, and a hit."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import attacks, calculator, damage
from rollers.games.bulletproof_blues.actions.tasks import AGAINST, DIFFICULTY, OPPOSED, TASK
from rollers.games.bulletproof_blues.rules.task_roll import EXPERTISE, USING, opposed
from rollers.games.bulletproof_blues.screens import panels
from rollers.games.bulletproof_blues.screens.plan import HEARD, Plan
from rollers.games.bulletproof_blues.screens.selections import (
    ATTACKING,
    BACK,
    BONUSES,
    HIT,
    LIFT,
    NUMBERS,
    PANEL,
    TARGET,
    chip,
)
from rollers.games.bulletproof_blues.sheet import HERO, WHO
from rollers.pieces import Menu, Piece, Row, Screen, Select, Show, Start
from rollers.sheets import VOICE, Sheet

_COMBAT = (sheet.PROWESS.name, sheet.ACCURACY.name)
_USUAL_DEFENSES = (10, 11, 12, 13, 14)
_TILES = 8


def screen(
    plan: Plan, line: str, meters: Sequence[Piece], rows: Sequence[Row], more: Sequence[Start]
) -> Screen:
    """These rows over the plan's roll, unless a panel has their place."""
    actor, panel = plan.actor, plan.seat.chose(PANEL)
    whole = Screen(line, meters, rows, plan.start, plan.wins, [*more, *_more(plan)])
    if panel == HIT:
        other = panels.take_a_hit(actor)._replace(label="Other numbers")
        return whole._replace(rows=panels.hit(actor), go=other, wins=())
    if panel == LIFT:
        lifter: dict[Field[Any], Any] = {WHO: actor.id}
        weights = panels.weights(lifter, actor.get(sheet.BRAWN), plan.seat.table)
        return whole._replace(rows=[weights, Row([BACK])], go=panels.lift_anything(lifter), wins=())
    if panel == NUMBERS:
        return whole._replace(rows=panels.numbers(plan))
    return whole._replace(rows=panels.bonuses(plan)) if panel == BONUSES else whole


def defenses(fighter: Sheet) -> str:
    """The difficulty to answer with, for each defense that an attacker most often calls."""
    return ", ".join(
        f"{opposed(each.label, fighter.get(each)).difficulty} vs {each.label}"
        for each in (sheet.PROWESS, sheet.AGILITY)
    )


def vitals(fighter: Sheet) -> list[Piece]:
    left = f"{sheet.endurance_left(fighter)} of {fighter.get(sheet.ENDURANCE)}"
    heal = Start("Heal fully", damage.HEAL.id, {damage.PATIENT: fighter.id})
    rules = [
        panels.take_a_hit(fighter),
        heal._replace(label="Heal 1", sets={**heal.sets, damage.HEALED: 1}),
        heal._replace(label="Heal some", asks=(damage.HEALED,)),
        heal,
    ]
    return [
        Piece("meter", "Endurance", Menu(fighter.id, rules), left),
        Piece("meter", "Protection", Show(fighter.id), str(fighter.get(sheet.PROTECTION))),
    ]


def ranks(plan: Plan) -> list[Row]:
    """Eight tiles. A lone power takes Endurance's, and several have a line of their own."""
    traits, using = sheet.traits(plan.actor), plan.using
    if len(sheet.power_shows(plan.actor)) == 1:
        del traits[sheet.ENDURANCE.name]
    found = [(trait, use(plan, key), key == using) for key, trait in traits.items()]
    tiles = [Piece("tile", t.name, tap, str(t.rank), on=on) for t, tap, on in found[:_TILES]]
    powers = [Piece("chip", t.label, tap, on=on) for t, tap, on in found[_TILES:]]
    return [Row(tiles, columns=4), Row(powers)]


def use(plan: Plan, key: str) -> Select:
    # Only its player knows whether a power that is not for movement is an attack.
    may_attack = key not in sheet.ATTRIBUTE_IDS and sheet.power_shows(plan.actor)[key] != "movement"
    attack = key in _COMBAT or (plan.attacking and may_attack)
    fresh: dict[Field[Any], Any] = {attacks.DEFENDS_WITH: "", HEARD: None}
    return Select({USING: key, ATTACKING: attack, **({} if key == plan.using else fresh)})


def against(plan: Plan) -> Row:
    if not plan.attacking:
        chosen = plan.seat.chose(DIFFICULTY)
        name = data.difficulty_name(chosen) or f"difficulty {chosen}"
        chips = _difficulties(DIFFICULTY, chosen, list(data.DIFFICULTIES.values()))
        return Row(chips, f"Against: {name}", len(chips))
    heard, target = plan.seat.chose(HEARD), plan.target
    defense = plan.defends_with.capitalize()
    if not plan.targets:
        unknown = chip("?", {HEARD: None}, heard is None)
        chips = [unknown, *_difficulties(HEARD, heard, _USUAL_DEFENSES)]
        return Row(chips, f"Against {defense}: the difficulty, if you know it", len(chips))
    chips = [
        chip(name, {TARGET: key, HEARD: None}, key == target)
        for key, name in {**plan.targets, VOICE: "Someone else"}.items()
    ]
    if plan.defender:
        trait = sheet.trait(plan.defender, plan.defends_with)
        return Row(chips, f"Against {trait.label}: difficulty {opposed(*trait).difficulty}")
    number = chip("Difficulty", {PANEL: NUMBERS})
    known = "" if heard is None else f": difficulty {heard}"
    return Row([*chips, number], f"Against {defense}{known}")


def switches(plan: Plan) -> Row:
    """Bonuses come first once there are any, so that none counts from out of view."""
    seat, brief = plan.seat, panels.bonuses_in_brief(plan.seat)
    expert, bonuses = seat.chose(EXPERTISE), chip(brief or "Bonus", {PANEL: BONUSES}, bool(brief))
    hit = chip("I’m hit" if plan.actor.kind == HERO else "It’s hit", {PANEL: HIT})
    attack = chip("Attack", {ATTACKING: not plan.attacking}, plan.attacking)
    lift = [chip("Lift", {PANEL: LIFT})] if plan.using == sheet.BRAWN.name else []
    expertise = chip("Expertise", {EXPERTISE: not expert}, expert)
    chips = [bonuses, expertise, hit, attack] if brief else [hit, attack, bonuses, expertise]
    return Row([*chips, *lift])


def benchmarks(plan: Plan) -> Start:
    measured = plan.using if plan.using in sheet.power_shows(plan.actor) else sheet.BRAWN.name
    name = sheet.trait(plan.actor, measured).name
    sets: dict[Field[Any], Any] = {WHO: plan.actor.id, calculator.USING: measured}
    return Start(f"Benchmarks for {name}", calculator.LOOK_UP.id, sets)


def _difficulties(field: Field[Any], chosen: int | None, usual: Sequence[int]) -> list[Piece]:
    """The last chip opens every other number, and shows the one that was picked there."""
    rare = chosen is not None and chosen not in usual
    last = chip(f"{chosen}…" if rare else "…", {PANEL: NUMBERS}, rare)
    return [*(chip(str(each), {field: each}, each == chosen) for each in usual), last]


def _more(plan: Plan) -> list[Start]:
    name, sets = plan.trait.name, plan.sets
    endurance = {**sets, USING: sheet.ENDURANCE.name}
    return [
        benchmarks(plan),
        panels.lift_anything({WHO: plan.actor.id})._replace(label="Lift or throw"),
        Start(f"Roll {name} against a rank", TASK.id, {**sets, OPPOSED: True}, (AGAINST,)),
        Start("Roll Endurance", TASK.id, endurance, (DIFFICULTY,)),
    ]
