from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import icepool
import pytest

from rollers.games.bastard import GAME
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.bank import BANK_DICE
from rollers.games.bastard.rules.throw import Readings
from tests.play import Play, shares

EVERY_READING = [each for size in range(4) for each in combinations(("BA-1", "BA-2", "BA-3"), size)]
ALL_OTHER = EVERY_READING[-1]
ROLLS = [
    ("challenge", {"pool": 2, "needed": 6, "static": 1, "luck": 1, "owe": 1, "helpers": ":1:yes"}),
    ("contest", {"pool": 1, "static": 1}),
    ("dm", {"bank": 1, "bank_luck": 1, "dm_specialised": True}),
    ("rival", {"pool": 2, "luck": 1}),
]


@cache
def model(count, specialised=False, readings=()):
    """The successes of a throw, written from the rules and sharing no code with the game."""
    target = 3 if specialised else 4

    def read(faces):
        return [min(6, face + faces.count(face) - 1) if face > 1 else 1 for face in faces]

    def score(first, added):
        shown = read(first + added) if "BA-3" in readings else [*read(first), *added]
        return sum(face >= target for face in shown)

    def finish(first):
        sixes = (read(first) if "BA-2" in readings else first).count(6)
        more = min(sixes, 1) if "BA-1" in readings else sixes
        if not more:
            return score(first, ())
        return handful(more).map(lambda added: score(first, added), star=False)

    return handful(count).map(finish, star=False)


@cache
def handful(count):
    return icepool.d6.pool(count).expand()


def chances(die):
    return shares(dict(die.items()))


def passing(die):
    return chances(die.map({True: "success", False: "failure"}))


@pytest.mark.parametrize("readings", EVERY_READING)
@pytest.mark.parametrize("specialised", [False, True])
def test_challenge_odds_equal_icepool_and_the_rule(readings, specialised):
    play = Play(GAME, *readings)
    for needed in range(1, 10):
        exact = play.odds("challenge", pool=4, needed=needed, specialised=specialised)
        assert sum(exact.values()) == 1
        assert exact == passing(model(4, specialised, readings) >= needed)
    asked = {"pool": 3, "needed": 3, "specialised": specialised}
    assert play.odds("challenge", **asked) == play.plain_odds("challenge", **asked)


def test_sets_of_five_are_counted_under_every_other_reading_but_the_first():
    counted = odds.successes(5, False, Readings(False, True, True))
    assert shares(counted) == chances(model(5, False, ("BA-2", "BA-3")))


@pytest.mark.parametrize("readings", [(), ALL_OTHER])
def test_each_side_of_a_contest_equals_icepool(readings):
    play = Play(GAME, *readings)
    dm, own = model(4, False, readings), model(3, True, readings)
    counts = dict.fromkeys(range(5, 9), "5-or-more") | {count: str(count) for count in range(5)}
    assert play.odds("dm", bank=1, bank_dice=1) == chances(dm.map(counts))
    assert play.odds("rival", pool=3, specialised=True) == chances(own.map(counts))
    both = play.odds("contest", pool=3, specialised=True, static=1, bank=1, bank_dice=1)
    assert both == passing(own + 1 >= dm)


@pytest.mark.parametrize(("action", "inputs"), ROLLS)
def test_fast_odds_equal_the_rule_and_seeded_rolls(action, inputs):
    play = Play(GAME, "BA-3")
    assert play.odds(action, **inputs) == play.plain_odds(action, **inputs)
    play.assert_rolls_match_odds(action, runs=600, **inputs)


@pytest.mark.parametrize("readings", [Readings(), Readings(False, True, True)])
def test_the_largest_pool_accounts_for_every_throw(readings):
    count = 3 + BANK_DICE.high
    assert Counter(odds.successes(count, False, readings)).total() == 6 ** (2 * count)


def test_the_risk_table_sets_success_beside_losing_a_die(play):
    play.add("soot", "character", brawnz=4, brawnz_lost=1)
    result = play.roll("risk", who="soot", needed=3, static=1)
    assert result.grid.rows == [["1", "8%", "17%"], ["2", "36%", "31%"], ["3", "63%", "42%"]]
    for row in result.fields["chances"]:
        assert Fraction(row["success"]) == passing(model(row["dice"]) >= 2)["success"]
        ones = row["dice"] @ (icepool.d6 == 1)
        assert Fraction(row["lose_a_die"]) == ones.probability(">", 0)
    assert play.take("Roll 2 dice", [4, 5]).title == "Soot rolls Brawnz: has 2, needs 2"


def test_the_risk_table_keeps_to_the_cap_and_says_when_not_to_roll(play):
    assert len(play.roll("risk", needed=1, cap=2).grid.rows) == 2
    assert play.roll("risk", needed=2, static=2).headline == "None: no roll is needed"
    play.add("soot", "character", brawnz_lost=2)
    assert "no Brawnz dice" in play.roll("risk", who="soot", needed=1).headline
