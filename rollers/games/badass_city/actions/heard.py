"""What another phone's Move or answer does to the badass on this one."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city.rules import audience, challenges, roles, tally
from rollers.games.badass_city.rules.inputs import AGAINST
from rollers.games.badass_city.rules.voices import HEARER, NEWS
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Side


def _apply(account: Account, who: Side, other: Side, news: str) -> Account:
    match news:
        case "rattled":
            return audience.rattle(account, who, other)
        case "distracted":
            return audience.distract(account, who)
        case "mocked" if audience.is_present(account):
            return audience.demand_face(account, who, other)
        case "mocked":
            return audience.make_fool(account, who, other)
        case "shocked":
            return audience.shock(account, other, [who])
        case "cheered":
            return audience.hand_support(account, who)
        case "no-show":
            return challenges.stay_away(account, who)
        case "their-fool":
            return audience.make_fool(account, other, who)
        case "their-no-show":
            return challenges.stay_away(account, other).tell("You can try again tomorrow.")
        case _:
            return account.tell(f"{other.name} is no fool, and nobody scores.")


def _hear(given: Values, dice: Dice, table: Table) -> Result:
    who, other = roles.owner(HEARER, given, table), AGAINST.side(given, table)
    return _apply(tally.in_scene(table), who, other, given[NEWS]).result(given[NEWS], who.name)


HEARD = Action(
    "heard",
    "What another phone says",
    _hear,
    [HEARER, NEWS, AGAINST],
    [Outcome(*each) for each in NEWS.options],
    "rolling#phones",
    button="Apply",
    throws=False,
    tracker=True,
)
