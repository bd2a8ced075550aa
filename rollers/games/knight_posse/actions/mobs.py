"""One sheet stands for a whole mob: when a creature drops, the next steps up."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.feats import play_on
from rollers.games.knight_posse.rules.harm import SLAIN
from rollers.games.knight_posse.sheet import HEALTH, TIER
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import NotNow


def send_in_another(inputs: Values, dice: Dice, table: Table) -> Result:
    creature = SLAIN.side(inputs, table).sheet
    if creature is None:
        raise NotNow("No creature on this table is dead, so there is none to replace.")
    health = data.TIERS[creature.get(TIER)].health
    account = play_on(table).change(creature, {HEALTH: health}).report(health=health)
    return account.result("fresh", f"Another {creature.name} steps up", f"{health} Health")


ANOTHER = Action(
    "another",
    "Send in a fresh creature",
    send_in_another,
    (SLAIN,),
    (Outcome("fresh", "At full Health"),),
    at="creatures#mobs",
    button="Send in",
    throws=False,
    tracker=True,
)
