"""Giving lost die steps back. The text has no recovery, so the table decides when (FB-10)."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import ROW_ID, Picks, Values
from rollers.games.freebooters.data import FORMS
from rollers.games.freebooters.sheet import (
    KIND,
    LOST,
    LOST_FORM,
    form_die,
    form_options,
    steps_lost,
)
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.sides import Role
from rollers.words import NotNow, listed


def _whole(sheet: Sheet, inputs: Values, table: Table) -> str:
    return "" if sheet.get(LOST) else f"{sheet.name} has lost no die steps."


PATIENT = Role("who", "Character", kinds=(KIND,), nobody=None, bars=_whole)
RESTORED = Picks("forms", "Forms to restore by one step", hint="Tick none to restore everything")


def _restore(inputs: Values, dice: Dice, table: Table) -> Result:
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
