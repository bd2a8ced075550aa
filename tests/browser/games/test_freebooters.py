"""Megapolitus Freebooters, played on a phone with no network and with real dice."""

import pytest

from tests.browser.player import Player


@pytest.fixture
def player(offline_page):
    return Player(offline_page, "freebooters")


def test_the_worked_example_replays_and_the_outlook_answers(player):
    for action, faces, outcome in (("opening", [9, 2, 9, 5], "foe"), ("respond", [4, 3], "loses")):
        roller = player.roller(action, "example")
        # A bare tap: `roll` would empty the box that holds the example's dice.
        roller.element.locator(":scope > .primary").click()
        roller.output.locator(".die").first.wait_for()
        assert (roller.faces, roller.outcome) == (faces, outcome)
    assert "Your side wins 63%" in player.roller("outlook", "odds").roll().text
