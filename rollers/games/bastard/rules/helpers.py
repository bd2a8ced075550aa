"""Help from the party: one round of it, from any number of allies."""

from typing import NamedTuple

from rollers.fields import Number, Rows, Switch, Values
from rollers.games.bastard.data import LARGEST_POOL
from rollers.games.bastard.rules.player import ABILITY, OPPONENT, WHO, Player
from rollers.games.bastard.sheet import ABILITIES, CHARACTER, free_dice
from rollers.sheets import Sheet, Table
from rollers.sides import Role, need_distinct
from rollers.words import InputError


def _cannot_help(sheet: Sheet, inputs: Values, table: Table) -> str:
    ability = ABILITIES[inputs[ABILITY]]
    if sheet.id in (inputs[WHO], inputs[OPPONENT]):
        return f"{sheet.name} is in this roll already."
    return "" if free_dice(sheet, ability) else f"{sheet.name} has no {ability.name} dice to roll."


HELPER_DICE = Number("dice", "Dice", 1, low=1, high=LARGEST_POOL)
HELPER_SPECIALISED = Switch("specialised", "Specialised")
HELPER = Role("ally", "Ally", kinds=[CHARACTER], bars=_cannot_help)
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


def allies_here(inputs: Values, table: Table) -> tuple[Values, ...]:
    """A row for each sheet on this phone that could help."""
    able = (each for each in table.each(CHARACTER) if not _cannot_help(each, inputs, table))
    return tuple(Values({HELPER: each.id}) for each in able)


def helpers_of(player: Player, inputs: Values, table: Table) -> list[Helper]:
    """The allies who help, each with dice of the player's score (BA-16)."""
    helpers = []
    for place, row in enumerate(inputs[HELPERS], 1):
        side = HELPER.side(row, table, f"Ally {place}")
        if not side.id:
            # Nameless allies would share one hand, and so each other's undone faces.
            side = side._replace(hand=side.name)
        ally = Player(side, player.ability)
        try:
            ally.check_dice(row[HELPER_DICE], HELPER_DICE)  # BA-16: no cap
        except InputError as error:
            raise HELPERS.error(f"row {place}, {error}") from None
        helpers.append(Helper(ally, row[HELPER_DICE], row[HELPER_SPECIALISED]))
    allies = (each.player.side for each in helpers)
    need_distinct(HELPERS, OPPONENT.side(inputs, table), player.side, *allies)
    return helpers
