"""What the pages draw on. Only the site builder reads this, so it costs a phone nothing."""

from rollers import engine
from rollers.chances import chance_of
from rollers.fields import Values
from rollers.model import Grid
from rollers.reference import About, Reference, term

from . import GAME
from .rules import BRAVE, KNACK, WEATHER


def chance(knack: int, weather: int) -> str:
    inputs = Values({KNACK: knack, WEATHER: weather})
    return chance_of(engine.odds(BRAVE, inputs, engine.set_table(GAME)), "done")


def odds_table() -> Grid:
    knacks = range(KNACK.low, KNACK.high + 1)
    rows = [
        [str(weather), *(chance(knack, weather) for knack in knacks)]
        for weather in range(WEATHER.low, WEATHER.high + 1)
    ]
    return Grid(
        "The chance of getting a job done", ["Weather", *(f"Knack {n}" for n in knacks)], rows
    )


REFERENCE = Reference(
    About(
        pitch="Keep a lighthouse burning through the worst night of the year.",
        players="One to five, with no GM",
    ),
    terms=[
        term(
            "knack",
            "Knack",
            "What you add to your die: 0 to 2.",
            "rules#keepers",
            spellings="Knack",
        ),
        term(
            "weather",
            "Weather",
            "The total that a job needs: 4 at first, and up to 6.",
            "rules#night",
            "difficulty",
            spellings="Weather",
        ),
        term(
            "warmth",
            "Warmth",
            "You lose 1 when you are soaked. At 0, you stay in.",
            "rules#warmth",
            "health, hit points",
            spellings="Warmth",
        ),
        term(
            "biscuit",
            "Biscuit",
            "Eat one after a roll, to read your highest die.",
            "rules#biscuits",
            "reroll",
            spellings="Biscuit, Biscuits",
        ),
    ],
    tables={"odds": odds_table},
    cheat_sheet=["term knack", "term weather", "term warmth", "term biscuit", "table odds"],
)
