"""What `import rollers` offers to programs. Pages never load it."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from rollers import engine
from rollers.book.tables import Drawn
from rollers.dice import Dice, Thrown
from rollers.games import find_game, look_in
from rollers.notation import roll as rolling
from rollers.notation import summary, wording
from rollers.notation.odds import distribution
from rollers.notation.parse import parse
from rollers.words import InputError as InputError


class DiceRoll:
    """One roll of dice notation: its `total`, every one of its `dice`, and any `comment`.

    totals: each total of a repeated roll such as 3#d20 or a list such as d20, 2d6, or else the one.
    hint: how to type what may have been meant instead, if anything.
    """

    def __init__(self, rolled: rolling.Rolled) -> None:
        self._rolled = rolled
        self.totals: list[int] = list(rolled.totals)
        self.dice: Sequence[Thrown] = rolled.dice
        self.comment: str = rolled.expression.comment
        self.hint: str = rolled.expression.hint

    @property
    def total(self) -> int:
        """The total. Raises InputError for a list or a repeated roll, which has several."""
        return self._rolled.total

    @property
    def reading(self) -> str:
        """What the notation was taken to mean, in words."""
        return wording.reading(self._rolled.expression)

    @property
    def working(self) -> str:
        """The arithmetic that led to the total."""
        return "\n".join(wording.workings(self._rolled))

    def __repr__(self) -> str:
        return f"<DiceRoll {self._rolled.expression.text}: {', '.join(map(str, self.totals))}>"


class Odds(NamedTuple):
    """The chance of each possible total, from the lowest.

    left_out: the chance lost by cutting explosions off. With `chances`, it adds up to 1.
    """

    chances: Mapping[int, Fraction]
    mean: float
    deviation: float
    left_out: Fraction

    def exactly(self, total: int) -> Fraction:
        return self.chances.get(total, Fraction(0))

    def at_least(self, total: int) -> Fraction:
        return sum((chance for each, chance in self.chances.items() if each >= total), Fraction(0))

    def at_most(self, total: int) -> Fraction:
        return sum((chance for each, chance in self.chances.items() if each <= total), Fraction(0))


def roll(expression: str, *, faces: Iterable[int] | None = None) -> DiceRoll:
    """Roll dice notation, or work it out from the `faces` of real dice."""
    return DiceRoll(rolling.roll(parse(expression), _dice(faces)))


def odds(expression: str) -> Odds:
    """The exact distribution of dice notation."""
    weights = distribution(parse(expression))
    chances = {total: Fraction(ways, weights.out_of) for total, ways in weights.ways.items()}
    mean, deviation = summary.mean_and_deviation(weights)
    return Odds(chances, mean, deviation, Fraction(summary.left_out(weights), weights.out_of))


def roll_action(
    game: str,
    action: str,
    inputs: Mapping[str, object] | None = None,
    *,
    faces: Iterable[int] | None = None,
    other_readings: Iterable[str] = (),
    answers: Sequence[str] = (),
) -> engine.Roll:
    """Roll a game's action. Names, inputs and answers are those of the command line."""
    rules = find_game(game)
    table = engine.set_table(rules, None, other_readings)
    found = engine.find_action(rules, action)
    return engine.roll(found, inputs or {}, _dice(faces), table, answers)


def action_odds(
    game: str,
    action: str,
    inputs: Mapping[str, object] | None = None,
    *,
    other_readings: Iterable[str] = (),
) -> dict[str, Fraction]:
    """The exact chance of each of an action's outcomes, before any later choice."""
    rules = find_game(game)
    found, table = engine.find_action(rules, action), engine.set_table(rules, None, other_readings)
    weights = engine.odds(found, engine.read_inputs(found, inputs or {}, table)[0], table)
    return {outcome: Fraction(ways, sum(weights.values())) for outcome, ways in weights.items()}


def use_project(folder: str | PathLike[str]) -> None:
    """Make the games of the project in this folder known, beside those that come with Tableside."""
    from build_tools.publishing.settings import read_project
    from build_tools.rolling.package import load_from_pages

    project = read_project(Path(folder).resolve())
    if not (Path(folder, "games").is_dir() or project.plays_from_its_pages):
        raise InputError(
            f"{folder} is not a project with rules: it has no folder called games, and no [sheet]."
        )
    look_in(str(Path(folder, "games").resolve()))
    if project.plays_from_its_pages:
        load_from_pages(project)


class RandomTables:
    """The random tables and moves of a rulebook: a project, a folder of Markdown, or one file.

    tables: each by its id, with its `title`, its `dice` and its `rows`.
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        from build_tools.publishing.settings import find_project
        from build_tools.rolling.package import tables_of

        self.tables = tables_of(find_project(Path(path)))

    def roll(
        self, name: str, *, faces: Iterable[int] | None = None, stats: Sequence[int] = ()
    ) -> Drawn:
        """Roll one by its id or title. stats: the numbers that a move adds."""
        drawn = self.tables.roll(name, dice := _dice(faces), stats=stats)
        dice.finish()
        return drawn

    def odds(self, name: str, *, stats: Sequence[int] = ()) -> dict[str, Fraction]:
        """The exact chance of each row, by its totals as they are written."""
        table = self.tables.find(name)
        ways = table.chances(stats)
        return {e.label: Fraction(way, sum(ways)) for e, way in zip(table.rows, ways, strict=True)}


def _dice(faces: Iterable[int] | None) -> Dice:
    return Dice() if faces is None else Dice(list(faces), real=True)
