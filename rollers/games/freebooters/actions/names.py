"""Naming the supers on other phones. Among three, "Rival" would be somebody else on each."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Text, Values
from rollers.games.freebooters.sheet import KIND
from rollers.model import Action, Outcome, Result
from rollers.sheets import COMPANY, VOICE, Table
from rollers.words import isolated, listed

NAMES = Text(
    "names", "The supers on other phones", hint="As their screens spell them, with commas between"
)
_LONGEST = 80


def _name_them(inputs: Values, dice: Dice, table: Table) -> Result:
    company = [*table.shared.get(COMPANY)]
    here = [each.name for each in table.each(KIND)]
    typed = (" ".join(each.split()).lstrip(f"{VOICE} ") for each in inputs[NAMES].split(","))
    for name in (each[:_LONGEST] for each in typed if each):
        if name.casefold() not in map(str.casefold, (*here, *company)):
            company.append(name)
    if len(company) == len(table.voices):
        raise NAMES.error("type the name of somebody who is not at this table yet.")
    account = Account(table).change(table.shared, {COMPANY: tuple(company)})
    return account.result("named", "On other phones", f"You face {listed(map(isolated, company))}")


NAME_THEM = Action(
    "names",
    "Name the other phones",
    _name_them,
    (NAMES,),
    (Outcome("named", "Named"),),
    "phones#crowd",
    button="Keep",
    throws=False,
    tracker=True,
)
