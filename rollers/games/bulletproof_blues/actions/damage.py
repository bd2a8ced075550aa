"""Damage: the rating less the protection, off Endurance (BB-4)."""

from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Values, Who
from rollers.games.bulletproof_blues import sheet
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table

TARGET = Who("target", "Target", kinds=sheet.WHO.kinds, nobody="No sheet")
RATING = Number("damage-rating", "Damage rating", 4, low=0, high=99, required=True)
PROTECTION = MaybeNumber(
    "protection", "Protection value", low=0, high=99, hint="If empty: the sheet’s, or 0"
)


def deal_damage(inputs: Values, dice: Dice, table: Table) -> Result:
    target, protection = table.maybe(inputs[TARGET]), inputs[PROTECTION]
    if protection is None:
        protection = target.get(sheet.PROTECTION) if target else 0
    damage = max(0, inputs[RATING] - protection)
    result = Result(
        "hurt" if damage else "unhurt",
        f"Damage to {target.name}" if target else "Damage",
        f"{damage} damage",
        [f"Damage rating {inputs[RATING]} against protection value {protection}."],
        {"damage": damage, "endurance": None},
        rulings=["BB-4"],
    )
    if target is None:
        return result
    lost = min(damage, sheet.endurance_left(target))
    table = table.change(target, {sheet.DAMAGE: target.get(sheet.DAMAGE) + lost})
    target = table.sheet(target.id)
    left = sheet.endurance_left(target)
    return result._replace(
        outcome=result.outcome if left else "out",
        steps=[*result.steps, f"{target.name} has {sheet.condition(target)}."],
        fields={"damage": damage, "endurance": left},
        table=table,
        rulings=["BB-4"] if left else ["BB-4", "BB-11"],
    )


DEAL_DAMAGE = Action(
    "damage",
    "Damage",
    deal_damage,
    (TARGET, RATING, PROTECTION),
    (
        Outcome("unhurt", "No damage"),
        Outcome("hurt", "Hurt", "bad"),
        Outcome("out", "Out of the fight", "bad"),
    ),
    "combat#damage",
    button="Deal damage",
    throws=False,
)
