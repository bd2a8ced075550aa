"""The passing of scenes and days."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city.rules import audience, harm, ledger, roles, tally
from rollers.games.badass_city.rules.inputs import Settings
from rollers.games.badass_city.rules.ledger import ENDING, ENTRY, OWNER
from rollers.games.badass_city.sheet import boxes, entry_words, is_due
from rollers.model import Action, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import listed


def _close_scene(account: Account) -> Account:
    for who in roles.living(account.table):
        account, support = harm.recover(account, who), account.get(who, boxes.SUPPORT)
        if support and audience.is_present(account):
            why = f"The crowd’s memory of {who.name} fades"
            account = tally.add(account, who, boxes.SUPPORT, -1 if support > 0 else 1, why)
        elif support:
            account = account.cite("BC-22")
    shared = account.table.shared
    scene = boxes.SCENE.within(shared.get(boxes.SCENE) + 1)
    return account.change(
        shared, {boxes.SCENE: scene, boxes.AUDIENCE: True, boxes.BETWEEN_SCENES: True}
    ).tell("The next scene has an audience, unless you say otherwise.")


def _scene_is_open(account: Account) -> bool:
    """Whether anything has been played, or written in by hand, since a scene ended (BC-25)."""
    return not account.table.shared.get(boxes.BETWEEN_SCENES) or any(
        account.get(who, boxes.SCENE_HARM)
        or set(account.get(who, boxes.CONDITIONS)) & set(harm.OVER_WITH_THE_SCENE)
        for who in roles.living(account.table)
    )


def _end_scene(given: Values, dice: Dice, table: Table) -> Result:
    account = _close_scene(Account(table))
    over = f"Scene {table.shared.get(boxes.SCENE)} is over"
    return _news(account, table, "ended", "End of scene", over)


def _news(account: Account, before: Table, outcome: str, title: str, headline: str) -> Result:
    shed = (
        (who.name, Account(before).get(who, boxes.HARM) - account.get(who, boxes.HARM))
        for who in roles.living(before)
    )
    if healed := listed(f"{name} heals {levels}" for name, levels in shed if levels):
        headline += f". {healed} Harm"
    if any(change.key == boxes.SUPPORT.name for change in account.table.changes_from(before)):
        headline += ". Support fades 1 toward 0"
    account = account.call_out(title if before.sitting.screen else "")
    return account.result(outcome, title, headline, public=headline)


def _next_day(given: Values, dice: Dice, table: Table) -> Result:
    account, day = Account(table), boxes.DAY.within(table.shared.get(boxes.DAY) + 1)
    if _scene_is_open(account):
        account = account.tell(f"Scene {table.shared.get(boxes.SCENE)} ends first.").cite("BC-25")
        account = _close_scene(account)
    account = account.change(table.shared, {boxes.DAY: day})
    entries = ledger.entries(*roles.living(table)).values()
    due = [entry for entry in entries if is_due(entry.row, account.table)]
    for entry in due:
        name = entry.owner.name
        sets: Settings = {OWNER: entry.owner.id, ENTRY: entry.id, ENDING: "written-off"}
        account = account.tell(f"{name}: {entry_words(entry.row, account.table)}.").offer(
            Offer(f"Write off {name}’s {entry.name}", sets, action="settle")
        )
    account = account.tell("" if due else "No Bargain is due.")
    return _news(account, table, "dawn", "Next day", f"Day {day}")


END_SCENE = Action(
    "end-scene",
    "End of scene",
    _end_scene,
    [],
    [Outcome("ended", "The scene is over")],
    "city#end-of-scene",
    button="End the scene",
    ends_scene=True,
    throws=False,
    tracker=True,
)
NEXT_DAY = Action(
    "next-day",
    "Next day",
    _next_day,
    [],
    [Outcome("dawn", "A new day")],
    "city#days",
    button="Start the next day",
    ends_scene=True,
    throws=False,
    tracker=True,
)
