"""Any action as a seat plays it, where whoever has no sheet here is on another phone."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city.rules.inputs import AGAINST, ALOUD
from rollers.model import Action, Offer, Result
from rollers.sheets import VOICE, Table


def _passed_on(offer: Offer) -> Offer:
    sets = {**offer.sets, ALOUD: True} if offer.action else offer.sets
    return offer._replace(sets=sets, later=offer.later and _passed_on(offer.later))


def playable_aloud(action: Action) -> Action:
    """The same action with the input ALOUD, which all that follows from it inherits."""

    def rule(given: Values, dice: Dice, table: Table) -> Result:
        if not given[ALOUD]:
            return action.rule(given, dice, table)._replace(say="")
        # Every action names its opponent "against".
        result = action.rule(given.changed({AGAINST: given[AGAINST] or VOICE}), dice, table)
        return result._replace(offers=[*map(_passed_on, result.offers)])

    return action._replace(rule=rule, fields=[*action.fields, ALOUD])
