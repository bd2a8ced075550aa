"""Odds of openings and responses. Counting each side apart beats trying all the faces together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from rollers.games.freebooters.rules.rolls import Fighter, Score, band, score, standing


def scores(fighter: Fighter) -> Counter[Score]:
    """The ways to roll each score."""
    pairs = Counter(score(faces, 0) for faces in product(*map(_faces, fighter.dice)))
    found: Counter[Score] = Counter()
    for pair, ways in pairs.items():
        for boost in _faces(fighter.momentum):
            found[score(pair, boost)] += ways
    return found


def totals(rolls: Mapping[Score, int]) -> Counter[int]:
    found: Counter[int] = Counter()
    for (total, _), ways in rolls.items():
        found[total] += ways
    return found


def challenges(sides: Sequence[Mapping[Score, int]], highest_stands: bool) -> list[Counter[int]]:
    """For each side, the ways to lead the openings alone, by the number that then stands."""
    found: list[Counter[int]] = [Counter() for _ in sides]
    # Going up through the scores, count each side's worse rolls, and those with a lower top die.
    worse = lower = [0] * len(sides)
    top = 0
    for best in sorted({each for side in sides for each in side}):
        if best[0] > top:
            top, lower = best[0], worse
        here = [side.get(best, 0) for side in sides]
        for place, ways in enumerate(here):
            if ways:
                leads = ways * prod(worse[:place] + worse[place + 1 :])
                clear = ways * prod(lower[:place] + lower[place + 1 :])
                found[place][standing(best, False, highest_stands)] += clear
                found[place][standing(best, True, highest_stands)] += leads - clear
        worse = [count + ways for count, ways in zip(worse, here, strict=True)]
    return found


def opening_odds(sides: Sequence[Mapping[Score, int]]) -> dict[str, int]:
    """Whether the first side leads, another does, or the best are tied on both dice."""
    first, *others = (side.total() for side in challenges(sides, False))
    every = prod(sum(side.values()) for side in sides)
    return {"you": first, "foe": sum(others), "tie": every - first - sum(others)}


def band_odds(
    rolls: Mapping[int, int], challenge: int, momentum: int, challenger_momentum: int
) -> Counter[str]:
    found: Counter[str] = Counter()
    for total, ways in rolls.items():
        found[band(total, challenge, momentum, challenger_momentum)] += ways
    return found


def response_odds(responder: Fighter, challenge: int, challenger_momentum: int) -> Counter[str]:
    return band_odds(totals(scores(responder)), challenge, responder.momentum, challenger_momentum)


def _faces(sides: int) -> Sequence[int]:
    return range(1, sides + 1) if sides else (0,)
