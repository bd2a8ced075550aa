"""Several seats on one device: the board on a tablet, and the way between seats on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, settle
from tests.browser.seat import Seat
from tests.browser.test_access import axe_faults

TABLET = {"width": 1024, "height": 768}
HANK, SLAYER = "Fire Chief Hank", "Dr. Slayer"


@pytest.fixture
def tablet(new_context):
    return new_context(viewport=TABLET, reduced_motion="reduce").new_page()


def card(page, name):
    return page.locator(".board-card", has_text=name)


def test_a_card_takes_its_seat_and_the_board_follows_the_news(tablet):
    seat = Seat(tablet, "knight-posse").take("player", "Sir Anvil")
    expect(tablet.locator(".board")).to_be_hidden()
    seat.take("gm").use_real_dice().tap("+ Elite")
    expect(tablet.locator(".card-name")).to_have_text(["Sir Anvil", "Storyteller"])
    card(tablet, "Sir Anvil").click()
    expect(tablet.locator(".seat-name")).to_have_text("Sir Anvil")
    expect(tablet.locator(".board [aria-pressed=true]")).to_contain_text("Sir Anvil")
    seat.go(2, 5)
    expect(tablet.locator(".board-news")).to_contain_text("Sir Anvil loses 1 Health")
    health = card(tablet, "Sir Anvil").locator("[data-key='meter Health'] .pips")
    expect(health).to_have_accessible_name("2 of 3")
    assert axe_faults(tablet) == []


def test_a_tablet_adds_a_seat_in_plain_view_and_says_whom_a_rule_asks(tablet):
    seat = Seat(tablet, "freebooters").take("player", "Ash")
    tablet.get_by_role("button", name="+ Seat").click()
    tablet.locator("[data-seat=player]").click()
    tablet.locator("[data-line=name] textarea").fill("Bee")
    tablet.locator("[data-keep]").click()
    expect(tablet.locator(".card-name")).to_have_text(["Ash", "Bee"])
    settle(tablet)
    seat.use_real_dice().go(4, 4, 1, 1)
    expect(tablet.locator(".board-card:has(.board-asked) .card-name")).to_have_text("Ash")
    expect(tablet.locator(".seat-name")).to_be_hidden()
    assert axe_faults(tablet) == []


def test_a_seat_with_secrets_stays_covered_until_its_owner_has_the_device(tablet):
    for name in (HANK, SLAYER):
        Player(tablet, "badass-city").add_sheet("badass", example=name)
    seat = Seat(tablet, "badass-city").open().use_real_dice().tap("Bring the Pain").go(4, 6, 8, 10)
    expect(tablet.locator(".board-news")).to_contain_text("’s Bring the Pain")
    assert not re.search("counts|needing|%", tablet.locator(".board").inner_html())
    card(tablet, HANK).click()
    settle(tablet)
    assert re.sub("[\u2068\u2069]", "", seat.screen.inner_text()).lower().split("\n") == [
        f"pass the device to {HANK}".lower(),
        f"i’m {HANK}".lower(),
    ]
    assert seat.screen.locator(".piece, .die").count() == 0
    assert axe_faults(tablet) == []
    tablet.locator("[data-lift]").click()
    expect(tablet.locator(".seat-name")).to_have_text(HANK)
    expect(seat.screen.get_by_text("Bring the Pain").first).to_be_visible()


def test_the_gms_seat_can_be_left(page):
    seat = Seat(page, "knight-posse").take("player", "Sir Anvil").take("gm")
    assert "Health" in seat.tap("Switch to Sir Anvil").meters
    seat.tap("Switch to Storyteller").screen.locator("[data-more]").click()
    page.get_by_role("button", name="Leave this seat").click()
    expect(page.locator(".seat-name")).to_have_text("Sir Anvil")
    expect(seat.restart().screen.locator(".other-seats")).to_have_count(0)


def test_an_open_offer_shows_on_its_own_seat_and_leaves_room_for_the_others(page):
    seat = Seat(page, "knight-posse")
    for name in ("Anvil", "Ember", "Halo"):
        Player(page, "knight-posse").add_sheet("knight", example=f"Sir {name}")
    seat.take("gm").use_real_dice().tap("+ Boss").tap("Switch to Sir Anvil").go(6, 1).done()
    expect(page.locator("[data-todo]")).to_have_count(0)
    seat.tap("Switch to Storyteller")
    expect(page.locator("[data-todo]")).to_have_text("You may…")
    others = page.locator(".other-seats button")
    expect(others).to_have_count(3)
    for each in (*others.all(), page.locator("[data-todo]")):
        expect(each).to_be_in_viewport(ratio=1)
