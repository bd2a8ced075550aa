import icepool
import pytest

from rollers.games.badass_city import data
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, WORST, read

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
    assert (
        play.take("Gravel: Roll off", [5, 5, 2, 9]).headline == "Both nail it. Neon wins any clash"
    )
    typed = play.roll("simultaneous", [*BEST, *BEST, 6, 5], moves=PAIR, roll_off=True)
    assert (typed.outcome, typed.headline) == ("first", "Both nail it. Gravel wins any clash")


def test_a_late_object_can_change_who_comes_first(play):
    before = play.roll("simultaneous", [1, 1, 8, 1, 1, 1, 1, 4], moves=PAIR)
    assert before.public == "Only Neon nails it"
    result = play.take("Gravel: Add an object")
    assert (result.outcome, result.public) == ("first", "Both nail it. Gravel wins any clash")
    assert result.title == "Highest face wins, unless blocked"
    assert "Gravel (8), then Neon (4)" in result.steps[-1]


@pytest.mark.parametrize("order", [1, -1])
def test_each_badass_picks_in_any_order(play, order):
    play.roll("simultaneous", [*BEST, *WORST], moves=PAIR)
    assert play.owed == ["Neon owes a cost"]
    for label in ("Harm Neon", "Look a fool")[::order]:
        play.take(label)
    assert (read(play, "neon", "harm", "support"), play.owed) == ((1, -1), [])
    assert play.offers == ["Seize", "Shove", "Overpower"]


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
    play.take("moves too")
    assert play.offers == ["Gravel", "Someone else"]
    play.take("Gravel")
    play.take("Bring the Pain", WORST)
    assert {each for each in play.offers if "too" in each} == {
        "Neon: Someone blocks or moves too",
        "Gravel: Someone moves too",
    }


def test_a_badass_with_no_sheet_joins_with_the_die_that_counts(play):
    play.roll("move", BEST, who="gravel", move="bring-the-pain")
    play.take("Someone else blocks or moves too")
    assert play.take("Suck It Up", [1, 1, 5, 1], die="d8").public.endswith("wins any clash")
    play.take("Gravel: Harm A rival")
    assert play.take("Block it").public == "A rival blocks it"


def test_a_blown_block_can_still_be_rescued_as_the_hit_comes(play):
    play.roll("simultaneous", [*BEST, 3, 1, 1, 1], moves="gravel:bring-the-pain;neon:suck-it-up")
    play.take("Harm Neon")
    play.take("Add an object")
    play.take("Block it")
    assert (read(play, "neon", "harm"), play.owed) == (0, [])


@pytest.mark.parametrize(("faces", "harm"), [([1, 1, 1, 5], 0), ([1, 1, 1, 4], 1)])
def test_a_move_that_cannot_block_is_aborted_as_the_hit_comes(play, faces, harm):
    play.roll("simultaneous", BEST * 2, moves="gravel:bring-the-pain;neon:blow-smoke")
    play.take("Harm Neon")
    assert play.offers == ["Take it", "Abort"]
    play.take("Abort")
    play.take("Look Sharp", faces)
    if harm:
        play.take("Take it")
    assert read(play, "neon", "harm") == harm
    assert not any("Neon: Abort" in each or "Rattle" in each for each in play.offers)


def test_an_effect_that_no_sheet_records_says_who_could_block_it(play):
    play.roll("simultaneous", BEST * 2, moves="gravel:bring-the-pain;neon:suck-it-up")
    assert play.take("Seize").public == "Gravel takes it, unless Neon blocks it"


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


def test_every_effect_that_can_be_typed_has_its_news(play):
    for move in data.MOVES:
        for effect in move.effects:
            result = play.roll("effects", who="gravel", move=move.id, effects=effect.id)
            assert result.public not in ("", "Gravel nails it")
