"""Work: the only part of a script that sees a sheet or throws a die."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from rollers.fields import Field, Json
from rollers.model import Mark, Offer
from rollers.questions import Choice
from rollers.sheets import Sheet, Table

if TYPE_CHECKING:
    from rollers.scripts.parts import Part
    from rollers.scripts.play import Play

T = TypeVar("T")


class Own:
    """What work is given: one side's own sheet and dice, on the phone that keeps them.

    part, name, side, dice: whose work it is, and the dice. A guest or a stand-in has no sheet.
    inputs: those of the script.
    account: for a helper that takes an `Account`, and gives one back.
    notes: JSON that this side keeps to itself until the script ends.
    """

    def __init__(self, play: Play, part: Part) -> None:
        """For the frame."""
        self._play, self.part, self.inputs = play, part, play.inputs
        self.account, self.dice, self.name = play.account, play.dice, part.name
        own = part.side.sheet
        self.side = part.side._replace(sheet=own and self.table.sheet(own.id))
        self.notes: dict[str, Json] = {**play.notes.get(part.key, {})}

    @property
    def table(self) -> Table:
        return self.account.table

    @property
    def sheet(self) -> Sheet | None:
        return self.side.sheet and self.table.sheet(self.side.sheet.id)

    def get(self, field: Field[T]) -> T:
        return self.account.get(self.side, field)

    def change(self, values: Mapping[Field[Any], Any]) -> None:
        self.account = self.account.change(self.side, values)

    def throw(self, sides: int, label: str | None = None) -> int:
        return self.side.throw(self.dice, sides, label)

    def pool(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return self.side.pool(self.dice, count, sides, label)

    def mark(self, *marks: Mark) -> None:
        """Tell the story of the dice just thrown or, with none, of all this side's so far."""
        self.account = self.account.mark(*marks)

    def tell(self, *steps: str) -> None:
        """Add to the working. In a game with secrets, only this side's seat sees it."""
        self.account = self.account.tell(*steps)

    def cite(self, *rulings: str | Mapping[str, object]) -> None:
        self.account = self.account.cite(*rulings)

    def report(self, **fields: Json) -> None:
        self.account = self.account.report(**fields)

    def offer(self, *offers: Offer) -> None:
        """Suggest other actions."""
        self.account = self.account.offer(*offers)

    def call_out(self, words: str) -> None:
        self.account = self.account.call_out(words)

    def shows(self, headline: str, *, secret: bool = False) -> None:
        """Give news that only this phone has, such as a death."""
        story = self._play.story
        if not secret:
            story.headline = headline
        elif story.may_see(self.part.key):
            story.secret_headline = headline


Work = Callable[[Own], T]
OwnChoices = Callable[[Own], Sequence[Choice]]
