"""Megapolitus Freebooters, played on a phone with no network and with real dice."""

import pytest

from tests.browser.player import Player

OPENINGS = [
    {"character": "Flint", "first": "For Duty", "second": "With Finesse"},
    {"character": "Moth", "first": "For Myself", "second": "Directly"},
]
HEAD_ON = ["Directly", "Force"]
SELFISH = ["Myself", "Directly"]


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


def test_the_d20_finish(player, conflict):
    moth = player.sheet("Moth").set(momentum="d12")
    conflict.set(round=6).roll("5 1 4 2 3")
    assert "Moth challenges with 7" in conflict.text

    conflict.take("Flint responds", "7 1", using=HEAD_ON)
    assert (conflict.outcome, state(player)) == ("loses", (7, "none", "d20"))

    player.reload()
    conflict.take("Roll openings for round 7", "2 8 3 2 1")
    assert "Flint challenges with 8" in conflict.text

    conflict.take("Moth responds", "5 2 4", using=SELFISH)
    assert "9 against 8: Moth wins outright" in conflict.text

    conflict.undo().take("Moth responds", "3 1 2", using=SELFISH)
    assert (state(player), moth.read("roster")) == ((8, "d4", "d20"), False)

    conflict.undo().take("Moth responds", "2 1 2", using=SELFISH).take("Directly d8 → d6")
    assert conflict.outcome == "out"
    assert "Flint wins the conflict." in conflict.text

    conflict.set(round=1).roll("1 1 10 6")
    player.reload()
    assert state(player) == (1, "none", "none")
    assert "Directly d6 (was d8)" in moth.notes
    assert conflict.faces == [1, 1, 10, 6]


def test_three_fight_until_two_concede(player, conflict):
    conflict.set(fighters=[*OPENINGS, {"character": "Longpunch"}]).roll("1 9 7 1 4 2")
    conflict.take("Challenge several", targets=["Moth", "Longpunch"])
    conflict.take("Moth responds", "6 1", using=SELFISH)
    assert conflict.offers == ["Longpunch responds", "Concede"]
    conflict.take("Concede", conceding=["Moth", "Longpunch"])
    assert "Flint wins the conflict." in conflict.text


def test_the_worked_example_replays_and_the_outlook_answers(player):
    for action, faces, outcome in (("opening", [9, 2, 9, 5], "foe"), ("respond", [4, 3], "loses")):
        roller = player.roller(action, "example")
        # A bare tap: `roll` would empty the box that holds the example's dice.
        roller.element.locator(":scope > .primary").click()
        roller.output.locator(".die").first.wait_for()
        assert (roller.faces, roller.outcome) == (faces, outcome)
    assert "Your side wins 63%" in player.roller("outlook", "odds").roll().text
