"""Bulletproof Blues by taps. Its rules are tested in Python."""

import re

import pytest

from tests.browser.player import Form, Player
from tests.browser.seat import Seat

GAME = "bulletproof-blues"


def test_on_one_device_an_attack_is_one_tap_and_the_meter_heals_it(page):
    page.set_viewport_size({"width": 360, "height": 640})
    gm = Seat(page, GAME).take("gm").tap("Thug 2").tap("Agent 4").tap("Titan 9")
    Player(page, GAME).add_sheet("character", example="Kestrel")
    gm.take("gm").use_real_dice().tap("Thug").taps = 0
    assert gm.go(6, 5).headline == "13 hits: Kestrel loses 2 Endurance, and has 4 left"
    assert gm.taps == 1
    gm.tap("Agent is hit").tap("3")
    assert gm.menu("Endurance", "Heal 1").headline == "Agent regains 1 Endurance, and has 2"


def test_somebody_alone_finishes_an_attack_and_asks_about_a_bus(page):
    hero = Seat(page, GAME).take_example("character", "Kestrel").use_real_dice()
    assert hero.tap("Prowess").go(4, 4).outcome == "waiting"
    page.locator("[data-stand-in]").click()
    assert hero.restart().headline == "13 hits: The target takes 8 damage"
    bus = hero.tap("Brawn").tap("Lift").go(weight="a bus")
    assert bus.headline == "Kestrel can throw a bus as far as 6 feet (1.8 m)"


def test_the_last_difficulty_and_an_extreme_hit_fit_a_small_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    hero = Seat(page, GAME).take(style="Blaster").use_real_dice().tap("Attack")
    assert hero.go(3, 3).tap("12").said == "Hit. Damage rating 7."
    assert hero.go(6, 6).tap("12 again").tap("Yes: ").said == "Extreme hit. Still damage rating 7."


def test_a_rules_page_asks_for_the_damage_after_a_restart_offline(offline_page):
    player = Player(offline_page, GAME)
    player.add_sheet("character", example="Kestrel")
    attack = player.roller("attack", "combat")
    attack.set(who="Someone else", rank=6, defender="Kestrel", defends_with="Agility")
    assert attack.odds()["success"] == "13/18"
    assert attack.roll("3 4").outcome == "success"
    player.reload()
    assert "Kestrel loses 3 Endurance" in attack.take("Other", damage_rating=7, protection=4).text
    assert "Endurance 3 of 6" in player.sheet("Kestrel").notes


@pytest.mark.parametrize("style", ["Bruiser", "Blaster"])
def test_a_made_hero_and_a_made_foe_fit_a_small_phone(page, style):
    """`Seat` fails any tap that leaves the screen scrolling."""
    page.set_viewport_size({"width": 360, "height": 640})
    hero = Seat(page, GAME).take(style=style).use_real_dice()
    for power in page.locator("[data-key^='chip ']", has_text=re.compile(r"\w \d$")).all():
        hero.tap(power.inner_text())
    assert hero.tap("Accuracy").tap("Prowess").go(1, 1).tap("17").outcome == "failure"

    gm = Seat(page, GAME).take("gm").tap("Foe")
    foe = page.locator("[data-key^='card ']").get_attribute("data-key").removeprefix("card ")
    assert gm.tap(foe).tap("Brawn").meters["Endurance"] == "14 of 14"


def test_a_roll_against_a_rank_waits_for_that_rank(page):
    hero = Seat(page, GAME).take_example("character", "kestrel")
    hero.screen.locator("[data-more]").click()
    page.locator(".more-item .choice", has_text="against a rank").click()
    form = Form(page.locator("dialog[open] .asking"))
    assert form.odds() == {}
    assert "Defender’s rank" in form.roll().problem
    hero.answer(against=7)
    assert "against rank 7" in hero.output.text_content()
