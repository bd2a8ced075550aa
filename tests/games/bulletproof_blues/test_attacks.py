"""The attack from the call to the damage, on one device and on a phone each, and its taps."""

import random

import pytest

from rollers.games.bulletproof_blues import GAME
from rollers.games.bulletproof_blues.actions.damage import FORCE
from rollers.games.bulletproof_blues.screens.gm import screen as gm_screen
from rollers.pieces import Seat
from tests.games.bulletproof_blues.situations import attack
from tests.law import assert_law
from tests.seats import Phone

ADA = {"brawn": 7, "prowess": 6, "agility": 3, "willpower": 5, "endurance": 8, "protection": 2}
GUARD = {"prowess": 4, "agility": 2, "accuracy": 5, "endurance": 8, "protection": 3}


def hero(phone=None, **values):
    phone = phone or Phone(GAME)
    phone.add("ada", "character", **ADA | values)
    return phone.seat("ada")


def gm():
    phone = Phone(GAME)
    for key in ("hale", "pike"):
        phone.add(key, "gmc", **GUARD, powers="Rifle:5:range")
    return phone.seat("table")


def news(phone):
    return phone.told["headline"]


def test_on_one_device_one_tap_goes_from_the_roll_to_the_damage():
    phone = hero(gm()).tap("Prowess")
    assert phone.screen["go"]["label"] == "Attack Hale with Prowess"
    phone.go([3, 3])
    assert (news(phone), phone.said) == ("12 hits: Hale loses 4 Endurance, and has 4 left", "")
    phone.go([3, 3])
    assert (news(phone), phone.owed, phone.taps) == ("12 hits: Hale is out of the fight", [], 3)
    assert phone.screen["go"]["label"] == "Attack Pike with Prowess"


@pytest.mark.parametrize(
    ("taps", "call", "difficulty"),
    [
        (["Prowess"], "12 against Prowess", 12),
        (["Accuracy"], "8 against Agility", 10),
        (["Prowess", "Bonus", "Agility"], "12 against Agility", 10),
    ],
)
def test_the_call_names_the_defense_and_one_device_uses_the_same(taps, call, difficulty):
    apart, together = hero(), hero(gm())
    for phone in (apart, together):
        for label in taps:
            phone.tap(label)
        phone.go([3, 3])
    assert (apart.said, news(apart)) == (call, call.split()[0])
    assert f"{difficulty} vs {call.split()[-1]}" in gm().piece("Hale")["note"]
    assert together.last.result.fields["difficulty"] == difficulty


def test_a_round_on_two_phones_takes_four_taps_for_a_hit_and_two_for_a_miss():
    ada, teller = hero().tap("Prowess"), gm().join("Ada")
    ada.taps = 0
    ada.go([3, 3])
    assert ada.tap("12").say == "Hit. Damage rating 7."
    assert news(ada) == "Ada hits the target"
    teller.tap("Hale is hit").tap("7")
    assert news(teller) == "Hale loses 4 Endurance, and has 4 left"
    assert ada.taps + teller.taps == 4

    assert teller.go([2, 4]).say == "11 against Ada’s Agility"
    assert "11 vs Agility" in ada.screen["line"]
    assert teller.tap("11").say == "Hit. Damage rating 5."
    ada.tap("I’m hit").tap("5")
    assert (news(ada), ada.taps + teller.taps) == ("Ada loses 3 Endurance, and has 5 left", 8)

    teller.tap("Pike’s turn").go([1, 1])
    assert (teller.tap("11").say, news(teller)) == ("Miss", "Pike misses Ada by 4")
    assert (ada.taps + teller.taps, ada.owed, teller.owed) == (11, [], [])


def test_a_difficulty_that_one_foe_heard_is_not_taken_for_anothers():
    teller = gm().tap("Hale").tap("Prowess").tap("12")
    assert teller.go([4, 4]).outcome == "success"
    teller.tap("Pike is hit").tap("4")
    assert teller.go([4, 4]).outcome == "waiting"


def test_the_board_has_the_gms_foes():
    cards = gm_screen(Seat(gm().table.shared, gm().table, {})).board
    assert [(card.label, card.pips) for card in cards] == [("Hale", (8, 8)), ("Pike", (8, 8))]


def test_somebody_alone_tries_it_on_a_plain_foe():
    ada = hero().tap("Prowess")
    ada.go([3, 3])
    ada.tap("Nobody to ask? Use 12")
    assert (news(ada), ada.said, ada.owed) == ("12 hits: The target takes 7 damage", "", [])


def test_a_miss_can_be_rescued_after_a_change_of_seat_and_a_foes_roll():
    phone = hero(gm()).tap("Prowess")
    phone.go([2, 2])
    phone.seat("table").go([1, 1])
    phone.seat("ada").take("+2")
    assert (phone.values("hale")["damage"], phone.values("ada")["plot-points"]) == (4, 0)


def test_the_gm_may_set_the_damage_rating_and_marking_it_from_their_seat_deals_it_once():
    phone = hero(gm()).tap("Prowess").tap("Bonus").tap("GM sets the damage")
    phone.go([3, 3])
    assert (phone.owed, phone.offers[:2]) == ([FORCE.ask], ["Brawn 7", "1"])
    phone.seat("table").tap("Hale is hit").go(damage_rating=9)
    assert (phone.owed, phone.values("hale")["damage"]) == ([], 6)


def test_of_two_blasts_the_one_that_is_selected_gives_the_rating():
    ada = hero(powers="Frost:4:range;Fire:9:range").tap("Fire 9").tap("10")
    assert ada.go([4, 4]).say == "10 against Agility. Hit. Damage rating 9."
    ada.done().tap("Accuracy").tap("10").go([4, 4])
    assert ada.offers[:2] == ["Frost 4", "Fire 9"]


def test_an_extreme_hit_names_the_field_and_keeps_the_damage_in_the_news_and_in_the_call():
    together = hero(gm(), expertise="Judo;Law").tap("Prowess")
    together.go([5, 4])
    assert together.offers == ["Yes: Judo", "Yes: Law"]
    assert together.tap("Judo").headline == (
        "Extreme hit: Hale loses 4 Endurance, and has 4 left. The GM says what more it wins"
    )
    assert together.values("hale")["damage"] == 4
    apart = hero().tap("Prowess").tap("12")
    apart.go([5, 4])
    assert apart.tap("Expertise applies").say == "Extreme hit. Still damage rating 7."


def test_a_foe_with_no_expertise_is_not_asked_about_it():
    teller = hero(gm()).seat("table")
    assert (teller.go([6, 6]).outcome, teller.offers) == ("success", [])


def test_a_rescued_hit_gives_the_plot_point_the_total_and_the_damage():
    phone = hero(gm()).tap("Prowess")
    phone.go([1, 1])
    phone.tap("+4")
    assert news(phone) == "With a plot point, 12 hits: Hale loses 4 Endurance, and has 4 left"
    assert "Hale: Endurance lost 0 → 4" in [each.words for each in phone.last.changes]


def test_any_other_rank_attacks_only_by_name_under_more():
    ada = hero().tap("Willpower")
    assert ada.more("Attack with Willpower", [3, 3]).say == "11 against Agility"
    assert ada.done().tap("Attack").screen["go"]["label"] == "Attack with Prowess"


def test_a_foe_who_falls_leaves_the_main_button_to_the_next_and_can_still_be_healed():
    teller = gm()
    teller.tap("Hale is hit").tap("14")
    assert (news(teller), teller.screen["blocked"]) == ("Hale is out of the fight", "")
    assert teller.go([3, 3]).title == "Pike attacks the target"
    teller.tap("11")
    assert teller.done().tap("Hale").menu("Endurance", "Heal 1").fields == {"endurance": 1}
    assert teller.screen["go"]["label"] == "Hale attacks"


def test_the_difficulty_last_heard_comes_first_for_the_same_defense_and_is_never_assumed():
    teller = gm().join("Ada", "Bo").tap("Hale")
    teller.go([3, 3])
    assert (teller.owed, teller.offers[0]) == (["Ask what it takes to hit Ada"], "9")
    teller.tap("14")
    assert (teller.go([3, 3]).outcome, teller.offers[0]) == ("waiting", "14 again")
    assert teller.tap("14 again").fields["difficulty"] == 14
    for change in ("Bo", "Prowess"):
        teller.done().tap(change).go([3, 3])
        assert teller.offers[0] == "9"
        teller.tap("22")


def test_the_endurance_meter_hurts_and_heals_and_offers_only_what_can_be_done():
    def menu():
        return [each["label"] for each in ada.piece("Endurance")["tap"]["menu"]]

    ada = hero(powers="Flight:4")
    assert menu() == ["Take a hit"]
    ada.menu("Endurance", "Take a hit", damage_rating=20)
    assert menu() == ["Take a hit", "Heal 1", "Heal some", "Heal fully"]
    assert ada.menu("Endurance", "Heal 1").headline == "Ada regains 1 Endurance, and has 1"
    assert ada.menu("Endurance", "Heal some", amount=3).fields == {"endurance": 4}
    assert ada.menu("Endurance", "Heal fully").fields == {"endurance": 8}


def test_the_situations_reach_every_question():
    crossed = set()
    for seed in range(40):
        crossed |= assert_law(GAME, attack(random.Random(seed), 2), seed)
    assert crossed == {"total", "difficulty", "plot-point", "damage-rating", "expertise"}
