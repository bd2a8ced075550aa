"""The two sides of a call-out or a challenge."""

from rollers.fields import Values
from rollers.games.badass_city.rules import roles
from rollers.games.badass_city.rules.exchange import Exchange
from rollers.scripts import Part
from rollers.sides import need_distinct

CHALLENGER = roles.anyone("who", "Challenger", stand_in="The challenger")
CHALLENGED = roles.anyone("against", "Against", roles.other_than(CHALLENGER))


def two_sides(moves: Exchange, inputs: Values) -> tuple[Part, Part]:
    challenger, challenged = moves.cast(CHALLENGER, inputs), moves.cast(CHALLENGED, inputs)
    need_distinct(CHALLENGED, challenger.side, challenged.side)
    if not (challenger.side.sheet or challenged.side.sheet or moves.play.seated):
        raise CHALLENGER.error("choose a badass with a sheet, on one side at least.")
    return challenger, challenged
