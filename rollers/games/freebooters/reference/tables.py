"""The tables on the game's pages, drawn from its data and its rules."""

from collections.abc import Callable
from itertools import combinations_with_replacement

from rollers.chances import chance_of
from rollers.games.freebooters.data import (
    FORM_DICE,
    FORMS,
    GROUPS,
    SPREAD,
    TOP_MOMENTUM,
)
from rollers.games.freebooters.reference import starter
from rollers.games.freebooters.reference.terms import FORM_NOTES
from rollers.games.freebooters.rules.odds import response_odds
from rollers.games.freebooters.rules.rolls import BANDS, Fighter, band_spans
from rollers.games.freebooters.sheet import CHARACTER, EXAMPLE_DICE
from rollers.model import Grid
from rollers.sheets import NAME
from rollers.sides import Side

_BAND_RULES = {
    "out": (
        "Half the challenge, or less",
        "The responder is **out**, and shrinks {{FB-10: one Form // one Approach}} by a die size.",
    ),
    "loses": (
        "More than half, but no higher than the challenge",
        "The responder **loses the round** (the designer's name for that is “losing advantage”). "
        "The challenger gains Momentum. In round 1, check the Roster.",
    ),
    "gains": (
        "Higher, but less than double",
        "The responder **wins the round**, and gains Momentum.",
    ),
    "wins": (
        "Double the challenge, or more",
        "The responder **wins outright**. {{FB-11: The challenger is out, but shrinks no die}}.",
    ),
}


def forms() -> Grid:
    rows = [
        (name, ", ".join(form.name for form in FORMS.values() if form.group == name))
        for name in GROUPS
    ]
    return Grid("Three groups of three", ("Group", "Forms"), rows)


def group(name: str) -> Grid:
    members = [form for form in FORMS.values() if form.group == name]
    rows = [
        (form.name, f"{FORM_NOTES[form.id].use} *Think of* {FORM_NOTES[form.id].heroes}")
        for form in members
    ]
    return Grid(f"The three {name}", ("Form", "Roll it for"), rows, [form.id for form in members])


def spread() -> Grid:
    rows = [(name, ", ".join(f"d{sides}" for sides in dice)) for name, dice in SPREAD.items()]
    return Grid("A ready-made super's dice", ("Group", "In any order"), rows)


def examples() -> Grid:
    rows = [
        (form.name, *(f"d{d[form.id]}" if form.id in d else "–" for d in EXAMPLE_DICE.values()))
        for form in FORMS.values()
        if any(form.id in dice for dice in EXAMPLE_DICE.values())
    ]
    names = (CHARACTER.examples[example][NAME] for example in EXAMPLE_DICE)
    return Grid("Their dice", ("Form", *names), rows)


def bands() -> Grid:
    return Grid(
        "What a response does",
        ("The response is", "Result"),
        [_BAND_RULES[band.id] for band in BANDS],
        [f"band-{band.id}" for band in BANDS],
    )


def numbers(highest: str = str(FORM_DICE[-1] + TOP_MOMENTUM)) -> Grid:
    rows = [
        (str(challenge), *(band_spans(challenge).get(band.id, "–") for band in BANDS))
        for challenge in range(1, int(highest) + 1)
    ]
    head = ("Challenge", "Out", "Loses round", "Wins round", "Wins outright")
    return Grid("Responses to each challenge", head, rows)


def chances() -> Grid:
    challenges, anyone = range(4, FORM_DICE[-1], 2), Side("", "Anyone", None, "")
    rows = [
        (
            f"d{high},\u00a0d{low}",
            *(
                chance_of(response_odds(Fighter(anyone, (high, low)), each, 0), "gains", "wins")
                for each in challenges
            ),
        )
        for high, low in combinations_with_replacement(FORM_DICE[::-1], 2)
    ]
    return Grid("Beating a challenge", ("Dice", *(f"Beat {each}" for each in challenges)), rows)


TABLES: dict[str, Callable[..., Grid]] = {
    table.__name__: table for table in (forms, group, spread, examples, bands, numbers, chances)
} | {"starter-odds": starter.odds}
