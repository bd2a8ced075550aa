"""Writing down big talk."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.sheet import boxes, entry_name, entry_words
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted

KEEPER = roles.sheet_owner("Who said it", hint="For a Rumor: its target")
OTHER = roles.anyone(
    "other", "Said to, or Rumor spread by", roles.other_than(KEEPER), "", place="more"
)


def _write_down(given: Values, dice: Dice, table: Table) -> Result:
    keeper, account = roles.owner(KEEPER, given, table), Account(table)
    account = account.change(table.shared, {boxes.BETWEEN_SCENES: False})  # BC-25
    row = Values(
        {
            boxes.KIND: given[boxes.KIND],
            boxes.WORTH: given[boxes.WORTH],
            boxes.ABOUT: given[boxes.ABOUT],
            boxes.OWED_TO: OTHER.side(given, table).name,
            boxes.MADE_ON: table.shared.get(boxes.DAY),
        }
    )
    rows = (*account.get(keeper, boxes.LEDGER), row)
    if len(rows) > boxes.LEDGER.most:
        raise KEEPER.error(f"a ledger holds {boxes.LEDGER.most} entries. Settle one first.")
    account = account.change(keeper, {boxes.LEDGER: rows}).tell(
        entry_words(row, table),
        f"{keeper.name} has {counted(len(rows), 'open entry', 'open entries')}.",
    )
    deed = "faces" if row[boxes.KIND] == "rumor" else "makes"
    news = f"{keeper.name} {deed} a {boxes.KIND.show(row[boxes.KIND])} of {row[boxes.WORTH]}"
    return account.result("written", f"{keeper.name}’s {entry_name(row)}", news, public=news)


WRITE_DOWN = Action(
    "ledger",
    "Write down big talk",
    _write_down,
    [KEEPER, boxes.KIND, boxes.WORTH, boxes.ABOUT, OTHER],
    [Outcome("written", "Written down")],
    "reputation#ledger",
    button="Add",
    throws=False,
    tracker=True,
)
