"""An attack that an earlier version left open goes on as today's script."""

from rollers.games.bulletproof_blues.actions import attacks
from rollers.games.bulletproof_blues.actions.attacks import ATTACK, DEFENDER, DEFENSE
from rollers.games.bulletproof_blues.data import opposed
from rollers.model import Former, Resumed
from rollers.sheets import VOICE, Table


def carry_over(former: Former, table: Table) -> Resumed | None:
    if former.action not in (ATTACK.id, "attack-aloud"):
        return None
    inputs = {name: value for name, value in former.inputs.items() if name != "aloud"}
    if DEFENSE.name in inputs and inputs[DEFENDER.name].startswith(VOICE):
        # Their rank was typed then, where now they would be asked.
        inputs[attacks.KNOWN_DIFFICULTY.name] = opposed(inputs[DEFENSE.name])
    return Resumed(ATTACK.id, inputs, former.faces)
