"""A badass who is out of commission has one Move, and three ways back up (BC-35)."""

import pytest

from rollers.games.badass_city import data
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, WORST, put, read
from tests.games.badass_city.phones import phone_with

DOWN = {"harm": 4, "conditions": ["maimed", "out"]}
REFUSAL = "out of commission, and can roll only Don’t Give a Fuck"


@pytest.mark.parametrize("move", sorted({*data.MOVE_BY_ID} - {"dont-give-a-fuck"}))
def test_any_other_move_is_refused(play, move):
    put(play, "neon", **DOWN)
    with pytest.raises(InputError, match=REFUSAL):
        play.roll("move", BEST, who="neon", move=move)


def test_it_is_refused_among_simultaneous_moves(play):
    put(play, "neon", **DOWN)
    moves = [{"badass": who, "move": "bring-the-pain"} for who in ("gravel", "neon")]
    with pytest.raises(InputError, match=REFUSAL):
        play.roll("simultaneous", BEST * 2, moves=moves)


def test_only_a_move_that_works_gets_them_up(play):
    put(play, "neon", **DOWN)
    play.roll("move", WORST, who="neon", move="dont-give-a-fuck", cost="free-move")
    assert read(play, "neon", "conditions") == ["maimed", "out"]
    play.roll("move", BEST, who="neon", move="dont-give-a-fuck")
    play.take("Get back up")
    assert read(play, "neon", "conditions") == ["maimed"]


def test_a_doctor_gets_them_up(play):
    put(play, "neon", **DOWN)
    play.roll("treatment", who="neon", treatment="fix-1")
    assert read(play, "neon", "harm", "conditions") == (3, ["maimed"])


def test_the_seat_lights_the_one_move_and_blocks_with_no_other():
    phone = phone_with("neon", **DOWN)
    lit = [each["label"] for each in phone.pieces if each["kind"] == "tile" and not each["dim"]]
    assert lit == ["Don’t Give a Fuck"]
    assert REFUSAL in phone.screen["blocked"]
    assert phone.tap("I block", BEST).public == "Neon blocks the hit"
    assert "Get back up" in phone.offers


def test_they_cannot_save_face(play):
    put(play, "neon", support=2, **DOWN)
    play.roll("move", BEST, who="gravel", move="blow-smoke")
    play.take("Make a fool of Neon")
    assert "Save Face" not in play.offers
    assert read(play, "neon", "support") == 1
