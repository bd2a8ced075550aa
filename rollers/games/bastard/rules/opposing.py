"""The side of a contest that rolls first, the DM or a rival, which sets the number needed."""

from collections import Counter

from rollers.fields import Values
from rollers.games.bastard.data import DM_DICE
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.bank import BANK_DICE, bank_can_pay, dm_rolls, spend_bank
from rollers.games.bastard.rules.player import SUCCESSES, luck_of, report_costs, show_losses, spends
from rollers.games.bastard.rules.story import some_dice, some_successes
from rollers.games.bastard.rules.throw import dice_lost
from rollers.games.bastard.sheet import CHARACTER, FOE
from rollers.model import Outcome
from rollers.questions import Choice
from rollers.scripts import Own, Part, Play
from rollers.sheets import TABLE
from rollers.sides import Role

_MANY = 5
COUNTS = (
    *(Outcome(str(count), some_successes(count)) for count in range(_MANY)),
    Outcome(f"{_MANY}-or-more", f"{_MANY} or more"),
)
AS_FOE = Role("foe", "Foe", kinds=[FOE], nobody="The DM", stand_in="The DM", place="later")
RIVAL = Role("rival", "Opposing character", kinds=[CHARACTER], stand_in="The rival")
RAISED = Choice("{name} adds a success", None, theirs="They add a success")


def outcome_of(successes: int) -> str:
    return COUNTS[min(successes, _MANY)].id


def by_outcome(weights: odds.Weights) -> Counter[str]:
    counts: Counter[str] = Counter()
    for successes, ways in weights.items():
        counts[outcome_of(successes)] += ways
    return counts


def the_dm_rolls(play: Play, inputs: Values) -> tuple[Part, int]:
    dm = play.gm(AS_FOE.side(inputs, play.table).name)
    if dm.here:
        play.begins(f"{dm.name} rolls {some_dice(DM_DICE + inputs[BANK_DICE])}")
    return dm, dm.says(SUCCESSES, dm_rolls)


def show_count(play: Play, side: Part, successes: int) -> None:
    news = f"{side.name} has {some_successes(successes)}"
    play.shows(outcome_of(successes), news)
    play.report(successes=successes)
    play.cite({"BA-21": not successes})
    if side.key != TABLE:
        side.does(report_costs)
        side.does(show_losses(news, "and"))


def ways_to_raise(me: Own, value: object) -> list[Choice]:
    """The DM's Bank buys a success, and so does a rival's Luck (BA-20)."""
    if me.part.key != TABLE:
        price = "saves a 1" if dice_lost(me) else "+1 success"
        return [Choice("{name} spends 1 Luck", value, price)] * bool(luck_of(me.side))
    paid = Choice("{name} makes a 1 a success", value, "free: that 1 already cost the Bank")
    bought = Choice("{name} spends 1 Bank", value, "+1 success")
    return [paid if dice_lost(me) else bought] * bank_can_pay(me)


def raises(side: Part) -> None:
    if side.key == TABLE:
        side.does(spend_bank)
    else:
        spends(side, 1)
