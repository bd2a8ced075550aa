"""One sheet stands for a whole mob: when a creature drops, the next steps up."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.harm import SLAIN
from rollers.games.knight_posse.sheet import HEALTH, SLAPPED, TIER
from rollers.model import Action, Outcome, Result
from rollers.sheets import Table
from rollers.words import NotNow


def send_in_another(inputs: Values, dice: Dice, table: Table) -> Result:
    creature = SLAIN.side(inputs, table).sheet
    if creature is None:
        raise NotNow("No creature on this table is dead, so there is none to replace.")
    health = data.TIERS[creature.get(TIER)].health
    account = (
        Account(table).change(creature, {HEALTH: health, SLAPPED: False}).report(health=health)
    )
    headline = f"It steps up with {health} Health"
    return account.result("fresh", f"Another {creature.name} is sent in", headline)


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
    # A call on the crit that killed the last one must not heal this one.
    ends_scene=True,
)
