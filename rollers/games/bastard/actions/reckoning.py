"""The end of play: the party's Luck against the Bank."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Switch, Values
from rollers.games.bastard.sheet import BANK, CHARACTER, LUCK
from rollers.model import Action, Grid, Offer, Outcome, Result
from rollers.sheets import Table

OTHER_LUCK = Number(
    "other-luck", "Other Luck", low=0, high=LUCK.high, hint="Of characters with no sheet here"
)
RESET = Switch("reset", "Set Luck and the Bank to 0", place="later")


def reckoning(inputs: Values, dice: Dice, table: Table) -> Result:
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
    elif bank or luck > inputs[OTHER_LUCK]:
        account = account.offer(Offer(RESET.label, {RESET: True}))
    rows = [[sheet.name, str(sheet.get(LUCK))] for sheet in party]
    if inputs[OTHER_LUCK]:
        rows.append(["Others", str(inputs[OTHER_LUCK])])
    return account.result(
        "bonus" if luck > bank else "penalty" if luck < bank else "even",
        "The reckoning",
        grid=Grid("Luck at the end of play", ["Character", "Luck"], rows) if rows else None,
    )


RECKONING = Action(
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
)
