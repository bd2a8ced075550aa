"""The five conflicts of Finders Keepers, played as its page assumes.

Replaying the whole-conflict script is too slow for this many evenings. `conflict` uses the dice
rules of that script, and a test plays both on the same faces.
"""

from rollers.games.freebooters.data import FORMS, GROUPS
from rollers.games.freebooters.makers import MAKERS
from rollers.games.freebooters.reference.starter import BABY, COMPTROLLER
from rollers.games.freebooters.rules.rolls import band, raised, score, standing
from rollers.games.freebooters.sheet import FULL_DICE
from tests.games.simulation import characters

PAGE_SAYS = ("one of your two Forms must be a Motivation", "shrink a Form that they never roll")


def best_pair(values):
    """The largest Motivation, and the largest other Form."""
    motivations = {key for key, form in FORMS.items() if form.group == next(iter(GROUPS))}
    groups = motivations, FORMS.keys() - motivations
    return tuple(max(values[FULL_DICE[key]] for key in each) for each in groups)


def new_super(dice):
    return best_pair(MAKERS.character.make(dice))


class Super:
    def __init__(self, dice):
        self.dice, self.momentum, self.side = dice, 0, self

    def rolls(self, face):
        faces = [*map(face, self.dice)]
        return score(faces, face(self.momentum) if self.momentum else 0)


def best_opening(face, openings):
    """Whose roll stands, and its number. Those who tie on both dice roll again."""
    while True:
        best = max(openings.values())
        leaders = [each for each in openings if openings[each] == best]
        if len(leaders) == 1:
            tied = sum(high == best[0] for high, _ in openings.values()) > 1
            return leaders[0], standing(best, tied, highest_stands=False)
        openings |= {each: each.rolls(face) for each in leaders}


def conflict(face, fighters, choose):
    """Gives the side that is left, and the rounds. `choose` picks one target from a list."""
    left, rounds = [*fighters], 0
    for each in left:
        each.momentum = 0
    while len({each.side for each in left}) > 1:
        rounds += 1
        openings = {each: each.rolls(face) for each in left}
        while openings and len({each.side for each in left}) > 1:
            maker, number = best_opening(face, openings)
            target = choose([each for each in left if each.side is not maker.side])
            outcome = band(target.rolls(face)[0], number, target.momentum, maker.momentum)
            winner, loser = (maker, target) if outcome in ("out", "loses") else (target, maker)
            winner.momentum = raised(winner.momentum)
            if outcome in ("out", "wins"):
                left.remove(loser)
            openings = {k: v for k, v in openings.items() if k not in (maker, target)}
    return left[0].side, rounds


def on_side(dice, side):
    ally = Super(dice)
    ally.side = side
    return ally


def evening(luck, size):
    supers = [Super(each) for each in luck.sample(characters(new_super), size)]
    rounds = 0

    def fight(*fighters):
        nonlocal rounds
        winner, took = conflict(lambda sides: int(luck.random() * sides) + 1, fighters, luck.choice)
        rounds += took
        return winner

    finder, objector, *latecomers = supers
    first = fight(finder, objector)
    second = fight(first, *latecomers)
    on_the_left = supers[(supers.index(second) + 1) % size]
    third = fight(second, on_side(best_pair(COMPTROLLER), on_the_left))
    fourth = fight(on_side(best_pair(BABY), third), *(e for e in supers if e is not third))
    last = fight(*supers, on_side(best_pair(BABY), fourth))
    return {
        "The keeper wins scene 2": second is first,
        "The keeper wins scene 3": third is second,
        "The keeper wins scene 4": fourth is third,
        "The keeper wins scene 5": last is fourth,
        "The finder wins the evening": last is finder,
        "Rounds in the whole evening": rounds,
    }
