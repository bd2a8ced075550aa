"""One character's place in a conflict whose other fighters are on other phones."""

from typing import Any, NamedTuple

from rollers.account import Account
from rollers.fields import Field, Number, Rows, Switch, Values
from rollers.games.freebooters.data import FORM_DICE, TOP_TOTAL
from rollers.games.freebooters.rules.choices import USING
from rollers.games.freebooters.rules.rolls import Fighter, Score
from rollers.games.freebooters.rules.turns import ROUND, UNROLLED
from rollers.games.freebooters.sheet import KIND, MOMENTUM, form_options
from rollers.model import Adaptation
from rollers.sheets import VOICE, Sheet, Table
from rollers.sides import Role, side
from rollers.words import NotNow

WHO = Role("who", "Character", kinds=(KIND,), nobody=None)
CROWD = Switch("crowd", "Three or more are fighting")
LARGEST_SIZES = 2 * FORM_DICE[-1]

_COLUMNS: tuple[Field[Any], ...] = (
    ROUND,
    CROWD,
    Number("high", "Opening", low=0, high=TOP_TOTAL),
    Number("low", "Tie-break", low=0, high=TOP_TOTAL),
    Number("sizes", "Die sizes", low=0, high=LARGEST_SIZES),
    Number("standing", "Own challenge", low=0, high=TOP_TOTAL),
    Number("facing", "Challenge to beat", low=0, high=TOP_TOTAL),
    Switch("acted", "Has acted"),
    Switch("rewarded", "The challenge has earned Momentum"),
)
PLACE = Rows("place", "Place in a conflict", _COLUMNS, noun="place", most=1, place="later")


class Place(NamedTuple):
    """What this phone knows of the round.

    crowd: with three or more, it cannot tell whose turn it is or when the round ends.
    high, low, sizes: this character's opening, and the sum of the sizes of its two dice.
    standing: the number that this character challenges with.
    facing: the number that the only rival challenges with.
    """

    round: int = 1
    crowd: bool = False
    high: int = 0
    low: int = 0
    sizes: int = 0
    standing: int = 0
    facing: int = 0
    acted: bool = False
    rewarded: bool = False

    @property
    def score(self) -> Score:
        return self.high, self.low

    @property
    def rolled(self) -> bool:
        return self.score != UNROLLED

    def in_round(self, number: int) -> "Place":
        """The start of a round, with its opening still to roll."""
        return Place(ROUND.within(number), self.crowd)

    def having_acted(self) -> "Place":
        """A challenge and its response use both actions, so between two they end the round."""
        return self._replace(acted=True) if self.crowd else self.in_round(self.round + 1)


def place_of(sheet: Sheet) -> Place | None:
    places = (Place._make(row[each] for each in _COLUMNS) for row in sheet.get(PLACE))
    return next(places, None)


def speaker(inputs: Values, table: Table) -> Sheet:
    sheet = WHO.side(inputs, table).sheet
    if sheet is None:
        raise NotNow("This takes a character. Add one first.")
    return sheet


def fighting(inputs: Values, table: Table) -> tuple[Sheet, Place]:
    """The character who acts, if they are in a conflict across phones."""
    sheet = speaker(inputs, table)
    place = place_of(sheet)
    if place is None:
        raise NotNow(f"{sheet.name} is in no conflict with another phone.")
    return sheet, place


def keep(account: Account, sheet: Sheet, place: Place) -> Account:
    return account.change(sheet, {PLACE: (Values(dict(zip(_COLUMNS, place, strict=True))),)})


def depart(account: Account, sheet: Sheet) -> Account:
    """Momentum ends with its conflict (FB-7)."""
    return account.change(sheet, {PLACE: (), MOMENTUM: 0})


def elsewhere(name: str, table: Table, momentum: int = 0) -> Fighter:
    return Fighter(side(VOICE, table, name), (), momentum)


def own_forms(inputs: Values, table: Table) -> Adaptation:
    sheet = WHO.side(inputs, table).sheet
    return Adaptation(options={USING: form_options(sheet) if sheet else ()})
