"""Badass Knight Posse with every side on one device. `test_phones.py` has a phone each."""

from tests.browser.player import Player
from tests.browser.seat import Seat


def test_each_roll_on_one_device_is_one_tap(page):
    seat = Seat(page, "knight-posse").take("gm").set_sheet(players=3).tap("+ Elite")
    seat.take_example("knight", "Sir Anvil").use_real_dice().taps = 0
    assert (seat.go(5, 2).headline, seat.taps) == ("The orc loses 1 Health, and has 2 left", 1)
    assert (seat.tap("Defend", 1, 6).headline, seat.taps) == ("Crit! Sir Anvil loses 2 Health", 2)
    seat.restart().tap("Call Bullshit", 4, 2)
    assert (seat.meters["Health"], seat.meters["Dice"], seat.taps) == ("2 of 3", "0 of 3", 3)


def test_a_knights_table_tab_shows_no_pool_until_the_storyteller_sits_there(page):
    seat, player = Seat(page, "knight-posse").take(), Player(page, "knight-posse")
    assert "counted on the phone that has the storyteller's seat" in player.sheet().notes
    seat.take("gm")
    assert player.sheet().notes == "The storyteller has 3 of 3 dice left"


def test_a_rez_and_its_call_on_the_rules_pages_offline(offline_page):
    player = Player(offline_page, "knight-posse")
    player.add_sheet("knight", "Sir Ember", health=0, loot=[{"name": "Spare grail"}])
    player.add_sheet("knight", "Sir Halo", knight="Paladin")
    rez = player.roller("rez", "death").roll("3")
    assert "Sir Ember is back with 2 Health, and no Loot" in rez.text
    assert "Sir Ember stays dead" in rez.take("with bonuses", dice="2 3", bonus=2).text
    player.reload()
    assert "Loot (1): Spare grail" in player.sheet("Sir Ember").notes
