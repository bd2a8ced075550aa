"""Several badasses roll at once, and the highest face among the successes takes precedence."""

from collections import Counter
from itertools import product
from math import prod

from rollers.engine import Undecided
from rollers.fields import Number, Rows, Switch, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import roles, rolling
from rollers.games.badass_city.rules.exchange import Exchange
from rollers.games.badass_city.rules.inputs import DIE, MOVE, STYLES
from rollers.games.badass_city.rules.moving import play_out
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Outcome
from rollers.scripts import Play, script
from rollers.sheets import Table
from rollers.sides import Side, need_distinct

ACTOR = roles.anyone("badass", "Badass")
BONUS = Number("bonus", "Styles and objects", low=-99, high=99)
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


@script
def _move_at_once(play: Play, given: Values) -> None:
    moves = Exchange(play)
    for actor, row in _actors(given, play.table):
        who = play.part(actor)
        who.here = who.here or not play.seated
        moves.add(who, Values({MOVE: row[MOVE], STYLES: row[BONUS]}), row[DIE])
    moves.judge = lambda: _outcome(moves)
    play.begins("Simultaneous Moves")
    rolling.roll(moves)
    if given[ROLL_OFF]:
        rolling.roll_off(moves)
    play.report(successes=[made.worked for made in moves.moves])
    play_out(moves)


def _outcome(moves: Exchange) -> str:
    if len(moves.first) != 1:
        return "tie" if moves.first else "nobody"
    return "other" if moves.first[0].turn else "first"


def _actors(given: Values, table: Table) -> list[tuple[Side, Values]]:
    rows = enumerate(given[ACTORS], 1)
    actors = [(ACTOR.side(row, table, f"Badass {place}"), row) for place, row in rows]
    need_distinct(ACTORS, *(who for who, _ in actors))
    if len(actors) < 2:
        raise ACTORS.error("takes two badasses or more.")
    return actors


def _successes(who: Side, row: Values) -> Counter[tuple[int, ...]]:
    """The ways to succeed, by their faces in the order that precedence compares them (BC-7)."""
    stat = boxes.STATS[data.MOVE_BY_ID[row[MOVE]].stat]
    counts = data.DICE.index(who.sheet.get(stat) if who.sheet else row[DIE])
    throws = product(*(range(1, sides + 1) for sides in data.DICE))
    won = (faces for faces in throws if faces[counts] + row[BONUS] >= data.NEEDED)
    return Counter(tuple(sorted(faces, reverse=True)) for faces in won)


def _odds(given: Values, table: Table) -> dict[str, int]:
    """Walk up the sets of faces, counting the ways that each is the best success showing."""
    if table.sitting.screen:
        raise Undecided("These odds would give a rival's die away.")
    successes, throws = [_successes(*each) for each in _actors(given, table)], prod(data.DICE)
    beaten = [throws - ways.total() for ways in successes]
    weights = {"first": 0, "other": 0, "nobody": prod(beaten)}
    for showing in sorted({showing for ways in successes for showing in ways}):
        for place, ways in enumerate(successes):
            alone = ways[showing] * prod(beaten[:place]) * prod(beaten[place + 1 :])
            weights["other" if place else "first"] += alone
        beaten = [below + ways[showing] for below, ways in zip(beaten, successes, strict=True)]
    return {**weights, "tie": throws ** len(successes) - sum(weights.values())}


SIMULTANEOUS = Action(
    "simultaneous",
    "Simultaneous Moves",
    _move_at_once,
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
