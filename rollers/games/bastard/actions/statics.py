"""The party's static dice. Those that allies give to one task add up."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.bastard.rules.inputs import NEEDED, SPECIALITY, STATIC
from rollers.games.bastard.rules.player import ABILITY, CAP, POOL, SPECIALISED, WHO
from rollers.games.bastard.sheet import CHARACTER, LENT, STATICS, Static, by_task
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted

_TITLE = "The party's static dice"


def party_statics(inputs: Values, dice: Dice, table: Table) -> Result:
    """Every task that static dice run for, with a way to roll it with all of them."""
    holders = [(sheet.name, sheet.get(STATICS)) for sheet in table.party(CHARACTER)]
    holders.append(("lent", table.shared.get(LENT)))
    tasks = by_task(row for _, rows in holders for row in rows)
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
    return account.offer(*map(_challenge, tasks.values())).result(
        "running",
        _TITLE,
        f"Static dice run for {counted(len(tasks), 'task')}",
        grid=Grid("Static dice by task", ["Task", "Dice", "From"], lines),
    )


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
    [Outcome("running", "Static dice are running"), Outcome("none", "No static dice yet")],
    "characters#static-dice",
    button="Add up",
    throws=False,
    tracker=True,
)
