"""Moves made at the same moment: whose comes first, and who has yet to pick effects."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Number, Rows, Switch, Text, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import effects, inputs
from rollers.games.badass_city.rules.inputs import ABORTED, EFFECTS, MOVE, WHO
from rollers.games.badass_city.rules.story import Settings, Story
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import listed

OUTCOMES = (Outcome("success", "Success", "good"), Outcome("failure", "Failure", "bad"))
SAME_MOMENT = "At the same moment"

_NAME = Text("name", "Name")
_SUCCESS = Switch("success", "It succeeded", True, place="later")
_WAITING = Switch("waiting", "Has yet to pick")
_FACES = [Number(f"d{sides}", f"d{sides}", 1, low=1, high=sides) for sides in data.DICE]
RIVALS = Rows(
    "rivals",
    "Other Moves at the same moment",
    [WHO, _NAME, MOVE, _SUCCESS, _WAITING, ABORTED, *_FACES],
    noun="Move",
    place="later",
)


class Made(NamedTuple):
    """A Move that has been rolled, as the whole table saw it. `waiting`: nothing is picked yet."""

    who: str
    name: str
    move: data.Move
    success: bool
    waiting: bool
    aborted: bool
    faces: tuple[int, ...]

    @property
    def showing(self) -> tuple[int, ...]:
        return high_to_low(self.faces)


def high_to_low(faces: Sequence[int]) -> tuple[int, ...]:
    """Faces in the order that precedence compares them (BC-7)."""
    return tuple(sorted(faces, reverse=True))


def throw_all_four(dice: Dice, label: str = "") -> tuple[int, ...]:
    # Always in order of size: any order by stat would give the stats away.
    return tuple(dice.throw(sides, label) for sides in data.DICE)


def as_rows(moves: Sequence[Made]) -> tuple[Values, ...]:
    return tuple(
        Values(
            {
                WHO: made.who,
                _NAME: made.name,
                MOVE: made.move.id,
                _SUCCESS: made.success,
                _WAITING: made.waiting,
                ABORTED: made.aborted,
                **dict(zip(_FACES, made.faces, strict=True)),
            }
        )
        for made in moves
    )


def rivals_of(given: Values) -> list[Made]:
    return [
        Made(
            row[WHO],
            row[_NAME],
            data.MOVE_BY_ID[row[MOVE]],
            row[_SUCCESS],
            row[_WAITING],
            row[ABORTED],
            tuple(row[face] for face in _FACES),
        )
        for row in given[RIVALS]
    ]


def leaders(moves: Sequence[Made]) -> list[Made]:
    """The successful Moves that show the highest faces. More than one is a dead heat."""
    best = max((made.showing for made in moves if made.success), default=None)
    return [made for made in moves if made.success and made.showing == best]


def tell_precedence(story: Story, moves: Sequence[Made]) -> Story:
    ranked = sorted((made for made in moves if made.success), key=lambda made: made.showing)[::-1]
    if len(ranked) < 2:
        return story
    blocks = [f"{made.name}’s {made.move.name}" for made in ranked if made.move.can_block]
    if blocks:
        story = story.tell(f"A block or avoid from {listed(blocks, 'or')} outranks any face.")
    tied = leaders(moves)
    if len(tied) > 1:
        names = listed(made.name for made in tied)
        return story.tell(f"{names} show the same four faces, so they roll off.").cite("BC-7")
    order = ", then ".join(f"{made.name} ({made.showing[0]})" for made in ranked)
    story = story.tell(f"Where {'other ' if blocks else ''}effects clash, highest face: {order}.")
    tops = {made.showing[0] for made in ranked}
    if len(tops) < len(ranked):
        return story.tell("Equal highest faces go by the next face down.").cite("BC-7")
    outshone = any(made.showing > ranked[0].showing for made in moves)
    return story.cite("BC-7") if outshone else story


def offer_aborts(story: Story, moves: Sequence[Made], typed_stats: Settings) -> Story:
    """A successful Move can be given up once (BC-8), until one of its effects is taken.

    `typed_stats` starts off the form of a badass who has no sheet.
    """
    for made in moves:
        if made.success and made.waiting and not made.aborted:
            others = as_rows([each for each in moves if each is not made])
            label = f"{made.name} aborts" if others else "Abort"
            offer = Offer(
                f"{label}, to reroll at −1",
                {**typed_stats, WHO: made.who, MOVE: "suck-it-up", ABORTED: True, RIVALS: others},
                asks=[MOVE, *(() if made.who else inputs.STATS.values()), *inputs.BONUSES],
                action="move",
                group=SAME_MOMENT,
            )
            story = story.offer(offer)
    return story


def offer_turns(story: Story, moves: Sequence[Made], current: Made | None = None) -> Story:
    """Let each badass who is still waiting pick effects, or a cost. `current` is picking now."""
    for made in moves:
        if made.waiting and made is not current:
            others = as_rows([each for each in moves if each is not made])
            sets: Settings = {
                WHO: made.who,
                MOVE: made.move.id,
                _SUCCESS: made.success,
                RIVALS: others,
            }
            label = f"{made.name} picks {'effects' if made.success else 'a cost'}"
            story = story.offer(Offer(label, sets, action=PICK.id, group="Then"))
    return story


def title_of(story: Story, who: str, move: data.Move) -> str:
    return f"{story.name(who)}: {move.name}" if who else move.name


def _pick(given: Values, dice: Dice, table: Table) -> Result:
    move, success = data.MOVE_BY_ID[given[MOVE]], given[_SUCCESS]
    story = effects.follow_through(Story(table), move, given, success=success)
    story = offer_turns(story, rivals_of(given))
    return story.result("success" if success else "failure", title_of(story, given[WHO], move))


def _adapt(given: Values, table: Table) -> Adaptation:
    return Adaptation(options={EFFECTS: effects.effect_options(data.MOVE_BY_ID[given[MOVE]])})


PICK = Action(
    "effects",
    "Pick effects for a Move already rolled",
    _pick,
    [WHO, MOVE, _SUCCESS, *effects.PICKS, RIVALS],
    OUTCOMES,
    "rolling#outcome",
    button="Pick",
    adapt=_adapt,
    throws=False,
)
