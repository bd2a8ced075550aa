import pytest

from rollers.games.badass_city import GAME
from tests.games.badass_city.pair import GRAVEL, NEON
from tests.play import Play


@pytest.fixture
def play():
    play = Play(GAME)
    play.add("gravel", "badass", **GRAVEL)
    play.add("neon", "badass", **NEON)
    return play
