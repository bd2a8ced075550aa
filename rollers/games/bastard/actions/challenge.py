"""The acting player's roll against a number, and the three ways to rescue it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.bastard.data import HIGHEST_CAP, SPECIALIST_SUCCESS_FROM, degree
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.helpers import HELPERS, Helper, helpers_of
from rollers.games.bastard.rules.inputs import (
    ACCEPT,
    CIRCUMSTANCES,
    CONTEST,
    NEEDED,
    OPPONENT,
    OWE,
    RESCUES,
    SPECIALITY,
    SPEND,
    WHO,
    acting,
    adapt,
    static_in_play,
)
from rollers.games.bastard.rules.player import ABILITY, CAP, POOL, SPECIALISED, Player
from rollers.games.bastard.rules.story import marks, some_dice, some_successes, telling
from rollers.games.bastard.rules.throw import Throw, readings_of, throw
from rollers.games.bastard.sheet import BANK, specialities
from rollers.model import Action, Offer, Outcome, Result, applying
from rollers.sheets import Table

OUTCOMES = (Outcome("success", "Success", "good"), Outcome("failure", "Failure", "bad"))


class Attempt(NamedTuple):
    """A roll so far. `needed` is what is left once static dice have lowered it."""

    player: Player
    needed: int
    own: Throw = Throw()
    help: Sequence[tuple[Player, Throw]] = ()
    spent: int = 0
    owed: int = 0

    @property
    def successes(self) -> int:
        helped = sum(each.successes for _, each in self.help)
        return self.own.successes + helped + self.spent + self.owed

    @property
    def missed_by(self) -> int:
        return max(0, self.needed - self.successes)

    @property
    def gained(self) -> int:
        return self.own.earned + sum(each.earned for _, each in self.help)  # BA-13


def challenge(inputs: Values, dice: Dice, table: Table) -> Result:
    return roll_against(inputs[NEEDED], inputs, dice, table)


def roll_against(difficulty: int, inputs: Values, dice: Dice, table: Table) -> Result:
    """The whole of the acting player's side, in a challenge or a contest."""
    static = static_in_play(inputs, table)
    attempt = _attempt(max(0, difficulty - static), inputs, dice, table)
    player, lost = attempt.player, attempt.own.lost(attempt.spent)
    luck_left = player.luck_left(attempt.gained, attempt.spent, SPEND)
    accepted = bool(attempt.missed_by) and inputs[ACCEPT]
    after, changes = _settle(attempt, table)
    kind = "contest" if inputs[CONTEST] else "challenge"
    return Result(
        "failure" if attempt.missed_by else "success",
        f"{player.name}: {player.ability.name} {kind}" if player.sheet else kind.capitalize(),
        _headline(attempt, accepted),
        [*_steps(attempt, difficulty, static, inputs), *changes],
        {
            "successes": attempt.successes,
            "needed": attempt.needed,
            "missed_by": attempt.missed_by,
            "luck_gained": attempt.gained,
            "luck_spent": attempt.spent,
            "dice_lost": lost,
            "owed": attempt.owed,
            "helpers": [
                {"name": ally.name, "successes": each.successes, "dice_lost": each.lost()}
                for ally, each in attempt.help
            ],
        },
        marks(attempt.own, attempt.spent) + [mark for _, of in attempt.help for mark in marks(of)],
        [] if accepted else list(_offers(attempt, luck_left)),
        after,
        _rulings(attempt, static, accepted, inputs),
    )


def challenge_odds(inputs: Values, table: Table) -> dict[str, int]:
    return odds_against({inputs[NEEDED]: 1}, inputs, table)


def odds_against(difficulties: odds.Weights, inputs: Values, table: Table) -> dict[str, int]:
    """The acting player's odds, given the weight of each difficulty."""
    static, readings = static_in_play(inputs, table), readings_of(table)
    if max(difficulties) <= static:
        return {"success": 1}
    player = acting(inputs, table)
    helpers = _check(player, inputs, table)
    player.luck_left(0, inputs[SPEND], SPEND)
    own = odds.successes(inputs[POOL], inputs[SPECIALISED], readings)
    for helper in helpers:
        own = odds.together(own, odds.successes(helper.dice, helper.specialised, readings))
    sure = static + inputs[SPEND] + inputs[OWE]
    return odds.against(odds.together(own, {sure: 1}), difficulties)


def _check(player: Player, inputs: Values, table: Table) -> list[Helper]:
    """Refuse a roll that the rules forbid, before any die is thrown. Returns the helpers."""
    if inputs[WHO] and inputs[WHO] == inputs[OPPONENT]:
        raise WHO.error(f"{player.name} made the opposing roll. Choose who answers it.")
    player.check_dice(inputs[POOL], POOL, inputs[CAP])
    return helpers_of(inputs, table, player.ability, (inputs[WHO], inputs[OPPONENT]))


def _attempt(needed: int, inputs: Values, dice: Dice, table: Table) -> Attempt:
    player, readings = acting(inputs, table), readings_of(table)
    if not needed:
        return Attempt(player, needed)
    helpers = _check(player, inputs, table)
    owner = player.name if player.sheet and (helpers or inputs[CONTEST]) else ""
    own = throw(dice, inputs[POOL], inputs[SPECIALISED], readings, owner)
    if own.successes >= needed:
        # A roll that is made ends there. Luck may still save a 1.
        return Attempt(player, needed, own, spent=inputs[SPEND])
    helped = [
        (each.player, throw(dice, each.dice, each.specialised, readings, each.player.name))
        for each in helpers
    ]
    return Attempt(player, needed, own, helped, inputs[SPEND], inputs[OWE])


def _settle(attempt: Attempt, table: Table) -> tuple[Table, list[str]]:
    """The table afterwards, and a line for each participant whom the roll changed."""
    lost = attempt.own.lost(attempt.spent)
    table, line = attempt.player.settle(table, attempt.gained, attempt.spent, lost)
    lines = [line]
    for ally, thrown in attempt.help:
        table, line = ally.settle(table, 0, 0, thrown.lost())
        lines.append(line or f"{ally.name} loses nothing.")
    if attempt.owed:
        bank = BANK.within(table.shared.get(BANK) + attempt.owed)
        table = table.change(table.shared, {BANK: bank})
        lines.append(f"The Bank gains {attempt.owed}.")
    return table, [line for line in lines if line]


def _headline(attempt: Attempt, accepted: bool) -> str:
    if not attempt.needed:
        return "Success, with no roll"
    if not attempt.missed_by:
        return f"Success: {attempt.successes} of {attempt.needed} needed"
    if not accepted:
        return f"Short by {attempt.missed_by}: {attempt.successes} of {attempt.needed} needed"
    name = degree(attempt.missed_by)
    return f"Missed by {attempt.missed_by}: {name}" if name else f"Missed by {attempt.missed_by}"


def _steps(attempt: Attempt, difficulty: int, static: int, inputs: Values) -> Iterator[str]:
    if static:
        yield f"{difficulty} needed, less {static} static, leaves {attempt.needed}."
    if not attempt.needed:
        yield "No success is needed, so no die is risked."
        return
    if inputs[POOL] > HIGHEST_CAP:
        yield f"That is over {HIGHEST_CAP} dice, the highest cap in the text. Ask the DM."
    yield telling(attempt.own, attempt.player.name)
    for ally, thrown in attempt.help:
        yield telling(thrown, f"{ally.name} helps")
    if attempt.spent:
        yield f"Luck buys {some_successes(attempt.spent)}."
    if attempt.owed:
        yield f"Owing {some_dice(attempt.owed)} buys {some_successes(attempt.owed)}."
    if attempt.own.successes >= attempt.needed and (inputs[HELPERS] or inputs[OWE]):
        yield "The throw was enough, so nobody helps and nothing is owed."


def _offers(attempt: Attempt, luck_left: int) -> Iterator[Offer]:
    short, saves = attempt.missed_by, attempt.own.lost(attempt.spent)
    if luck_left and (short or saves):
        label = "Spend 1 Luck and save a die" if saves else "Spend 1 Luck"
        yield Offer(label, {SPEND: attempt.spent + 1})
    if not short:
        return
    if 1 < short <= luck_left:
        yield Offer(f"Spend {short} Luck to succeed", {SPEND: attempt.spent + short})
    if not attempt.help:
        yield Offer("Get help", {HELPERS: (Values(),)}, asks=[HELPERS], throws=True)
    yield Offer("Owe a Die", {OWE: attempt.owed + 1})
    if short > 1:
        yield Offer(f"Owe {short} dice to succeed", {OWE: attempt.owed + short})
    yield Offer("Accept the failure", {ACCEPT: True})
    missed_threes = any(
        die.reads == SPECIALIST_SUCCESS_FROM and not die.success for die in attempt.own.dice
    )
    if missed_threes and not (attempt.help or attempt.spent or attempt.owed):
        yield from _late_specialities(attempt.player)


def _late_specialities(player: Player) -> Iterator[Offer]:
    areas, group = specialities(player.sheet) if player.sheet else [], "Forgot to tick it?"
    for area in areas:
        yield Offer(f"Specialised in {area.label}", {SPECIALITY: (area.id,)}, group=group)
    if not areas:
        yield Offer("Specialised", {SPECIALISED: True}, group=group)


def _rulings(attempt: Attempt, static: int, accepted: bool, inputs: Values) -> list[str]:
    throws = [attempt.own, *(each for _, each in attempt.help)]
    met = {
        "BA-6": attempt.spent,
        "BA-7": inputs[CONTEST] and attempt.successes == attempt.needed,
        "BA-8": attempt.owed and attempt.own.lost(attempt.spent),
        "BA-9": attempt.needed and not attempt.own.dice,
        "BA-10": accepted and not degree(attempt.missed_by),
        "BA-13": attempt.help,
        "BA-14": static,
    }
    of_throws = sorted({ruling for each in throws for ruling in each.rulings})
    return of_throws + applying(met)


CHALLENGE = Action(
    "challenge",
    "Challenge",
    challenge,
    [WHO, ABILITY, POOL, NEEDED, *CIRCUMSTANCES, *RESCUES, CONTEST, OPPONENT],
    OUTCOMES,
    "rolling#challenge",
    adapt=adapt,
    odds=challenge_odds,
)
