"""Help from the party: one round of it, from any number of allies."""

from collections.abc import Collection
from typing import NamedTuple

from rollers.fields import Number, Rows, Switch, Values, Who
from rollers.games.bastard.data import LARGEST_POOL
from rollers.games.bastard.rules.player import Player
from rollers.games.bastard.sheet import CHARACTER, Ability
from rollers.sheets import Table
from rollers.words import InputError

HELPER_DICE = Number("dice", "Dice", 1, low=1, high=LARGEST_POOL)
HELPER_SPECIALISED = Switch("specialised", "Specialised")
HELPER = Who("ally", "Ally", kinds=[CHARACTER], nobody="No sheet")
HELPERS = Rows(
    "helpers",
    "Helpers",
    [HELPER, HELPER_DICE, HELPER_SPECIALISED],
    noun="helper",
    most=20,
    place="later",
    hint="List everyone now: there is no second round",
)


class Helper(NamedTuple):
    player: Player
    dice: int
    specialised: bool


def helpers_of(
    inputs: Values, table: Table, ability: Ability, rolling: Collection[str]
) -> list[Helper]:
    """The allies who help. `rolling` holds the ids of the sheets that are in the roll already."""
    helpers, busy = [], set(rolling)
    for place, row in enumerate(inputs[HELPERS], 1):
        try:
            ally = Player(table.maybe(row[HELPER]), ability, f"Ally {place}")
            if ally.sheet:
                if ally.sheet.kind != CHARACTER:
                    raise InputError(f"{ally.name} is not a character.")
                if ally.sheet.id in busy:
                    raise InputError(f"{ally.name} is in this roll already.")
                busy.add(ally.sheet.id)
            ally.check_dice(row[HELPER_DICE], HELPER_DICE)  # BA-16: no cap
        except InputError as error:
            raise HELPERS.error(f"row {place}, {error}") from None
        helpers.append(Helper(ally, row[HELPER_DICE], row[HELPER_SPECIALISED]))
    return helpers
