"""One die against another, with bonuses: the roll under fights, Bullshit calls and Hydro Pump."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.account import Account
from rollers.chances import weigh
from rollers.dice import Dice
from rollers.fields import Number, Picks, Values
from rollers.games.knight_posse.data import SIDES
from rollers.games.knight_posse.rules.costs import dice_left, spend_die
from rollers.games.knight_posse.rules.edges import SLAP, UNDEAD, Edge, toggles
from rollers.games.knight_posse.sheet import SLAPPED, is_knight
from rollers.model import Adaptation, Mark
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import number, signed

WIN, TIE, LOSE = "win", "tie", "lose"

EDGES = Picks("edges", "What applies")
FOE_EDGES = Picks("foe-edges", "What applies to them")
BONUS = Number("bonus", "Other bonus", low=-20, high=20, place="more")
FOE_BONUS = Number("foe-bonus", "Their other bonus", low=-20, high=20, place="more")


class Contender(NamedTuple):
    """A side in a roll-off, with the edges that it may tick or, once lined up, has ticked.

    heard: it rolled on another phone, and only its total is known.
    """

    side: Side
    edges: Sequence[Edge] = ()
    other_bonus: int = 0
    rolls: bool = True
    heard: bool = False

    @property
    def bonus(self) -> int:
        return self.other_bonus + sum(edge.value for edge in self.edges)  # KP-14


class Score(NamedTuple):
    """A contender's roll. With no die, the face is 0 (KP-5)."""

    by: Contender
    face: int

    @property
    def total(self) -> int:
        return self.face + self.by.bonus

    @property
    def words(self) -> str:
        if self.by.heard:
            return f"{self.by.side.name}: {number(self.total)}."
        parts = [f"rolled {self.face}" if self.by.rolls else "no die, so 0"]
        parts += [edge.label for edge in self.by.edges]
        if self.by.other_bonus:
            parts.append(f"bonus {signed(self.by.other_bonus)}")
        total = f" = {number(self.total)}" if len(parts) > 1 else ""
        return f"{self.by.side.name}: {', '.join(parts)}{total}."


class RollOff(NamedTuple):
    ours: Score
    theirs: Score

    @property
    def outcome(self) -> str:
        lead = self.ours.total - self.theirs.total
        return WIN if lead > 0 else LOSE if lead < 0 else TIE

    @property
    def ranked(self) -> tuple[Score, Score]:
        """The winner, then the loser."""
        return (self.theirs, self.ours) if self.outcome == LOSE else (self.ours, self.theirs)

    @property
    def tally(self) -> str:
        return f"{number(self.ours.total)} v {number(self.theirs.total)}"

    def marks(self, won: str = "wins") -> list[Mark]:
        winning = Mark(won, "good" if self.outcome == WIN else "bad")
        notes = {WIN: (winning, Mark()), LOSE: (Mark(), winning), TIE: (Mark("tie"), Mark("tie"))}
        pairs = zip(self, notes[self.outcome], strict=True)
        return [mark for score, mark in pairs if score.by.rolls]


def offer_edges(ours: Contender, theirs: Contender) -> Adaptation:
    return Adaptation(options={EDGES: toggles(ours.edges), FOE_EDGES: toggles(theirs.edges)})


def line_up(
    ours: Contender, theirs: Contender, inputs: Values, table: Table
) -> tuple[Contender, Contender]:
    def ready(one: Contender, ticked: Sequence[str], other_bonus: int) -> Contender:
        edges = [edge for edge in one.edges if edge.id in ticked]
        return Contender(one.side, edges, other_bonus, dice_left(one.side, table) != 0)

    return (
        ready(ours, inputs[EDGES], inputs[BONUS]),
        ready(theirs, inputs[FOE_EDGES], inputs[FOE_BONUS]),
    )


def roll_off(pair: Sequence[Contender], dice: Dice) -> RollOff:
    return RollOff(*(Score(one, one.side.throw(dice, SIDES) if one.rolls else 0) for one in pair))


def roll_off_odds(pair: Sequence[Contender]) -> dict[str, int]:
    return weigh(lambda dice: roll_off(pair, dice).outcome)


def pay(account: Account, pair: Sequence[Contender]) -> Account:
    """The dice that are rolled are gone, and so are the slaps that are used."""
    for one in pair:
        if one.rolls:
            account = spend_die(account, one.side)
        if is_knight(one.side.sheet) and SLAP in one.edges:
            account = account.change(one.side, {SLAPPED: False})
    return account


def read_out(account: Account, roll: RollOff, won: str = "wins") -> Account:
    account = account.tell(*(score.words for score in roll)).mark(*roll.marks(won))
    return account.report(total=roll.ours.total, foe_total=roll.theirs.total)


def rulings_on(pair: Sequence[Contender]) -> dict[str, bool]:
    """The rulings that may have shaped the two totals, and whether each did."""
    return {
        "KP-5": any(not one.rolls for one in pair),
        "KP-8": any(SLAP in one.edges for one in pair),
        "KP-9": any(UNDEAD in one.edges for one in pair),
        "KP-14": any(len(one.edges) > 1 for one in pair),
    }
