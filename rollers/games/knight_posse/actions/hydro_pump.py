"""The Blue Knight's Hydro Pump."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Switch, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import count_the_pool, dice_left, spend_die, take_action
from rollers.games.knight_posse.rules.edges import ANY_CLASS, ANY_CREATURE, class_edges, edges_of
from rollers.games.knight_posse.rules.feats import play_on
from rollers.games.knight_posse.rules.parts import FOE, facing, part, skilled
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, LOSE, TIE, WIN, Contender
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.sides import need_distinct

BLUE_KNIGHT = skilled(data.BLUE_KNIGHT)
DEFENDS = Switch("defends", "They defend", True, place="more")

_ANY_BLUE_KNIGHT = (*class_edges(data.BLUE_KNIGHT), *ANY_CLASS)


def hydro_pump(inputs: Values, dice: Dice, table: Table) -> Result:
    account, pair = _aim(inputs, table)
    knight, target = pair
    roll = rolls.roll_off(pair, dice)
    account = soak(rolls.read_out(rolls.pay(account, pair), roll), roll)
    account = account.cite(
        {"KP-19": roll.outcome == TIE or not inputs[DEFENDS]},
        rolls.rulings_on(pair if inputs[DEFENDS] else (knight, target._replace(rolls=True))),
    )
    title = f"{knight.side.name} fires Hydro Pump"
    return count_the_pool(account, table).result(roll.outcome, title)


def soak(account: Account, roll: rolls.RollOff) -> Account:
    """What the hose does to its target, whose score is the second."""
    target = roll.theirs.by.side
    if roll.outcome != WIN:
        return account.tell(f"{target.name} stays standing.")
    toll = "has no die left to lose" if dice_left(target, account.table) == 0 else "loses a die"
    account = spend_die(account, target).cite("KP-7")
    return account.tell(f"{target.name} is knocked flat and {toll}.")


def _contenders(inputs: Values, table: Table) -> tuple[Contender, Contender]:
    knight = part(BLUE_KNIGHT, inputs, table)
    target = facing(knight, part(FOE, inputs, table, "The target"), table)
    return (
        Contender(knight, edges_of(knight.sheet, _ANY_BLUE_KNIGHT)),
        Contender(target, edges_of(target.sheet, ANY_CREATURE)),
    )


def _aim(inputs: Values, table: Table) -> tuple[Account, tuple[Contender, Contender]]:
    knight, target = rolls.line_up(*_contenders(inputs, table), inputs, table)
    need_distinct(FOE, knight.side, target.side)
    target = target._replace(rolls=target.rolls and inputs[DEFENDS])  # KP-19
    return take_action(play_on(table), knight.side), (knight, target)


HYDRO_PUMP = Action(
    "hydro-pump",
    "Hydro Pump",
    hydro_pump,
    (BLUE_KNIGHT, EDGES, FOE, FOE_EDGES, DEFENDS, rolls.BONUS, rolls.FOE_BONUS),
    (Outcome(WIN, "Knocked flat", "good"), Outcome(TIE, "Tie"), Outcome(LOSE, "Defended", "bad")),
    at="classes#hydro-pump",
    adapt=lambda inputs, table: rolls.offer_edges(*_contenders(inputs, table)),
    odds=lambda inputs, table: rolls.roll_off_odds(_aim(inputs, table)[1]),
)
