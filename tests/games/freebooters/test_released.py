"""Play that the release stored half way can be finished. `released.json` was recorded from it."""

import json
from pathlib import Path

import pytest

from rollers.games.freebooters import GAME
from tests.seats import Phone

STATES = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))
EVENING = Path(__file__).parents[2] / "saves/evening-v1.json"


@pytest.fixture(params=[True, False], ids=["with its roll", "sheets alone"])
def carried_on(request):
    def carry(name):
        phone = stored(name)
        if not request.param:
            phone.play["open"] = None
        if name.startswith("crowd"):
            phone.go(names="Ash, Bee")
        assert (phone.owed, phone.screen["go"]["label"]) == ([], "Carry on with the conflict")
        phone.go()
        return phone

    return carry


def stored(name):
    phone, state = Phone(GAME), json.loads(json.dumps(STATES[name]))
    phone.records, phone.play = state["records"], state["play"]
    return phone


def momentum(phone):
    return [phone.values(who)["momentum"] for who in phone.records if who != "table"]


def is_over(phone):
    return not phone.owed and phone.screen["go"]["label"].startswith("Roll opening")


def test_a_challenge_on_one_phone(carried_on):
    phone = carried_on("one phone: challenged")
    assert phone.told["headline"] == "Moth challenges with 5"
    assert "14 against 18" in " ".join(phone.tap("Force").tap("Duty").go([3, 2]).steps)
    phone.go([1, 1, 8, 1, 2])
    assert phone.go([1, 1]).headline == "Moth wins the conflict"
    phone.tap("Directly")
    assert is_over(phone)


def test_between_rounds_on_one_phone(carried_on):
    phone = carried_on("one phone: between rounds")
    assert phone.screen["go"]["label"] == "Roll openings for round 2"
    assert phone.go([2, 9, 8, 1, 3]).headline == "Moth challenges with 11"


def test_a_roll_off(carried_on):
    assert carried_on("one phone: roll-off").go([1, 3, 2, 2]).headline == "Wren challenges with 6"


def test_a_challenge_that_has_no_target_yet(carried_on):
    phone = carried_on("one phone: whom to challenge")
    phone.tap("Moth")
    phone.go([6, 1])
    assert (phone.owed, momentum(phone)[0]) == (["Whom does Wren challenge with 4?"], "d4")


def test_a_form_to_shrink_and_then_the_next_response():
    phone = stored("one phone: a Form to shrink, then another response")
    assert "still to shrink" in phone.screen["blocked"]
    phone.tap("Directly")
    phone.go()
    assert phone.go([5, 1]).title == "Wren responds: 5 against 9"
    assert (momentum(phone), phone.values("moth")["lost"]) == (
        ["d4", "none", "none"],
        [{"form": "directly"}],
    )


@pytest.mark.parametrize("name", ["voice: their first number", "voice: their second number"])
def test_an_opening_that_was_called_out(carried_on, name):
    phone = carried_on(name)
    assert (phone.said, phone.tap("9").say) == ("I open with 9", "My tie-break is 2")
    assert phone.tap("5").headline == "Rival wins the tie: beat the lower die, 5"


def test_a_challenge_that_was_heard(carried_on):
    phone = carried_on("voice: challenged")
    assert phone.go([1, 10]).headline == "Flint wins the conflict"
    assert is_over(phone)


def test_a_challenge_that_was_called_out(carried_on):
    phone = carried_on("voice: challenging")
    assert phone.tap("I lose the round").say == "For the Roster: my die sizes make 18"
    assert (momentum(phone), phone.screen["go"]["label"]) == (["d4"], "Roll opening for round 2")


def test_the_rosters_question_and_then_round_2():
    phone = stored("voice: the Roster")
    assert phone.tap("18").headline.startswith("Flint is on the Roster")
    phone.go()
    phone.tap("d4")
    assert phone.screen["go"]["label"] == "Roll opening for round 2"


def test_a_later_round_keeps_its_opening_and_its_momentum(carried_on):
    phone = carried_on("voice: round 2 rolled")
    assert (phone.said, phone.tap("None").say) == ("I have d4 Momentum", "I open with 7")
    assert (phone.tap("3").say, momentum(phone)) == ("Beat 7", ["d4"])


@pytest.mark.parametrize("name", ["voice: a Form to shrink", "one response: a Form to shrink"])
def test_a_form_that_was_still_to_shrink(name):
    phone = stored(name)
    phone.tap("Directly")
    assert (phone.values("flint")["lost"], is_over(phone)) == ([{"form": "directly"}], True)


@pytest.mark.parametrize(
    ("name", "heard", "asked"),
    [
        (
            "crowd: has acted",
            ["None", "None", "Yes", "No", "4"],
            "Bee’s 4: tap your name, or wait for Ash’s result",
        ),
        ("crowd: yet to act", ["d4", "None", "Yes", "Yes"], "Whom does Wren challenge with 4?"),
    ],
)
def test_a_crowd_says_again_who_has_acted(carried_on, name, heard, asked):
    phone = carried_on(name)
    for label in heard:
        phone.tap(label)
    assert phone.owed == [asked]


def test_a_single_opening_still_leads_to_its_response():
    phone = stored("one opening")
    assert phone.tap("Flint responds", [7, 1]).outcome == "gains"


def test_a_saved_conflict_with_an_example_in_it():
    phone = Phone(GAME)
    for sheet in json.loads(EVENING.read_text("utf-8"))["sheets"]:
        if sheet["game"] == GAME.id:
            phone.records[sheet["id"]] = {"kind": sheet["kind"], "values": sheet["values"]}
    assert "bone-dome" not in phone.records
    phone.seat(phone.table.party("character")[0].id)
    assert phone.go().headline == "Bone Dome challenges with 5"
    phone.go([4, 3])
    assert phone.go([1, 12, 2, 2, 1]).headline == "Flint challenges with 12"
    phone.go([1, 1, 1])
    phone.tap("For Myself")
    assert phone.values("bone-dome")["lost"] == [{"form": "for-myself"}]
