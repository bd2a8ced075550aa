"""Building a result line by line, in the order that the book gives its rule."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from rollers.fields import Field, Json
from rollers.model import Grid, Mark, Offer, Result, applying
from rollers.sheets import Sheet, Table
from rollers.sides import Side

T = TypeVar("T")


class Account(NamedTuple):
    """What a rule has done so far. It never changes: each method returns a longer one.

    account = Account(table).tell("Rolled 6.").change(hero, {LUCK: 2}).cite("XY-1")
    return account.result("success", "A lucky break")
    """

    table: Table
    steps: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()
    marks: tuple[Mark, ...] = ()
    fields: Mapping[str, Json] = {}
    say: str = ""

    def get(self, who: Side | Sheet | None, field: Field[T]) -> T:
        """A value as it stands by now. Somebody without a sheet has the default."""
        sheet = _sheet_of(who)
        return self.table.sheet(sheet.id).get(field) if sheet else field.default

    def change(self, who: Side | Sheet | None, values: Mapping[Field[Any], Any]) -> "Account":
        """Write on a sheet. A phone changes only what it owns, so without one nothing happens."""
        sheet = _sheet_of(who)
        return self._replace(table=self.table.change(sheet, values)) if sheet else self

    def tell(self, *steps: str) -> "Account":
        """Add a sentence each. Empty ones are left out."""
        return self._replace(steps=(*self.steps, *filter(None, steps)))

    def call_out(self, words: str) -> "Account":
        """Add to what the player says aloud, for another phone to act on."""
        return self._replace(say=f"{self.say} {words}".strip())

    def cite(self, *rulings: str | Mapping[str, object]) -> "Account":
        """Name the rulings that decided it: by id, or by id with the condition that must hold."""
        ids = (
            one for each in rulings for one in ([each] if isinstance(each, str) else applying(each))
        )
        return self._replace(rulings=tuple(dict.fromkeys((*self.rulings, *ids))))

    def mark(self, *marks: Mark) -> "Account":
        """Tell the story of the next dice, in the order thrown."""
        return self._replace(marks=(*self.marks, *marks))

    def report(self, **fields: Json) -> "Account":
        """Add fields to `roll --json`."""
        return self._replace(fields={**self.fields, **fields})

    def offer(self, *offers: Offer) -> "Account":
        """Add choices that last until anything else is started."""
        return self._replace(offers=(*self.offers, *offers))

    def owe(self, title: str, *offers: Offer) -> "Account":
        """Demand one of these choices. The step waits on the table until taken or dropped."""
        return self.offer(*(each._replace(group=title, owed=True) for each in offers))

    def result(
        self,
        outcome: str,
        title: str,
        headline: str = "",
        *,
        grid: Grid | None = None,
        public: str = "",
    ) -> Result:
        return Result(outcome, title, headline, grid=grid, public=public, **self._asdict())


def _sheet_of(who: Side | Sheet | None) -> Sheet | None:
    return who.sheet if isinstance(who, Side) else who
