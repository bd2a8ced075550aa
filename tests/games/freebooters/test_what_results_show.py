"""A result's captions and the rulings that it cites."""

import pytest

from rollers.games.freebooters import GAME
from rollers.words import InputError
from tests.games.freebooters.party import seated
from tests.games.freebooters.phones import DUTIFUL, HEAD_ON, phone, pick
from tests.play import Play


def captions(play):
    return [die.label for die in play.last.dice]


def test_a_lone_fighters_dice_are_captioned_by_their_forms():
    flint = phone("flint")
    flint.edit("flint", momentum="d4")
    flint.more("Pick up", round=2)
    flint.tap("None", [3, 4, 1])
    assert captions(flint) == ["Finesse", "Directly", "Momentum"]


def test_among_several_every_die_says_whose_it_is_and_a_tie_break_is_marked():
    table = phone("flint", "moth")
    pick(table, DUTIFUL).go([2, 9, 9, 5])
    assert captions(table) == ["Flint", "Flint", "Moth", "Moth"]
    assert [die["note"] for die in table.told["dice"]] == ["tie-break", "kept", "kept", "tie-break"]
    crowd = phone("flint", "moth", "wren")
    crowd.go([9, 1, 7, 1, 4, 2])
    assert captions(crowd) == ["Flint", "Flint", "Moth", "Moth", "Wren", "Wren"]
    crowd.undo()
    crowd.edit("flint", name="Rogue Pigeon")
    crowd.go([9, 1, 7, 1, 4, 2])
    assert captions(crowd)[:3] == ["Rogue", "Rogue", "Moth"]
    crowd.undo()
    crowd.edit("moth", name="Rogue Moth")
    crowd.go([9, 1, 7, 1, 4, 2])
    assert captions(crowd)[:3] == ["Rogue Pigeon", "Rogue Pigeon", "Rogue Moth"]
    bare = Play(GAME)
    bare.roll("opening", [9, 2, 9, 5], forms="d12,d6", foe_forms="d10,d8")
    assert captions(bare) == ["Your side", "Your side", "Foe", "Foe"]


@pytest.mark.parametrize(("forms", "cited"), [(HEAD_ON, True), (("Covertly", "Directly"), False)])
def test_fb_9_is_cited_unless_both_forms_are_approaches(forms, cited):
    flint = phone("flint")
    assert ("FB-9" in pick(flint, forms).go([3, 2]).rulings) is cited
    flint.tap("4")
    assert ("FB-9" in flint.go([4, 3]).rulings) is cited


def test_fb_4_is_cited_for_the_openings_of_a_later_round():
    table = phone("flint", "moth")
    assert "FB-4" not in table.go([2, 1, 5, 1]).rulings
    table.go([4, 3])
    assert "FB-4" in table.go([1, 2, 3, 4, 1]).rulings


def test_by_the_other_reading_of_fb_10_only_an_approach_shrinks():
    play = seated("FB-10")
    play.roll("respond", [1, 1], who="flint", challenge=9)
    assert play.owed == ["Flint shrinks one Approach"]
    assert play.offers == ["Covertly", "Directly", "Methodically"]
    with pytest.raises(InputError, match="only an Approach"):
        play.roll("shrink", loser="flint", shrink="with-force")
