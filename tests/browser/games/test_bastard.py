"""BASTARD! from its rules pages, offline, and on one device's screens, both with real dice."""

from tests.browser.player import Player
from tests.browser.seat import Seat


def test_a_contest_and_all_three_rescues_on_a_rules_page(offline_page):
    player = Player(offline_page, "bastard")
    player.add_sheet("character", "Soot", luck=1)
    player.add_sheet("character", "Rivet")
    player.sheet().set(bank=2)
    roller = player.roller("dm", "contests").set(bank_dice=3)
    assert "the Bank holds 2" in roller.roll().problem
    assert "The DM has 4 successes" in roller.set(bank_dice=1).roll("6 4 4 1 5").text
    assert "Soot is 3 short" in roller.take("Soot rolls", dice="5 2", pool=2).text
    assert "Rivet loses a die" in roller.take("Rivet helps").take("2 Brawnz", dice="6 1 2").text
    player.reload()
    assert roller.take("Owe a Die").take("Spend 1 Luck").outcome == "success"
    sheets = [player.sheet(name).read("luck", "brawnz_lost") for name in ("Soot", "Rivet")]
    assert (sheets, player.sheet().read("bank")) == ([(1, 0), (0, 1)], 2)


def test_on_one_device_a_contest_is_thrown_at_once_and_help_comes_from_the_allys_seat(page):
    seat = Seat(page, "bastard").take("gm").use_real_dice()
    seat.take_example("character", "Bruiser").set_sheet(name="Rivet")
    seat.take_example("character", "Bruiser").set_sheet(name="Soot")
    assert (seat.tap("Contest").go(4, 4, 2, 2, 3).headline, seat.taps) == ("Soot is 2 short", 2)
    seat.done().tap("Switch to Rivet")
    assert seat.tap("Help").go(4, 5).headline == "Soot wins the contest"
