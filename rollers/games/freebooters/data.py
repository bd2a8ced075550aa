"""The game's facts: the nine Forms, and the sizes that dice come in."""

from typing import NamedTuple


class Form(NamedTuple):
    id: str
    name: str
    group: str

    @property
    def short(self) -> str:
        """The name without its "For" or "With", to fit a phone."""
        return self.name.split()[-1]


FORMS = {
    form.id: form
    for form in (
        Form("for-duty", "For Duty", "Motivations"),
        Form("for-myself", "For Myself", "Motivations"),
        Form("for-others", "For Others", "Motivations"),
        Form("covertly", "Covertly", "Approaches"),
        Form("directly", "Directly", "Approaches"),
        Form("methodically", "Methodically", "Approaches"),
        Form("with-finesse", "With Finesse", "Methods"),
        Form("with-focus", "With Focus", "Methods"),
        Form("with-force", "With Force", "Methods"),
    )
}
GROUPS = tuple(dict.fromkeys(form.group for form in FORMS.values()))
APPROACHES = tuple(form.id for form in FORMS.values() if form.group == "Approaches")

FORM_DICE = (4, 6, 8, 10, 12)
SIZE_SUMS = range(2 * FORM_DICE[0], 2 * FORM_DICE[-1] + 1, 2)  # FB-5
STAND_IN_DICE = (10, 8)  # Bone Dome's, for a rival who has no sheet.
SPREAD = {"Motivations": (10, 6, 4), "Approaches": (10, 8, 6), "Methods": (12, 8, 6)}  # FB-19
MOMENTUM_DICE = (0, 4, 6, 8, 10, 12, 20)
TOP_MOMENTUM = MOMENTUM_DICE[-1]
TOP_TOTAL = FORM_DICE[-1] + TOP_MOMENTUM
