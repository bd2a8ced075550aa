"""What a hero's screen shares with a foe's: ranks to tap, what they are up against, and a hit."""

from collections.abc import Sequence

from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import attacks, calculator, damage
from rollers.games.bulletproof_blues.actions.tasks import AGAINST, DIFFICULTY, OPPOSED, TASK
from rollers.games.bulletproof_blues.rules.task_roll import USING
from rollers.games.bulletproof_blues.screens import panels
from rollers.games.bulletproof_blues.screens.panels import BONUSES, HIT, LIFT, NUMBERS, PANEL
from rollers.games.bulletproof_blues.screens.plan import ATTACKING, HEARD, TARGET, Plan, chip
from rollers.games.bulletproof_blues.sheet import HERO, WHO
from rollers.pieces import Menu, Piece, Row, Screen, Select, Show, Start
from rollers.sheets import VOICE, Sheet

_USUAL_DEFENSES = (10, 11, 12, 13, 14)
_TILES = 8


def screen(
    plan: Plan, line: str, meters: Sequence[Piece], rows: Sequence[Row], more: Sequence[Start]
) -> Screen:
    """These rows over the plan's roll, unless a panel has their place."""
    name, sets, lift = plan.trait.name, plan.sets, calculator.THROW
    own = [
        benchmarks(plan),
        Start("Lift or throw", lift.id, {WHO: plan.actor.id}, (calculator.WEIGHT,)),
        Start(f"Roll {name} against a rank", TASK.id, {**sets, OPPOSED: True}, (AGAINST,)),
        Start("Roll Endurance", TASK.id, {**sets, USING: sheet.ENDURANCE.name}, (DIFFICULTY,)),
        # The GM may let any rank attack (BB-12), but Attack never picks an odd one by itself.
        *([] if plan.attacking else [plan.attack]),
    ]
    return panels.over(Screen(line, meters, rows, plan.start, plan.wins, [*more, *own]), plan)


def defenses(fighter: Sheet) -> str:
    """The difficulty to answer with, for each defense that an attacker most often calls."""
    usual = (sheet.PROWESS, sheet.AGILITY)
    return ", ".join(f"{data.opposed(fighter.get(each))} vs {each.label}" for each in usual)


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
    shows = sheet.power_shows(plan.actor).get(key)
    attack = key in (sheet.PROWESS.name, sheet.ACCURACY.name) or shows == "range"
    # Of any other power that is not for movement, only its player knows whether it is an attack.
    attack = attack or (plan.attacking and shows in ("both", "none"))
    if key == plan.using:
        return Select({USING: key, ATTACKING: attack})
    return Select({USING: key, ATTACKING: attack, attacks.DEFENDS_WITH: "", HEARD: None})


def against(plan: Plan) -> Row:
    chosen, target, defense = plan.difficulty, plan.target, plan.defends_with.capitalize()
    if not plan.attacking:
        name = data.difficulty_name(chosen or 0) or f"difficulty {chosen}"
        chips = _difficulties(plan, [*data.DIFFICULTIES.values()])
        return Row(chips, f"Against: {name}", len(chips))
    if not plan.targets:
        chips = [chip("?", {HEARD: None}, chosen is None), *_difficulties(plan, _USUAL_DEFENSES)]
        return Row(chips, f"Against {defense}: the difficulty, if you know it", len(chips))
    chips = [
        chip(name, {TARGET: key, HEARD: None}, key == target)
        for key, name in {**plan.targets, VOICE: "Someone else"}.items()
    ]
    if plan.defender:
        trait = sheet.trait(plan.defender, plan.defends_with)
        return Row(chips, f"Against {trait.label}: difficulty {data.opposed(trait.rank)}")
    known = "" if chosen is None else f": difficulty {chosen}"
    return Row([*chips, chip("Difficulty", {PANEL: NUMBERS})], f"Against {defense}{known}")


def switches(plan: Plan) -> Row:
    """Bonuses come first once there are any, so that none counts from out of view."""
    brief, using = panels.bonuses_in_brief(plan.seat), plan.using
    bonuses = chip(brief or "Bonus", {PANEL: BONUSES}, bool(brief))
    hit = chip("I’m hit" if plan.actor.kind == HERO else "It’s hit", {PANEL: HIT})
    # A blast that is selected stays so. Any other rank gives way to the best attack.
    blast = sheet.power_shows(plan.actor).get(using) == "range"
    begin = use(plan, using if blast else sheet.best_attack(plan.actor).name)
    toggle = Select({ATTACKING: False, USING: using}) if plan.attacking else begin
    attack = Piece("chip", "Attack", toggle, on=plan.attacking)
    lift = [chip("Lift", {PANEL: LIFT})] * (using == sheet.BRAWN.name)
    return Row([bonuses, hit, attack, *lift] if brief else [hit, attack, bonuses, *lift])


def benchmarks(plan: Plan) -> Start:
    measured = plan.using if plan.using in sheet.power_shows(plan.actor) else sheet.BRAWN.name
    label = f"Benchmarks for {sheet.trait(plan.actor, measured).name}"
    return Start(label, calculator.LOOK_UP.id, {WHO: plan.actor.id, calculator.USING: measured})


def _difficulties(plan: Plan, usual: Sequence[int]) -> list[Piece]:
    """The last chip opens every other number, and shows the one that was picked there."""
    chosen = plan.difficulty
    rare = chosen is not None and chosen not in usual
    last = chip(f"{chosen}…" if rare else "…", {PANEL: NUMBERS}, rare)
    return [*(chip(str(each), plan.against(each), each == chosen) for each in usual), last]
