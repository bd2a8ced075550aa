"""What a roller is told: the DM's call, who rolls which dice, and any rescue already chosen."""

from typing import Any

from rollers.fields import Field, MaybeNumber, Number, Option, Pick, Picks, Rows, Switch, Values
from rollers.games.bastard.data import HIGHEST_CAP, LARGEST_POOL
from rollers.games.bastard.sheet import (
    ABILITY_OPTIONS,
    BRAWNZ,
    CHARACTER,
    Static,
    party_tasks,
    specialities,
)
from rollers.model import Adaptation
from rollers.sheets import Table
from rollers.sides import Role

MOST = 99


WHO = Role("who", "Character", kinds=[CHARACTER], stand_in="The player")
OWNER = Role("who", "Character", kinds=[CHARACTER], nobody=None)

ABILITY = Pick("ability", "Score", ABILITY_OPTIONS, BRAWNZ.name, keeps=True)
NEEDED = Number("needed", "Successes needed", 1, low=0, high=MOST, required=True)
CAP = MaybeNumber(
    "cap",
    "DM's cap on dice",
    low=1,
    high=HIGHEST_CAP,
    place="more",
    hint=f"1 is very hard, {HIGHEST_CAP} is easy",
)
POOL = Number("pool", "Dice to roll", 2, low=0, high=LARGEST_POOL, required=True)
SPECIALISED = Switch("specialised", "Specialised", hint="3s succeed too")
SPECIALITY = Picks("speciality", "Speciality")
TASKS = Picks("tasks", "Static dice")
STATIC = Number(
    "static",
    "Extra static dice",
    low=0,
    high=MOST,
    place="more",
    hint="Yours or an ally's; each lowers the need by 1",
)
CIRCUMSTANCES: tuple[Field[Any], ...] = (SPECIALISED, SPECIALITY, TASKS, CAP, STATIC)

HELPER = Role("ally", "Ally", kinds=[CHARACTER])
HELPER_DICE = Number("dice", "Dice", 1, low=1, high=LARGEST_POOL)
HELPERS = Rows(
    "helpers", "Helpers", [HELPER, HELPER_DICE, SPECIALISED], noun="helper", most=20, place="later"
)
SPEND = Number("luck", "Luck spent", low=0, high=MOST, place="later")
OWE = Number("owe", "Dice owed", low=0, high=MOST, place="later")
ACCEPT = Switch("accept", "Accept the failure", place="later")
RESCUES: tuple[Field[Any], ...] = (SPEND, HELPERS, OWE, ACCEPT)


def adapt(inputs: Values, table: Table) -> Adaptation:
    """Offer the character's specialities, and the party's static dice, as toggles."""
    sheet = WHO.side(inputs, table).sheet
    areas = specialities(sheet) if sheet else []
    # The score matters only to a sheet, and to the DM's call.
    matters = sheet or inputs[HELPERS] or table.sitting.screen
    fills: dict[Field[Any], Any] = {} if matters else {ABILITY: inputs[ABILITY]}
    if areas:
        fills[SPECIALISED] = bool(inputs[SPECIALITY])
    tasks = [Option(key, f"{e.task} (−{e.dice})") for key, e in _tasks(inputs, table).items()]
    return Adaptation(fills, {SPECIALITY: areas, TASKS: tasks})


def static_in_play(inputs: Values, table: Table) -> int:
    tasks = _tasks(inputs, table) if inputs[TASKS] else {}
    return inputs[STATIC] + sum(tasks[key].dice for key in inputs[TASKS])


def _tasks(inputs: Values, table: Table) -> dict[str, Static]:
    """Only a character at a table has a party. A link's odds must not depend on who opens it."""
    own = WHO.side(inputs, table).sheet
    if (own or table.sitting.screen) and not table.sitting.examples:
        return party_tasks(table)
    return party_tasks(table, [own] if own else [])
