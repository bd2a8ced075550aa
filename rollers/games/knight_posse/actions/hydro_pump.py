"""The Blue Knight's Hydro Pump."""

from rollers.fields import Switch, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import dice_left, spend_a_die, start_a_roll
from rollers.games.knight_posse.rules.edges import ANY_CLASS, ANY_CREATURE, class_edges, edges_of
from rollers.games.knight_posse.rules.parts import FOE, cast, facing, side_of, skilled, whom
from rollers.games.knight_posse.rules.roll_off import LOSE, TIE, TOTAL, WIN, Contender, Pair
from rollers.model import Action, Outcome
from rollers.scripts import Own, Play, script
from rollers.sheets import Table
from rollers.sides import need_distinct

BLUE_KNIGHT = skilled(data.BLUE_KNIGHT)
DEFENDS = Switch("defends", "They defend", True, place="more")

_ANY_BLUE_KNIGHT = (*class_edges(data.BLUE_KNIGHT), *ANY_CLASS)


@script
def hydro_pump(play: Play, inputs: Values) -> None:
    pair = _aim(inputs, play.table)
    sides = knight, target = cast(play, *(each.side for each in pair))
    title = f"{knight.name} hoses {whom(target.name)}"
    play.begins(title)
    knight.does(start_a_roll)

    ours, theirs = play.each_says(
        sides, TOTAL, lambda me: rolls.roll_a_die(me, pair[me.part is target]).total
    )
    tone = rolls.compare(play, title, sides, (ours, theirs))
    play.cite({"KP-19": ours == theirs or not inputs[DEFENDS]})
    if ours <= theirs:
        play.shows(rolls.outcome_of(ours, theirs), f"{target.name} stays up", tone=tone)
        return
    play.shows(WIN, f"{target.name} is knocked flat, and loses a die", tone=tone)
    play.cite("KP-7")
    target.does(_lose_a_die)


def _lose_a_die(me: Own) -> None:
    if dice_left(me.side, me.table) == 0:
        me.shows(f"{me.name} is knocked flat, with no die to lose")
    spend_a_die(me)


def _contenders(inputs: Values, table: Table) -> Pair:
    knight = side_of(BLUE_KNIGHT, inputs, table)
    target = facing(knight, side_of(FOE, inputs, table, "The target"), table)
    return (
        Contender(knight, edges_of(knight.sheet, _ANY_BLUE_KNIGHT)),
        Contender(target, edges_of(target.sheet, ANY_CREATURE), rolls=inputs[DEFENDS]),  # KP-19
    )


def _aim(inputs: Values, table: Table) -> Pair:
    pair = _contenders(inputs, table)
    need_distinct(FOE, *(each.side for each in pair))
    return rolls.line_up(pair, rolls.bonuses(inputs), table)


HYDRO_PUMP = Action(
    "hydro-pump",
    "Hydro Pump",
    hydro_pump,
    (BLUE_KNIGHT, rolls.EDGES, FOE, rolls.FOE_EDGES, DEFENDS, rolls.BONUS, rolls.FOE_BONUS),
    (Outcome(WIN, "Knocked flat", "good"), Outcome(TIE, "Tie"), Outcome(LOSE, "Defended", "bad")),
    at="classes#hydro-pump",
    adapt=lambda inputs, table: rolls.offer_edges(_contenders(inputs, table)),
    odds=lambda inputs, table: rolls.odds_of(_aim(inputs, table), table),
)
