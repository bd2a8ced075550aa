import pytest

from rollers.games.bastard import GAME
from tests.play import Play


@pytest.fixture
def play():
    """Soot and Rivet, two level 0 characters, and an empty Bank."""
    table = Play(GAME)
    table.add("soot", "character", brainz=1, brawnz=2)
    table.add("rivet", "character", brainz=1, brawnz=2)
    return table
