"""The side of a contest that rolls first. Its successes become the number needed."""

from collections import Counter

from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.inputs import CIRCUMSTANCES, CONTEST, NEEDED
from rollers.games.bastard.rules.player import ABILITY, OPPONENT, POOL, WHO
from rollers.games.bastard.rules.story import some_successes
from rollers.model import Offer, Outcome

# Low enough that the most successes a side can reach still fit in NEEDED.
MOST_SPENT = 50
_MANY = 5

COUNTS = (
    *(Outcome(str(count), some_successes(count)) for count in range(_MANY)),
    Outcome(f"{_MANY}-or-more", f"{_MANY} or more"),
)


def outcome_of(successes: int) -> str:
    return COUNTS[min(successes, _MANY)].id


def by_outcome(weights: odds.Weights) -> Counter[str]:
    counts: Counter[str] = Counter()
    for successes, ways in weights.items():
        counts[outcome_of(successes)] += ways
    return counts


def answer(successes: int, opponent: str = "") -> Offer:
    return Offer(
        "Roll against it",
        {NEEDED: successes, CONTEST: True, OPPONENT: opponent},
        asks=[WHO, ABILITY, POOL, *CIRCUMSTANCES],
        action="challenge",
    )
