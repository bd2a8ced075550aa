"""The Hero's seat."""

from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import plot_points
from rollers.games.bulletproof_blues.actions.plot_points import CAUSE, GAIN, NEW_SESSION, SPEND, USE
from rollers.games.bulletproof_blues.screens import fighter
from rollers.games.bulletproof_blues.screens.panels import HIT, PANEL
from rollers.games.bulletproof_blues.screens.plan import Plan, chip
from rollers.pieces import Menu, Piece, Row, Screen, Seat, Start
from rollers.sheets import Sheet

_NEXT_RANKS = 3


def screen(seat: Seat) -> Screen:
    hero, plan = seat.sheet, Plan(seat, seat.sheet)
    points = Piece("meter", "Plot points", _plot_points(hero), str(hero.get(sheet.PLOT_POINTS)))
    benchmark = Row([_benchmark(plan)], columns=1)
    rows = [*fighter.ranks(plan), benchmark, fighter.against(plan), fighter.switches(plan)]
    line = f"Hit on {fighter.defenses(hero)}" if sheet.endurance_left(hero) else "Out of the fight"
    more = [Start(NEW_SESSION.title, NEW_SESSION.id)]
    whole = fighter.screen(plan, line, [*fighter.vitals(hero), points], rows, more)
    return whole._replace(next=[chip("I’m hit", {PANEL: HIT}), *_likeliest_ranks(plan)])


def _plot_points(hero: Sheet) -> Menu:
    starts = [
        Start(f"{action.button}: {label}", action.id, {plot_points.WHO: hero.id, why: key})
        for action, why in ((SPEND, USE), (GAIN, CAUSE))
        for key, label in why.options
    ]
    return Menu(hero.id, starts)


def _likeliest_ranks(plan: Plan) -> list[Piece]:
    """The better attack, then the best of the rest. The main button has the one in use."""
    best = sorted(sheet.ATTRIBUTES, key=plan.actor.get, reverse=True)
    rest = (e for e in best if e not in (sheet.PROWESS, sheet.ACCURACY, sheet.ENDURANCE))
    attack = sheet.best_attack(plan.actor)
    others = [attack] * (not plan.attacking or attack.name != plan.using)
    others += [each for each in rest if each.name != plan.using]
    return [Piece("chip", e.label, fighter.use(plan, e.name)) for e in others[:_NEXT_RANKS]]


def _benchmark(plan: Plan) -> Piece:
    words = sheet.benchmark(plan.actor, plan.using, plan.seat.table)
    if plan.using == sheet.BRAWN.name or plan.using in sheet.power_shows(plan.actor):
        return Piece("line", words, fighter.benchmarks(plan))
    weapons = sheet.weapons(plan.actor, plan.using)
    rating = f" Usual damage rating: {weapons[0].label}." if weapons else ""
    return Piece("line", f"{words}. Defends at {data.opposed(plan.trait.rank)}.{rating}")
