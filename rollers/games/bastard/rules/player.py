"""A character's own part in a roll: the dice that they risk, and what that does to their sheet."""

from typing import NamedTuple

from rollers.fields import Field, Number, Values
from rollers.games.bastard.data import HIGHEST_CAP, LARGEST_POOL, SPECIALIST_SUCCESS_FROM
from rollers.games.bastard.rules.inputs import ABILITY, MOST, POOL, SPECIALISED, SPEND
from rollers.games.bastard.rules.story import marks, silent, some_dice, some_successes, telling
from rollers.games.bastard.rules.throw import (
    SPENT,
    WON,
    Throw,
    dice_lost,
    note,
    noted,
    throw,
    thrown_by,
)
from rollers.games.bastard.sheet import ABILITIES, LUCK, free_dice, pool_in_words, static_dice
from rollers.questions import Question, numbers
from rollers.scripts import Own, Part, Work
from rollers.sides import Side


class Risk(NamedTuple):
    """The dice that somebody chooses to roll."""

    score: str
    dice: int
    specialised: bool


SUCCESSES = Question(
    "successes",
    "Their successes",
    Number("successes", "Successes", low=0, high=MOST),
    numbers(range(7)),
    words=silent,
    another="Another number",
    stand_in="Roll theirs too",
)


def risk_in(inputs: Values) -> Risk:
    return Risk(inputs[ABILITY], inputs[POOL], inputs[SPECIALISED])


def ready(side: Side, score: str) -> int:
    """Somebody without a sheet counts their own dice."""
    free = free_dice(side.sheet, ABILITIES[score]) if side.sheet else LARGEST_POOL
    return min(free, LARGEST_POOL)


def check_dice(
    side: Side, score: str, count: int, cap: int | None = None, field: Field[int] = POOL
) -> None:
    """Refuse more dice than the DM allows or the sheet has free (BA-9)."""
    sheet, ability = side.sheet, ABILITIES[score]
    if cap is not None and count > cap:
        raise field.error(f"the DM allows at most {some_dice(cap)}, not {count}.")
    if sheet and count > (free := free_dice(sheet, ability)):
        static, lost = static_dice(sheet, ability), sheet.get(ability.lost)
        raise field.error(
            f"{side.name} can now roll at most {some_dice(free)} of {ability.name}"
            + (f" ({static} static, {lost} lost)." if static or lost else ".")
        )


def risk_dice(me: Own, risk: Risk, label: str, whose: str = "") -> Throw:
    """Each 1 takes its die out of the game. `whose` Luck a 6 raises, if not this side's."""
    thrown = throw(me, min(risk.dice, ready(me.side, risk.score)), risk.specialised, label)
    note(me, ABILITY, risk.score)
    me.mark(*marks(thrown, whose=whose))
    me.tell(telling(thrown, me.name))
    me.cite(*thrown.rulings, {"BA-9": not thrown.dice})
    if thrown.ones:
        _count_lost(me, thrown.ones, f"{me.name} loses {some_dice(thrown.ones)}.")
    return thrown


def rolls(risk: Risk, beside: Part | None) -> Work[int]:
    """Throw for oneself, and count the successes. Dice `beside` another side's need a name."""

    def work(me: Own) -> int:
        if risk.dice > HIGHEST_CAP:
            me.tell(f"That is over {HIGHEST_CAP} dice, the highest cap in the text. Ask the DM.")
        thrown = risk_dice(me, risk, me.name * bool(beside and beside.here))
        win_luck(thrown.earned)(me)
        return thrown.successes

    return work


def missed_a_three(me: Own) -> bool:
    dice = thrown_by(me).dice
    return any(die.reads == SPECIALIST_SUCCESS_FROM and not die.success for die in dice)


def as_a_specialist(me: Own) -> int:
    note(me, SPECIALISED, True)
    thrown = thrown_by(me)
    me.mark(*marks(thrown))
    me.tell(f"Specialised, that is {some_successes(thrown.successes)}.")
    return thrown.successes


def win_luck(points: int) -> Work[None]:
    def work(me: Own) -> None:
        if points:
            note(me, WON, noted(me, WON) + points)
            me.change({LUCK: LUCK.within(me.get(LUCK) + points)})
            me.tell(f"{me.name} wins {points} Luck.")

    return work


def luck_of(side: Side) -> int:
    """Somebody without a sheet counts their own Luck."""
    return side.sheet.get(LUCK) if side.sheet else MOST


def check_luck(side: Side, points: int) -> None:
    if points > luck_of(side):
        raise SPEND.error(f"{side.name} has {luck_of(side)} Luck, and cannot spend {points}.")


def spends(who: Part, points: int) -> None:
    """Each point of Luck buys a success. It goes to a 1 first, and saves that die (BA-6)."""

    def work(me: Own) -> None:
        check_luck(me.side, points)
        saved = min(points, dice_lost(me))
        note(me, SPENT, noted(me, SPENT) + points)
        me.change({LUCK: LUCK.within(me.get(LUCK) - points)})
        me.mark(*marks(thrown_by(me), noted(me, SPENT)))
        me.tell(f"{me.name} spends {points} Luck on {some_successes(points)}.")
        me.cite("BA-6")
        if saved:
            _count_lost(me, -saved, f"It saves {some_dice(saved)}.")

    who.does(work)


def report_costs(me: Own) -> None:
    me.report(luck_gained=noted(me, WON), luck_spent=noted(me, SPENT), dice_lost=dice_lost(me))


def show_losses(headline: str, joined: str) -> Work[None]:
    """Add any lost dice to the news. Only their owner's phone knows of them."""

    def work(me: Own) -> None:
        if lost := dice_lost(me):
            me.shows(f"{headline}, {joined} loses {some_dice(lost) if lost > 1 else 'a die'}")

    return work


def _count_lost(me: Own, more: int, words: str) -> None:
    ability = ABILITIES[noted(me, ABILITY)]
    me.change({ability.lost: ability.lost.within(me.get(ability.lost) + more)})
    me.tell(f"{words} That leaves {pool_in_words(me.sheet, ability)}." if me.sheet else words)
