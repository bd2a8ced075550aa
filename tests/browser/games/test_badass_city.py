"""A scene of Badass City on a phone with no network, with real dice typed in."""

import pytest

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


def group(roller, name):
    return roller.output.get_by_role("group", name=name).locator("[data-offer]").all_inner_texts()


def toggle_table_view(player):
    player.page.locator("[data-table-view]").click()
    settle(player.page)


def assert_nothing_secret(player, move):
    assert (move.faces, headline(move)) == ([4, 6, 7, 2], "Success")
    assert "Gravel: Bring the Pain" in move.text
    markup = move.element.evaluate("form => form.outerHTML")
    for secret in ("tow chain", "counts", "data-chance", "Hard", "pull it off", "needing"):
        assert secret not in markup
    assert move.output.locator(".dice [data-tone]").count() == 0
    assert "tow chain" not in player.page.content()


def test_late_object_secrecy_and_abort(player):
    location = player.roller("location", "characters").set(who="Gravel").roll("1")
    assert headline(location) == "Neutral territory"

    move = player.roller("move", "rule").set(who="Gravel", move="Bring the Pain")
    assert move.odds()["success"] == "7/10"
    assert move.set(own_styles=["tow chain"]).odds()["success"] == "4/5"
    move.roll("4 6 7 2")
    assert (move.outcome, headline(move)) == ("failure", "3: you blow it")
    move.take("+1 tow chain")
    assert (move.faces, headline(move)) == ([4, 6, 7, 2], "4: you pull it off")
    assert not any("tow chain" in offer for offer in move.offers)

    toggle_table_view(player)
    assert_nothing_secret(player, move)
    player.reload()
    assert_nothing_secret(player, move)
    toggle_table_view(player)

    move.take("Someone else moves too", "1 2 3 6", who="Neon", move="Get the Drop")
    assert headline(move) == "6: you pull it off"
    assert "Gravel (7), then Neon (6)" in move.text

    move.drop_steps()
    move.set(who="Gravel", move="Bring the Pain", own_styles=["tow chain"]).roll("1 1 1 9")
    assert headline(move) == "10: you pull it off"
    move.take("Someone else moves too", "2 3 5 1", who="Neon", move="Blow Smoke")
    assert headline(move) == "5: you pull it off"
    abort = move.open("Neon aborts").set(move="Suck It Up")
    assert abort.odds()["success"] == "0"
    assert abort.set(objects=1).odds()["success"] == "1/4"
    abort.roll("4 1 1 1")
    assert headline(move) == "4: you pull it off"
    assert "Neon’s Suck It Up outranks any face" in move.text

    move.drop_steps()
    move.set(who="Gravel", move="Look Sharp", own_styles=["glare"]).roll("3 6 8 10")
    for _ in ("before a reload", "after it"):
        assert headline(move) == "2: you blow it"
        assert len(group(move, "Gravel: Pick one cost")) == 4
        assert not any("abort" in offer.lower() for offer in move.offers)
        player.reload()
    assert player.sheet("Neon").read("harm") == 0


@pytest.mark.parametrize("move", [each.name for each in MOVES if len(each.effects) >= 7])
def test_the_longest_lists_of_effects_fit_a_small_phone_that_runs_npcs(new_context, move):
    """Every tap of a `Seat` fails if the screen then scrolls."""
    page = new_context(reduced_motion="reduce").new_page()
    npc, own = "Second Opinion Mildred", "Closed Casket Mildred"
    for name in (npc, "Junior", "The Organist", own):
        Player(page, "badass-city").add_sheet("badass", name, harm=3)
    seat = Seat(page, "badass-city").open().use_real_dice()
    seat.tap(move).go(4, 6, 8, 10).tap("Who goes first?").tap("9")
    assert seat.headline == "First, unless blocked"
    seat.go(4, 6, 8, 10).tap("moves too", 4, 6, 8, 9, who=npc, move=move)
    assert seat.headline == f"{own} is first, unless blocked"
    seat.tap(f"{npc} picks effects")
    if move == "Pull Some Crazy Shit":
        seat.go(4, 6, 8, 10).tap("Deal harm", against=npc).tap("Maimed").tap("Improvise")
