"""Megapolitus Freebooters, played on a phone with no network and with real dice."""

import pytest

from tests.browser.player import Player

OPENINGS = [
    {"character": "Flint", "first": "For Duty", "second": "With Finesse"},
    {"character": "Moth", "first": "For Myself", "second": "Directly"},
]
HEAD_ON = ["Directly", "Force"]


@pytest.fixture
def player(offline_page):
    return Player(offline_page, "freebooters")


@pytest.fixture
def conflict(player):
    player.add_sheet("character", "Flint", with_finesse="d12", directly="d10", with_force="d8")
    player.add_sheet("character", "Moth", for_myself="d10", directly="d8")
    return player.roller("conflict").set(fighters=OPENINGS)


def state(player):
    """The round, then Flint's Momentum and Moth's."""
    momentum = (player.sheet(name).read("momentum") for name in ("Flint", "Moth"))
    return player.sheet().read("round"), *momentum


def test_an_opening_tie_and_the_four_bands(player, conflict):
    flint = player.sheet("Flint")
    conflict.roll("2 9 9 5")
    assert "Moth challenges with 5" in conflict.text
    assert "By the other reading, 9 would." in conflict.text

    assert "out on 1–2, loses on 3–5, gains Momentum on 6–9" in conflict.text
    response = conflict.open("Flint responds").set(using=HEAD_ON)
    assert response.odds() == {"out": "1/20", "loses": "21/80", "gains": "47/80", "wins": "1/10"}

    response.roll("4 3")
    assert (conflict.outcome, state(player)) == ("loses", (2, "none", "d4"))
    assert not flint.read("roster")

    conflict.undo().take("Flint responds", "5 1", using=HEAD_ON)
    assert (conflict.outcome, state(player)) == ("loses", (2, "none", "d4"))

    conflict.undo().take("Flint responds", "6 1", using=HEAD_ON)
    assert (conflict.outcome, state(player)) == ("gains", (2, "d4", "none"))

    conflict.undo().take("Flint responds", "10 1", using=HEAD_ON)
    assert conflict.outcome == "wins"
    assert "Flint wins the conflict." in conflict.text

    conflict.undo().take("Flint responds", "3 2", using=["Duty", "Force"])
    assert (state(player), flint.read("roster")) == ((2, "none", "d4"), True)

    conflict.undo()
    player.sheet().set(standing=9)
    conflict.take("Flint responds", "4 3", using=HEAD_ON)
    assert "4 against 9: Flint is out" in conflict.text
    conflict.take("Directly d10 → d8")

    player.reload()
    assert (conflict.outcome, flint.read("roster")) == ("out", False)
    assert "Directly d8 (was d10)" in flint.notes


def test_the_worked_example_replays_and_the_outlook_answers(player):
    for action, faces, outcome in (("opening", [9, 2, 9, 5], "foe"), ("respond", [4, 3], "loses")):
        roller = player.roller(action, "example")
        # A bare tap: `roll` would empty the box that holds the example's dice.
        roller.element.locator(":scope > .primary").click()
        roller.output.locator(".die").first.wait_for()
        assert (roller.faces, roller.outcome) == (faces, outcome)
    assert "Your side wins 63%" in player.roller("outlook", "odds").roll().text
