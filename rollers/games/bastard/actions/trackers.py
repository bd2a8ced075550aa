"""Bookkeeping between rolls: the party's static dice, levels, and the reckoning."""

from rollers.dice import Dice
from rollers.fields import Number, Pick, Switch, Values, Who
from rollers.games.bastard.actions.challenge import CHALLENGE
from rollers.games.bastard.data import LARGEST_POOL, LAST_LEVEL, dice_at
from rollers.games.bastard.rules.inputs import NEEDED, SPECIALITY, STATIC, WHO
from rollers.games.bastard.rules.player import ABILITY, CAP, POOL, SPECIALISED
from rollers.games.bastard.sheet import (
    ABILITIES,
    ABILITY_OPTIONS,
    BANK,
    CHARACTER,
    LENT,
    LEVEL,
    LUCK,
    STATICS,
    by_task,
)
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted

OTHER_LUCK = Number(
    "other-luck", "Other Luck", low=0, high=LUCK.high, hint="Of characters with no sheet here"
)
RESET = Switch("reset", "Set Luck and the Bank to 0", place="later")

RISING = Who("who", "Character", kinds=[CHARACTER], nobody=None, examples=False)
NEW_DIE = Pick("ability", "A new die goes to", ABILITY_OPTIONS, hint="At even levels only")


def party_statics(inputs: Values, dice: Dice, table: Table) -> Result:
    """Every task that static dice run for, with a way to roll it with all of them."""
    holders = [(sheet.name, sheet.get(STATICS)) for sheet in table.party(CHARACTER)]
    holders.append(("lent", table.shared.get(LENT)))
    tasks = by_task(row for _, rows in holders for row in rows)
    title = "The party's static dice"
    if not tasks:
        advice = "Add them to a character's sheet, or as lent dice on the table's."
        return Result("none", title, steps=[advice], fields={"tasks": {}})
    shares = [(name, by_task(rows)) for name, rows in holders]
    return Result(
        "running",
        title,
        f"Static dice run for {counted(len(tasks), 'task')}",
        fields={"tasks": dict(tasks.values())},
        offers=[
            Offer(
                f"Challenge: {each.task}",
                {STATIC: STATIC.within(each.dice)},
                asks=[WHO, ABILITY, POOL, NEEDED, SPECIALISED, SPECIALITY, CAP],
                action=CHALLENGE.id,
            )
            for each in tasks.values()
        ],
        grid=Grid(
            "Static dice by task",
            ["Task", "Dice", "From"],
            [
                [
                    each.task,
                    str(each.dice),
                    ", ".join(f"{name} {own[key].dice}" for name, own in shares if key in own),
                ]
                for key, each in tasks.items()
            ],
        ),
    )


def level_up(inputs: Values, dice: Dice, table: Table) -> Result:
    sheet, pool = table.sheet(inputs[RISING]), ABILITIES[inputs[NEW_DIE]].pool
    level = sheet.get(LEVEL) + 1
    if level > LAST_LEVEL:
        raise RISING.error(
            f"{sheet.name} is level {level - 1}, and the text stops at {LAST_LEVEL}. "
            "To go further, edit the sheet."
        )
    new_dice = dice_at(level) - dice_at(level - 1)
    size = sheet.get(pool) + new_dice
    if new_dice and size > LARGEST_POOL:
        raise NEW_DIE.error(f"{pool.label} is full: a score holds up to {LARGEST_POOL} dice.")
    return Result(
        "new-die" if new_dice else "no-die",
        f"{sheet.name} gains a level",
        f"Level {level}",
        [f"{pool.label} rises to {size}." if new_dice else "The next die comes one level later."],
        {"level": level},
        table=table.change(sheet, {LEVEL: level, pool: size}),
    )


def reckoning(inputs: Values, dice: Dice, table: Table) -> Result:
    party, bank = table.party(CHARACTER), table.shared.get(BANK)
    luck = inputs[OTHER_LUCK] + sum(sheet.get(LUCK) for sheet in party)
    outcome = "bonus" if luck > bank else "penalty" if luck < bank else "even"
    amount = "The text gives no amount of XP, so the DM sets it."
    steps = [
        f"Party Luck {luck} against Bank {bank}.",
        "The text says nothing of a tie." if luck == bank else amount,
    ]
    rows = [[sheet.name, str(sheet.get(LUCK))] for sheet in party]
    if inputs[OTHER_LUCK]:
        rows.append(["Others", str(inputs[OTHER_LUCK])])
    if inputs[RESET]:
        steps.append("Luck and the Bank are back at 0.")
        table = table.change(table.shared, {BANK: 0})
        for sheet in party:
            table = table.change(sheet, {LUCK: 0})
    resettable = not inputs[RESET] and (bank or luck > inputs[OTHER_LUCK])
    return Result(
        outcome,
        "The reckoning",
        steps=steps,
        fields={"luck": luck, "bank": bank},
        offers=[Offer(RESET.label, {RESET: True})] if resettable else [],
        table=table,
        rulings=["BA-12", "BA-18"] if inputs[RESET] else ["BA-12"],
        grid=Grid("Luck at the end of play", ["Character", "Luck"], rows) if rows else None,
    )


TRACKERS = (
    Action(
        "statics",
        "The party's static dice",
        party_statics,
        [],
        [Outcome("running", "Static dice are running"), Outcome("none", "No static dice yet")],
        "characters#static-dice",
        button="Add up",
        throws=False,
        tracker=True,
    ),
    Action(
        "level-up",
        "Gain a level",
        level_up,
        [RISING, NEW_DIE],
        [Outcome("new-die", "A new die", "good"), Outcome("no-die", "No new die")],
        "characters#levels",
        button="Level up",
        throws=False,
        tracker=True,
    ),
    Action(
        "reckoning",
        "The reckoning",
        reckoning,
        [OTHER_LUCK, RESET],
        [
            Outcome("bonus", "Luck leads: an XP bonus", "good"),
            Outcome("even", "A tie: no bonus and no penalty"),
            Outcome("penalty", "The Bank leads: an XP penalty", "bad"),
        ],
        "contests#reckoning",
        button="Reckon",
        throws=False,
        tracker=True,
    ),
)
