"""The Pimp Knight's slap."""

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules.calls import open_to_a_call
from rollers.games.knight_posse.rules.costs import take_action
from rollers.games.knight_posse.rules.feats import DEED, play_on
from rollers.games.knight_posse.rules.parts import dead, part, skilled
from rollers.games.knight_posse.rules.voices import SEATED, is_voice
from rollers.games.knight_posse.sheet import KNIGHT_KIND, SLAPPED
from rollers.model import Action, Outcome, Result
from rollers.sheets import Sheet, Table
from rollers.sides import Role, Side, need_distinct


def _past_slapping(knight: Sheet, inputs: Values, table: Table) -> str:
    if knight.get(SLAPPED):  # KP-8
        return f"{knight.name} still has a slap to use. They do not stack."
    return dead(knight, inputs, table)


PIMP_KNIGHT = skilled(data.PIMP_KNIGHT)
TARGET = Role("target", "Target", kinds=(KNIGHT_KIND,), stand_in="a comrade", bars=_past_slapping)


def slap(inputs: Values, dice: Dice, table: Table) -> Result:
    knight, target = part(PIMP_KNIGHT, inputs, table), part(TARGET, inputs, table)
    need_distinct(TARGET, knight, target)
    account = sting(take_action(play_on(table), knight, rolled=False), target)
    account = account.call_out("You're slapped" if is_voice(target) else "")
    account = open_to_a_call(account, DEED, knight, seated=inputs[SEATED])
    return account.result("slapped", f"{knight.name} slaps {target.name}")


def sting(account: Account, target: Side) -> Account:
    account = account.change(target, {SLAPPED: True}).cite("KP-8")
    return account.tell(f"Tick {data.PIMP_KNIGHT.skill.name} on the roll that needs it.")


SLAP = Action(
    "slap",
    data.PIMP_KNIGHT.skill.name,
    slap,
    (PIMP_KNIGHT, TARGET, SEATED),
    (Outcome("slapped", "+1 on one roll", "good"),),
    at="classes#slap",
    button="Slap",
    throws=False,
)
