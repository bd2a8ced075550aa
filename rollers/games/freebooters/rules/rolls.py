"""The dice rules: a roll, who stands after the openings, and the four bands of a response."""

from collections.abc import Sequence
from typing import NamedTuple

from rollers.dice import Dice
from rollers.games.freebooters.data import APPROACHES, FORM_DICE, FORMS, MOMENTUM_DICE, TOP_MOMENTUM
from rollers.model import Mark, Outcome, applying
from rollers.sides import Side
from rollers.words import listed

BANDS = (
    Outcome("out", "Out of the conflict", "bad"),
    Outcome("loses", "Loses the round", "bad"),
    Outcome("gains", "Gains Momentum", "good"),
    Outcome("wins", "Wins outright", "good"),
)


class BandWords(NamedTuple):
    short: str
    verdict: str
    call: str
    why: str


BAND_WORDS = {
    "out": BandWords("Out", "is out", "I’m out", "is half of {} or less"),
    "loses": BandWords("Lose", "loses the round", "I lose the round", "is under {}, but over half"),
    "gains": BandWords("Gain", "gains Momentum", "I gain Momentum", "beats {} without doubling it"),
    "wins": BandWords("Win", "wins outright", "I win outright", "is double {} or more"),
}

Score = tuple[int, int]
"""A roll's higher die and its lower, each plus Momentum. The better score compares as greater."""


class Fighter(NamedTuple):
    """A side that is about to roll. Without a sheet it has dice, but no `forms`."""

    side: Side
    dice: tuple[int, ...]
    momentum: int = 0
    forms: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.side.name


class Throw(NamedTuple):
    fighter: Fighter
    faces: tuple[int, ...]
    boost: int

    @property
    def score(self) -> Score:
        return score(self.faces, self.boost)

    @property
    def total(self) -> int:
        return self.score[0]

    @property
    def rulings(self) -> list[str]:
        beyond_approaches = any(form not in APPROACHES for form in self.fighter.forms)
        return applying({"FB-9": beyond_approaches, "FB-6": self.boost})

    def words(self) -> str:
        """The arithmetic, such as "Moth: 4 and 2 keeps 4, + 3 Momentum = 7."."""
        name, momentum, forms = self.fighter.name, self.fighter.momentum, self.fighter.forms
        using = f" ({listed(FORMS[form].name for form in forms)})" if forms else ""
        added = f", + {self.boost} Momentum = {self.total}" if momentum else ""
        return (
            f"{name}{using} rolls {listed(map(str, self.faces))}: keeps {max(self.faces)}{added}."
        )

    def marks(self, tied: bool = False) -> list[Mark]:
        kept = self.faces.index(max(self.faces))
        marks = [Mark("tie-break" if tied else "")] * len(self.faces)
        marks[kept] = Mark("kept", "good")
        return [*marks, Mark("added", "good")] if self.fighter.momentum else marks


def score(faces: Sequence[int], boost: int) -> Score:
    return max(faces) + boost, min(faces) + boost  # FB-6


def throw(fighter: Fighter, dice: Dice, whose: str = "") -> Throw:
    """Two Forms, then Momentum. Beside other fighters' dice, each says `whose` it is."""
    forms = [FORMS[form].short for form in fighter.forms] or ["", ""]
    first, second, extra = [whose] * 3 if whose else (*forms, "Momentum")
    side, momentum = fighter.side, fighter.momentum
    faces = side.throw(dice, fighter.dice[0], first), side.throw(dice, fighter.dice[1], second)
    return Throw(fighter, faces, side.throw(dice, momentum, extra) if momentum else 0)


def standing(best: Score, tied: bool, highest_stands: bool) -> int:
    """The number that the best opening challenges with (FB-1)."""
    return best[1] if tied and not highest_stands else best[0]


def challenge_words(name: str, best: Score, tied: bool, highest_stands: bool) -> str:
    number = standing(best, tied, highest_stands)
    if not tied:
        return f"{name} challenges with {number}"
    return f"{name} wins the tie: beat {'' if highest_stands else 'the lower die, '}{number}"


def tie_break_words(best: Score, highest_stands: bool) -> str:
    stands, other = standing(best, True, highest_stands), standing(best, True, not highest_stands)
    note = f" By the other reading, {other} would." if other != stands else ""
    return f"Tied on {best[0]}, so the next die down decides. The {stands} stands.{note}"


def halved(total: int, challenge: int) -> bool:
    """Whether a response is low enough to cost a die step."""
    return 2 * total <= challenge


def band(total: int, challenge: int, momentum: int = 0, challenger_momentum: int = 0) -> str:
    """How a response ends. Each Momentum is the die held before the roll (FB-8)."""
    if total <= challenge:  # FB-3
        return "out" if halved(total, challenge) or challenger_momentum == TOP_MOMENTUM else "loses"
    return "wins" if total >= 2 * challenge or momentum == TOP_MOMENTUM else "gains"


def band_spans(challenge: int, momentum: int = 0, challenger_momentum: int = 0) -> dict[str, str]:
    """The totals in each band, such as "3–5". A band that no total reaches is left out."""
    totals: dict[str, list[int]] = {}
    for total in range(1, 2 * challenge + 1):
        totals.setdefault(band(total, challenge, momentum, challenger_momentum), []).append(total)
    spans = {
        name: f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0])
        for name, each in totals.items()
    }
    return spans | {"wins": f"{totals['wins'][0]}+"}


def band_words(challenge: int, momentum: int = 0, challenger_momentum: int = 0) -> str:
    spans = band_spans(challenge, momentum, challenger_momentum).items()
    return f"A response {listed(f'{BAND_WORDS[name].verdict} on {span}' for name, span in spans)}."


def raised(momentum: int) -> int:
    """Momentum after a challenge won."""
    return next((sides for sides in MOMENTUM_DICE if sides > momentum), TOP_MOMENTUM)


def shrunk(sides: int, steps: int = 1) -> int:
    """A Form's die after losing steps. The d4 is the floor (FB-10)."""
    return FORM_DICE[max(0, FORM_DICE.index(sides) - steps)]
