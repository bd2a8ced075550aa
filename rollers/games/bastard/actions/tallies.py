"""What changes between rolls: the Bank takes a debt that it hears of, and a character regains."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Number, Option, Pick, Values
from rollers.games.bastard.rules.bank import bank_debt
from rollers.games.bastard.rules.inputs import MOST, OWNER
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import ABILITIES, ABILITY_OPTIONS, BANK, LUCK
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import counted

DEBT = Number("owe", "Dice owed", 1, low=1, high=MOST)
WHAT = Pick("what", "What", [*ABILITY_OPTIONS, Option(LUCK.name, LUCK.label)], LUCK.name)
COUNT = Number("count", "How many", 1, low=0, high=MOST)


def owed(inputs: Values, dice: Dice, table: Table) -> Result:
    account = bank_debt(Account(table), inputs[DEBT])
    headline = f"The Bank rises to {account.get(table.shared, BANK)}"
    return account.result("owed", f"The DM banks {some_dice(inputs[DEBT])}", headline)


def regain(inputs: Values, dice: Dice, table: Table) -> Result:
    sheet, count = table.sheet(inputs[OWNER]), inputs[COUNT]
    if inputs[WHAT] == LUCK.name:
        account = Account(table).change(sheet, {LUCK: LUCK.within(sheet.get(LUCK) + count)})
        account, news = account.cite("BA-13"), f"{sheet.name} wins {count} Luck"
    else:
        ability = ABILITIES[inputs[WHAT]]
        lost, noun = sheet.get(ability.lost), (f"{ability.name} die", f"{ability.name} dice")
        if count > lost:
            raise COUNT.error(f"{sheet.name} has lost {counted(lost, *noun)}, not {count}.")
        account = Account(table).change(sheet, {ability.lost: lost - count}).cite("BA-8")
        news = f"{sheet.name} gets {counted(count, *noun)} back"
    return account.result("regained", news, news)


OWED = Action(
    "owed",
    "A die is owed",
    owed,
    [DEBT],
    [Outcome("owed", "The Bank gains")],
    "rolling#owe",
    button="Bank it",
    throws=False,
    tracker=True,
)
REGAIN = Action(
    "regain",
    "Regain a lost die, or Luck",
    regain,
    [OWNER, WHAT, COUNT],
    [Outcome("regained", "Regained", "good")],
    "rolling#ones",
    button="Add it",
    throws=False,
    tracker=True,
)
