"""The die step that a response of half or less costs. The loser picks the Form (FB-10)."""

from rollers.account import Account
from rollers.fields import Option, Pick, Values
from rollers.games.freebooters.data import APPROACHES, FORM_DICE, FORMS
from rollers.games.freebooters.rules.rolls import shrunk
from rollers.games.freebooters.sheet import FORM_OPTIONS, KIND, LOST, LOST_FORM, form_die
from rollers.model import Offer
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side

SHRINK_ACTION = "shrink"
SHRINK = Pick("shrink", "Form to shrink", (Option("", "Undecided"), *FORM_OPTIONS), place="later")
LOSER = Role("loser", "Character", kinds=(KIND,), nobody=None)
CHOSEN = Pick(SHRINK.name, SHRINK.label, FORM_OPTIONS)


def noun(table: Table) -> str:
    return "Approach" if table.reads_other("FB-10") else "Form"


def can_shrink(sheet: Sheet, table: Table) -> list[str]:
    """The Forms that have a step left to lose."""
    forms = APPROACHES if table.reads_other("FB-10") else FORMS
    room = len(sheet.get(LOST)) < LOST.most
    return [form for form in forms if room and form_die(sheet, form) > FORM_DICE[0]]


def lose_a_step(account: Account, loser: Side, form: str) -> Account:
    """Shrink `form`. With none chosen yet, the choice is owed."""
    account, sheet, table = account.cite("FB-10"), loser.sheet, account.table
    if form and form not in APPROACHES and table.reads_other("FB-10"):
        raise SHRINK.error("by this table's reading, only an Approach can shrink.")
    if sheet is None:
        which = FORMS[form].name if form else f"one {noun(table)} of their choice"
        return account.tell(f"{loser.name} shrinks {which} by a die size.")
    forms = can_shrink(sheet, table)
    if form in forms:
        account = account.change(loser, {LOST: (*sheet.get(LOST), Values({LOST_FORM: form}))})
        return account.tell(f"{loser.name} shrinks {FORMS[form].short} {step_down(sheet, form)}.")
    if form:
        raise SHRINK.error(f"{FORMS[form].name} cannot shrink any further.")
    if not forms:
        return account.tell(f"{loser.name} has no {noun(table)} left that can shrink.")
    title = f"{loser.name} shrinks one {noun(table)}"
    return account.owe(title, *(_choice(sheet, each, title) for each in forms))


def _choice(sheet: Sheet, form: str, title: str) -> Offer:
    now = Offer(FORMS[form].name, {SHRINK: form}, price=step_down(sheet, form))
    later = now._replace(sets={LOSER: sheet.id, CHOSEN: form}, action=SHRINK_ACTION, group=title)
    return now._replace(later=later)


def step_down(sheet: Sheet, form: str) -> str:
    sides = form_die(sheet, form)
    return f"d{sides} → d{shrunk(sides)}"
