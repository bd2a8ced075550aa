from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers import dice as dice_module
from rollers.chances import fraction, percent, weigh
from rollers.dice import Dice, Held, read_faces, secure_below
from rollers.words import InputError
from tests.play import shares


def test_known_faces_come_first_then_that_hands_held_draws_then_fresh_throws():
    dice = Dice([2], held=[Held(8, 7, "foe"), Held(6, 5)], below=lambda limit: 0)
    assert [dice.throw(6), dice.throw(6), dice.throw(6)] == [2, 5, 1]
    assert dice.held == [Held(8, 7, "foe")]


SIZES = st.sampled_from([3, 4, 6, 8, 10, 12, 20])


@given(SIZES, SIZES, SIZES)
def test_a_held_draw_is_fair_on_any_die_and_no_reroll_on_any(first, second, third):
    def evening(source):
        held, faces = [], []
        for sides in (first, second, third, first, second):
            dice = Dice(held=held, below=lambda limit: source.throw(limit) - 1)
            faces.append(dice.throw(sides))
            held = dice.fresh
        return tuple(faces)

    evenings = shares(weigh(evening))
    for one, two, _, *again in evenings:
        assert again == [one, two]
        assert (one - 1) * second < two * first and (two - 1) * first < one * second
    for place, sides in enumerate((first, second, third)):
        chances = Counter()
        for faces, chance in evenings.items():
            chances[faces[place]] += chance
        assert chances == shares(dict.fromkeys(range(1, sides + 1), 1))


@pytest.mark.parametrize(
    ("faces", "said"),
    [([7, 1], "die 1 is a d6"), ([1], "add a d8 (Foe)"), ([1, 2, 3], "takes 2 dice, not 3")],
)
def test_real_dice_must_fit_the_roll(faces, said):
    dice = Dice(faces, real=True)
    with pytest.raises(InputError) as refused:
        dice.throw(6), dice.throw(8, "Foe"), dice.finish()
    assert said in str(refused.value)


def test_faces_are_read_with_any_separator():
    assert read_faces(" [3, 5;2  −1] ") == [3, 5, 2, -1]


def test_secure_throws_discard_the_bits_that_would_bias_them(monkeypatch):
    every_byte = iter(range(256))
    monkeypatch.setattr(dice_module.os, "urandom", lambda size: bytes([next(every_byte)]))
    assert Counter(secure_below(6) for _ in range(192)) == dict.fromkeys(range(6), 32)


@given(st.integers(0, 4), st.integers(1, 5))
def test_weighing_sets_of_faces_equals_counting_every_order(count, sides):
    def rule(dice):
        faces = dice.pool(count, sides)
        return sum(faces) + (dice.throw(3) if sides in faces else 0)

    plain = Counter(
        sum(faces) + (extra if sides in faces else 0)
        for *faces, extra in product(*[range(1, sides + 1)] * count, range(1, 4))
    )
    assert shares(weigh(rule)) == shares(plain)


@pytest.mark.parametrize(
    ("ways", "total", "rounded", "exact"),
    [
        (0, 36, "0%", "0"),
        (1, 1000, "<1%", "1/1000"),
        (10, 36, "28%", "5/18"),
        (999, 1000, ">99%", "999/1000"),
        (36, 36, "100%", "1"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(ways, total, rounded, exact):
    assert (percent(ways, total), fraction(ways, total)) == (rounded, exact)
