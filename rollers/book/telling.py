"""A roll of a table or a move, in a player's words."""

from collections.abc import Sequence

from rollers.book.tables import Drawn, RandomTable
from rollers.chances import percent
from rollers.notation import wording
from rollers.words import listed, signed


def chances_in_words(table: RandomTable, stats: Sequence[int]) -> list[str]:
    """For each row, as in "28% (10 in 36)"."""
    ways = table.chances(stats) if table.rows else []
    total = sum(ways)
    return [f"{percent(each, total)} ({each:,} in {total:,})" for each in ways]


def steps_of(table: RandomTable, drawn: Drawn, stats: Sequence[int], whose: str = "") -> list[str]:
    """whose: the name on the sheet that gave the stats."""
    named = listed(
        f"{name} {signed(value)}" for name, value in zip(table.stats, stats, strict=True)
    )
    steps = [f"{whose} has {named}." if whose else f"With {named}."] if stats else []
    chances = chances_in_words(table, stats)
    for at, each in enumerate(drawn.throws):
        step = f"{each.expression.text} gives {wording.headline(each)}."
        if at < len(drawn.rows):
            row = drawn.rows[at]
            step += f" The chance of {table.rows[row].label} is {chances[row]}."
        steps.append(step)
    return steps
