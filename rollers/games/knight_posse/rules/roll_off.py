"""One die against another, with bonuses: the roll under fights, Bullshit calls and Hydro Pump."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.chances import weigh
from rollers.dice import Dice
from rollers.fields import Number, Picks, Values
from rollers.games.knight_posse.data import SIDES
from rollers.games.knight_posse.rules.costs import FOE, dice_left, spend_die
from rollers.games.knight_posse.rules.edges import SLAP, UNDEAD, Edge, toggles
from rollers.games.knight_posse.sheet import SLAPPED, is_knight
from rollers.model import Adaptation, Mark, applying
from rollers.sheets import Sheet, Table
from rollers.words import number, signed

WIN, TIE, LOSE = "win", "tie", "lose"

EDGES = Picks("edges", "What applies")
FOE_EDGES = Picks("foe-edges", "What applies to them")
BONUS = Number("bonus", "Other bonus", low=-20, high=20, place="more")
FOE_BONUS = Number("foe-bonus", "Their other bonus", low=-20, high=20, place="more")


class Party(NamedTuple):
    """Somebody in a roll-off, and the edges that they may tick."""

    name: str
    sheet: Sheet | None
    edges: Sequence[Edge]


class Side(NamedTuple):
    """A party ready to roll, with the edges that were ticked."""

    name: str
    sheet: Sheet | None
    edges: Sequence[Edge]
    other_bonus: int
    rolls: bool

    @property
    def bonus(self) -> int:
        return self.other_bonus + sum(edge.value for edge in self.edges)  # KP-14


class Score(NamedTuple):
    """A side's roll. With no die, the face is 0 (KP-5)."""

    side: Side
    face: int

    @property
    def total(self) -> int:
        return self.face + self.side.bonus

    @property
    def words(self) -> str:
        side = self.side
        parts = [f"rolled {self.face}" if side.rolls else "no die, so 0"]
        parts += [edge.label for edge in side.edges]
        if side.other_bonus:
            parts.append(f"bonus {signed(side.other_bonus)}")
        total = f" = {number(self.total)}" if len(parts) > 1 else ""
        return f"{side.name}: {', '.join(parts)}{total}."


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
        return [mark for score, mark in pairs if score.side.rolls]


def offer_edges(ours: Party, theirs: Party) -> Adaptation:
    return Adaptation(options={EDGES: toggles(ours.edges), FOE_EDGES: toggles(theirs.edges)})


def line_up(ours: Party, theirs: Party, inputs: Values, table: Table) -> tuple[Side, Side]:
    def ready(party: Party, ticked: Sequence[str], other_bonus: int) -> Side:
        edges = [edge for edge in party.edges if edge.id in ticked]
        return Side(party.name, party.sheet, edges, other_bonus, dice_left(party.sheet, table) != 0)

    return (
        ready(ours, inputs[EDGES], inputs[BONUS]),
        ready(theirs, inputs[FOE_EDGES], inputs[FOE_BONUS]),
    )


def roll_off(sides: Sequence[Side], dice: Dice) -> RollOff:
    return RollOff(
        *(Score(side, dice.throw(SIDES, side.name) if side.rolls else 0) for side in sides)
    )


def roll_off_odds(sides: Sequence[Side]) -> dict[str, int]:
    return weigh(lambda dice: roll_off(sides, dice).outcome)


def pay(sides: Sequence[Side], table: Table) -> Table:
    """The table without the dice that were rolled or the slaps that were used."""
    for side in sides:
        if side.rolls:
            table = spend_die(side.sheet, table)
        if side.sheet and is_knight(side.sheet) and SLAP in side.edges:
            table = table.change(side.sheet, {SLAPPED: False})
    return table


def rulings_on(sides: Sequence[Side]) -> list[str]:
    """The rulings that shaped the two totals."""
    applied = {
        "KP-5": any(not side.rolls for side in sides),
        "KP-8": any(SLAP in side.edges for side in sides),
        "KP-9": any(UNDEAD in side.edges for side in sides),
        "KP-14": any(len(side.edges) > 1 for side in sides),
    }
    return applying(applied)


def need_two(ours: Party, theirs: Party) -> None:
    if ours.sheet and theirs.sheet and ours.sheet.id == theirs.sheet.id:
        raise FOE.error(f"{ours.name} cannot be on both sides. Choose somebody else.")
