"""A scene of Badass City on a phone with no network, with real dice typed in."""

import pytest
from playwright.sync_api import expect

from rollers.games.badass_city.data import MOVES
from tests.browser.player import Player, settle
from tests.browser.seat import Seat
from tests.games.badass_city.pair import GRAVEL, NEON


@pytest.fixture
def player(offline_page):
    player = Player(offline_page, "badass-city")
    player.add_sheet("badass", "Gravel", **GRAVEL)
    player.add_sheet("badass", "Neon", **NEON)
    return player


def headline(roller):
    return roller.output.locator(".headline").inner_text()


def toggle_hide(player):
    player.page.locator("[data-table-view]").click()
    settle(player.page)


def assert_nothing_secret(player, move):
    assert (move.faces, headline(move)) == ([4, 6, 7, 2], "Gravel nails it")
    assert "Gravel’s Bring the Pain" in move.text
    markup = move.element.evaluate("form => form.outerHTML")
    for secret in ("tow chain", "counts", "data-chance", "Hard", "you pull it off", "needing"):
        assert secret not in markup
    assert move.output.locator(".dice [data-tone]").count() == 0
    assert "tow chain" not in player.page.content()


def test_a_late_object_and_a_block_on_a_rules_page_keep_their_secrets(player):
    move = player.roller("move", "rolling").set(who="Gravel", move="Bring the Pain")
    assert move.odds()["success"] == "7/10"
    assert move.set(own_styles=["tow chain"]).odds()["success"] == "4/5"
    move.roll("4 6 7 2")
    assert (move.outcome, headline(move)) == ("failure", "3: you blow it")
    move.take("Style or object", own_swag=["tow chain"])
    assert (move.faces, headline(move)) == ([4, 6, 7, 2], "4: you pull it off")

    toggle_hide(player)
    assert_nothing_secret(player, move)
    player.reload()
    assert_nothing_secret(player, move)
    toggle_hide(player)

    move.take("Neon blocks or moves too").take("Suck It Up", "4 1 1 1")
    assert headline(move) == "Both nail it. Gravel wins any clash"
    assert headline(move.take("Harm Neon").take("Block it")) == "Neon blocks it"


@pytest.mark.parametrize("move", [each.name for each in MOVES if len(each.effects) >= 7])
def test_the_longest_lists_of_effects_fit_a_small_phone_that_runs_npcs(new_context, move):
    """Every tap of a `Seat` fails if the screen then scrolls."""
    page = new_context(reduced_motion="reduce").new_page()
    npc, own = "Second Opinion Mildred", "Closed Casket Mildred"
    for name in (npc, "Junior", "The Organist", own):
        Player(page, "badass-city").add_sheet("badass", name, harm=3)
    seat = Seat(page, "badass-city").open().use_real_dice()
    seat.tap(move).go(4, 6, 8, 10).tap("moves too").tap("Someone else").tap("9")
    assert seat.headline == f"Both nail it. {own} wins any clash"
    seat.go(4, 6, 8, 10).tap("moves too").tap(npc).tap(move, 4, 6, 8, 9)
    assert seat.headline == f"Both nail it. {own} wins any clash"
    if move == "Pull Some Crazy Shit":
        seat.tap("Harm someone").tap("Junior").tap("Maimed").tap("Improvise")
    expect(seat.screen.get_by_role("button", name="Switch").first).to_be_in_viewport(ratio=1)
    seat.tap(f"Pass to {npc}")


def test_a_block_and_what_is_heard_fit_a_small_phone(new_context):
    page = new_context(reduced_motion="reduce").new_page()
    seat = Seat(page, "badass-city").take(name="Closed Casket Mildred").use_real_dice()
    seat.set_sheet(support=1, ledger=[{"kind": "Boast"}])
    seat.tap("I block").tap("Suck It Up", 1, 1, 1, 1).tap("Add an object").tap("Be in pain")
    assert seat.headline == "The hit lands on Closed Casket Mildred: cuts and bruises"
    seat.tap("I heard…").tap("You’re rattled").tap("Moves").tap("Rattled").tap("−1 to this roll")
    assert seat.tap("I heard…").tap("The crowd is shocked").meters["Support"] == "0"
    seat.tap("Moves").tap("Pull Some Crazy Shit").go(4, 6, 8, 10).tap("Shock")
    assert seat.said == "The crowd is shocked: all my opponents go to 0 support"
