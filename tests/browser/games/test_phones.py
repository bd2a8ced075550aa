"""A scene of each game from blank phones, one to a seat, with real dice and a restart half way.

Nothing passes between the phones but what a result says to call out.
"""

import re

import pytest

from rollers.frame.screens import seats_of
from rollers.games import find_game
from tests.browser.player import settle
from tests.browser.seat import Seat


@pytest.fixture
def phone(new_context):
    def take(game, seat="player", name=None):
        page = new_context(reduced_motion="reduce").new_page()
        hand, kind = Seat(page, game), seats_of(find_game(game))[0].kind
        return (hand.take_example(kind, name) if name else hand.take(seat)).use_real_dice()

    return take


def heard(seat):
    return re.findall(r"\d+", seat.said)


def test_knight_posse(phone):
    def clash(knight, ours, theirs, *, defends=False):
        knight.tap("Defend", ours) if defends else knight.go(ours)
        teller.tap("It attacks", theirs) if defends else teller.go(theirs)
        said, answered = knight.said, teller.said
        return knight.tap(answered).headline, teller.tap(said).headline

    def taps():
        return sum(each.taps for each in (teller, *knights))

    def states():
        return [[int(each.meters[name][0]) for name in ("Health", "Dice")] for each in knights]

    knights = [phone("knight-posse", name=f"Sir {each}") for each in ("Anvil", "Ember", "Halo")]
    anvil, ember, halo = knights
    teller = phone("knight-posse", "gm").set_sheet(players=3).tap("+ Elite")
    teller.taps = 0
    assert (clash(anvil, 5, 3), taps()) == (
        ("The foe loses 1 Health", "The orc loses 1 Health, and has 2 left"),
        4,
    )
    clash(ember, 2, 4)
    clash(halo.restart(), 4, 1)
    assert clash(anvil, 2, 5, defends=True)[0] == "Sir Anvil loses 1 Health"
    assert (taps(), states(), teller.meters["Dice left"]) == (16, [[2, 1], [2, 2], [3, 2]], "5")

    teller.tap("End scene")
    for each in knights:
        each.tap(teller.said)
    assert (taps(), states(), teller.meters["Dice left"]) == (20, [[2, 2], [2, 3], [3, 3]], "8")


def test_bastard(phone):
    dm = phone("bastard", "gm").set_sheet(bank=2)
    soot = phone("bastard", name="Bruiser").set_sheet(name="Soot", level=1, luck=1)
    rivet = phone("bastard", name="Bruiser").set_sheet(name="Rivet", level=1, luck=0)
    assert dm.tap("+ Bank die").go(6, 4, 4, 1, 5).said == "Brawnz contest: 4 needed, up to 2 dice"
    assert soot.tap("Contest").tap(heard(dm)[0], 5, 2).headline == "Soot is 3 short"
    assert (dm.taps, soot.taps) == (2, 2)
    assert soot.tap("Ask for help").restart().said == "Help! Brawnz, 3 short"
    soot.tap(rivet.tap("Help").go(6, 1, 2).said)
    assert soot.tap("Owe a Die").said == "I owe 1 die"
    assert dm.tap("A die is owed").meters["Bank"] == "2"
    assert soot.tap("Spend 1 Luck").headline == "Soot wins the contest"
    assert (soot.meters["Luck"], rivet.meters["Lost dice"]) == ("1", "1")
    assert (dm.taps, soot.taps, rivet.taps) == (3, 6, 2)
    assert dm.menu("Bank", "The reckoning").tap("1").outcome == "penalty"


def test_badass_city(phone):
    hank, slayer = (phone("badass-city", name=each) for each in ("Fire Chief Hank", "Dr. Slayer"))
    hank.set_sheet(support=1)
    slayer.set_sheet(harm=1, ledger=[{"kind": "Boast"}])
    hank.tap("Tear the Place Apart").go(4, 6, 7, 5).tap("Harm someone")
    assert hank.said == "You’re hit, unless you block"
    assert slayer.tap("I’m hit").restart().said == "Pick my wound"
    assert slayer.tap("Profuse bleeding").meters["Harm"] == "2"
    assert hank.taps + slayer.taps == 4 + 1

    hank.taps = slayer.taps = 0
    assert hank.tap("Taunt").said == "I taunt you. Answer it!"
    assert hank.screen.get_by_text("picks something").count() == 0
    assert slayer.tap("I’m taunted").tap("Look a fool").headline.endswith("loses 3 Score")
    assert hank.tap("They look a fool").meters["Score"] == "1"
    assert hank.taps + slayer.taps == 4


def test_freebooters(phone):
    long, bone = (phone("freebooters", name=each) for each in ("Longpunch", "Bone Dome"))
    assert (long.go(9, 2).said, bone.go(5, 1).said) == ("I open with 9", "I open with 5")
    assert long.tap("5").said == "Beat 9"
    assert bone.restart().tap("9").go(6, 1).said == "I lose the round"
    assert long.tap("I lose the round").said == "For the Roster: my d12 + d10 make 22"
    assert bone.tap("22").meters["Roster"] == "On"
    assert long.taps + bone.taps == 7
    long.go(8, 1, 4).tap("3")
    bone.go(3, 1).tap("12").go(2, 1).tap("Directly")
    assert bone.headline == "Rival wins the conflict"
    assert long.tap("I’m out").headline == "Longpunch wins the conflict"
    assert long.taps + bone.taps == 7 + 6 + 1


def test_bulletproof_blues(phone):
    gm = phone("bulletproof-blues", "gm")
    hero = phone("bulletproof-blues", name="Kestrel").set_sheet(protection=0)
    assert gm.tap("Challenging").said == "Difficulty 12"
    assert hero.tap("Reason").tap(*heard(gm)).go(4, 5).said == "12, success"
    gm.done().tap("Titan 9").tap("Titan")
    hero.tap("Prowess")

    gm.taps = hero.taps = 0
    assert hero.go(6, 6).said == "17 against Prowess"
    assert "17 vs Prowess" in gm.screen.inner_text()
    assert hero.restart().tap("17").said == "Hit. Damage rating 8."
    gm.tap("It’s hit").tap(*heard(hero))
    assert (gm.headline, gm.taps + hero.taps) == ("Titan loses 8 Endurance, and has 1 left", 4)

    assert gm.go(2, 2).said == "13 against Prowess"
    assert "13 vs Prowess" in hero.screen.inner_text()
    assert gm.tap("13").said == "Hit. Damage rating 9."
    assert hero.tap("I’m hit").tap(*heard(gm)).said == "Kestrel is out of the fight"
    assert gm.taps + hero.taps == 8


def test_a_scene_by_keyboard_alone(page):
    def press(selector):
        for _ in range(80):
            if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                page.keyboard.press("Enter")
                return settle(page)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    page.goto("knight-posse/")
    press("[data-seat=player]")
    page.locator("[data-keep]").wait_for()
    press("[data-keep]")
    knight = Seat(page, "knight-posse")
    press("[data-key='tile Defend']")
    press("[data-offer][data-key='9!']")
    assert (knight.outcome is not None, knight.meters["Dice"]) == (True, "2 of 3")
    press("[data-key='chip New scene']")
    assert knight.meters["Dice"] == "3 of 3"
    press("[data-undo]")
    assert knight.meters["Dice"] == "2 of 3"
