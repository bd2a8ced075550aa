"""Boasts, Bargains, Threats and Rumors. Each is kept by the badass who must answer for it."""

from typing import NamedTuple

from rollers.account import Account
from rollers.fields import ROW_ID, Option, Pick, Values
from rollers.games.badass_city.rules import audience, roles, tally
from rollers.games.badass_city.sheet import boxes, entry_name
from rollers.sides import Side

OWNER = roles.keeper("Badass")
ENTRY = Pick("entry", "Open entry")
ENDING = Pick("ending", "What happens")

# It heads each list, so that a form whose entry has gone falls back on no other.
NO_ENTRY = Option("", "Choose one")


class Entry(NamedTuple):
    """One row of a badass's ledger."""

    owner: Side
    row: Values

    @property
    def id(self) -> str:
        return f"{self.owner.id}-{self.row[ROW_ID]}"

    @property
    def kind(self) -> str:
        return self.row[boxes.KIND]

    @property
    def worth(self) -> int:
        return self.row[boxes.WORTH]

    @property
    def name(self) -> str:
        return entry_name(self.row)

    @property
    def made_good(self) -> str:
        return {"rumor": "disproves", "bargain": "keeps"}.get(self.kind, "fulfills")


def entries(*owners: Side) -> dict[str, Entry]:
    """The open entries of these badasses, by id."""
    found = (Entry(who, row) for who in owners if who.sheet for row in who.sheet.get(boxes.LEDGER))
    return {entry.id: entry for entry in found}


def rewrite(account: Account, entry: Entry, *rows: Values) -> Account:
    """Put `rows` in an entry's place."""
    ledger = tuple(
        new
        for old in account.get(entry.owner, boxes.LEDGER)
        for new in (rows if old[ROW_ID] == entry.row[ROW_ID] else [old])
    )
    return account.change(entry.owner, {boxes.LEDGER: ledger})


def discard(account: Account, entry: Entry) -> Account:
    return rewrite(account, entry).tell(f"{entry.name} is discarded.")


def pay_out(account: Account, entry: Entry) -> Account:
    """A Boast or Threat fulfilled, or a Rumor disproved, pays a badass who has support."""
    name = entry.owner.name
    if entry.kind == "bargain":
        return account.tell(f"{name} keeps the Bargain, which pays no points.")
    if not audience.supports(account, entry.owner):
        return account.tell(f"{name} has no support, so it pays nothing.").cite("BC-23")
    why = f"{name} {entry.made_good} it with support"
    return tally.add(account, entry.owner, boxes.SCORE, entry.worth, why)


def price(account: Account, entry: Entry) -> str:
    """What making it good would pay now."""
    if entry.kind == "bargain":
        return ""
    pays = audience.supports(account, entry.owner)
    return f"+{entry.worth} Score" if pays else "0 Score with no support"
