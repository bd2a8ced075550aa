"""The rules. Each is one function of its inputs, its dice and the table."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Switch, Text, Values
from rollers.model import Action, Adaptation, Mark, Offer, Outcome, Result
from rollers.sheets import SheetKind, Table
from rollers.sides import Role
from rollers.words import NotNow

# On a keeper's sheet.
NAME = Text("name", "Name")
KNACK = Number("knack", "Knack", 1, low=0, high=2)
WARMTH = Number("warmth", "Warmth", 3, low=0, high=3)
BISCUITS = Number("biscuits", "Biscuits", 2, low=0, high=3)

# The inputs of a roll. An offer sets those that are placed "later".
WHO = Role("who", "Keeper", kinds=["keeper"], stand_in="The keeper")
WEATHER = Number("weather", "Weather", 4, low=4, high=6, keeps=True)
EAT = Switch("eat", "Eat a Biscuit", place="later")


def brave(inputs: Values, dice: Dice, table: Table) -> Result:
    keeper, account = WHO.side(inputs, table), Account(table)
    warmth, biscuits = account.get(keeper, WARMTH), account.get(keeper, BISCUITS)
    if warmth == 0:
        raise NotNow(f"{keeper.name} is too cold to go out. Warm up first.")
    if inputs[EAT] and biscuits == 0:
        raise NotNow(f"{keeper.name} has no Biscuits.")

    faces = keeper.pool(dice, 3, 6)
    _, middle, highest = sorted(faces)
    die = highest if inputs[EAT] else middle
    total = die + inputs[KNACK]
    account = account.mark(*(Mark("counts" if at == faces.index(die) else "") for at in range(3)))
    account = account.tell(
        f"{die} and Knack {inputs[KNACK]} is {total}, against {inputs[WEATHER]}."
    )
    account = account.report(total=total)
    if inputs[EAT]:
        account = account.change(keeper, {BISCUITS: biscuits - 1})

    title = f"{keeper.name} braves the storm"
    if total >= inputs[WEATHER]:
        return account.result("done", title)
    if biscuits and highest + inputs[KNACK] >= inputs[WEATHER]:
        account = account.offer(Offer(f"Eat a Biscuit, and read the {highest}", {EAT: True}))
    return account.change(keeper, {WARMTH: warmth - 1}).result("soaked", title)


def warm_up(inputs: Values, dice: Dice, table: Table) -> Result:
    keeper, account = WHO.side(inputs, table), Account(table)
    if keeper.sheet and account.get(keeper, WARMTH) == WARMTH.high:
        raise NotNow(f"{keeper.name} is warm already.")
    account = account.change(keeper, {WARMTH: WARMTH.high}).call_out("Something else breaks!")
    return account.result("warm", f"{keeper.name} sits by the stove")


def from_the_sheet(inputs: Values, table: Table) -> Adaptation:
    """A keeper who has a sheet is not asked for their Knack."""
    sheet = table.maybe(inputs[WHO])
    return Adaptation(fills={KNACK: sheet.get(KNACK)} if sheet else {})


BRAVE = Action(
    "brave",
    "Brave the storm",
    brave,
    fields=[WHO, KNACK, WEATHER, EAT],
    outcomes=[Outcome("done", "Done", "good"), Outcome("soaked", "Soaked", "bad")],
    at="rules#brave",
    adapt=from_the_sheet,
)
WARM_UP = Action(
    "warm-up",
    "Warm up",
    warm_up,
    fields=[WHO],
    outcomes=[Outcome("warm", "Warm again")],
    at="rules#warmth",
    button="Warm up",
    throws=False,
)

KEEPER = SheetKind(
    "keeper",
    "Keeper",
    [NAME, KNACK, WARMTH, BISCUITS],
    examples={
        "maren": Values({NAME: "Maren", KNACK: 1, BISCUITS: 2}),
        "old-tam": Values({NAME: "Old Tam", KNACK: 2, BISCUITS: 1}),
        "pip": Values({NAME: "Pip", KNACK: 0, BISCUITS: 3}),
    },
)
