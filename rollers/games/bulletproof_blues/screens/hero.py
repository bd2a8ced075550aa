"""The Hero's seat."""

from rollers.games.bulletproof_blues import sheet
from rollers.games.bulletproof_blues.actions import plot_points
from rollers.games.bulletproof_blues.actions.plot_points import CAUSE, GAIN, NEW_SESSION, SPEND, USE
from rollers.games.bulletproof_blues.rules.task_roll import opposed
from rollers.games.bulletproof_blues.screens import fighter
from rollers.games.bulletproof_blues.screens.plan import Plan
from rollers.games.bulletproof_blues.screens.selections import HIT, PANEL, chip
from rollers.pieces import Menu, Piece, Row, Screen, Seat, Start
from rollers.sheets import Sheet

_NEXT_RANKS = 3


def screen(seat: Seat) -> Screen:
    hero, plan = seat.sheet, Plan(seat, seat.sheet)
    points = Piece("meter", "Plot points", _plot_points(hero), str(hero.get(sheet.PLOT_POINTS)))
    rows = [
        *fighter.ranks(plan),
        Row([_benchmark(plan)], columns=1),
        fighter.against(plan),
        fighter.switches(plan),
    ]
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
    hero = plan.actor
    best = sorted(sheet.ATTRIBUTES, key=hero.get, reverse=True)
    attack = next(each for each in best if each in (sheet.PROWESS, sheet.ACCURACY))
    rest = (e for e in best if e not in (sheet.PROWESS, sheet.ACCURACY, sheet.ENDURANCE))
    others = [each for each in (attack, *rest) if each.name != plan.using]
    return [Piece("chip", e.label, fighter.use(plan, e.name)) for e in others[:_NEXT_RANKS]]


def _benchmark(plan: Plan) -> Piece:
    words = sheet.benchmark(plan.actor, plan.using, plan.seat.table)
    if plan.using == sheet.BRAWN.name or plan.using in sheet.power_shows(plan.actor):
        return Piece("line", words, fighter.benchmarks(plan))
    return Piece("line", f"{words}. Defends at {opposed(*plan.trait).difficulty}.{_rating(plan)}")


def _rating(plan: Plan) -> str:
    """What a hit with this attribute usually deals (BB-16)."""
    weapons = sheet.weapons(plan.actor, plan.using)
    return f" Usual damage rating: {weapons[0].label}." if weapons else ""
