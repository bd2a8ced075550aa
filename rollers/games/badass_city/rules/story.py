"""A running account of what a rule does to the sheets."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rollers.fields import Field, Number, Who
from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import boxes
from rollers.model import Offer, Result
from rollers.sheets import Table
from rollers.words import number

T = TypeVar("T")
Settings = Mapping[Field[Any], Any]


class Story(NamedTuple):
    """The table so far, with the steps and rulings that led to it.

    A badass is named by a sheet's id. "" is one with no sheet here, whose changes are only told.
    """

    table: Table
    steps: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()

    def name(self, who: str, otherwise: str = "The other badass") -> str:
        return self.table.sheet(who).name if who else otherwise

    def get(self, who: str, box: Field[T]) -> T:
        return self.table.sheet(who).get(box) if who else box.default

    @property
    def has_audience(self) -> bool:
        return self.table.shared.get(boxes.AUDIENCE)

    def has_support(self, who: str) -> bool:
        return self.has_audience and self.get(who, boxes.SUPPORT) >= 1  # BC-9, BC-22

    def tell(self, step: str) -> "Story":
        return self._replace(steps=(*self.steps, step))

    def cite(self, *rulings: str) -> "Story":
        return self._replace(rulings=tuple(dict.fromkeys((*self.rulings, *rulings))))

    def offer(self, *offers: Offer) -> "Story":
        return self._replace(offers=(*self.offers, *offers))

    def write(self, who: str, values: Settings) -> "Story":
        if not who:
            return self
        return self._replace(table=self.table.change(self.table.sheet(who), values))

    def add(self, who: str, box: Number, amount: int, why: str) -> "Story":
        """Move a counter, within its limits, and say why."""
        change = f"{box.label} {amount:+}".replace("-", "−")
        if not who:
            return self.tell(f"{why}: {change}, to note by hand.")
        wanted = self.get(who, box) + amount
        value = box.within(wanted)
        now = f"now {number(value)}" if value == wanted else f"but {number(value)} is the limit"
        return self.write(who, {box: value}).tell(f"{why}: {change}, {now}.")

    def mark(self, who: str, condition: str) -> "Story":
        held = {*self.get(who, boxes.CONDITIONS), condition}
        ordered = tuple(each for each in data.CONDITIONS if each in held)
        return self.write(who, {boxes.CONDITIONS: ordered})

    def clear(self, who: str, conditions: Sequence[str]) -> "Story":
        held = self.get(who, boxes.CONDITIONS)
        gone = tuple(each for each in held if each in conditions)
        if not gone:
            return self
        story = self.write(
            who, {boxes.CONDITIONS: tuple(each for each in held if each not in gone)}
        )
        return story.tell(f"{self.name(who)} is rid of: {boxes.CONDITIONS.show(gone).lower()}.")

    def result(self, outcome: str, title: str, headline: str = "") -> Result:
        return Result(
            outcome,
            title,
            headline,
            self.steps,
            offers=self.offers,
            table=self.table,
            rulings=self.rulings,
        )


def refuse_same(who: str, other: str, field: Who) -> None:
    if who and who == other:
        raise field.error("must be a different badass.")
