"""One die against another, with bonuses: the roll under fights, Bullshit calls and Hydro Pump."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.chances import weigh
from rollers.dice import Dice
from rollers.fields import Number, Picks, Values
from rollers.games.knight_posse.data import CRIT_FACE, SIDES
from rollers.games.knight_posse.rules.costs import dice_left, spend_a_die
from rollers.games.knight_posse.rules.edges import SLAP, UNDEAD, Edge, toggles
from rollers.games.knight_posse.rules.parts import body, whom
from rollers.games.knight_posse.rules.voices import is_voice
from rollers.games.knight_posse.sheet import SLAPPED
from rollers.model import WAITING, Adaptation, Mark, Tone
from rollers.questions import Question, numbers
from rollers.scripts import Own, Part, Play
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import number, signed

WIN, TIE, LOSE = "win", "tie", "lose"

EDGES = Picks("edges", "What applies")
FOE_EDGES = Picks("foe-edges", "What applies to them")
BONUS = Number("bonus", "Other bonus", low=-20, high=20, place="more")
FOE_BONUS = Number("foe-bonus", "Their other bonus", low=-20, high=20, place="more")

HEARD = Number("total", "Their total", low=-30, high=60)
USUAL_TOTALS = range(9)
STAND_IN = "Roll theirs too"
TOTAL = Question(
    "total",
    "{name}’s total",
    HEARD,
    numbers(USUAL_TOTALS),
    words=number,
    another="Another number",
    stand_in=STAND_IN,
)


class Bonuses(NamedTuple):
    """What has been ticked and typed, for the first side and for the second."""

    edges: Sequence[str] = ()
    foe_edges: Sequence[str] = ()
    bonus: int = 0
    foe_bonus: int = 0


class Roll(NamedTuple):
    total: int
    six: bool = False


class Contender(NamedTuple):
    """A side in a roll-off, with the edges that it may tick or, once lined up, has ticked."""

    side: Side
    edges: Sequence[Edge] = ()
    other_bonus: int = 0
    rolls: bool = True

    @property
    def bonus(self) -> int:
        return self.other_bonus + sum(edge.value for edge in self.edges)  # KP-14

    def throw(self, dice: Dice) -> Roll:
        face = self.side.throw(dice, SIDES) if self.rolls else 0  # KP-5
        return Roll(face + self.bonus, face == CRIT_FACE)


Pair = tuple[Contender, Contender]


def bonuses(inputs: Values) -> Bonuses:
    return Bonuses(inputs[EDGES], inputs[FOE_EDGES], inputs[BONUS], inputs[FOE_BONUS])


def offer_edges(pair: Pair) -> Adaptation:
    return Adaptation(options={EDGES: toggles(pair[0].edges), FOE_EDGES: toggles(pair[1].edges)})


def line_up(pair: Pair, given: Bonuses, table: Table) -> Pair:
    def ready(one: Contender, ticked: Sequence[str], other_bonus: int) -> Contender:
        edges = [edge for edge in one.edges if edge.id in ticked]
        return Contender(
            one.side, edges, other_bonus, one.rolls and dice_left(one.side, table) != 0
        )

    return ready(pair[0], given.edges, given.bonus), ready(
        pair[1], given.foe_edges, given.foe_bonus
    )


def roll_a_die(me: Own, one: Contender) -> Roll:
    """The die that is rolled is gone, and so is a slap that is used."""
    roll = roll_for_free(me, one)
    me.cite(
        {
            "KP-5": dice_left(me.side, me.table) == 0,
            "KP-8": SLAP in one.edges,
            "KP-9": UNDEAD in one.edges,
            "KP-14": len(one.edges) > 1,
        }
    )
    if one.rolls:
        spend_a_die(me)
    if body(me.side) and SLAP in one.edges:
        me.change({SLAPPED: False})
    return roll


def roll_for_free(me: Own, one: Contender) -> Roll:
    roll = one.throw(me.dice)
    parts = [f"rolled {roll.total - one.bonus}" if one.rolls else "no die, so 0"]
    parts += [edge.label for edge in one.edges]
    parts += [f"bonus {signed(one.other_bonus)}"] * bool(one.other_bonus)
    total = f" = {number(roll.total)}" if len(parts) > 1 else ""
    me.tell(f"{me.name}: {', '.join(parts)}{total}.")
    me.notes["plus"] = signed(one.bonus) if one.bonus else ""
    if one.rolls:
        _mark(me)
    else:
        me.shows(f"{me.name} rolls no die")
    return roll


def _mark(me: Own, word: str = "", tone: Tone = "plain") -> None:
    """The bonus stands under the die, or a 2 would seem to tie with a 3."""
    me.mark(Mark(" ".join(filter(None, (me.notes.get("plus"), word))), tone))


def outcome_of(ours: int, theirs: int) -> str:
    return WIN if ours > theirs else LOSE if ours < theirs else TIE


def odds_of(pair: Pair, table: Table) -> dict[str, int]:
    """A phone cannot know the bonuses on another."""
    if any(is_voice(one.side) for one in pair) and not table.sitting.examples:
        return {WAITING.id: 1}
    return weigh(lambda dice: outcome_of(*(one.throw(dice).total for one in pair)))


def compare(
    play: Play,
    title: str,
    parts: Sequence[Part],
    totals: Sequence[int],
    won: str = "wins",
    *,
    second_began: bool = False,
) -> Tone:
    """Show how two totals stand. Returns how that is for the seat in view, or else the first."""
    (ours, theirs), high, low = totals, number(max(totals)), number(min(totals))
    play.report(total=ours, foe_total=theirs)
    tally = " against ".join(map(number, totals[::-1] if second_began else totals))
    tally = f"{high} each" if ours == theirs else tally
    play.shows(outcome_of(ours, theirs), title=f"{title} ({tally})")
    if ours == theirs:
        for each in parts:
            each.does(lambda me: _mark(me, "tie"))
        return "plain"
    winner, loser = parts if ours > theirs else parts[::-1]
    play.tell(f"{winner.name}’s {high} beats {whom(loser.name)}’s {low}.")
    screen = play.table.sitting.screen
    reader = parts[1] if screen and parts[1].side.hand == screen else parts[0]
    tone: Tone = "good" if reader is winner else "bad"
    winner.does(lambda me: _mark(me, won, tone))
    return tone
