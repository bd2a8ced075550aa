"""The pictures on the game's pages."""

from rollers.games.knight_posse.data import ACTIONS_EACH, ACTS_IN_STORY, SCENES_IN_ACT
from rollers.reference import Flow, Stage


def story() -> Flow:
    scenes = [f"Scene {scene}" for scene in range(1, SCENES_IN_ACT + 1)]
    acts = [
        Stage(f"Act {act}", scenes, f"Vote for Loot. {_after(act)}")
        for act in range(1, ACTS_IN_STORY + 1)
    ]
    return Flow(f"One Story. Each knight has {ACTIONS_EACH} actions in every scene", acts)


def _after(act: int) -> str:
    return "The most Loot wins." if act == ACTS_IN_STORY else "All dice come back."
