"""The Location Die: where a badass is found."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules.inputs import WHO
from rollers.games.badass_city.sheet import boxes
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import slug


def _locate(given: Values, dice: Dice, table: Table) -> Result:
    who, account = WHO.side(given, table), Account(table)
    face = who.throw(dice, 6, "")
    written = data.NEUTRAL_TERRITORY if face == 1 else account.get(who, boxes.LOCATIONS[face])
    place = written.strip() or f"Your location {face}"
    if slug(place) == slug(data.NEUTRAL_TERRITORY):
        outcome, step = "neutral", "It is some street. Take turns adding one detail each."
    else:
        outcome, step = "own-turf", "Whoever is found says what the place is like."
    title = f"{who.name}’s Location Die" if who.id else "Location Die"
    account = account.tell(step).report(location=place)
    return account.result(outcome, title, place, public=place)


LOCATION = Action(
    "location",
    "Location Die",
    _locate,
    [WHO],
    [Outcome("neutral", data.NEUTRAL_TERRITORY), Outcome("own-turf", "A place of your own")],
    "characters#location-die",
)
