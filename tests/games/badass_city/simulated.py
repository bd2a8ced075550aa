"""The Scores in The Last Parking Space, played as its page assumes."""

from functools import cache

from rollers import engine
from rollers.games.badass_city import GAME, data
from rollers.games.badass_city.makers import MAKERS
from rollers.games.badass_city.reference.starter import JUNIOR, ORGANIST
from rollers.games.badass_city.sheet import boxes
from tests.games.simulation import characters, drawable

BOASTS, RUMOR, PERMIT, LAST_STAKE, HANDBAG, OBJECT = (2, 3, 4), 2, 1, 2, 2, 1
PAGE_SAYS = (
    f"worth {BOASTS[0]}, {BOASTS[1]} or {BOASTS[2]}",
    f"a Rumor worth {RUMOR}",
    f"for {PERMIT} point each",
    f"for {LAST_STAKE} points",
    f"at +{HANDBAG} for her handbag",
)

_WIN_SUPPORT = {m.stat for m in data.MOVES if any(each.id == "support" for each in m.effects)}


def weights(action, **inputs):
    action, table = engine.find_action(GAME, action), engine.set_table(GAME)
    return engine.odds(action, engine.read_inputs(action, inputs, table)[0], table)


@cache
def move(sides):
    others = [each for each in data.DICE if each != sides]
    dice = {
        box.name: f"d{n}" for box, n in zip(boxes.STATS.values(), [sides, *others], strict=True)
    }
    return drawable(weights("move", move="bring-the-pain", objects=OBJECT, **dice))


@cache
def clash(*hands):
    """Simultaneous Moves, each with its die and its bonus."""
    rows = [{"move": "bring-the-pain", "die": f"d{n}", "bonus": bonus} for n, bonus in hands]
    return weights("simultaneous", moves=rows)


@cache
def first_of(*hands):
    """Who takes precedence, by place, or -1 if no Move works. Dead heats are left out."""
    each = {at: clash(hand, *sorted(hands[:at] + hands[at + 1 :])) for at, hand in enumerate(hands)}
    return drawable({-1: each[0]["nobody"], **{at: ways["first"] for at, ways in each.items()}})


def stats(dice):
    made = MAKERS.character.make(dice)
    return max(made[boxes.STATS[each]] for each in _WIN_SUPPORT), made[boxes.STATS[data.COOL]]


class Mourner:
    def __init__(self, luck):
        best, self.cool = luck.choice(characters(stats))
        self.hand, self.boast = (best, OBJECT), luck.choice(BOASTS)
        self.score = self.support = 0

    def cheered(self, step=1):
        self.support = max(-data.MOST_SUPPORT, min(data.MOST_SUPPORT, self.support + step))

    def paid(self, points):
        self.score += points * (self.support > 0)

    def takes_on(self, luck, hand, worth):
        """Making good under a taunt. A Move that works also wins support, before any payout."""
        won = luck.draw(first_of(self.hand, hand)) == 0
        self.cheered(1 if won else -1)
        if won:
            self.paid(worth)
        else:
            self.score -= worth
        return won


def npc(values, bonus=0):
    return values[boxes.STATS[data.HARD]], bonus


def end_scene(mourners):
    for each in mourners:
        each.cheered((each.support < 0) - (each.support > 0))


def fools(luck, by, cool):
    """Whether the point for making a fool is won: the taunter may still Save Face."""
    if landed := luck.draw(move(cool)) == "failure":
        by.paid(1)
    return landed


def door(luck, mourners):
    for each in mourners * 2:
        each.cheered(luck.draw(move(each.hand[0])) == "success")


def eulogies(luck, mourners):
    for at, speaker in enumerate(mourners):
        target, taunts = mourners[at - 1], speaker.support > 0
        if not target.takes_on(luck, speaker.hand, RUMOR):
            speaker.paid(taunts)
        elif fools(luck, target, speaker.cool) and taunts:
            speaker.cheered(-1)


def procession(luck, mourners):
    """Whoever won the last roll that anybody won holds the permit."""
    riders, holder = [*sorted(mourners, key=lambda each: each.hand), None], None
    hands = [each.hand if each else npc(JUNIOR) for each in riders]
    for _ in range(3):
        if (first := luck.draw(first_of(*hands))) >= 0:
            holder = riders[first]
    if holder:
        for each in mourners:
            each.score -= PERMIT
        holder.score += PERMIT * len(mourners)


def grave(luck, mourners):
    for each in mourners:
        if each.takes_on(luck, npc(ORGANIST, HANDBAG), each.boast):
            fools(luck, each, ORGANIST[boxes.STATS[data.COOL]])


def last_shovel(luck, mourners):
    """From the lowest Score up, each challenges the highest rival who has yet to be challenged."""
    open_to_it = luck.sample(mourners, len(mourners))
    for each in sorted(open_to_it, key=lambda each: each.score):
        if rivals := [other for other in open_to_it if other is not each]:
            rival = max(rivals, key=lambda other: other.score)
            open_to_it.remove(rival)
            if (first := luck.draw(first_of(each.hand, rival.hand))) >= 0:
                each.score += -LAST_STAKE if first else LAST_STAKE
                rival.score += LAST_STAKE if first else -LAST_STAKE


def leader(luck, mourners, sign=1):
    """A tie is settled by chance."""
    return max(luck.sample(mourners, len(mourners)), key=lambda each: sign * each.score)


def evening(luck, size):
    mourners = [Mourner(luck) for _ in range(size)]
    timid, bold = luck.sample(mourners, 2)
    timid.boast, bold.boast = min(BOASTS), max(BOASTS)
    for scene in (door, eulogies, procession):
        scene(luck, mourners)
        end_scene(mourners)
    ahead, behind = leader(luck, mourners), leader(luck, mourners, -1)
    grave(luck, mourners)
    last_shovel(luck, mourners)
    winner = leader(luck, mourners)
    return {
        "The reader": winner is mourners[0],
        "The player on the reader’s right": winner is mourners[-1],
        f"A Boast of {timid.boast}": winner is timid,
        f"A Boast of {bold.boast}": winner is bold,
        "The leader after the procession": winner is ahead,
        "The last after the procession": winner is behind,
    }
