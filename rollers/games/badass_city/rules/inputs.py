"""The inputs of a Move. Other rules set them too, when they call for one."""

from rollers.fields import Die, Number, Option, Pick, Picks, Switch
from rollers.games.badass_city import data
from rollers.games.badass_city.sheet import boxes

WHO = boxes.anyone("who", "Badass")
MOVE = Pick("move", "Move", data.MOVE_OPTIONS, required=True)
STATS = {
    stat: Die(box.name, box.label, box.default, sizes=data.DICE, required=True, secret=True)
    for stat, box in boxes.STATS.items()
}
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

AGAINST = boxes.anyone("against", "Against", place="later")
EFFECTS = Picks("effects", "Effects", place="later")
COST = Pick(
    "cost",
    "Cost",
    [Option("", "Not picked"), *(Option(*each) for each in data.COSTS.items())],
    place="later",
)
WOUND = Pick(
    "wound",
    "Harm effect",
    [Option("", "Not picked"), *boxes.CONDITIONS.options],
    place="later",
)
RESISTED = Switch("resisted", "The fool tries to Save Face", place="later")
SAVING_FACE = Switch("saving-face", "A failure makes a fool of you", place="later")
TAUNTED_ABOUT = Pick("taunted-about", "Taunted about", place="later")

BONUSES = (OWN_STYLES, OWN_SWAG, OBJECTS)
