"""The state of a whole conflict, kept on the table's sheet, and whose turn comes next."""

from collections.abc import Collection
from typing import Any, NamedTuple

from rollers.account import Account
from rollers.fields import Number, Pick, Picks, Rows, Switch, Text, Values
from rollers.games.freebooters.rules.rolls import Score, lead, tie_break_words
from rollers.games.freebooters.sheet import FORM_OPTIONS, MOMENTUM
from rollers.sheets import TABLE, Sheet, SheetKind, Table
from rollers.words import InputError, listed

MOST_FIGHTERS = 12

FIRST_FORM = Pick("first", "First Form", FORM_OPTIONS, "for-myself")
SECOND_FORM = Pick("second", "Second Form", FORM_OPTIONS, "directly")
_WHO = Text("who", "Character")
_HIGH = Number("high", "Opening", low=0, high=99)
_LOW = Number("low", "Tie-break", low=0, high=99)
_ACTED = Switch("acted", "Has acted")
_OUT = Switch("out", "Out")

ROUND = Number("round", "Round", 1, low=1, high=999)
STANDING = Number("standing", "Standing number", low=0, high=99)
_SEATS = Rows(
    "fighters",
    "Fighters",
    (_WHO, FIRST_FORM, SECOND_FORM, _HIGH, _LOW, _ACTED, _OUT),
    noun="fighter",
    place="later",
)
_CHALLENGER = Text("challenger", "Challenger", place="later")
_TARGETS = Picks("targets", "Yet to respond", place="later")
_REWARDED = Switch("rewarded", "The challenge has earned Momentum", place="later")

UNROLLED = (0, 0)


class Seat(NamedTuple):
    """One character's place in the conflict. `forms` and `score` are from their last opening."""

    who: str
    forms: tuple[str, ...]
    score: Score = UNROLLED
    acted: bool = False
    out: bool = False


class Conflict(NamedTuple):
    """`targets` have been challenged and have yet to respond. With none, the choice is open."""

    round: int = 1
    seats: tuple[Seat, ...] = ()
    challenger: str = ""
    standing: int = 0
    targets: tuple[str, ...] = ()
    rewarded: bool = False

    @property
    def left(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.out]

    @property
    def waiting(self) -> list[Seat]:
        """Those who may still challenge in this round (FB-12)."""
        return [seat for seat in self.left if not seat.acted]

    @property
    def to_roll(self) -> list[Seat]:
        return [seat for seat in self.waiting if seat.score == UNROLLED]

    @property
    def responders(self) -> list[str]:
        """Those who may respond now."""
        others = [seat.who for seat in self.left if seat.who != self.challenger]
        return list(self.targets or others) if self.challenger else []

    def seat(self, who: str) -> Seat:
        return next(seat for seat in self.seats if seat.who == who)

    def marked(self, who: Collection[str], **values: Any) -> "Conflict":
        seats = (seat._replace(**values) if seat.who in who else seat for seat in self.seats)
        return self._replace(seats=tuple(seats))


class Turn(NamedTuple):
    """The conflict, moved on to its next choice. `tied` were level on their top die."""

    conflict: Conflict
    headline: str
    steps: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    tied: Collection[str] = ()


def move_on(conflict: Conflict, table: Table) -> Turn:
    """Go forward until a player has something to choose or roll. From there, change nothing."""
    left = [seat.who for seat in conflict.left]
    if len(left) < 2:
        ending = f"{names(left, table)} wins the conflict" if left else "The conflict is over"
        return Turn(Conflict(), ending)
    targets = tuple(who for who in conflict.targets if who in left)
    if conflict.challenger in left and (targets or not conflict.seat(conflict.challenger).acted):
        return Turn(conflict._replace(targets=targets), _challenge_words(conflict, table))
    conflict = Conflict(conflict.round, conflict.seats)
    if not conflict.waiting:
        seats = conflict.marked(left, score=UNROLLED, acted=False).seats
        conflict = Conflict(ROUND.within(conflict.round + 1), seats)
    if conflict.to_roll:
        return Turn(conflict, f"Round {conflict.round} needs opening rolls")
    return _next_challenge(conflict, table)


def _next_challenge(conflict: Conflict, table: Table) -> Turn:
    waiting, highest_stands = conflict.waiting, table.reads_other("FB-1")
    leaders, number, level = lead([seat.score for seat in waiting], highest_stands)
    tied = [waiting[place].who for place in level]
    order = ("FB-12",) if len(conflict.left) > 2 else ()
    if number is None:
        again = [waiting[place].who for place in leaders]
        headline = f"{names(again, table)} tie on both dice"
        return Turn(conflict.marked(again, score=UNROLLED), headline, (), ("FB-2",), tied)
    best = waiting[leaders[0]]
    conflict = conflict._replace(challenger=best.who, standing=number)
    turn = Turn(conflict, _challenge_words(conflict, table), (), order, tied)
    if not tied:
        return turn
    return turn._replace(
        steps=(tie_break_words(best.score, highest_stands),), rulings=("FB-1", *order)
    )


def _challenge_words(conflict: Conflict, table: Table) -> str:
    return f"{table.sheet(conflict.challenger).name} challenges with {conflict.standing}"


def names(who: Collection[str], table: Table) -> str:
    return listed(table.sheet(each).name for each in who)


def load(table: Table) -> Conflict:
    """The conflict as it was saved. An older save may name a deleted sheet, or an example."""
    shared = table.shared
    seats = tuple(
        Seat(
            row[_WHO],
            (row[FIRST_FORM], row[SECOND_FORM]),
            (row[_HIGH], row[_LOW]),
            row[_ACTED],
            row[_OUT],
        )
        for row in shared.get(_SEATS)
        if _exists(row[_WHO], table)
    )
    challenge = shared.get(_CHALLENGER), shared.get(STANDING), shared.get(_TARGETS)
    return Conflict(shared.get(ROUND), seats, *challenge, shared.get(_REWARDED))


def current(table: Table) -> Conflict:
    """The conflict at its next choice. It has no seats if none is under way."""
    return move_on(load(table), table).conflict


def advance(account: Account, conflict: Conflict) -> tuple[Account, Turn]:
    """Save a conflict at its next choice. If it is over instead, its Momentum goes (FB-7)."""
    turn = move_on(conflict, account.table)
    if not turn.conflict.seats:
        account = without_momentum(account, [seat.who for seat in conflict.seats])
    return _save(account, turn.conflict), turn


def leave(sheet: Sheet, table: Table) -> Table:
    """The table once a character who is being deleted has left the conflict."""
    conflict = load(table)
    seats = tuple(seat for seat in conflict.seats if seat.who != sheet.id)
    if seats == conflict.seats:
        return table
    return advance(Account(table), conflict._replace(seats=seats))[0].table


def _save(account: Account, conflict: Conflict) -> Account:
    rows = tuple(
        Values(dict(zip(_SEATS.columns, (who, *forms, *score, acted, out), strict=True)))
        for who, forms, score, acted, out in conflict.seats
    )
    return account.change(
        account.table.shared,
        {
            ROUND: conflict.round,
            STANDING: conflict.standing,
            _SEATS: rows,
            _CHALLENGER: conflict.challenger,
            _TARGETS: conflict.targets,
            _REWARDED: conflict.rewarded,
        },
    )


def without_momentum(account: Account, who: Collection[str]) -> Account:
    for each in who:
        account = account.change(account.table.sheet(each), {MOMENTUM: 0})
    return account


def _exists(who: str, table: Table) -> bool:
    try:
        return table.sheet(who).id == who
    except InputError:
        return False


def _describe(sheet: Sheet, table: Table) -> list[str]:
    saved = load(table)
    if not saved.seats:
        return ["No conflict is under way."]
    groups = {
        "In": [seat.who for seat in saved.left],
        "Has acted": [seat.who for seat in saved.left if seat.acted],
        "Out": [seat.who for seat in saved.seats if seat.out],
    }
    lines = [f"{label}: {names(who, table)}." for label, who in groups.items() if who]
    return [f"{move_on(saved, table).headline}.", *lines]


SHARED = SheetKind(
    TABLE,
    "The conflict",
    (ROUND, STANDING, _SEATS, _CHALLENGER, _TARGETS, _REWARDED),
    describe=_describe,
)
