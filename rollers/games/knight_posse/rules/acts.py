"""The end of an act: its Loot vote, who has placed in it, and what comes next."""

from typing import Any

from rollers.account import Account
from rollers.fields import Field, MaybeNumber, Picks, Values
from rollers.games.knight_posse.data import ACTS_IN_STORY, SCENES_IN_ACT
from rollers.games.knight_posse.rules.voices import storyteller_here
from rollers.games.knight_posse.sheet import (
    ACT,
    KNIGHT_KIND,
    PLACINGS,
    SCENE,
    VOTE_CALLED,
    WINNER,
    WON_IN,
    players,
)
from rollers.model import Offer
from rollers.sheets import Sheet, Table
from rollers.sides import Side, side

PLACES = ("first", "second", "third")
VOTE_ID = "loot"

LEADERS = Picks("leaders", "Most votes", hint="On a tie, tick everybody in it")
# An offer names its act, so that it can never land on another.
FOR_ACT = MaybeNumber("act", "Act", low=ACT.low, high=ACT.high, place="later")


def placed(act: int, table: Table) -> tuple[str, ...]:
    """The ids of the knights who have won Loot in this act's vote, from first place down."""
    return tuple(row[WINNER] for row in table.shared.get(PLACINGS) if row[WON_IN] == act)


def running_for_loot(table: Table) -> list[Side]:
    """The knights on this phone, then those who are known only by name."""
    keys = (*(knight.id for knight in table.each(KNIGHT_KIND)), *table.voices)
    return [side(key, table, "Somebody") for key in keys]


def claim(knight: Sheet, table: Table) -> Offer:
    """A win in a vote held on another phone: for the act that is ending, or else the one before."""
    act, ending = table.shared.get(ACT), table.shared.get(SCENE) >= SCENES_IN_ACT
    sets: dict[Field[Any], Any] = {LEADERS: (knight.id,), FOR_ACT: max(1, act - (not ending))}
    return Offer("I won Loot", sets, action=VOTE_ID)


def still_running(act: int, table: Table) -> list[Side]:
    """The knights who can take the next place, if one is left."""
    winners = placed(act, table)
    knights = running_for_loot(table) if len(winners) < len(PLACES) else []
    return [knight for knight in knights if knight.id not in winners]


def place(account: Account, act: int, winner: str) -> Account:
    shared = account.table.shared
    placings = (*shared.get(PLACINGS), Values({WON_IN: act, WINNER: winner}))
    return account.change(shared, {PLACINGS: placings[-PLACINGS.most :]})


def next_place(act: int, table: Table) -> list[Offer]:
    winners = placed(act, table)
    if not still_running(act, table):
        return []
    label = f"Award {PLACES[len(winners)]} place" if winners else "Vote for Loot"
    return [Offer(label, {FOR_ACT: act}, (LEADERS,), VOTE_ID)]


def call_the_vote(account: Account, act: int) -> Account:
    """An act ends with a vote. It is owed once, and only where every knight can be named."""
    table = account.table
    if placed(act, table) or table.shared.get(VOTE_CALLED) >= act:
        return account
    account = account.change(table.shared, {VOTE_CALLED: act})
    knights = running_for_loot(table) if storyteller_here(table) else table.party(KNIGHT_KIND)
    # A lone knight is one player's phone, and the vote may well go to another.
    if len(knights) < max(2, players(table)):
        return account.offer(*next_place(act, table))
    return account.owe(f"Act {act} Loot vote", *next_place(act, table))


def what_follows(act: int, table: Table) -> list[Offer]:
    if act != table.shared.get(ACT):
        return []
    if act < ACTS_IN_STORY:
        return [Offer(f"Start Act {act + 1}", {FOR_ACT: act + 1}, action="new-act")]
    final = Offer("Final standings", action="standings")
    return [final] if any(table.each(KNIGHT_KIND)) else []
