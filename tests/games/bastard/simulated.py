"""Every roll of The Cold Box Job, played as its page assumes."""

from functools import cache

from rollers.games.bastard import GAME
from rollers.games.bastard.data import SMALLEST_POOL, STARTING_DICE
from rollers.games.bastard.reference.starter import CALLS, STARTER
from rollers.games.bastard.sheet import FOE_AREA, GREED
from rollers.sheets import NAME
from tests.games.simulation import rolls_of

CONTEST_CAP, FEW_CLUES, MANY_CLUES = 2, 1, 4
PAGE_SAYS = (f"With {FEW_CLUES} clue or none", f"With {MANY_CLUES} or more")

SCORES = BRAINZ, BRAWNZ = "Brainz", "Brawnz"
EITHER = " or ".join(SCORES)
FOES = {each.values[NAME]: each.values for each in STARTER.cast}
_AMPLE_BANK = 20


@cache
def throw(pool):
    """Successes, Luck won and dice lost."""

    def read(result):
        return tuple(result.fields[each] for each in ("successes", "luck_gained", "dice_lost"))

    return rolls_of(GAME, "challenge", read, pool=pool, needed=1)


@cache
def dm_side(bought, specialised):
    """Successes, and the change in the Bank."""

    def read(result):
        return result.fields["successes"], result.fields["bank"] - _AMPLE_BANK

    inputs = {"bank": _AMPLE_BANK, "bank_dice": bought, "dm_specialised": specialised}
    return rolls_of(GAME, "dm", read, **inputs)


class Burglar:
    def __init__(self, luck):
        brainz = luck.choice((SMALLEST_POOL, STARTING_DICE - SMALLEST_POOL))
        self.whole = {BRAINZ: brainz, BRAWNZ: STARTING_DICE - brainz}
        self.dice, self.luck = dict(self.whole), 0

    def best(self, scores):
        return max(scores.split(" or "), key=self.dice.get)

    def regains_a_die(self):
        for score in SCORES:
            if self.dice[score] < self.whole[score]:
                self.dice[score] += 1
                return


class Job:
    """A roll that falls short gets one friend's help, then Luck, and last a debt if they owe."""

    def __init__(self, luck, size, owes):
        self.luck, self.owes, self.bank = luck, owes, 0
        self.crew = [Burglar(luck) for _ in range(size)]

    def rolls(self, who, score, cap, leader):
        if not (pool := min(cap, who.dice[score])):
            return 0
        successes, won, lost = self.luck.draw(throw(pool))
        leader.luck += won
        who.dice[score] -= lost
        return successes

    def leader(self, scores, resting=()):
        fresh = [each for each in self.crew if each not in resting] or self.crew
        return max(fresh, key=lambda each: each.dice[each.best(scores)])

    def tries(self, who, scores, needed, cap):
        score = who.best(scores)
        held = who.dice[score]
        short = needed and needed - self.rolls(who, score, cap, who)
        if short > 0:
            short -= self.rolls(self.leader(score, [who]), score, STARTING_DICE, who)
        if short > who.luck and not self.owes:
            return False
        spent = min(who.luck, max(0, short))
        who.dice[score] = min(held, who.dice[score] + spent)  # Luck saves a 1 as it is spent.
        who.luck, self.bank = who.luck - spent, self.bank + max(0, short - spent)
        return True

    def in_turn(self, rolls):
        """A different burglar leads each, while there is one. Gives the number that fail."""
        led, failed = [], 0
        for scores, against in rolls:
            led.append(self.leader(scores, led))
            needed, cap = against if isinstance(against, tuple) else self.opposed(FOES[against])
            failed += not self.tries(led[-1], scores, needed, cap)
        return failed

    def opposed(self, foe):
        needed, change = self.luck.draw(dm_side(min(self.bank, foe[GREED]), bool(foe[FOE_AREA])))
        self.bank = max(0, self.bank + change)
        return needed, CONTEST_CAP


def called(*keys):
    return [(CALLS[key].score, (CALLS[key].needed, CALLS[key].cap)) for key in keys]


def night(luck, size, *, owes):
    """Gives the clues left, the contests won against Vex, and whether Luck leads."""
    job, clues = Job(luck, size, owes), 0
    for each in job.crew:
        way_in = CALLS["gate" if each.best(EITHER) == BRAINZ else "wall"]
        clues += not job.tries(each, way_in.score, way_in.needed, way_in.cap)
    clues += job.in_turn(called("trap", "trap", "trap", "pit"))
    clues += job.in_turn([(BRAINZ, "Mr Pell"), (EITHER, "Lady Marrow"), (BRAWNZ, "Biscuit")])
    if not job.in_turn(called("mould")):
        for each in job.crew:
            each.regains_a_die()
    clues += job.in_turn(called("stairs"))
    getaway = [(scores, "Inspector Vex") for scores in (BRAINZ, BRAWNZ, EITHER)]
    wins = len(getaway) - job.in_turn(getaway)
    return clues, wins, sum(each.luck for each in job.crew) > job.bank


def evening(luck, size):
    clues, wins, ahead = night(luck, size, owes=False)
    return {
        "Clues left": clues,
        "They beat Vex at least once": wins >= 1,
        "They beat him at least twice": wins >= 2,
        "They beat him all three times": wins == 3,
        "They get away": wins >= 1 + (clues > FEW_CLUES) + (clues >= MANY_CLUES),
        "Luck leads": ahead,
        "Luck leads, if they always owe": night(luck, size, owes=True)[2],
    }
