"""Who may take a part."""

from collections.abc import Callable
from typing import Unpack

from rollers.fields import Option, Traits, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import boxes
from rollers.sheets import VOICE, Sheet, Table
from rollers.sides import Role, Side, side

Bar = Callable[[Sheet, Values, Table], str]

SOMEBODY = "A rival"


def dead(badass: Sheet, given: Values, table: Table) -> str:
    return f"{badass.name} is dead." if "dead" in badass.get(boxes.CONDITIONS) else ""


def out_of_commission(badass: Sheet | None) -> bool:
    return badass is not None and "out" in badass.get(boxes.CONDITIONS)


def can_make(badass: Sheet | None, move: data.Move) -> bool:
    return move is data.DONT_GIVE_A_FUCK or not out_of_commission(badass)  # BC-35


def other_than(role: Role) -> Bar:
    """Bars the dead, and whoever has `role`."""

    def bars(badass: Sheet, given: Values, table: Table) -> str:
        same = badass.id == given[role]
        return "must be a different badass." if same else dead(badass, given, table)

    return bars


def anyone(
    name: str, label: str, bars: Bar = dead, stand_in: str = SOMEBODY, **traits: Unpack[Traits]
) -> Role:
    """A badass whose sheet may be on another phone, or may not exist."""
    return Role(name, label, kinds=[boxes.BADASS], stand_in=stand_in, bars=bars, **traits)


def sheet_owner(label: str, **traits: Unpack[Traits]) -> Role:
    """The badass whose sheet a tracker works on."""
    return Role("who", label, kinds=[boxes.BADASS], nobody=None, bars=dead, **traits)


def keeper(label: str) -> Role:
    """As `sheet_owner`, where another phone may keep the sheet."""
    return Role("who", label, kinds=[boxes.BADASS], stand_in=SOMEBODY, bars=dead, eager=True)


def owner(role: Role, given: Values, table: Table) -> Side:
    """The side of a `sheet_owner`. It is refused on a table that has nobody to take the part."""
    return side(table.sheet(given[role]).id, table, role.stand_in)


def living(table: Table) -> list[Side]:
    party = table.party(boxes.BADASS)
    return [side(each.id, table, each.name) for each in party if not dead(each, Values(), table)]


def bystanders(table: Table, *involved: str) -> list[Option]:
    """Every living badass but these."""
    return [Option(each.id, each.name) for each in living(table) if each.id not in involved]


def others(table: Table, *involved: str) -> list[Option]:
    """Those, and whoever this phone knows to be on others. There may be more."""
    voices = [Option(key, key.removeprefix(VOICE)) for key in table.voices if key not in involved]
    return [*bystanders(table, *involved), *voices]
