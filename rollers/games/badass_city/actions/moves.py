"""Making a Move: roll all four dice, count the stat's, add bonuses, and reach 4."""

from typing import Any

from rollers.fields import Field, Option, Picks, Switch, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import costs, effects, inputs, roles, rolling, scoring
from rollers.games.badass_city.rules.exchange import OUTCOMES, Exchange, Made
from rollers.games.badass_city.rules.inputs import AGAINST, COST, EFFECTS, MOVE, WHO
from rollers.games.badass_city.rules.moving import play_out
from rollers.model import Action, Adaptation
from rollers.scripts import Play, script
from rollers.sheets import Table
from rollers.words import listed

SUCCESS = Switch("success", "It succeeded", True)
SHOCKED = Picks("opponents", "Further opponents", place="later")
_TYPED = (AGAINST, EFFECTS, SHOCKED, COST, inputs.WOUND)


@script
def _make_a_move(play: Play, given: Values) -> None:
    moves, made = _lone(play, given)
    if not made.who.side.sheet:
        scoring.stat_die(made.who.side, given, made.move.stat)
    rolling.roll(moves)
    _take_what_was_typed(moves, made, given)
    play_out(moves)


@script
def _pick_effects(play: Play, given: Values) -> None:
    moves, made = _lone(play, given)
    made.worked = given[SUCCESS]
    rolling.tell_of(moves, made)
    _take_what_was_typed(moves, made, given)
    play_out(moves)


def _lone(play: Play, given: Values) -> tuple[Exchange, Made]:
    moves, who = Exchange(play), play.cast(WHO)
    # A rules page asks for the stats of whoever has no sheet, so it rolls for them.
    who.here = who.here or not play.seated
    made = moves.add(who, given)
    made.aborted = given[inputs.ABORTED]
    moves.judge = lambda: "success" if made.worked else "failure"
    if given[COST] and given[COST] not in made.move.costs:
        raise COST.error(f"{made.move.name} takes {listed(made.move.costs, 'or')}.")
    if {*effects.HARMING} <= {*given[EFFECTS]}:
        raise EFFECTS.error("one Move gives a victim one Harm Level at most (BC-20).")
    return moves, made


def _take_what_was_typed(moves: Exchange, made: Made, given: Values) -> None:
    if made.worked and given[COST]:
        raise COST.error("only a failed Move has a cost.")
    if given[EFFECTS] and not made.worked:
        raise EFFECTS.error("a failed Move has no effects.")
    target = given[AGAINST] or moves.somebody()
    aims = {effect.id: effect.aims[0] for effect in made.move.effects}
    for effect in given[EFFECTS]:
        for key in (target, *given[SHOCKED] * (effect == "shock")):
            effects.take(moves, made, made.deed(aims[effect], key))
    if given[COST]:
        costs.pay(moves, made, made.deed(given[COST], target))


def _odds(given: Values, table: Table) -> dict[str, int]:
    who, move = WHO.side(given, table), data.MOVE_BY_ID[given[MOVE]]
    sides = scoring.stat_die(who, given, move.stat)
    wins = scoring.winning_faces(sides, sum(scoring.bonuses(who, move, given).values()))
    return {"success": wins, "failure": sides - wins}


def _adapt(given: Values, table: Table) -> Adaptation:
    who, move = WHO.side(given, table), data.MOVE_BY_ID[given[MOVE]]
    options: dict[Field[Any], list[Option]] = scoring.tickable(who, move)
    options[EFFECTS] = [Option(effect.id, effect.text) for effect in move.effects]
    if "shock" in given[EFFECTS]:
        options[SHOCKED] = roles.bystanders(table, who.id, given[AGAINST])
    return Adaptation(scoring.sheet_stats(who), options)


MAKE_MOVE = Action(
    "move",
    "Make a Move",
    _make_a_move,
    [
        WHO,
        MOVE,
        *inputs.STATS.values(),
        inputs.OWN_STYLES,
        inputs.OWN_SWAG,
        inputs.STYLES,
        inputs.OBJECTS,
        inputs.MODIFIER,
        inputs.ABORTED,
        *_TYPED,
    ],
    OUTCOMES,
    "rolling#roll",
    adapt=_adapt,
    odds=_odds,
)
PICK = Action(
    "effects",
    "Pick effects for a Move already rolled",
    _pick_effects,
    [WHO, MOVE, SUCCESS, *_TYPED],
    OUTCOMES,
    "rolling#outcome",
    button="Pick",
    adapt=lambda given, table: Adaptation(options=_adapt(given, table).options),
    throws=False,
)
