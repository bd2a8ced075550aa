"""Help from other phones: the helpers roll there, and say their successes and their 6s."""

from collections.abc import Iterator
from typing import NamedTuple

from rollers.account import Account
from rollers.fields import MaybeNumber, Number, Switch, Values
from rollers.games.bastard.rules.helpers import HELPERS, allies_here
from rollers.games.bastard.rules.player import WHO, Player
from rollers.games.bastard.rules.seated import chips
from rollers.games.bastard.rules.story import some_successes
from rollers.model import Offer
from rollers.sheets import Table

_MOST = 99

ASKED = Switch("asked", "Asked aloud for help", place="later")
HEARD = MaybeNumber("helped", "Helpers' successes", low=0, high=_MOST, place="later")
HEARD_SIXES = MaybeNumber("helped-sixes", "Helpers' 6s", low=0, high=_MOST, place="later")
LATE_SIXES = Number(HEARD_SIXES.name, HEARD_SIXES.label, 1, low=0, high=_MOST)


class Heard(NamedTuple):
    """What helpers on other phones have said.

    over: their round of help has been had.
    awaits: the number that they have yet to say.
    """

    successes: int = 0
    sixes: int = 0
    over: bool = False
    awaits: MaybeNumber | None = None


def heard_in(inputs: Values, table: Table) -> Heard:
    successes, sixes = inputs[HEARD], inputs[HEARD_SIXES]
    if (sixes or 0) > (successes or 0):
        raise HEARD_SIXES.error(f"every 6 succeeds, so there are at most {successes or 0}.")
    if successes is None:
        nobody_else = inputs[HELPERS] and not table.voices
        return Heard(awaits=HEARD if inputs[ASKED] and not nobody_else else None)
    return Heard(successes, sixes or 0, True, HEARD_SIXES if successes and sixes is None else None)


def ways_to_get_help(inputs: Values, table: Table) -> Iterator[Offer]:
    # There is one round. With named allies elsewhere, those here wait until all have been asked.
    if not table.voices:
        yield from _from_this_phone(inputs, table)
    yield Offer("Ask for help", {ASKED: True}, price="aloud, once only")


def listen(account: Account, heard: Heard, player: Player, inputs: Values) -> Account:
    """Ask for the number that is awaited."""
    if heard.awaits is HEARD:
        question = "Helpers' successes, added up"
        counts = chips(
            HEARD, _MOST, lambda label, said: Offer(label, {HEARD: said}, group=question)
        )
        here = () if inputs[HELPERS] else _from_this_phone(inputs, account.table)
        return account.offer(*here, *counts)

    def sixes(label: str, said: int) -> Offer:
        later = Offer(label, {WHO: player.side.id, LATE_SIXES: said}, action="helped")
        return Offer(label, {HEARD_SIXES: said}, later=later)

    offers = [
        each._replace(later=each.later._replace(asks=[LATE_SIXES]))
        if each.asks and each.later
        else each
        for each in chips(HEARD_SIXES, heard.successes, sixes)
    ]
    return account.owe(f"6s among the helpers' {some_successes(heard.successes)}", *offers)


def _from_this_phone(inputs: Values, table: Table) -> Iterator[Offer]:
    if rows := allies_here(inputs, table):
        price = "allies on this phone"
        yield Offer("Get help", {HELPERS: rows[:1]}, asks=[HELPERS], throws=True, price=price)
