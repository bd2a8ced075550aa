"""The inputs of a Move, and of what follows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollers.fields import Die, Field, Number, Option, Pick, Picks, Switch
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.sheet import boxes

Settings = Mapping[Field[Any], Any]

WHO = roles.anyone("who", "Badass", stand_in="The badass")
MOVE = Pick("move", "Move", data.MOVE_OPTIONS, required=True)
STATS = {
    stat: Die(box.name, box.label, box.default, sizes=data.DICE, required=True, secret=True)
    for stat, box in boxes.STATS.items()
}
DIE = Die("die", "Die, if no sheet", 6, sizes=data.DICE, secret=True)
OWN_STYLES = Picks("own-styles", "Styles that apply", secret=True)
OWN_SWAG = Picks("own-swag", "Swag in use", secret=True)
STYLES = Number(
    "styles", "Styles", low=-20, high=20, hint="Besides any ticked", place="more", secret=True
)
OBJECTS = Number(
    "objects", "Objects", low=0, high=99, hint="+1 each, besides swag", place="more", secret=True
)
MODIFIER = Number(
    "modifier", "Modifier", low=-99, high=99, hint="For Consequences", place="more", secret=True
)
ABORTED = Switch("aborted", "Reroll after an abort (−1)", place="more")
BLOCKS = Switch("blocks", "They roll to block it", place="later")
BONUSES: Sequence[Field[Any]] = (OWN_STYLES, OWN_SWAG, OBJECTS)

# The command line can give these, in place of a tap on each.
AGAINST = roles.anyone("against", "Against", roles.other_than(WHO), place="later")
EFFECTS = Picks("effects", "Effects", place="later")
_NOT_PICKED = Option("", "Not picked")
COST = Pick("cost", "Cost", [_NOT_PICKED, *map(Option._make, data.COSTS.items())], place="later")
WOUND = Pick("wound", "Harm effect", [_NOT_PICKED, *boxes.CONDITIONS.options], place="later")
