"""A scene of Bulletproof Blues, played offline on a phone with real dice. Model-labelled."""

import re

import pytest

from tests.browser.player import Form, Player
from tests.browser.seat import Seat

KESTREL = {
    "brawn": 8,
    "agility": 4,
    "reason": 3,
    "perception": 3,
    "willpower": 4,
    "prowess": 5,
    "accuracy": 4,
    "endurance": 6,
}


@pytest.fixture
def player(offline_page):
    return Player(offline_page, "bulletproof-blues")


def assert_shows(roller, outcome, *phrases):
    assert roller.outcome == outcome
    for phrase in phrases:
        assert phrase in roller.text


def test_lifting_throwing_flying_and_a_whole_fight(player):
    def notes():
        found = player.sheet("Kestrel").notes
        player.go("combat")
        return found

    kestrel = player.add_sheet(
        "character", "Kestrel", powers=[{"name": "Flight", "rank": 4}], **KESTREL
    )
    for feat in ("breaks Ceramic", "lifts 100 tons", "carries 30 tons", "throws 50 lb 3 miles"):
        assert feat in kestrel.notes

    throw = player.roller("throw", "benchmarks").set(who="Kestrel")
    assert_shows(throw.set(weight="2 tons").roll(), "thrown", "8 − 5 = 3", "25 feet")
    assert_shows(throw.set(weight="5 tons").roll(), "thrown", "8 − 6 = 2", "12 feet")
    assert_shows(throw.set(weight="100 tons").roll(), "lifted", "8 − 8 = 0", "GM’s call")
    assert_shows(throw.set(weight="400 tons").roll(), "too-heavy", "Cannot lift it")
    throw.set(who="Someone else", brawn=4, weight="100 lb").roll()
    assert_shows(throw, "thrown", "4 − 1 = 3", "25 feet")

    look_up = player.roller("benchmarks").set(who="Kestrel", using="Flight").roll()
    assert_shows(look_up, "found", "1,600 feet", "3,200 feet", "2 miles", "1,000 mph")
    for rank in (0, 15):
        assert_shows(
            look_up.set(who="Someone else", rank=rank).roll(), "off-the-scale", "Off the scale"
        )

    attack = player.roller("attack", "combat")
    attack.set(who="Someone else", rank=6, defender="Kestrel", defends_with="Agility")
    assert attack.odds()["success"] == "13/18"
    for faces, rating, outcome, damage in (("3 4", 7, "hurt", 3), ("6 1", 3, "unhurt", 0)):
        attack.set(who="Someone else", rank=6, defender="Kestrel", defends_with="Agility")
        assert_shows(attack.roll(faces), "success", "13 against 12")
        attack.take("Deal damage", damage_rating=rating, protection=4)
        assert_shows(attack, outcome, f"{damage} damage")
        assert "Endurance 3 of 6" in notes()

    player.reload()
    assert "Endurance 3 of 6" in notes()
    assert_shows(attack, "unhurt", "0 damage")

    attack.set(who="Someone else", rank=6, defender="Kestrel", defends_with="Agility").roll("5 5")
    assert_shows(attack.take("Deal damage", damage_rating=9, protection=4), "out", "5 damage")
    assert "Endurance 0 of 6: out of the fight" in notes()
    attack.undo()
    assert "Endurance 3 of 6" in notes()


@pytest.mark.parametrize("style", ["Bruiser", "Blaster"])
def test_a_made_hero_and_a_made_foe_fit_a_small_phone(page, style):
    """`Seat` fails any tap that leaves the screen scrolling."""
    page.set_viewport_size({"width": 360, "height": 640})
    hero = Seat(page, "bulletproof-blues").take(style=style).use_real_dice()
    for power in page.locator("[data-key^='chip ']", has_text=re.compile(r"\w \d$")).all():
        hero.tap(power.inner_text())
    assert hero.tap("Accuracy").tap("Prowess").go(1, 1).tap("17").outcome == "failure"

    gm = Seat(page, "bulletproof-blues").take("gm").tap("Foe")
    foe = page.locator("[data-key^='card ']").get_attribute("data-key").removeprefix("card ")
    assert gm.tap(foe).tap("Brawn").meters["Endurance"] == "14 of 14"


def test_a_roll_against_a_rank_waits_for_that_rank(page):
    hero = Seat(page, "bulletproof-blues").take_example("character", "kestrel")
    hero.screen.locator("[data-more]").click()
    page.locator(".more-item .choice", has_text="against a rank").click()
    form = Form(page.locator("dialog[open] .asking"))
    assert form.odds() == {}
    assert "Defender’s rank" in form.roll().problem
    hero.answer(against=7)
    assert "against rank 7" in hero.output.text_content()
