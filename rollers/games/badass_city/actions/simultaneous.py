"""Several badasses roll at once, and the highest face among the successes takes precedence."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Die, Number, Option, Picks, Rows, Switch, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import exchange, roles, stats, tally
from rollers.games.badass_city.rules.exchange import ROLL_OFF_DIE, Made
from rollers.games.badass_city.rules.inputs import ALOUD, MOVE, OWN_STYLES, STYLES
from rollers.games.badass_city.sheet import boxes, style_words, styles_for
from rollers.model import Action, Adaptation, Offer, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Side, need_distinct
from rollers.words import number, signed

ACTOR = roles.anyone("badass", "Badass")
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
TICKED = Picks("own-styles", "Styles that apply", place="later", secret=True)
ROLL_OFF = Switch("roll-off", "Roll off a dead heat", place="later")


class Actor(NamedTuple):
    who: Side
    move: data.Move
    sides: int
    bonus: int
    added: Values

    def total(self, faces: Sequence[int]) -> int:
        return faces[data.DICE.index(self.sides)] + self.bonus


def _styles(row: Values, place: int, table: Table) -> dict[str, Values]:
    """The Styles that fit one row's Move, by an id that no other row has."""
    sheet = table.maybe(row[ACTOR])
    styles = styles_for(sheet, data.MOVE_BY_ID[row[MOVE]]) if sheet else {}
    return {f"{place}-{key}": style for key, style in styles.items()}


def _style_options(given: Values, table: Table) -> list[Option]:
    return [
        Option(key, f"{ACTOR.side(row, table).name}: {style_words(style)}")
        for place, row in enumerate(given[ACTORS], 1)
        for key, style in _styles(row, place, table).items()
    ]


def _actors(given: Values, table: Table) -> list[Actor]:
    actors = []
    for place, row in enumerate(given[ACTORS], 1):
        who, move = ACTOR.side(row, table, f"Badass {place}"), data.MOVE_BY_ID[row[MOVE]]
        sides = who.sheet.get(boxes.STATS[move.stat]) if who.sheet else row[DIE]
        if given[ALOUD] and not who.sheet:
            raise ACTORS.error(f"{who.name} rolls on their own phone, which keeps their secrets.")
        styles = _styles(row, place, table)
        keys = [key for key in given[TICKED] if key in styles]
        ticked = sum(styles[key][boxes.STYLE_BONUS] for key in keys)
        own = tuple(key.removeprefix(f"{place}-") for key in keys)
        added = Values({OWN_STYLES: own, STYLES: STYLES.within(row[BONUS])})
        actors.append(Actor(who, move, sides, row[BONUS] + ticked, added))
    need_distinct(ACTORS, *(actor.who for actor in actors))
    if len(actors) < 2:
        raise ACTORS.error("takes two badasses or more.")
    return actors


def _roll_off(tied: Sequence[Made], dice: Dice) -> Made:
    while len(tied) > 1:
        faces = [made.who.throw(dice, ROLL_OFF_DIE, f"{made.name}, roll-off") for made in tied]
        tied = [made for made, face in zip(tied, faces, strict=True) if face == max(faces)]
    return tied[0]


def _offer_choices(account: Account, moves: Sequence[Made], given: Values) -> Account:
    rows = given[ACTORS]
    if (
        not given[ROLL_OFF]
        and any(made.who.sheet for made in moves)
        and (given[ALOUD] or _style_options(given, account.table))
    ):
        ticks = Offer("Apply Styles", {TICKED: given[TICKED]}, [TICKED], group="Same dice")
        account = account.offer(ticks)
    for place, (made, row) in enumerate(zip(moves, rows, strict=True)):
        if not (made.success or given[ROLL_OFF]) and row[BONUS] < BONUS.high:
            helped = (*rows[:place], row.changed({BONUS: row[BONUS] + 1}), *rows[place + 1 :])
            label = f"{made.name} adds an object"
            account = account.offer(Offer(label, {ACTORS: helped}, group="Same dice"))
    for made in moves:
        account = exchange.offer_abort(exchange.offer_turn(account, made, moves), made, moves, {})
    return account


def _roll(given: Values, dice: Dice, table: Table) -> Result:
    account, moves, verdicts = tally.in_scene(table), [], []
    for actor in _actors(given, table):
        faces = stats.throw_all_four(actor.who, dice, actor.who.name)
        total = actor.total(faces)
        success = total >= data.NEEDED
        moves.append(Made(actor.who, actor.move, faces, success, added=actor.added))
        verdict = f"{actor.who.name}, {actor.move.name}: {'success' if success else 'failure'}"
        verdicts.append(f"{verdict}.")
        bonus = f" {signed(actor.bonus)}" if actor.bonus else ""
        account = account.tell(f"{verdict}, with {number(total)} on d{actor.sides}{bonus}.")
        account = account.mark(*stats.marks(actor.sides, success=success))
    account = exchange.tell_precedence(account, moves)

    leaders = exchange.leaders(moves)
    if len(leaders) > 1 and given[ROLL_OFF]:
        leaders = [_roll_off(leaders, dice)]
    if len(leaders) > 1:
        outcome, headline = "tie", "A dead heat"
        account = account.offer(Offer("Roll off", {ROLL_OFF: True}, throws=True))
    elif leaders:
        outcome = "first" if leaders[0] is moves[0] else "other"
        headline = f"{leaders[0].name} has precedence"
    else:
        outcome, headline = "nobody", "Everyone blows it"
    account = _offer_choices(account, moves, given).report(successes=[m.success for m in moves])
    public = f"{headline}. {' '.join(verdicts)}"
    return account.result(outcome, "Simultaneous Moves", headline, public=public)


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
    [ACTORS, TICKED, ROLL_OFF],
    [
        Outcome("first", "The first has precedence"),
        Outcome("other", "Another has precedence"),
        Outcome("tie", "Dead heat"),
        Outcome("nobody", "Nobody succeeds", "bad"),
    ],
    "rolling#simultaneous",
    adapt=lambda given, table: Adaptation(options={TICKED: _style_options(given, table)}),
    odds=_odds,
)
