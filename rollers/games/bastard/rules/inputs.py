"""What the acting player tells a roller, and what their sheet adds to it."""

from typing import Any

from rollers.fields import Field, Number, Picks, Switch, Values
from rollers.games.bastard.rules.hearing import ASKED, HEARD, HEARD_SIXES
from rollers.games.bastard.rules.helpers import HELPERS
from rollers.games.bastard.rules.player import ABILITY, CAP, SPECIALISED, WHO, Player
from rollers.games.bastard.rules.seated import SEATED
from rollers.games.bastard.sheet import (
    ABILITIES,
    LENT,
    STATICS,
    Static,
    by_task,
    specialities,
    task_options,
)
from rollers.model import Adaptation
from rollers.sheets import Sheet, Table

_MOST = 99

NEEDED = Number("needed", "Successes needed", 1, low=0, high=_MOST, required=True)
SPECIALITY = Picks("speciality", "Speciality")
TASKS = Picks("tasks", "Static dice")
STATIC = Number(
    "static",
    "Extra static dice",
    low=0,
    high=_MOST,
    place="more",
    hint="Yours or an ally's; each lowers the need by 1",
)

SPEND = Number("luck", "Luck spent", low=0, high=_MOST, place="later")
OWE = Number("owe", "Dice owed", low=0, high=_MOST, place="later")
ACCEPT = Switch("accept", "Accept the failure", place="later")
CONTEST = Switch("contest", "Answers an opposing roll", place="later")

CIRCUMSTANCES: tuple[Field[Any], ...] = (SPECIALISED, SPECIALITY, TASKS, CAP, STATIC)
RESCUES: tuple[Field[Any], ...] = (SPEND, HELPERS, OWE, ACCEPT)
BY_VOICE: tuple[Field[Any], ...] = (SEATED, ASKED, HEARD, HEARD_SIXES)


def adapt(inputs: Values, table: Table) -> Adaptation:
    """Offer the character's specialities, and their own and lent static dice, as toggles."""
    sheet = WHO.side(inputs, table).sheet
    areas = specialities(sheet) if sheet else []
    # The score matters only to a sheet, but a helper may have one where the player has none.
    fills: dict[Field[Any], Any] = {} if sheet or inputs[HELPERS] else {ABILITY: inputs[ABILITY]}
    if areas:
        fills[SPECIALISED] = bool(inputs[SPECIALITY])
    return Adaptation(fills, {SPECIALITY: areas, TASKS: task_options(tasks_of(sheet, table))})


def acting(inputs: Values, table: Table) -> Player:
    return Player(WHO.side(inputs, table), ABILITIES[inputs[ABILITY]])


def static_in_play(inputs: Values, table: Table) -> int:
    tasks = tasks_of(WHO.side(inputs, table).sheet, table)
    return inputs[STATIC] + sum(tasks[key].dice for key in inputs[TASKS])


def tasks_of(sheet: Sheet | None, table: Table) -> dict[str, Static]:
    return by_task((*(sheet.get(STATICS) if sheet else ()), *table.shared.get(LENT)))
