"""How few taps play takes, and that nothing on a screen leads to a refusal."""

import random

import pytest

from rollers.games.bastard import GAME
from rollers.words import InputError
from tests.games.bastard.test_seats import Group
from tests.seats import Phone

CHARACTER = GAME.sheets[0]


def with_a_copy_of(example, phone=None):
    phone = phone or Phone(GAME)
    values = CHARACTER.examples[example].written(CHARACTER.fields)
    phone.records[example] = {"kind": CHARACTER.id, "values": values}
    return phone.seat(example)


@pytest.mark.parametrize("example", CHARACTER.examples)
def test_a_roll_takes_one_tap_and_one_more_for_each_term_that_changes(example):
    phone = with_a_copy_of(example)
    assert (phone.go([4, 2]).outcome, phone.taps) == ("success", 1)
    assert (phone.tap("2 needed").go([4, 2]).fields["missed_by"], phone.taps) == (1, 3)
    assert (phone.go([2, 3]).fields["missed_by"], phone.taps) == (2, 4)
    assert (phone.done().tap("1 die").go([4]).fields["missed_by"], phone.taps) == (1, 7)


def test_on_phones_a_contest_takes_three_taps_help_four_and_a_debt_two():
    group = Group(True)
    dm, soot, rivet = map(group.at, ("table", "soot", "rivet"))
    rivet.go([4, 2])
    rivet.taps = 0
    dm.go([4, 4, 2])
    soot.tap("Contest")
    assert (soot.tap("2", [2, 3]).outcome, group.taps) == ("failure", 3)
    soot.tap("Ask for help")
    assert (soot.tap(rivet.tap("Help").go([4, 2]).say).fields["missed_by"], group.taps) == (1, 7)
    soot.tap("Owe a Die")
    assert (dm.tap("A die is owed").headline, group.taps) == ("The Bank rises to 1", 9)


def test_on_one_device_a_contest_takes_two_taps_help_two_and_a_debt_one():
    soot = Group(False).at("soot")
    assert (soot.tap("Contest").go([4, 4, 2, 2, 3]).headline, soot.taps) == ("Soot is 2 short", 2)
    soot.tap("Rivet helps")
    assert (soot.tap("2 Brawnz", [4, 2]).headline, soot.taps) == ("Soot is 1 short", 4)
    assert (soot.tap("Owe a Die").outcome, soot.taps) == ("success", 5)


def test_somebody_alone_gets_the_other_side_in_one_tap():
    phone = with_a_copy_of("bruiser")
    phone.tap("Contest").go()
    result = phone.tap("Roll theirs too", [6, 2, 3, 2, 4, 2])
    assert (result.headline, phone.taps) == ("Bruiser wins the contest", 3)
    assert phone.values("table")["bank"] == 0


def test_the_last_tile_counts_on_past_five():
    phone = with_a_copy_of("bruiser").tap("…").tap("6")
    assert phone.go([4, 2]).fields["needed"] == 7


def tap_at_random(phone, rng):
    """One tap, with nothing filled in. Only a form may then be refused."""
    screen = phone.screen
    choices = [({"do": "choose", "offer": o, "inputs": {}, **step}, o) for o, step in phone.legal()]
    taps = [piece["tap"] for piece in phone.pieces]
    starts = [tap["start"] for tap in taps if "start" in tap] + screen["more"] * (not phone.result)
    starts += [offer for tap in taps for offer in tap.get("menu", ())]
    starts += [screen["go"]] * 4 * (not screen["blocked"])
    commands = [
        (
            {
                "do": "start",
                "action": o["action"],
                "inputs": o["sets"],
                "answers": o.get("answers", {}),
            },
            o,
        )
        for o in starts
    ]
    selections = [tap["select"] for tap in taps if "select" in tap]
    if selections and rng.random() < 0.6:
        phone.selected |= rng.choice(selections)
    elif phone.result and (rng.random() < 0.3 or not choices + commands):
        phone.done()
    else:
        command, offer = rng.choice(choices * 3 * bool(phone.result) + commands)
        try:
            phone.send(command)
        except InputError:
            assert offer["asks"], offer["label"]
        else:
            return {phone.last.action.id}
    return set()


def test_random_taps_reach_every_action_and_meet_no_refusal():
    played = set()
    for seed, seats in enumerate(
        [["bruiser"], ["trapsmith"], ["table"], ["table", "bruiser", "trapsmith"]] * 2
    ):
        rng, phone = random.Random(seed), Phone(GAME)
        phone.below = rng.randrange
        for seat in seats:
            phone.seat(seat) if seat == "table" else with_a_copy_of(seat, phone)
        if seed > 3:
            phone.join("Ada")
        for tap in range(140):
            if tap % 20 == 0:
                phone.seat(rng.choice(seats))
            played |= tap_at_random(phone, rng)
    assert played == {action.id for action in GAME.actions}
