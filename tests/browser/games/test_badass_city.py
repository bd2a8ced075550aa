"""Two scenes of Badass City on a phone with no network, with real dice typed in."""

import pytest

from tests.browser.player import Player, settle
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

    move = player.roller("move", "index").set(who="Gravel", move="Bring the Pain")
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

    move.set(who="Gravel", move="Look Sharp", own_styles=["glare"]).roll("3 6 8 10")
    for _ in ("before a reload", "after it"):
        assert headline(move) == "2: you blow it"
        assert len(group(move, "Pick one cost")) == 4
        assert not any("abort" in offer.lower() for offer in move.offers)
        player.reload()
    assert player.sheet("Neon").read("harm") == 0


def test_ledger_harm_and_end_of_scene(player):
    gravel, neon = player.sheet("Gravel"), player.sheet("Neon").set(score=2)
    move, ledger, ending = (player.roller(each) for each in ("move", "ledger", "settle"))

    for worth in (0, 11):
        assert "1 to 10" in ledger.set(who="Gravel", kind="Boast", number=worth).roll().problem
    ledger.set(number=6).roll()
    ledger.set(kind="Threat", number=3).roll()
    ledger.set(kind="Bargain", number=2, other="Neon").roll()
    assert len(gravel.read("ledger")) == 3

    move.set(who="Neon", move="Put on a Show").roll("1 1 1 7").take("Win support")
    assert neon.read("support") == 1
    ending.set(who="Gravel", entry="Threat 3", ending="taunted", against="Neon").roll()
    assert headline(ending.take("rolls Save Face", "4 2 8 10")) == "2: you blow it"
    ending.take("Get distracted")
    assert gravel.read("score", "support") == (-3, -1)
    assert (neon.read("score"), len(gravel.read("ledger"))) == (3, 2)

    move.set(who="Gravel", move="Tear the Place Apart")
    for harm, dice, choices, wound in [(1, "1 1 1 8", 1, "Cuts"), (2, "2 2 2 5", 3, "bleeding")]:
        move.roll(dice).take("Deal harm", against="Neon").take("Win support")
        assert len(group(move, "The harmer picks")) == choices
        move.take(wound)
        assert (gravel.read("support"), neon.read("harm")) == (harm - 1, harm)
    move.set(move="Bring the Pain", own_styles=["tow chain"]).roll("1 2 3 6")
    assert len(group(move.take("Deal harm", against="Neon"), "The harmer picks")) == 4
    move.take("Lasting impairment")

    ending.set(who="Gravel", entry="Boast 6", ending="fulfilled").roll()
    assert (gravel.read("score"), len(gravel.read("ledger"))) == (3, 1)

    def aftermath():
        impaired = "lasting-impairment" in neon.read("conditions")
        return neon.read("harm"), impaired, neon.read("support"), gravel.read("support")

    end_scene = player.roller("end-scene").roll()
    assert aftermath() == (1, False, 0, 0)
    end_scene.undo()
    assert aftermath() == (3, True, 1, 1)
    end_scene.roll()
    assert aftermath() == (1, False, 0, 0)
    player.roller("harm").set(who="Neon").roll().roll()
    assert neon.read("harm") == 3
    end_scene.roll()
    assert neon.read("harm") == 2

    next_day = player.roller("next-day").roll()
    assert (headline(next_day), next_day.offers) == ("Day 2", [])
    assert "due now" in next_day.roll().text
    assert gravel.read("score") == 3
    next_day.take("Write off")
    assert gravel.read("score", "ledger") == (1, [])

    challenge = player.roller("challenge").set(who="Gravel", against="Neon", kind="Deathmatch")
    assert "cannot challenge a higher score" in challenge.roll().problem
    challenge.set(who="Neon", against="Gravel").roll().take("Gravel declines")
    for _ in ("before a reload", "after it"):
        assert "Gravel rolls Save Face" in challenge.offers
        assert (gravel.read("score"), neon.read("score", "harm")) == (0, (3, 2))
        assert player.sheet().read("day") == 3
        player.reload()
