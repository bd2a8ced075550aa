"""The party's static dice. Those that allies give to one task add up."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Switch, Values
from rollers.games.bastard.rules.inputs import (
    ABILITY,
    CAP,
    NEEDED,
    POOL,
    SPECIALISED,
    SPECIALITY,
    STATIC,
    WHO,
)
from rollers.games.bastard.rules.player import check_dice
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import (
    CHARACTER,
    LENT,
    STATICS,
    TAKEN_FROM,
    TASK,
    TASK_DICE,
    UNNAMED_TASK,
    Static,
    by_task,
    key_of,
    party_tasks,
)
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import TABLE, Table
from rollers.words import NotNow, counted, quoted

_TITLE = "The party's static dice"
_RUNNING = Outcome("running", "Static dice are running")
BACK = Switch("back", "Take them back", place="more")


def party_statics(inputs: Values, dice: Dice, table: Table) -> Result:
    """Every task that static dice run for, with a way to roll it with all of them."""
    holders = [(sheet.name, sheet.get(STATICS)) for sheet in table.party(CHARACTER)]
    holders.append(("lent", table.shared.get(LENT)))
    tasks = party_tasks(table)
    account = Account(table).report(tasks=dict(tasks.values()))
    if not tasks:
        advice = "Add them to a character's sheet, or as lent dice on the table's."
        return account.tell(advice).result("none", _TITLE)
    shares = [(name, by_task(rows)) for name, rows in holders]
    lines = [
        [
            each.task,
            str(each.dice),
            ", ".join(f"{name} {own[key].dice}" for name, own in shares if key in own),
        ]
        for key, each in tasks.items()
    ]
    if not table.sitting.screen:
        account = account.offer(*map(_challenge, tasks.values()))
    return account.result(
        "running",
        _TITLE,
        f"Static dice run for {counted(len(tasks), 'task')}",
        grid=Grid("Static dice by task", ["Task", "Dice", "From"], lines),
    )


def set_aside(inputs: Values, dice: Dice, table: Table) -> Result:
    """Every phone may note an ally's dice. Those with no sheet here are the table's lent dice."""
    who, task = WHO.side(inputs, table, "An ally"), inputs[TASK].strip() or UNNAMED_TASK
    holder, listing = (who.sheet, STATICS) if who.sheet else (table.shared, LENT)
    rows = holder.get(listing)
    if inputs[BACK]:
        kept = tuple(row for row in rows if key_of(task) not in by_task([row]))
        if kept == rows:
            raise TASK.error(f"{who.name} has no static dice for {quoted(task)}.")
        news, said = f"takes back the dice for {task}", f"No more static dice from me for {task}"
    else:
        if not inputs[TASK_DICE]:
            raise TASK_DICE.error("a task takes at least 1 die.")
        if len(rows) >= listing.most:
            raise NotNow("The list of static dice is full. Remove a task first.")
        check_dice(who, inputs[ABILITY], inputs[TASK_DICE], field=TASK_DICE)
        row = Values({TASK: task, TASK_DICE: inputs[TASK_DICE], TAKEN_FROM: inputs[ABILITY]})
        kept, words = (*rows, row), f"{some_dice(inputs[TASK_DICE])} for {task}"
        news, said = f"sets aside {words}", f"Static: {words}"
    account = Account(table).change(holder, {listing: kept}).cite("BA-24")
    if who.sheet and (table.voices or TABLE not in table.sitting.seat):
        account = account.call_out(said)
    outcome = "taken-back" if inputs[BACK] else "running"
    return account.result(outcome, f"{who.name} {news}", f"{who.name} {news}")


def _challenge(static: Static) -> Offer:
    return Offer(
        f"Challenge: {static.task}",
        {STATIC: STATIC.within(static.dice)},
        asks=[WHO, ABILITY, POOL, NEEDED, SPECIALISED, SPECIALITY, CAP],
        action="challenge",
    )


PARTY_STATICS = Action(
    "statics",
    _TITLE,
    party_statics,
    [],
    [_RUNNING, Outcome("none", "No static dice yet")],
    "characters#static-dice",
    button="Add up",
    throws=False,
    tracker=True,
)
SET_ASIDE = Action(
    "set-aside",
    "Set static dice aside",
    set_aside,
    [WHO, TASK, ABILITY, TASK_DICE, BACK],
    [_RUNNING, Outcome("taken-back", "The dice are back")],
    "characters#static-dice",
    button="Set aside",
    throws=False,
    tracker=True,
)
