"""Plot points: one to start each session, more for good play and bad luck."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.bulletproof_blues.data import STARTING_PLOT_POINTS
from rollers.games.bulletproof_blues.rules.plot_points import pay
from rollers.games.bulletproof_blues.sheet import HERO, PLOT_POINTS
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Role
from rollers.words import counted, listed

# A hero with no points stays on the list, or the next one would pay in their place.
WHO = Role("who", "Character", kinds=(HERO,), nobody=None)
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


def spend(inputs: Values, dice: Dice, table: Table) -> Result:
    hero = table.sheet(inputs[WHO])
    account = pay(Account(table), hero).cite("BB-7")
    left = account.get(hero, PLOT_POINTS)
    account = account.tell(f"{USE.show(inputs[USE])}: the GM says what that gives you.")
    news = f"{hero.name} has {counted(left, 'plot point')} left"
    return account.report(plot_points=left).result(
        "spent", f"{hero.name} spends a plot point", news
    )


def gain(inputs: Values, dice: Dice, table: Table) -> Result:
    hero = table.sheet(inputs[WHO])
    points = hero.get(PLOT_POINTS) + 1
    if points > PLOT_POINTS.high:
        raise WHO.error(f"a sheet holds at most {PLOT_POINTS.high} plot points.")
    account = Account(table).change(hero, {PLOT_POINTS: points}).report(plot_points=points)
    account = account.tell(f"Earned for: {CAUSE.show(inputs[CAUSE])}.")
    news = f"{hero.name} now has {counted(points, 'plot point')}"
    return account.result("gained", f"{hero.name} gains a plot point", news)


def new_session(inputs: Values, dice: Dice, table: Table) -> Result:
    account, heroes = Account(table), table.party(HERO)
    for hero in heroes:
        account = account.change(hero, {PLOT_POINTS: STARTING_PLOT_POINTS})
    if savers := [hero.name for hero in heroes if hero.get(PLOT_POINTS) > STARTING_PLOT_POINTS]:
        account = account.tell(f"Unspent points lapse for {listed(savers)}.").cite("BB-10")
    headline = f"Every player has {counted(STARTING_PLOT_POINTS, 'plot point')}"
    return account.result("started", "New session", headline)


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
    ends_scene=True,
)
