"""Megapolitus Freebooters, played on a phone with no network and with real dice."""

import pytest

from tests.browser.player import Player, settle
from tests.browser.seat import Seat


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


def test_a_super_can_fight_somebody_on_the_same_phone(page):
    seat = Seat(page, "freebooters").take("player", "Commodore Cannonball")
    dusk = {"for-myself": "d10", "covertly": "d10", "with-focus": "d8"}
    Player(page, "freebooters").add_sheet("character", "Baron Dusk", **dusk)
    seat.open().screen.get_by_role("button", name="Switch to Commodore").click()
    seat.open().use_real_dice().tap("Baron Dusk")
    assert seat.go(2, 1, 9, 4).headline == "Baron Dusk challenges with 9"
    assert seat.screen.locator(".screen-body button").all_inner_texts() == ["Concede"]
    assert seat.go(1, 2).headline == "Baron Dusk wins the conflict"
    lines = (
        "all => all.map(each => each.offsetHeight / parseFloat(getComputedStyle(each).fontSize))"
    )
    heights = seat.screen.locator("[data-owed] .choice > *").evaluate_all(lines)
    assert len(heights) == 16 and max(heights) < 2


def test_three_on_one_device_keep_their_forms_from_seat_to_seat(page):
    player = Player(page, "freebooters")
    for name in ("Ash", "Bee", "Cog"):
        player.add_sheet("character", name, directly="d12", covertly="d4")
    seat = Seat(page, "freebooters").open().use_real_dice()
    seat.tap("Covertly").tap("For Duty")
    seat.screen.get_by_role("button", name="Switch to Ash").click()
    settle(page)
    assert "Cog: Covertly + Duty" in seat.screen.inner_text()
    seat.taps = 0
    assert seat.go(9, 1, 7, 1, 4, 2).headline == "Ash challenges with 9"
    seat.tap("Bee")
    assert "primary" in seat.screen.locator("[data-go]").get_attribute("class")
    assert (
        seat.tap("Directly").tap("Force").go(10, 1).headline
        == "Bee beats Ash and gains d4 Momentum"
    )
    assert seat.taps == 5


def test_a_third_phone_is_named_once_and_sits_out_a_tie_and_an_exchange_at_a_tap_each(page):
    seat = Seat(page, "freebooters").take("player", "Thunder Monsoon").use_real_dice()
    seat.tap("+ Other phones", names="Maximum Hornet, Rogue Pigeon")
    seat.restart().go(3, 1).tap("12").tap("12")
    seat.taps = 0
    assert seat.tap("5").headline.startswith("Maximum Hornet wins the tie")
    news = seat.tap("Lose").headline
    assert (news, seat.taps) == ("Maximum Hornet beats Rogue Pigeon and gains d4 Momentum", 2)
