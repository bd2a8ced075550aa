"""What the printed sheet says beside its boxes."""

from rollers.games.knight_posse import data, sheet
from rollers.model import Grid
from rollers.reference import Box, Paper

_CLASSES = Grid(
    "The five classes",
    (f"+{data.EDGE} to", f"−{data.EDGE} to", "Skill"),
    [
        (each.bonus.covers, each.penalty.covers, f"{each.skill.name} ({each.skill.covers})")
        for each in data.CLASSES.values()
    ],
)

PAPER = Paper(
    {
        sheet.HEALTH: Box("At 0 you are a ghost", data.KNIGHT_HEALTH, "heart-outline"),
        sheet.DICE: Box("Each roll spends one", data.DICE_EACH, "square-rounded-outline"),
        sheet.ACTIONS: Box("Each deed takes one", data.ACTIONS_EACH, "lightning-bolt-outline"),
        sheet.CLASS: Box(facts=_CLASSES),
        sheet.LOOT: Box("Each piece helps with deeds like the one that won it"),
    },
    [
        f"term {each}"
        for each in (
            *("action", "fight", "bonuses", "calling-bullshit"),
            *("getting-dice-back", "out-of-dice", "rez", "winning-the-game"),
        )
    ],
)
