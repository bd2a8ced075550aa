"""Play from a seat, where the DM and the rest of the party may be on other phones."""

from collections.abc import Callable, Iterator
from typing import Any

from rollers.fields import Field, Switch, Values
from rollers.model import Offer
from rollers.sheets import TABLE, Table

SEATED = Switch("seated", "Played from a seat", place="later")
MOST_CHIPS = 8


def dm_is_here(table: Table) -> bool:
    return TABLE in table.sitting.seat


def keeps_the_bank(inputs: Values, table: Table) -> bool:
    """A roller on a rules page stands for the whole table. A character's seat does not."""
    return not inputs[SEATED] or dm_is_here(table)


def chips(field: Field[Any], most: int, offer: Callable[[str, int], Offer]) -> Iterator[Offer]:
    """An offer for each number that another phone may say, and one that asks for any larger."""
    for said in range(min(most, MOST_CHIPS) + 1):
        yield offer(str(said), said)
    if most > MOST_CHIPS:
        yield offer("…", MOST_CHIPS + 1)._replace(asks=[field])
