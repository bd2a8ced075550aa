"""A level 0 character in one tap (BA-19), and a foe, a place or some trouble for the DM."""

from rollers.dice import Dice
from rollers.fields import Option, Values
from rollers.games.bastard.data import SMALLEST_POOL, STARTING_DICE
from rollers.games.bastard.makers import crew, heists
from rollers.games.bastard.sheet import (
    AREA,
    BODY_MOD,
    BRAINZ,
    BRAWNZ,
    CHARACTER,
    FOE,
    FOE_AREA,
    GREED,
    MOTIVE,
    NOTES,
    PAST,
    SPECIALITIES,
    foe_in_words,
)
from rollers.making import Changes, Idea, Line, Maker, Makers, pick, text_line
from rollers.sheets import NAME

_SPLITS = [
    Option(str(brainz), f"Brainz {brainz}, Brawnz {STARTING_DICE - brainz}")
    for brainz in range(STARTING_DICE - SMALLEST_POOL, 0, -1)
]


def _split(values: Values, brainz: str) -> Changes:
    return {BRAINZ: int(brainz), BRAWNZ: STARTING_DICE - int(brainz)}


def _speciality(values: Values, area: str) -> Changes:
    return {SPECIALITIES: (Values({AREA: AREA.read(area)}),)}


def _foe(dice: Dice, values: Values) -> Changes:
    who, area, greed = pick(dice, heists.FOES)
    return {NOTES: f"{who}. {pick(dice, heists.WEAK_SPOTS)}.", FOE_AREA: area, GREED: greed}


_CHARACTER = (
    text_line(NAME, lambda dice: f"{pick(dice, crew.FIRST_NAMES)} {pick(dice, crew.LAST_NAMES)}"),
    Line(
        "dice",
        "Dice to think with, dice to sweat with",
        lambda dice, values: _split(values, pick(dice, _SPLITS).id),
        lambda values: str(values[BRAINZ]),
        _split,
        _SPLITS,
    ),
    Line(
        "speciality",
        "Speciality",
        lambda dice, values: _speciality(values, pick(dice, crew.SPECIALITIES)),
        lambda values: ", ".join(row[AREA] for row in values[SPECIALITIES]),
        _speciality,
        note=lambda _: "A die succeeds on 4 or more. At this, on 3 or more.",
    ),
    text_line(PAST, lambda dice: pick(dice, crew.PASTS)),
    text_line(BODY_MOD, lambda dice: pick(dice, crew.BODY_MODS)),
    text_line(MOTIVE, lambda dice: pick(dice, crew.MOTIVES)),
)
_FOE = (
    text_line(NAME, lambda dice: f"{pick(dice, heists.TITLES)} {pick(dice, heists.SURNAMES)}"),
    Line("who", "Who", _foe, foe_in_words),
)

MAKERS = Makers(
    Maker(CHARACTER, "Bastard", CHARACTER, _CHARACTER, "BA-19"),
    (
        Maker("foe", "A foe", FOE, _FOE),
        Idea(
            "place",
            "A place",
            lambda dice: f"{pick(dice, heists.PLACES)}. {pick(dice, heists.PRIZES)}.",
        ),
        Idea("complication", "Trouble", lambda dice: pick(dice, heists.COMPLICATIONS)),
    ),
    ours=True,
)
