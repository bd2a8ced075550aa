"""Several badasses roll at once, and the highest face among the successes takes precedence."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Die, Number, Rows, Switch, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.actions import exchange
from rollers.games.badass_city.actions.exchange import Made
from rollers.games.badass_city.rules.inputs import MOVE
from rollers.games.badass_city.rules.story import Story
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Mark, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.words import number, signed

ROLL_OFF_DIE = 10  # BC-7

ACTOR = boxes.anyone("badass", "Badass")
BONUS = Number("bonus", "Styles and objects", low=-99, high=99)
DIE = Die("die", "Die, if no sheet", 6, sizes=data.DICE)
ACTORS = Rows(
    "moves",
    "Who does what",
    [ACTOR, MOVE, BONUS, DIE],
    (
        Values({ACTOR: "fire-chief-hank", MOVE: "bring-the-pain"}),
        Values({ACTOR: "dr-slayer", MOVE: "get-the-drop"}),
    ),
    noun="badass",
    most=12,
    secret=True,
)
ROLL_OFF = Switch("roll-off", "Roll off a dead heat", place="later")


class Actor(NamedTuple):
    who: str
    name: str
    move: data.Move
    sides: int
    bonus: int

    def total(self, faces: Sequence[int]) -> int:
        return faces[data.DICE.index(self.sides)] + self.bonus


def _actors(given: Values, table: Table) -> list[Actor]:
    actors = []
    for place, row in enumerate(given[ACTORS], 1):
        move, badass = data.MOVE_BY_ID[row[MOVE]], table.maybe(row[ACTOR])
        if badass is None:
            actors.append(Actor("", f"Badass {place}", move, row[DIE], row[BONUS]))
        elif badass.kind != boxes.BADASS:
            raise ACTORS.error(f"row {place} is not a badass.")
        elif any(actor.who == badass.id for actor in actors):
            raise ACTORS.error(f"{badass.name} can make only one Move at a time.")
        else:
            sides = badass.get(boxes.STATS[move.stat])
            actors.append(Actor(badass.id, badass.name, move, sides, row[BONUS]))
    if len(actors) < 2:
        raise ACTORS.error("takes two badasses or more.")
    return actors


def _roll_off(tied: Sequence[Made], dice: Dice) -> Made:
    while len(tied) > 1:
        faces = [dice.throw(ROLL_OFF_DIE, f"{made.name}, roll-off") for made in tied]
        tied = [made for made, face in zip(tied, faces, strict=True) if face == max(faces)]
    return tied[0]


def _offer_choices(story: Story, moves: Sequence[Made], given: Values) -> Story:
    rows = given[ACTORS]
    for place, (made, row) in enumerate(zip(moves, rows, strict=True)):
        if not (made.success or given[ROLL_OFF]) and row[BONUS] < BONUS.high:
            helped = (*rows[:place], row.changed({BONUS: row[BONUS] + 1}), *rows[place + 1 :])
            label = f"{made.name} adds an object"
            story = story.offer(Offer(label, {ACTORS: helped}, group="Same dice"))
    return exchange.offer_turns(exchange.offer_aborts(story, moves, {}), moves)


def _roll(given: Values, dice: Dice, table: Table) -> Result:
    story, moves, marks, verdicts = Story(table), [], [], []
    for actor in _actors(given, table):
        faces = exchange.throw_all_four(dice, actor.name)
        total = actor.total(faces)
        success = total >= data.NEEDED
        moves.append(
            Made(
                actor.who, actor.name, actor.move, success, waiting=True, aborted=False, faces=faces
            )
        )
        counts = Mark("counts", "good" if success else "bad")
        marks += [counts if sides == actor.sides else Mark() for sides in data.DICE]
        verdict = f"{actor.name}, {actor.move.name}: {'success' if success else 'failure'}"
        verdicts.append(f"{verdict}.")
        bonus = f" {signed(actor.bonus)}" if actor.bonus else ""
        story = story.tell(f"{verdict}, with {number(total)} on d{actor.sides}{bonus}.")
    story = exchange.tell_precedence(story, moves)

    leaders = exchange.leaders(moves)
    if len(leaders) > 1 and given[ROLL_OFF]:
        leaders = [_roll_off(leaders, dice)]
        marks += [Mark()] * (len(dice.thrown) - len(marks))
    if len(leaders) > 1:
        outcome, headline = "tie", "A dead heat"
        story = story.offer(Offer("Roll off", {ROLL_OFF: True}, throws=True))
    elif leaders:
        outcome = "first" if leaders[0] is moves[0] else "other"
        headline = f"{leaders[0].name} has precedence"
    else:
        outcome, headline = "nobody", "Everyone blows it"
    result = _offer_choices(story, moves, given).result(outcome, "Simultaneous Moves", headline)
    return result._replace(
        fields={"successes": [made.success for made in moves]},
        marks=marks,
        public=f"{headline}. {' '.join(verdicts)}",
    )


def _odds(given: Values, table: Table) -> dict[str, int]:
    """Walk up the sets of faces, counting the ways that each is the best success showing."""
    throws = list(product(*(range(1, sides + 1) for sides in data.DICE)))
    showings = [exchange.high_to_low(faces) for faces in throws]
    successes = [
        Counter(
            showing
            for faces, showing in zip(throws, showings, strict=True)
            if actor.total(faces) >= data.NEEDED
        )
        for actor in _actors(given, table)
    ]
    beaten = [len(throws) - ways.total() for ways in successes]
    weights = {"first": 0, "other": 0, "nobody": prod(beaten)}
    for showing in sorted(set(showings)):
        for place, ways in enumerate(successes):
            alone = ways[showing] * prod(beaten[:place]) * prod(beaten[place + 1 :])
            weights["other" if place else "first"] += alone
        beaten = [below + ways[showing] for below, ways in zip(beaten, successes, strict=True)]
    return {**weights, "tie": len(throws) ** len(successes) - sum(weights.values())}


SIMULTANEOUS = Action(
    "simultaneous",
    "Simultaneous Moves",
    _roll,
    [ACTORS, ROLL_OFF],
    [
        Outcome("first", "The first has precedence"),
        Outcome("other", "Another has precedence"),
        Outcome("tie", "Dead heat"),
        Outcome("nobody", "Nobody succeeds", "bad"),
    ],
    "rolling#simultaneous",
    odds=_odds,
)
