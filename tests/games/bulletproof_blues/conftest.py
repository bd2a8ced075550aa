import pytest

from rollers.games.bulletproof_blues import GAME
from tests.play import Play


@pytest.fixture
def play():
    return Play(GAME)
