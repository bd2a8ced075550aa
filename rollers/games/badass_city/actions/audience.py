"""What the audience sees outside a Move's effects, and cashing in its support."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Picks, Values
from rollers.games.badass_city.rules import audience, roles, tally
from rollers.games.badass_city.rules.audience import EVENT
from rollers.games.badass_city.rules.inputs import FOOLED_BY, RESISTED, WHO
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Adaptation, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Side, need_distinct, side
from rollers.words import NotNow, number

OPPONENT = roles.anyone("against", "Opponent, if any", roles.other_than(WHO))
MORE_OPPONENTS = Picks("opponents", "Further opponents")

_AIMED = ("fool", "rattle", "shock")


def _cash_in(account: Account, who: Side) -> Account:
    if who.sheet and not audience.supports(account, who):
        support = number(account.get(who, boxes.SUPPORT))
        raise EVENT.error(f"cashing in takes support of 1 or more. {who.name} has {support}.")
    return account.change(who, {boxes.SUPPORT: 0}).tell(
        "Support drops to 0.",
        "The crowd helps at once. It hands over a weapon or something useful, hauls you out of "
        "danger or a bad position, or turns on an opponent.",
    )


def _happen(account: Account, who: Side, opponent: Side, given: Values) -> Account:
    match given[EVENT]:
        case "support":
            return audience.shift_support(account, who, 1, f"{who.name} wins the crowd")
        case "fool":
            return audience.try_to_make_fool(account, opponent, who, resisted=given[RESISTED])
        case "rattle":
            return audience.rattle(account, opponent, who)
        case "submission":
            return audience.humble(account, who, "beats someone into submission")
        case "own-fool" if given[FOOLED_BY]:
            return audience.make_fool(account, who, roles.recalled(given[FOOLED_BY], account.table))
        case "own-fool":
            return audience.shift_support(account, who, -1, f"{who.name} looks a fool")
        case "cash-in":
            return _cash_in(account, who)
        case _:
            further = (side(key, account.table, "") for key in given[MORE_OPPONENTS])
            return audience.shock(account, who, [opponent, *further])


def _track(given: Values, dice: Dice, table: Table) -> Result:
    who, opponent = WHO.side(given, table), OPPONENT.side(given, table)
    account = tally.in_scene(table)
    need_distinct(OPPONENT, who, opponent)
    if not (who.sheet or opponent.sheet or given[FOOLED_BY]):
        raise WHO.error("choose a badass with a sheet, here or as the opponent.")
    if not audience.is_present(account):
        raise NotNow("This scene has no audience. Switch it on, on the table’s sheet.")
    title = who.name if who.id else "The audience"
    return _happen(account, who, opponent, given).result(given[EVENT], title)


def _adapt(given: Values, table: Table) -> Adaptation:
    unopposed = given[EVENT] not in _AIMED and WHO.side(given, table).sheet
    others = roles.bystanders(table, given[WHO], given[OPPONENT]) if given[EVENT] == "shock" else []
    return Adaptation({OPPONENT: ""} if unopposed else {}, {MORE_OPPONENTS: others})


AUDIENCE = Action(
    "audience",
    "The audience",
    _track,
    [WHO, EVENT, OPPONENT, MORE_OPPONENTS, RESISTED, FOOLED_BY],
    [Outcome(*each) for each in EVENT.options],
    "audience#support",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
