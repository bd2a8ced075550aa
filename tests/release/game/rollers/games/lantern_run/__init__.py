from rollers.dice import Dice
from rollers.fields import Number, Text, Values, Who
from rollers.model import Action, Adaptation, Game, Outcome, Result, Ruling
from rollers.sheets import SheetKind, Table

TARGET = 7

NAME = Text("name", "Name")
NERVE = Number("nerve", "Nerve", low=-1, high=3)
OIL = Number("oil", "Oil", 3, low=0, high=3)
WHO = Who("who", "Runner", kinds=["runner"])


def dash(inputs: Values, dice: Dice, table: Table) -> Result:
    rolled = sum(dice.pool(2, 6))
    total = rolled + inputs[NERVE]
    steps = [f"{rolled} on the dice, with Nerve, is {total} against {TARGET}."]
    if total >= TARGET:
        return Result("through", "Dash", steps=steps, fields={"total": total})
    if runner := table.maybe(inputs[WHO]):
        table = table.change(runner, {OIL: OIL.within(runner.get(OIL) - 1)})
    return Result("stumble", "Dash", steps=steps, fields={"total": total}, table=table)


def nerve_from_sheet(inputs: Values, table: Table) -> Adaptation:
    runner = table.maybe(inputs[WHO])
    return Adaptation(fills={NERVE: runner.get(NERVE)} if runner else {})


OUTCOMES = [Outcome("through", "Through", "good"), Outcome("stumble", "Stumble", "bad")]

GAME = Game(
    "lantern-run",
    "Lantern Run",
    actions=[
        Action("dash", "Dash", dash, [WHO, NERVE], OUTCOMES, "index#roll", adapt=nerve_from_sheet)
    ],
    rulings=[Ruling("LR-1", "Can Oil fall below 0?", "No. The runner goes on in the dark.")],
    sheets=[SheetKind("runner", "Runner", [NAME, NERVE, OIL])],
)
