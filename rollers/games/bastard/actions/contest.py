"""Contests: the DM or a rival rolls first, and their successes become the number needed."""

from collections import Counter

from rollers.dice import Dice
from rollers.fields import MaybeNumber, Number, Switch, Values, Who
from rollers.games.bastard.actions.challenge import CHALLENGE, OUTCOMES, odds_against, roll_against
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import (
    ACCEPT,
    CIRCUMSTANCES,
    CONTEST,
    NEEDED,
    OPPONENT,
    RESCUES,
    WHO,
    acting,
    adapt,
    static_in_play,
)
from rollers.games.bastard.rules.player import ABILITY, CAP, POOL, SPECIALISED, Player
from rollers.games.bastard.rules.story import marks, some_dice, some_successes, telling
from rollers.games.bastard.rules.throw import readings_of, throw
from rollers.games.bastard.sheet import ABILITIES, BANK, CHARACTER
from rollers.model import Action, Offer, Outcome, Result, applying
from rollers.sheets import Table

# Low enough that the most successes a side can reach still fit in NEEDED.
_MOST_SPENT = 50
_MANY = 5

BANK_DICE = Number(
    "bank-dice", "Dice from the Bank", low=0, high=12, hint=f"On top of the DM's {DM_DICE}"
)
DM_SPECIALISED = Switch("dm-specialised", "The DM is specialised", place="more")
BANK_NOW = MaybeNumber(
    "bank", "Bank", low=0, high=BANK.high, place="more", hint="Leave empty to use the saved Bank"
)
BANK_LUCK = Number("bank-luck", "Bank spent as Luck", low=0, high=_MOST_SPENT, place="later")

RIVAL = Who("rival", "Opposing character", kinds=[CHARACTER], nobody="No sheet")
RIVAL_LUCK = Number("luck", "Luck spent", low=0, high=_MOST_SPENT, place="later")

_COUNTS = (
    *(Outcome(str(count), some_successes(count)) for count in range(_MANY)),
    Outcome(f"{_MANY}-or-more", f"{_MANY} or more"),
)


def dm_side(inputs: Values, dice: Dice, table: Table) -> Result:
    result = _dm_roll(inputs, dice, table)
    return result._replace(offers=[_answer(result.fields["successes"]), *result.offers])


def contest(inputs: Values, dice: Dice, table: Table) -> Result:
    """Both sides in one tap: the DM's dice, then the player's."""
    # Checked up front, or an illegal pool would pass whenever the DM happened to roll a blank.
    acting(inputs, table).check_dice(inputs[POOL], POOL, inputs[CAP])
    dm = _dm_roll(inputs, dice, table)
    difficulty = dm.fields["successes"]
    own = roll_against(difficulty, inputs.changed({CONTEST: True}), dice, dm.table or table)
    # One more success for the DM can force a roll that static dice or a blank had spared.
    forces_roll = difficulty == static_in_play(inputs, table) and inputs[POOL] > 0
    closed = inputs[ACCEPT] and own.outcome == "failure"
    spending = [] if closed else dm.offers
    return own._replace(
        steps=[*dm.steps, *own.steps],
        fields={
            **own.fields,
            "dm_successes": difficulty,
            "bank": (own.table or table).shared.get(BANK),
        },
        marks=[*dm.marks, *own.marks],
        offers=[
            *own.offers,
            *(each._replace(throws=forces_roll, group="The DM") for each in spending),
        ],
        rulings=list(dict.fromkeys((*dm.rulings, *own.rulings))),
    )


def rival_side(inputs: Values, dice: Dice, table: Table) -> Result:
    rival, spent = _rival(inputs, table), inputs[RIVAL_LUCK]
    thrown = throw(dice, inputs[POOL], inputs[SPECIALISED], readings_of(table), rival.name)
    total, lost = thrown.successes + spent, thrown.lost(spent)
    answer = _answer(total)
    offers = [answer._replace(sets={**answer.sets, OPPONENT: inputs[RIVAL]})]
    if rival.luck_left(thrown.earned, spent, RIVAL_LUCK):
        label = "Spend 1 Luck and save a die" if lost else "Spend 1 Luck"
        offers.append(Offer(label, {RIVAL_LUCK: spent + 1}))
    after, change = rival.settle(table, thrown.earned, spent, lost)
    return Result(
        _count(total),
        f"{rival.name} opposes",
        f"{some_successes(total)} to match",
        [telling(thrown, rival.name), *([change] if change else [])],
        {"successes": total, "luck_gained": thrown.earned, "dice_lost": lost},
        marks(thrown, spent),
        offers,
        after,
        [*thrown.rulings, *(["BA-6"] if spent else [])],
    )


def _dm_roll(inputs: Values, dice: Dice, table: Table) -> Result:
    before, bought, spent = _bank(inputs, table), inputs[BANK_DICE], inputs[BANK_LUCK]
    thrown = throw(dice, DM_DICE + bought, inputs[DM_SPECIALISED], readings_of(table), "DM")
    held = before - bought + thrown.earned  # BA-17
    if spent > held:
        raise BANK_LUCK.error(f"the Bank holds {held}, and cannot pay {spent}.")
    total, ones = thrown.successes + spent, thrown.lost(spent)
    bank = BANK.within(held - spent - ones)
    moves = {
        f"− {bought} for dice": bought,
        f"+ {thrown.earned} for 6s": thrown.earned,
        f"− {spent} spent as Luck": spent,
        f"− {ones} for 1s": ones,
    }
    steps = [telling(thrown, "The DM")]
    if spent:
        steps.append(f"The Bank buys {some_successes(spent)}.")
    if any(moves.values()):
        sums = " ".join(words for words in moves if moves[words])
        floor = " It cannot go lower." if held - spent < ones else ""
        steps.append(f"Bank {before} {sums} leaves {bank}.{floor}")
    label = "Spend 1 Bank and save a 1" if ones else "Spend 1 Bank for a success"
    met = {"BA-11": bought or spent or held - spent < ones, "BA-17": spent and thrown.lost()}
    return Result(
        _count(total),
        f"The DM rolls {some_dice(DM_DICE + bought)}",
        f"{some_successes(total)} to match",
        steps,
        {"successes": total, "bank": bank},
        marks(thrown, spent, "Bank"),
        [Offer(label, {BANK_LUCK: spent + 1})] if spent < min(held, BANK_LUCK.high) else [],
        table.change(table.shared, {BANK: bank}),
        [*thrown.rulings, *applying(met)],
    )


def _bank(inputs: Values, table: Table) -> int:
    """The Bank before the roll. It must cover the dice that the DM buys."""
    typed = inputs[BANK_NOW]
    bank = table.shared.get(BANK) if typed is None else typed
    if inputs[BANK_DICE] > bank:
        raise BANK_DICE.error(
            f"the Bank holds {bank}, so it cannot pay for {some_dice(inputs[BANK_DICE])}."
        )
    return bank


def _rival(inputs: Values, table: Table) -> Player:
    rival = Player(table.maybe(inputs[RIVAL]), ABILITIES[inputs[ABILITY]], "The rival")
    rival.check_dice(inputs[POOL], POOL, inputs[CAP])
    return rival


def _answer(successes: int) -> Offer:
    return Offer(
        "Roll against it",
        {NEEDED: successes, CONTEST: True},
        asks=[WHO, ABILITY, POOL, *CIRCUMSTANCES],
        action=CHALLENGE.id,
    )


def _count(successes: int) -> str:
    return _COUNTS[min(successes, _MANY)].id


def _by_count(weights: odds.Weights) -> Counter[str]:
    counts: Counter[str] = Counter()
    for successes, ways in weights.items():
        counts[_count(successes)] += ways
    return counts


def _dm_successes(inputs: Values, table: Table) -> odds.Weights:
    spare, spent = _bank(inputs, table) - inputs[BANK_DICE], inputs[BANK_LUCK]
    if spent > spare:
        raise BANK_LUCK.error(f"before the roll the Bank holds {spare}, and cannot pay {spent}.")
    count = DM_DICE + inputs[BANK_DICE]
    thrown = odds.successes(count, inputs[DM_SPECIALISED], readings_of(table))
    return odds.together(thrown, {spent: 1})


def _rival_odds(inputs: Values, table: Table) -> Counter[str]:
    _rival(inputs, table).luck_left(0, inputs[RIVAL_LUCK], RIVAL_LUCK)
    thrown = odds.successes(inputs[POOL], inputs[SPECIALISED], readings_of(table))
    return _by_count(odds.together(thrown, {inputs[RIVAL_LUCK]: 1}))


CONTEST_WITH_DM = Action(
    "contest",
    "Contest against the DM",
    contest,
    [WHO, ABILITY, POOL, BANK_DICE, *CIRCUMSTANCES, DM_SPECIALISED, BANK_NOW, BANK_LUCK, *RESCUES],
    OUTCOMES,
    "contests#contest",
    button="Roll both",
    adapt=adapt,
    odds=lambda inputs, table: odds_against(_dm_successes(inputs, table), inputs, table),
)
DM_SIDE = Action(
    "dm",
    "The DM's side",
    dm_side,
    [BANK_DICE, DM_SPECIALISED, BANK_NOW, BANK_LUCK],
    _COUNTS,
    "contests#dm-side",
    odds=lambda inputs, table: _by_count(_dm_successes(inputs, table)),
)
RIVAL_SIDE = Action(
    "rival",
    "An opposing player's side",
    rival_side,
    [RIVAL, ABILITY, POOL, SPECIALISED, CAP, RIVAL_LUCK],
    _COUNTS,
    "contests#rival",
    odds=_rival_odds,
)
