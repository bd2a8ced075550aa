"""What a tap on a meter can do, outside a conflict's own script."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import ROW_ID, Number, Picks, Values
from rollers.games.freebooters.data import FORMS, SIZE_SUMS
from rollers.games.freebooters.rules.calls import THEIR_SIZES
from rollers.games.freebooters.rules.response import ROSTER_MEANS, roster
from rollers.games.freebooters.rules.shrinking import (
    CHOSEN,
    LOSER,
    SHRINK_ACTION,
    lose_a_step,
    step_down,
)
from rollers.games.freebooters.sheet import (
    KIND,
    LOST,
    LOST_FORM,
    MOMENTUM,
    ROSTER,
    form_die,
    form_options,
    steps_lost,
)
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side
from rollers.words import NotNow, listed


def _whole(sheet: Sheet, inputs: Values, table: Table) -> str:
    return "" if sheet.get(LOST) else f"{sheet.name} has lost no die steps."


WHO = Role("who", "Character", kinds=(KIND,), nobody=None)
PATIENT = Role("who", "Character", kinds=(KIND,), nobody=None, bars=_whole)
RESTORED = Picks("forms", "Forms to restore by one step", hint="Tick none to restore everything")
OWN_SIZES = Number(
    "sizes", "Your die sizes add up to", SIZE_SUMS[0], low=SIZE_SUMS[0], high=SIZE_SUMS[-1]
)


def _sheet(who: Side) -> Sheet:
    if who.sheet is None:
        raise NotNow("This takes a character. Add one on the Table tab.")
    return who.sheet


def _set_momentum(inputs: Values, dice: Dice, table: Table) -> Result:
    sheet, sides = _sheet(WHO.side(inputs, table)), inputs[MOMENTUM]
    news = f"{sheet.name} has {f'd{sides}' if sides else 'no'} Momentum"
    return Account(table).change(sheet, {MOMENTUM: sides}).result("set", "Momentum", news)


def _check_the_roster(inputs: Values, dice: Dice, table: Table) -> Result:
    who = WHO.side(inputs, table)
    account = roster(Account(table), who, inputs[OWN_SIZES], inputs[THEIR_SIZES])
    outcome, place = ("listed", "on") if account.get(_sheet(who), ROSTER) else ("clear", "off")
    news = f"{who.name} is {place} the Roster" + f": {ROSTER_MEANS}" * (place == "on")
    return account.result(outcome, f"{who.name} compares die sizes", news)


def _shrink(inputs: Values, dice: Dice, table: Table) -> Result:
    loser, form = LOSER.side(inputs, table), inputs[CHOSEN]
    news = f"{loser.name} shrinks {FORMS[form].short} {step_down(_sheet(loser), form)}"
    account = lose_a_step(Account(table), loser, form)
    return account.result("shrunk", f"{loser.name} loses a die step", news)


def _restore(inputs: Values, dice: Dice, table: Table) -> Result:
    """The text has no recovery, so the table decides when (FB-10)."""
    sheet, ticked = PATIENT.side(inputs, table).sheet, inputs[RESTORED]
    if sheet is None:
        raise NotNow("Nobody has lost a die step.")
    latest = {row[LOST_FORM]: row[ROW_ID] for row in sheet.get(LOST)}
    restored = {latest[form] for form in ticked}
    lost = tuple(row for row in sheet.get(LOST) if ticked and row[ROW_ID] not in restored)
    account = Account(table).change(sheet, {LOST: lost}).cite("FB-10")
    names = []
    for form in FORMS.values():
        was, now = form_die(sheet, form.id), form_die(account.table.sheet(sheet.id), form.id)
        if was != now:
            account = account.tell(f"{form.name} goes from d{was} to d{now}.")
            names.append(form.name)
    news = f"{sheet.name} restores {listed(names) or 'no die'}"
    return account.result("restored", f"{sheet.name} recovers", news)


def _shrunken_forms(inputs: Values, table: Table) -> Adaptation:
    sheet = PATIENT.side(inputs, table).sheet
    options = [each for each in form_options(sheet) if steps_lost(sheet, each.id)] if sheet else []
    return Adaptation(options={RESTORED: options})


RESTORE = Action(
    "restore",
    "Restore lost steps",
    _restore,
    (PATIENT, RESTORED),
    (Outcome("restored", "Restored", "good"),),
    "conflict#shrink",
    button="Restore",
    adapt=_shrunken_forms,
    throws=False,
    tracker=True,
)
SHRINK_A_FORM = Action(
    SHRINK_ACTION,
    "Shrink a Form",
    _shrink,
    (LOSER, CHOSEN),
    (Outcome("shrunk", "A Form shrinks", "bad"),),
    "conflict#shrink",
    button="Shrink",
    throws=False,
    tracker=True,
)
CHECK_ROSTER = Action(
    "roster",
    "Check the Roster",
    _check_the_roster,
    (WHO, OWN_SIZES, THEIR_SIZES),
    (Outcome("listed", "On the Roster"), Outcome("clear", "Not on the Roster")),
    "conflict#roster",
    button="Check",
    throws=False,
    tracker=True,
)
SET_MOMENTUM = Action(
    "momentum",
    "Set Momentum",
    _set_momentum,
    (WHO, MOMENTUM),
    (Outcome("set", "Momentum is set"),),
    "conflict#momentum",
    button="Set",
    throws=False,
    tracker=True,
)
