"""A character: nine Forms, the steps that they have lost, Momentum and the Roster."""

from collections.abc import Sequence

from rollers.fields import Die, Number, Option, Pick, Rows, Switch, Text, Values
from rollers.games.freebooters.data import FORM_DICE, FORMS, GROUPS, MOMENTUM_DICE
from rollers.games.freebooters.rules.rolls import Fighter, shrunk
from rollers.sheets import NAME, Sheet, SheetKind, Table
from rollers.sides import side
from rollers.words import InputError, counted

KIND = "character"
FORM_OPTIONS = tuple(Option(form.id, form.name) for form in FORMS.values())

MOMENTUM = Die("momentum", "Momentum", 0, sizes=MOMENTUM_DICE)
ROSTER = Switch("roster", "On the Roster")
FULL_DICE = {
    form.id: Die(form.id, form.name, 6, sizes=FORM_DICE, place="more") for form in FORMS.values()
}
LOST_FORM = Pick("form", "Form", FORM_OPTIONS)
LOST = Rows(
    "lost",
    "Lost steps",
    (LOST_FORM,),
    noun="lost step",
    place="more",
    hint="Each one makes its Form a die size smaller. Remove it to restore the die.",
)
PURSUITS = Text("pursuits", "Pursuits", lines=2, place="more", hint="What you want, and from whom")
NOTES = Text("notes", "Powers and notes", lines=3, place="more")
EXTRA = Switch("extra", "An extra", place="more", hint="Nobody's own character")
FIGHTING = Switch("fighting", "Still in the conflict", place="later")

# These two are on the table's own sheet, and every phone keeps them.
ROUND = Number("round", "Round", 1, low=1, high=999)
STANDING = Number("standing", "Standing number", low=0, high=99)


def sheet_of(who: str, table: Table) -> Sheet | None:
    """None for somebody on another phone, or a sheet that has been deleted."""
    try:
        return table.maybe(who)
    except InputError:
        return None


def steps_lost(sheet: Sheet, form: str) -> int:
    return sum(row[LOST_FORM] == form for row in sheet.get(LOST))


def form_die(sheet: Sheet, form: str) -> int:
    """The die that a Form rolls now."""
    return shrunk(sheet.get(FULL_DICE[form]), steps_lost(sheet, form))


def form_options(sheet: Sheet) -> list[Option]:
    return [Option(form.id, f"{form.short} d{form_die(sheet, form.id)}") for form in FORMS.values()]


def fighter(who: str, forms: Sequence[str], table: Table) -> Fighter:
    """A character, about to roll these Forms."""
    sheet = table.sheet(who)
    dice = tuple(form_die(sheet, form) for form in forms)
    return Fighter(side(who, table, sheet.name), dice, sheet.get(MOMENTUM), tuple(forms))


def _describe(sheet: Sheet, table: Table) -> list[str]:
    def words(form: str) -> str:
        now, full = form_die(sheet, form), sheet.get(FULL_DICE[form])
        return f"{FORMS[form].short} d{now}" + (f" (was d{full})" if now < full else "")

    return [
        ", ".join(words(form.id) for form in FORMS.values() if form.group == group)
        for group in GROUPS
    ]


def _check(sheet: Sheet, table: Table) -> list[str]:
    warnings = []
    if all(sheet.get(die) == die.default for die in FULL_DICE.values()):
        warnings.append("Every Form is still a d6. Give each of the nine a die from d4 to d12.")
    for form, die in FULL_DICE.items():
        lost, most = steps_lost(sheet, form), FORM_DICE.index(sheet.get(die))
        if lost > most:
            warnings.append(
                f"{die.label} has lost {counted(lost, 'step')}, but a d{sheet.get(die)} has "
                f"{most} to lose: no Form goes below d4."
            )
    return warnings


EXAMPLE_DICE = {
    "longpunch": {"for-duty": 6, "with-finesse": 12, "directly": 10, "with-force": 8},
    "bone-dome": {"for-myself": 10, "directly": 8},
}


def _example(example: str, name: str, pursuit: str) -> Values:
    sizes = Values({FULL_DICE[form]: sides for form, sides in EXAMPLE_DICE[example].items()})
    return sizes.changed({NAME: name, PURSUITS: pursuit})


CHARACTER = SheetKind(
    KIND,
    "Character",
    (NAME, MOMENTUM, ROSTER, *FULL_DICE.values(), LOST, PURSUITS, NOTES, EXTRA, FIGHTING),
    examples={
        "longpunch": _example("longpunch", "Longpunch", "Destroy the resurrection serum"),
        "bone-dome": _example("bone-dome", "Bone Dome", "Sell the resurrection serum"),
    },
    check=_check,
    describe=_describe,
)
