"""The inputs of a Move. Other rules set them too, when they call for one."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollers.fields import Die, Field, Number, Option, Pick, Picks, Rows, Switch, Text, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.sheet import boxes
from rollers.sheets import Sheet, Table

Settings = Mapping[Field[Any], Any]

HARMING = ("harm", "finish")
AIMED = (*HARMING, "fool", "rattle", "distract", "shock")


def _cannot_move(badass: Sheet, given: Values, table: Table) -> str:
    if any(row[RIVAL] == badass.id for row in given[RIVALS]):
        return f"{badass.name} has already rolled at this moment. It is one Move at a time."
    return roles.dead(badass, given, table)


def _cannot_be_hit(badass: Sheet, given: Values, table: Table) -> str:
    harmed = {row[EFFECT]: row[TARGET] for row in given[TARGETS] if row[EFFECT] in HARMING}
    harming = any(each in HARMING and each not in harmed for each in given[EFFECTS])
    if harming and badass.id in harmed.values():
        return f"{badass.name} has already taken the one Harm Level that a Move can give (BC-20)."
    return roles.other_than(WHO)(badass, given, table)


WHO = roles.anyone("who", "Badass", _cannot_move, "The badass")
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
BONUSES: Sequence[Field[Any]] = (OWN_STYLES, OWN_SWAG, OBJECTS)
ADDED: Sequence[Field[Any]] = (OWN_STYLES, OWN_SWAG, STYLES, OBJECTS, MODIFIER)

SUCCESS = Switch("success", "It succeeded", True, place="later")
EFFECTS = Picks("effects", "Effects", place="later")
COST = Pick(
    "cost",
    "Cost",
    [Option("", "Not picked"), *(Option(*each) for each in data.COSTS.items())],
    place="later",
)

# An effect that has no row among the targets is aimed at AGAINST.
AGAINST = roles.anyone("against", "Against", _cannot_be_hit, place="later")
EFFECT = Pick(
    "effect", "Effect", [Option(each.id, each.label) for each in data.AIMS if each.id in AIMED]
)
TARGET = roles.anyone("against", "Against")
TARGETS = Rows("targets", "Each effect’s target", [EFFECT, TARGET], noun="target", place="later")
SHOCKED = Picks("opponents", "Further opponents", place="later")

_WOUNDS = [Option("", "Not picked"), *boxes.CONDITIONS.options]
WOUND = Pick("wound", "Harm effect", _WOUNDS, place="later")
SECOND_WOUND = Pick("second-wound", "Harm effect for a second victim", _WOUNDS, place="later")

RESISTED = Switch("resisted", "The fool tries to Save Face", place="later")
SAVING_FACE = Switch("saving-face", "A failure makes a fool of you", place="later")
TAUNTED_ABOUT = Pick("taunted-about", "Taunted about", place="later")

# These two are not Roles: a step stays owed when someone that it recalls is dead or deleted.
FOOLED_BY = Text("fooled-by", "Made a fool of by", place="later")
RIVAL = Text("who", "Badass")

RIVAL_NAME = Text("name", "Name")
WAITING = Switch("waiting", "Has yet to pick")
FACES = [Number(f"d{sides}", f"d{sides}", 1, low=1, high=sides) for sides in data.DICE]
RIVALS = Rows(
    "rivals",
    "Other Moves at the same moment",
    [RIVAL, RIVAL_NAME, MOVE, SUCCESS, WAITING, ABORTED, *FACES, *ADDED],
    noun="Move",
    place="later",
)
ALOUD = Switch("aloud", "Played from a seat, by voice", place="later")
LATE = Switch("late", "Others may have acted since", place="later")
