"""Scenes, acts and the Loot that ends them, as either seat moves them on."""

from rollers.games.knight_posse import data
from rollers.games.knight_posse.actions import loot, story
from rollers.games.knight_posse.rules import acts
from rollers.games.knight_posse.rules.voices import storyteller_here
from rollers.games.knight_posse.screens.plans import start
from rollers.games.knight_posse.sheet import ACT, SCENE
from rollers.pieces import Start
from rollers.sheets import Table

STANDINGS = Start("Standings", loot.STANDINGS.id)
NEW_ACT = Start("New act", story.NEW_ACT.id)


def where(table: Table) -> str:
    return f"Act {table.shared.get(ACT)}, Scene {table.shared.get(SCENE)}"


def moving_on(table: Table) -> Start:
    """The storyteller ends each scene. Any other phone only follows."""
    if storyteller_here(table):
        return Start("End scene", story.END_SCENE.id)
    if table.shared.get(SCENE) < data.SCENES_IN_ACT:
        return Start("New scene", story.END_SCENE.id)
    if table.shared.get(ACT) < data.ACTS_IN_STORY:
        return NEW_ACT
    return Start("Count my Loot", loot.STANDINGS.id)


def rarer(table: Table) -> list[Start]:
    vote = acts.next_place(table.shared.get(ACT), table) if storyteller_here(table) else []
    named = len(acts.running_for_loot(table)) > 1
    return [
        NEW_ACT,
        *map(start, vote),
        Start("Die-off", loot.DIE_OFF.id, asks=(loot.TIED if named else loot.HOW_MANY,)),
        STANDINGS,
        Start("New Story", story.NEW_STORY.id),
    ]
