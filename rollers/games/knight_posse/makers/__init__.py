"""New knights, and a foe, a place or a complication for the storyteller. The lists are ours."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.knight_posse import data, sheet
from rollers.games.knight_posse.makers import knights, road
from rollers.making import Changes, Idea, Maker, Makers, pick, pick_line, text_line
from rollers.words import signed

_PLUS, _MINUS = signed(data.EDGE), signed(-data.EDGE)


def _name(dice: Dice) -> str:
    return f"Sir {pick(dice, knights.NAMES)} the {pick(dice, knights.EPITHETS)}"


def _class_rules(values: Values) -> str:
    chosen = data.CLASSES[values[sheet.CLASS]]
    return (
        f"{_PLUS} to {chosen.bonus.covers}. {_MINUS} to {chosen.penalty.covers}. "
        f"Skill: {chosen.skill.covers}."
    )


def _foe(dice: Dice, values: Values) -> Changes:
    mood, (name, tier, strength, weakness) = pick(dice, road.MOODS), pick(dice, road.FOES)
    return sheet.creature_values(f"{mood} {name}", tier, strength, weakness)


_KNIGHT = (
    text_line(
        sheet.KNIGHT_NAME, _name, f"You have {data.KNIGHT_HEALTH} Health and {data.DICE_EACH} dice."
    ),
    pick_line(sheet.CLASS, _class_rules),
    text_line(sheet.FACT, lambda dice: pick(dice, knights.FACTS), f"{_PLUS} whenever it helps."),
)
# A creature's numbers go with its name, so one line rolls them all.
_FOE = (text_line(sheet.CREATURE_NAME, str)._replace(roll=_foe),)

MAKERS = Makers(
    Maker("knight", "Knight", sheet.KNIGHT_KIND, _KNIGHT),
    (
        Maker("foe", "Foe", sheet.CREATURE_KIND, _FOE),
        Idea("place", "Place", lambda dice: pick(dice, road.PLACES)),
        Idea("complication", "Complication", lambda dice: pick(dice, road.COMPLICATIONS)),
    ),
    ours=True,
)
