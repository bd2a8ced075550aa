"""Plot points: one to start each session, more for good play and bad luck."""

from rollers.dice import Dice
from rollers.fields import Option, Pick, Values, Who
from rollers.games.bulletproof_blues.data import STARTING_PLOT_POINTS
from rollers.games.bulletproof_blues.sheet import HERO, PLOT_POINTS
from rollers.model import Action, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.words import counted, listed

WHO = Who("who", "Character", kinds=(HERO,), nobody=None)
USE = Pick(
    "use",
    "Spend it to",
    (
        Option("world", "Change the game world"),
        Option("skill", "Get a skill bonus"),
        Option("combat", "Get an edge in combat"),
    ),
)
CAUSE = Pick(
    "cause",
    "Earned for",
    (
        Option("entertaining", "Entertaining play"),
        Option("complication", "A serious complication"),
        Option("override", "A roll that the GM overrode"),
    ),
)


def can_spend(hero: Sheet) -> bool:
    return hero.kind == HERO and hero.get(PLOT_POINTS) > 0


def pay(hero: Sheet, table: Table) -> Table:
    """The table after `hero` gives up one plot point."""
    if not can_spend(hero):
        raise WHO.error(f"{hero.name} has no plot point to spend.")
    return table.change(hero, {PLOT_POINTS: hero.get(PLOT_POINTS) - 1})


def spend(inputs: Values, dice: Dice, table: Table) -> Result:
    hero = table.sheet(inputs[WHO])
    left = hero.get(PLOT_POINTS) - 1
    return Result(
        "spent",
        f"{hero.name} spends a plot point",
        f"{counted(left, 'plot point')} left",
        [f"{USE.show(inputs[USE])}: the GM says what that gives you."],
        {"plot_points": left},
        table=pay(hero, table),
        rulings=["BB-7"],
    )


def gain(inputs: Values, dice: Dice, table: Table) -> Result:
    hero = table.sheet(inputs[WHO])
    points = hero.get(PLOT_POINTS) + 1
    if points > PLOT_POINTS.high:
        raise WHO.error(f"a sheet holds at most {PLOT_POINTS.high} plot points.")
    return Result(
        "gained",
        f"{hero.name} gains a plot point",
        counted(points, "plot point"),
        [f"Earned for: {CAUSE.show(inputs[CAUSE])}."],
        {"plot_points": points},
        table=table.change(hero, {PLOT_POINTS: points}),
    )


def new_session(inputs: Values, dice: Dice, table: Table) -> Result:
    heroes = table.party(HERO)
    savers = [hero.name for hero in heroes if hero.get(PLOT_POINTS) > STARTING_PLOT_POINTS]
    for hero in heroes:
        table = table.change(hero, {PLOT_POINTS: STARTING_PLOT_POINTS})
    return Result(
        "started",
        "New session",
        f"Every player has {counted(STARTING_PLOT_POINTS, 'plot point')}",
        [f"Unspent points lapse for {listed(savers)}."] if savers else [],
        table=table,
        rulings=["BB-10"] if savers else [],
    )


SPEND = Action(
    "spend-plot-point",
    "Spend a plot point",
    spend,
    (WHO, USE),
    (Outcome("spent", "Spent"),),
    "plot-points#spending",
    button="Spend",
    throws=False,
    tracker=True,
)
GAIN = Action(
    "gain-plot-point",
    "Gain a plot point",
    gain,
    (WHO, CAUSE),
    (Outcome("gained", "Gained", "good"),),
    "plot-points#gaining",
    button="Gain",
    throws=False,
    tracker=True,
)
NEW_SESSION = Action(
    "new-session",
    "New session",
    new_session,
    (),
    (Outcome("started", "Started"),),
    "plot-points#starting",
    button="Start a session",
    throws=False,
    tracker=True,
)
