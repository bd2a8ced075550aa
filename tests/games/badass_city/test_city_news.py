"""A seat says what happened and why, and has the answer to what it is told."""

import pytest

from rollers.games.badass_city import data
from tests.games.badass_city.pair import BEST, WORST, read
from tests.games.badass_city.phones import card, city, hear, meters, move, phone_with, shown

BOAST = [{"kind": "boast", "number": 4}]


def prices(phone):
    return {offer["label"]: offer["price"] for offer, _ in phone.legal()}


def test_a_lone_move_names_no_face_that_could_pass_for_its_total():
    phone = phone_with("gravel")
    phone.go([1, 6, 1, 4])
    assert shown(phone)[:2] == ("Gravel’s Bring the Pain", "Gravel nails it")


@pytest.mark.parametrize(
    ("faces", "title", "news"),
    [
        ([4, 1, 1, 1], "Highest face wins, unless blocked", "Both nail it. Gravel wins any clash"),
        (WORST, "Neon blew it", "Only Gravel nails it"),
    ],
)
def test_whoever_joins_sees_what_each_move_is_for_and_how_theirs_went(faces, title, news):
    phone = phone_with("gravel", "neon")
    phone.go(BEST)
    phone.tap("Neon blocks or moves too")
    gists = prices(phone)
    assert (all(gists.values()), gists["Suck It Up"]) == (True, "block harm")
    phone.tap("Suck It Up", faces)
    assert shown(phone)[:2] == (title, news)


def test_a_hit_is_blocked_in_two_taps():
    phone = phone_with("gravel")
    phone.tap("I block")
    assert phone.offers == [each.name for each in data.MOVES if each.block_for("harm")]
    result = phone.tap("Suck It Up", BEST)
    assert (result.public, result.say, phone.taps) == ("Gravel blocks the hit", "I block it", 2)
    assert "BC-31" in result.rulings
    phone.tap("Win support")
    assert (meters(phone), phone.owed) == ((0, 1, 0, 0), [])


def test_a_failed_block_lets_the_hit_land_on_top_of_its_cost():
    phone = phone_with("gravel")
    phone.tap("I block")
    assert phone.tap("Suck It Up", WORST).public == "Gravel fails to block the hit"
    assert phone.owed == ["Take the hit and one cost, or add to the roll"]
    assert phone.tap("Look a fool").public == "The hit lands on Gravel: cuts and bruises"
    assert (meters(phone), phone.owed) == ((0, -1, 1, 0), [])


def test_a_late_object_saves_a_block():
    phone = phone_with("gravel")
    phone.tap("I block")
    phone.tap("Suck It Up", [1, 1, 1, 3])
    assert phone.tap("Add an object").say == "I block it"
    assert (meters(phone)[2], phone.owed) == (0, [])


def test_only_a_move_that_blocks_harm_answers_a_hit():
    phone = phone_with("gravel")
    move(phone, "Suck It Up", BEST)
    phone.tap("I block")
    assert move(phone, "Bring the Pain", BEST).public == "Gravel nails it"
    assert phone.owed == ["Block it with"]
    assert move(phone, "Suck It Up", BEST).public == "Gravel blocks the hit"


def test_a_blown_block_from_the_grid_says_that_the_hit_stands():
    phone = phone_with("gravel")
    move(phone, "Suck It Up", WORST)
    assert phone.tap("Be in pain").title == "Suck It Up fails, and blocks nothing"


@pytest.mark.parametrize("taunted", [False, True])
def test_an_object_is_no_cost_and_is_news_even_when_it_falls_short(taunted):
    phone = phone_with("gravel", ledger=BOAST)
    if taunted:
        phone.tap("I’m taunted")
    move(phone, "Save Face", WORST)
    assert phone.owed[0].endswith(", or add to the roll")
    assert [phone.tap("Add an object").public for _ in range(3)] == [
        "Gravel still blows it, even at +1",
        "Gravel still blows it, even at +2",
        "Gravel saves face" if taunted else "Gravel nails it",
    ]


def test_a_shock_says_whose_support_goes():
    phone = phone_with("gravel", support=2)
    move(phone, "Don’t Give a Fuck", BEST)
    result = phone.tap("Shock")
    assert result.public == "Gravel shocks the crowd. Support resets to 0"
    assert result.say == "The crowd is shocked: all my opponents go to 0 support"
    heard = hear(phone_with("neon"), "The crowd is shocked")
    assert heard.public == "A rival shocks the crowd. Support resets to 0, for Neon too"


def test_the_end_of_a_scene_says_that_support_fades():
    phone = phone_with("gravel", support=1)
    assert city(phone, "End scene").public == "Scene 1 is over. Support fades 1 toward 0"
    assert city(phone, "End scene").public == "Scene 2 is over"


@pytest.mark.parametrize(
    ("name", "faces", "pick"),
    [
        ("Blow Smoke", BEST, "Rattle"),
        ("Blow Smoke", BEST, "Make a fool"),
        ("Put on a Show", BEST, "Distract"),
        ("Take It Too Far", BEST, "Shock"),
        ("Save Face", WORST, "Hand"),
    ],
)
def test_what_is_said_is_a_chip_one_tap_from_any_result(name, faces, pick):
    speaker, hearer = phone_with("gravel"), phone_with("neon")
    move(speaker, name, faces)
    said = speaker.tap(pick).say
    hearer.go(BEST)
    assert hearer.tap("I heard…").piece(said.split(":")[0])["tap"]["start"]


@pytest.mark.parametrize(("support", "price"), [(0, "0 Score with no support"), (1, "+4 Score")])
def test_making_good_shows_its_price(support, price):
    phone = phone_with("gravel", ledger=BOAST, support=support)
    assert card(phone, "Boast 4").piece("I fulfill it")["note"] == price
    phone.tap("I’m taunted")
    assert prices(phone)["Make good"] == price


def test_a_condition_says_how_it_ends_and_offers_the_penalty_that_the_table_agrees():
    phone = phone_with("gravel", conditions=["rattled", "maimed"]).tap("Rattled")
    assert [(each["label"], each["note"]) for each in phone.pieces if each["kind"] == "card"] == [
        ("Rattled", "Stand Your Ground can end it"),
        ("Maimed", "Stays until it is dealt with"),
    ]
    assert phone.tap("−1 to this roll").screen["chance"] == "60%"
    assert read(phone, "gravel", "conditions") == ["rattled", "maimed"]


def test_plain_harm_is_the_first_to_name_its_targets():
    phone = phone_with("gravel", "neon", "ash")
    move(phone, "Take It Too Far", BEST)
    assert {"Harm Neon", "Harm Ash", "Harm someone at your mercy"} <= {*phone.offers}


def test_no_secret_piece_stands_under_a_result():
    phone = phone_with("gravel", "neon", ledger=BOAST, support=1, conditions=["rattled"])
    phone.go(BEST)
    assert [each for each in phone.pieces if each["secret"] or each["sides"]] == []
