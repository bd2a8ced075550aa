"""Each starter's odds are those of its game's `simulated.py`, which plays what the page says."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from rollers.games import game_ids
from tests.games.simulation import EVENINGS, figures

DOCS = Path(__file__).resolve().parents[2] / "docs"
every_game = pytest.mark.parametrize("game", game_ids())


def modules(game):
    name = game.replace("-", "_")
    return map(
        import_module, (f"rollers.games.{name}.reference.starter", f"tests.games.{name}.simulated")
    )


@every_game
def test_the_printed_odds_are_the_simulated_ones(game):
    starter, simulated = modules(game)
    assert starter.odds().rows == figures(simulated.evening, starter.STARTER.players)


@every_game
def test_the_page_gives_the_numbers_that_were_simulated(game):
    _, simulated = modules(game)
    page = (DOCS / game / "starter.md").read_text(encoding="utf-8")
    assert not [each for each in (*simulated.PAGE_SAYS, f"{EVENINGS:,}") if each not in page]


def chances(game, row):
    starter, _ = modules(game)
    (cells,) = [cells for label, *cells in starter.odds().rows if label == row]
    return [int(re.sub(r"\D", "", each)) for each in cells]


@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("bulletproof-blues", "They save the dam by force"),
        ("knight-posse", "Gulp gives in"),
        ("bastard", "They get away"),
    ],
)
def test_a_party_of_any_size_is_likely_but_not_sure_to_win(game, row):
    assert all(60 <= each <= 92 for each in chances(game, row))


@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("badass-city", "The reader"),
        ("badass-city", "The player on the reader’s right"),
        ("badass-city", "A Boast of 2"),
        ("badass-city", "A Boast of 4"),
        ("freebooters", "The finder wins the evening"),
    ],
)
def test_no_seat_or_opening_choice_decides_a_game_between_players(game, row):
    fair = [100 / size for size in (3, 4, 5)]
    assert chances(game, row) == pytest.approx(fair, abs=4)
