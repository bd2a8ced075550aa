"""Who may take a part, and who can be held to a choice."""

from collections.abc import Callable
from typing import Unpack

from rollers.account import Account
from rollers.fields import Option, Traits, Values
from rollers.games.badass_city.sheet import boxes
from rollers.model import Offer
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side, side
from rollers.words import InputError

Bar = Callable[[Sheet, Values, Table], str]

SOMEONE_ELSE = "The other badass"


def dead(badass: Sheet, given: Values, table: Table) -> str:
    return f"{badass.name} is dead." if "dead" in badass.get(boxes.CONDITIONS) else ""


def other_than(role: Role) -> Bar:
    """Bars the dead, and whoever has `role`."""

    def bars(badass: Sheet, given: Values, table: Table) -> str:
        same = badass.id == given[role]
        return "must be a different badass." if same else dead(badass, given, table)

    return bars


def anyone(
    name: str, label: str, bars: Bar = dead, stand_in: str = SOMEONE_ELSE, **traits: Unpack[Traits]
) -> Role:
    """A badass whose sheet may be on another phone, or may not exist."""
    return Role(name, label, kinds=[boxes.BADASS], stand_in=stand_in, bars=bars, **traits)


def sheet_owner(label: str, **traits: Unpack[Traits]) -> Role:
    """The badass whose sheet a tracker works on."""
    return Role("who", label, kinds=[boxes.BADASS], nobody=None, bars=dead, **traits)


def owner(role: Role, given: Values, table: Table) -> Side:
    """The side of a `sheet_owner`. It is refused on a table that has nobody to take the part."""
    return side(table.sheet(given[role]).id, table, role.stand_in)


def living(table: Table) -> list[Side]:
    party = table.party(boxes.BADASS)
    return [side(each.id, table, each.name) for each in party if not dead(each, Values(), table)]


def bystanders(table: Table, *involved: str) -> list[Option]:
    """Every living badass but these."""
    return [Option(each.id, each.name) for each in living(table) if each.id not in involved]


def recalled(key: str, table: Table, stand_in: str = SOMEONE_ELSE) -> Side:
    """Someone named by an earlier result. If dead or deleted since, only a name is left."""
    try:
        found = side(key, table, stand_in)
    except InputError:
        return side("", table, stand_in)
    gone = found.sheet and (found.sheet.kind != boxes.BADASS or dead(found.sheet, Values(), table))
    return side("", table, found.name) if gone else found


def title_of(who: Side, deed: str) -> str:
    return f"{who.name}: {deed}" if who.id else deed


def demand(account: Account, who: Side, title: str, *offers: Offer) -> Account:
    """A choice that the rules call for. This table can wait only for a sheet of its own."""
    if who.sheet:
        return account.owe(title, *offers)
    return account.offer(*(each._replace(group=title) for each in offers))
