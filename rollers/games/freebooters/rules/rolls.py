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
BAND_WORDS = {"out": "Out", "loses": "Lose", "gains": "Gain", "wins": "Win"}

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


class Lead(NamedTuple):
    """Who has the best opening, by their places. With one leader, `challenge` is their number."""

    leaders: list[int]
    challenge: int | None
    tied_on_top: list[int]


def score(faces: Sequence[int], boost: int) -> Score:
    return max(faces) + boost, min(faces) + boost  # FB-6


def throw(fighter: Fighter, dice: Dice, *, among: int = 1) -> Throw:
    """Two Forms, then Momentum. `among` counts the fighters whose dice are shown together.

    With two, the first die also says whose they are. With more, there is room for nothing else.
    """
    side, momentum, crowd = fighter.side, fighter.momentum, among > 2
    first, second = [FORMS[form].short for form in fighter.forms if not crowd] or ["", ""]
    if among > 1:
        first = f"{side.name}: {first}" if first else side.name
    faces = side.throw(dice, fighter.dice[0], first), side.throw(dice, fighter.dice[1], second)
    boost = side.throw(dice, momentum, "" if crowd else "Momentum") if momentum else 0
    return Throw(fighter, faces, boost)


def lead(scores: Sequence[Score], highest_stands: bool) -> Lead:
    best = max(scores)
    leaders = [place for place, each in enumerate(scores) if each == best]
    level = [place for place, each in enumerate(scores) if each[0] == best[0]]
    tied = level if len(level) > 1 else []
    if len(leaders) > 1:
        return Lead(leaders, None, tied)  # FB-2
    return Lead(leaders, standing(best, bool(tied), highest_stands), tied)


def standing(best: Score, tied: bool, highest_stands: bool) -> int:
    """The number that the best opening challenges with (FB-1)."""
    return best[1] if tied and not highest_stands else best[0]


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
    verbs = {"out": "is out", "loses": "loses", "gains": "gains Momentum", "wins": "wins outright"}
    spans = band_spans(challenge, momentum, challenger_momentum)
    return f"A response {listed(f'{verbs[name]} on {span}' for name, span in spans.items())}."


def raised(momentum: int) -> int:
    """Momentum after a challenge won."""
    return next((sides for sides in MOMENTUM_DICE if sides > momentum), TOP_MOMENTUM)


def shrunk(sides: int, steps: int = 1) -> int:
    """A Form's die after losing steps. The d4 is the floor (FB-10)."""
    return FORM_DICE[max(0, FORM_DICE.index(sides) - steps)]
