"""The acting player's dice against a number, with whatever help, Luck and debt they add."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.hearing import Heard, heard_in
from rollers.games.bastard.rules.helpers import Helper, helpers_of
from rollers.games.bastard.rules.inputs import ACCEPT, CONTEST, OWE, SPEND, acting, static_in_play
from rollers.games.bastard.rules.player import CAP, OPPONENT, POOL, SPECIALISED, WHO, Player
from rollers.games.bastard.rules.seated import SEATED
from rollers.games.bastard.rules.throw import Throw, readings_of, throw
from rollers.model import Outcome
from rollers.sheets import Table
from rollers.sides import need_distinct

OUTCOMES = (Outcome("success", "Success", "good"), Outcome("failure", "Failure", "bad"))


class Attempt(NamedTuple):
    """A roll so far. accepted: it fell short, and the player has let it fail."""

    player: Player
    difficulty: int
    static: int
    contest: bool
    seated: bool
    own: Throw = Throw()
    help: Sequence[tuple[Player, Throw]] = ()
    heard: Heard = Heard()
    spent: int = 0
    owed: int = 0
    accepted: bool = False

    @property
    def needed(self) -> int:
        return max(0, self.difficulty - self.static)  # BA-14

    @property
    def successes(self) -> int:
        helped = self.heard.successes + sum(each.successes for _, each in self.help)
        return self.own.successes + helped + self.spent + self.owed

    @property
    def missed_by(self) -> int:
        return max(0, self.needed - self.successes)

    @property
    def open(self) -> bool:
        """Whether either side may add to it now."""
        return not (self.accepted or self.heard.awaits)

    @property
    def gained(self) -> int:
        helped = self.heard.sixes + sum(each.earned for _, each in self.help)  # BA-13
        return self.own.earned + helped

    @property
    def lost(self) -> int:
        return self.own.lost(self.spent)


def who_rolls(inputs: Values, table: Table) -> tuple[Player, list[Helper]]:
    """The player and their helpers. Refuses a roll that the rules forbid."""
    player = acting(inputs, table)
    need_distinct(WHO, OPPONENT.side(inputs, table), player.side)
    player.check_dice(inputs[POOL], POOL, inputs[CAP])
    return player, helpers_of(player, inputs, table)


def roll_against(difficulty: int, inputs: Values, dice: Dice, table: Table) -> Attempt:
    """The whole of the acting player's side, in a challenge or a contest."""
    static, readings = static_in_play(inputs, table), readings_of(table)
    attempt = Attempt(acting(inputs, table), difficulty, static, inputs[CONTEST], inputs[SEATED])
    if not attempt.needed:
        return attempt
    player, helpers = who_rolls(inputs, table)
    label = player.name if player.side.id and (helpers or attempt.contest) else ""
    own = throw(player.side, dice, inputs[POOL], inputs[SPECIALISED], readings, label)
    attempt = attempt._replace(own=own, spent=inputs[SPEND])
    if own.successes >= attempt.needed:
        # A roll that is made ends there. Luck may still save a 1.
        return attempt
    helped = [
        (ally, throw(ally.side, dice, count, specialised, readings, ally.name))
        for ally, count, specialised in helpers
    ]
    attempt = attempt._replace(help=helped, heard=heard_in(inputs, table), owed=inputs[OWE])
    return attempt._replace(accepted=inputs[ACCEPT] and attempt.missed_by > 0)


def odds_against(difficulties: odds.Weights, inputs: Values, table: Table) -> dict[str, int]:
    """The acting player's odds, given the weight of each difficulty."""
    static, readings = static_in_play(inputs, table), readings_of(table)
    if max(difficulties) <= static:
        return {"success": 1}
    player, helpers = who_rolls(inputs, table)
    player.luck_left(0, inputs[SPEND], SPEND)
    own = odds.successes(inputs[POOL], inputs[SPECIALISED], readings)
    for helper in helpers:
        own = odds.together(own, odds.successes(helper.dice, helper.specialised, readings))
    sure = static + inputs[SPEND] + inputs[OWE] + heard_in(inputs, table).successes
    return odds.against(odds.together(own, {sure: 1}), difficulties)
