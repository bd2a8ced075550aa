"""The end of play: the party's Luck against the Bank."""

from typing import Any

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Field, Number, Switch, Values
from rollers.games.bastard.rules.player import OWNER
from rollers.games.bastard.rules.seated import SEATED, chips
from rollers.games.bastard.sheet import BANK, CHARACTER, LUCK
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table

OTHER_LUCK = Number(
    "other-luck", "Other Luck", low=0, high=LUCK.high, hint="Of characters with no sheet here"
)
RESET = Switch("reset", "Set Luck and the Bank to 0", place="later")
LISTENS = Switch("listens", "Waits for the Luck on other phones", place="later")
_TITLE = "The reckoning"


def reckoning(inputs: Values, dice: Dice, table: Table) -> Result:
    if inputs[LISTENS]:
        return _listen(table)
    party, bank = table.party(CHARACTER), table.shared.get(BANK)
    luck = inputs[OTHER_LUCK] + sum(sheet.get(LUCK) for sheet in party)
    amount = "The text gives no amount of XP, so the DM sets it."
    account = Account(table).report(luck=luck, bank=bank).cite("BA-12")
    account = account.tell(
        f"Party Luck {luck} against Bank {bank}.",
        "The text says nothing of a tie." if luck == bank else amount,
    )
    if inputs[RESET]:
        account = account.change(table.shared, {BANK: 0})
        for sheet in party:
            account = account.change(sheet, {LUCK: 0})
        account = account.tell("Luck and the Bank are back at 0.").cite("BA-18")
        account = account.call_out(
            "All Luck back to 0" if inputs[SEATED] and inputs[OTHER_LUCK] else ""
        )
    elif bank or luck > inputs[OTHER_LUCK] or (inputs[SEATED] and luck):
        account = account.offer(Offer(RESET.label, {RESET: True}))
    if inputs[SEATED] and not (inputs[RESET] or inputs[OTHER_LUCK]):
        account = account.offer(Offer("Add Luck from other phones", {LISTENS: True}))
    rows = [[sheet.name, str(sheet.get(LUCK))] for sheet in party]
    if inputs[OTHER_LUCK]:
        rows.append(["Others", str(inputs[OTHER_LUCK])])
    return account.result(
        "bonus" if luck > bank else "penalty" if luck < bank else "even",
        f"Luck {luck} against Bank {bank}" if inputs[SEATED] else _TITLE,
        grid=Grid("Luck at the end of play", ["Character", "Luck"], rows)
        if rows and not inputs[SEATED]
        else None,
    )


def _listen(table: Table) -> Result:
    def heard(label: str, luck: int) -> Offer:
        sets: dict[Field[Any], Any] = {OTHER_LUCK: luck, LISTENS: False}
        return Offer(label, sets, group="Luck on other phones, added up")

    account = Account(table).call_out("Say your Luck")
    return account.offer(*chips(OTHER_LUCK, OTHER_LUCK.high, heard)).result("waiting", _TITLE)


def my_luck(inputs: Values, dice: Dice, table: Table) -> Result:
    """A character's part in a reckoning on another phone."""
    sheet = table.sheet(inputs[OWNER])
    account, luck = Account(table), sheet.get(LUCK)
    if inputs[RESET]:
        account = account.change(sheet, {LUCK: 0}).cite("BA-18")
        return account.result("reset", f"{sheet.name} after the reckoning")
    if luck:
        account = account.offer(Offer("Set my Luck to 0", {RESET: True}, price="if the DM says so"))
    return account.call_out(f"Luck {luck}").report(luck=luck).result("said", sheet.name)


RECKONING = Action(
    "reckoning",
    _TITLE,
    reckoning,
    [OTHER_LUCK, RESET, SEATED, LISTENS],
    [
        Outcome("bonus", "Luck leads: an XP bonus", "good"),
        Outcome("even", "A tie: no bonus and no penalty"),
        Outcome("penalty", "The Bank leads: an XP penalty", "bad"),
        Outcome("waiting", "Luck against the Bank"),
    ],
    "contests#reckoning",
    button="Reckon",
    throws=False,
    tracker=True,
)
MY_LUCK = Action(
    "my-luck",
    "Say my Luck",
    my_luck,
    [OWNER, RESET],
    [Outcome("said", _TITLE), Outcome("reset", "Luck is back at 0")],
    "contests#reckoning",
    button="Say it",
    throws=False,
    tracker=True,
)
