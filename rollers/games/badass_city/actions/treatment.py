"""Medical treatment."""

from typing import NamedTuple

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.badass_city.rules import harm, roles, tally
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table


class Treatment(NamedTuple):
    id: str
    label: str
    levels: int = 0
    cures: tuple[str, ...] = ()


_IMPAIRMENTS = ("momentary-impairment", "lasting-impairment", "persistent-impairment")
_OUT = ("out",)  # BC-35

TREATMENTS = (
    *(Treatment(f"fix-{levels}", f"Heal {levels} Harm", levels, _OUT) for levels in range(1, 6)),
    Treatment("all-harm", "Heal all Harm", boxes.HARM.high, _OUT),
    Treatment("impairment", "Mend an impairment", cures=_IMPAIRMENTS),
    Treatment("maiming", "Mend a maiming", cures=("maimed",)),
    Treatment("plastic-surgery", "Plastic surgery", cures=("disfigured",)),
)

PATIENT = roles.sheet_owner("Patient")
TREATMENT = Pick("treatment", "Treatment", [Option(each.id, each.label) for each in TREATMENTS])


def _treat(given: Values, dice: Dice, table: Table) -> Result:
    patient = roles.owner(PATIENT, given, table)
    treatment = next(each for each in TREATMENTS if each.id == given[TREATMENT])
    account = tally.clear(Account(table), patient, treatment.cures)
    if levels := min(treatment.levels, account.get(patient, boxes.HARM)):
        account = harm.heal(account, patient, levels, f"{patient.name} is patched up")
    if not account.steps:
        raise TREATMENT.error(f"{patient.name} has nothing that this would treat.")
    account = account.tell("Your table sets the score that this needs. Below it, make a Bargain.")
    news = f"{patient.name} heals {levels} Harm" if levels else account.steps[0].rstrip(".")
    return account.cite("BC-2").result("treated", f"{patient.name}’s treatment", news, public=news)


TREAT = Action(
    "treatment",
    "Medical treatment",
    _treat,
    [PATIENT, TREATMENT],
    [Outcome("treated", "Treated", "good")],
    "harm#treatment",
    button="Treat",
    throws=False,
    tracker=True,
)
