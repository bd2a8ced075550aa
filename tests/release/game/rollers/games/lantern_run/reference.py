from rollers import engine
from rollers.chances import chance_of
from rollers.fields import Values
from rollers.games.lantern_run import GAME, NERVE
from rollers.model import Grid
from rollers.reference import About, Reference, Term


def odds_by_nerve() -> Grid:
    def chance(nerve: int) -> str:
        weights = engine.odds(GAME.actions[0], Values({NERVE: nerve}), engine.set_table(GAME))
        return chance_of(weights, "through")

    rows = [(str(nerve), chance(nerve)) for nerve in range(NERVE.low, NERVE.high + 1)]
    return Grid("The chance of getting through", ["Nerve", "Through"], rows)


REFERENCE = Reference(
    About(
        pitch="Carry a light across a dark city.",
        players="Two or more",
        tone="Quiet and tense",
        dice="2d6",
        completeness="Complete",
        accent=("#8a4b00", "#ffc46b"),
        credit="Written for the Tableside manual.",
    ),
    pages=["index", "play"],
    terms=[
        Term("oil", "Oil", "What a stumble burns. You start with 3.", "play#oil", ["Oil"], ["fuel"])
    ],
    tables={"odds": odds_by_nerve},
    cheat_sheet=["term oil", "table odds"],
)
