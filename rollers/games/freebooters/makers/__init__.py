"""A new super, and a foe, a place or a complication for whoever sets the scene."""

from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.data import FORMS, SPREAD
from rollers.games.freebooters.makers import city, supers
from rollers.games.freebooters.sheet import EXTRA, FULL_DICE, KIND, NOTES, PURSUITS
from rollers.making import Changes, Idea, Line, Maker, Makers, pick, several, text_line
from rollers.sheets import NAME


def _name(dice: Dice) -> str:
    return f"{pick(dice, supers.FIRST_NAMES)} {pick(dice, supers.LAST_NAMES)}"


def _group(group: str, asks: str, note: str = "") -> Line:
    """One group's three dice, dealt in a random order (FB-19)."""
    forms = {FULL_DICE[form.id]: form.short for form in FORMS.values() if form.group == group}

    def deal(dice: Dice, values: Values) -> Changes:
        return dict(zip(several(dice, [*forms], len(forms)), SPREAD[group], strict=True))

    def words(values: Values) -> str:
        best_first = sorted(forms, key=lambda die: -values[die])
        return ", ".join(f"{forms[die]} d{values[die]}" for die in best_first)

    return Line(group.lower(), asks, deal, words, note=lambda _: note)


def _scheme(dice: Dice, values: Values) -> Changes:
    return {PURSUITS: pick(dice, city.SCHEMES), EXTRA: True}


_NAME = text_line(NAME, _name)
_POWER = text_line(NOTES, lambda dice: pick(dice, supers.POWERS))._replace(label="Power")
_PURSUIT = text_line(PURSUITS, lambda dice: pick(dice, supers.PURSUITS))._replace(label="Pursuit")
_FORMS = (
    _group("Motivations", "What you fight for"),
    _group("Approaches", "How you go about it"),
    _group("Methods", "What you do it with", "Roll the two that fit. Keep the higher."),
)

MAKERS = Makers(
    Maker(KIND, "Character", KIND, (_NAME, _POWER, _PURSUIT, *_FORMS), "FB-19"),
    (
        Maker(
            "foe", "Foe", KIND, (_NAME, _POWER, _PURSUIT._replace(roll=_scheme), *_FORMS), "FB-19"
        ),
        Idea("place", "Place", lambda dice: pick(dice, city.PLACES)),
        Idea("complication", "Complication", lambda dice: pick(dice, city.COMPLICATIONS)),
    ),
    ours=True,
)
