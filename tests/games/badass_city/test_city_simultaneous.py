import icepool
import pytest

from rollers.words import InputError
from tests.games.badass_city.pair import BEST, WORST, offered, read

PAIR = "gravel:bring-the-pain:2;neon:get-the-drop"


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ([4, 6, 7, 2, 1, 2, 3, 6], "first"),  # the higher face wins, with the lower total
        ([4, 6, 8, 1, 1, 1, 1, 4], "other"),  # a failure's faces do not count
        ([1, 2, 3, 7, 1, 4, 3, 7], "other"),  # the next face down
        ([1, 2, 3, 7, 3, 2, 1, 7], "tie"),
        ([*WORST, *WORST], "nobody"),
    ],
)
def test_precedence(play, faces, outcome):
    assert play.roll("simultaneous", faces, moves=PAIR).outcome == outcome


def test_a_dead_heat_is_rolled_off_until_it_breaks(play):
    play.roll("simultaneous", [*BEST, *BEST], moves=PAIR)
    assert play.take("Roll off", [5, 5, 2, 9]).headline == "Neon has precedence"


def test_a_late_object_can_change_who_comes_first(play):
    play.roll("simultaneous", [1, 1, 8, 1, 1, 1, 1, 4], moves=PAIR)
    result = play.take("Gravel adds an object")
    assert result.public == (
        "Gravel has precedence. Gravel, Bring the Pain: success. Neon, Get the Drop: success."
    )


def test_each_badass_gets_one_turn_to_pick(play):
    result = play.roll("simultaneous", [*BEST, *WORST], moves=PAIR)
    assert offered(result, "turn") == [
        "Gravel picks effects",
        "Gravel aborts, to reroll at −1",
        "Neon picks a cost",
    ]
    play.take("Gravel picks effects")
    play.take("Deal harm", against="neon")
    play.take("Neon picks a cost")
    assert offered(play.take("Look a fool")) == []
    assert play.owed == ["The harmer picks one for Neon, at Harm 1"]
    assert read(play, "neon", "harm", "support") == (1, -1)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("neon", "two badasses"),
        ("neon;neon", "cannot take part twice"),
        ("neon;table", "kind badass, not table"),
    ],
)
def test_bad_line_ups_are_refused(play, moves, message):
    with pytest.raises(InputError, match=message):
        play.roll("simultaneous", [*BEST, *BEST], moves=moves)


def test_nobody_joins_the_same_moment_twice(play):
    play.roll("move", BEST, who="neon", move="look-sharp")
    with pytest.raises(InputError, match="one Move at a time"):
        play.take("Someone else", BEST, who="neon", move="save-face")


def _standing(counted, bonus):
    """A success's faces as one number, highest first; 0 for a failure."""

    def rank(*faces):
        worth = sum(face * 11**place for place, face in enumerate(sorted(faces)))
        return worth if faces[counted] + bonus >= 4 else 0

    return icepool.map(rank, icepool.d4, icepool.d6, icepool.d8, icepool.d10)


def test_odds_match_icepool_and_the_roller(play):
    moves = f"{PAIR};:save-face:-1:d6"
    first, second, third = _standing(3, 2), _standing(3, 0), _standing(1, -1)
    odds = play.odds("simultaneous", moves=moves)

    def beats(one, *rest):
        return (one > icepool.highest(*rest)).probability(True)

    assert sum(odds.values()) == 1
    assert odds["first"] == beats(first, second, third)
    assert odds["other"] == beats(second, first, third) + beats(third, first, second)
    assert odds["nobody"] == icepool.highest(first, second, third).probability(0)
    play.assert_rolls_match_odds("simultaneous", runs=600, moves=moves)
