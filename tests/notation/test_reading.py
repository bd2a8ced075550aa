"""What typed text is taken to mean, and how a mistake is pointed at."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rollers
from rollers.dice import Dice
from rollers.notation.parse import parse
from rollers.notation.roll import roll
from rollers.notation.scanner import NotationError


@pytest.mark.parametrize(
    ("text", "faces", "reading", "working"),
    [
        (" 2D6 − 3 ", [1, 4], "2d6 − 3", "(1 + 4) − 3 = 2"),
        ("4d6 d1", [5, 2, 4, 6], "4d6, drop the lowest", "5 + 4 + 6 = 15"),
        ("3d10>7", [7, 8, 9], "3d10, count each 8 or more", "2"),
        ("2d10>7f1", [1, 2], "2d10, count each 8 or more, less one for each 1", "−1"),
        ("d6r1", [1, 1], "1d6, reroll any 1 once", "1"),
        ("d6r1r2", [2, 5], "1d6, reroll any 1 or 2 once", "5"),
        ("2d6rr<3", [1, 2, 1, 5, 6], "2d6, reroll any 2 or less until it is gone", "6 + 5 = 11"),
        ("d66", [3, 5], "1d66, two d6 read as tens and units", "35"),
        ("d6/2", [5], "1d6 ÷ 2, rounded down", "5 ÷ 2, rounded down = 2"),
        ("ceil(d6/2)", [5], "1d6 ÷ 2, rounded up", "5 ÷ 2, rounded up = 3"),
        ("2d6x10", [1, 2], "2d6 × 10", "(1 + 2) × 10 = 30"),
        ("d6 x 5", [5], "1d6 × 5", "5 × 5 = 25"),
        ("d6!5", [5, 1], "1d6, roll another die for each 5", "5 + 1 = 6"),
        ("d6xo", [6, 6], "1d6, roll another die for each 6, once only", "6 + 6 = 12"),
        ("d6!p", [6, 6, 3], "1d6, on 6 roll again and add 1 less to that die", "13"),
        ("2d6mi3", [1, 5], "2d6, each die at least 3", "3 + 5 = 8"),
        ("(2d6)>=7", [3, 4], "1 if 2d6 is at least 7, else 0", "(3 + 4) ≥ 7: yes"),
        ("d20+5>15", [10], "1 if 1d20 + 5 is more than 15, else 0", "10 + 5 > 15: no"),
        ("d6>1d8", [4, 3], "1 if 1d6 is more than 1d8, else 0", "4 > 3: yes"),
        ("d20>=21", [20], "1 if 1d20 is at least 21, else 0", "20 ≥ 21: no"),
        ("max(1,d4-2)", [1], "1 and 1d4 − 2, keep the highest", "1"),
        ("d20+5 adv", [3, 17], "(2d20, keep the highest) + 5", "17 + 5 = 22"),
        ("d20 dis sneaking", [3, 17], "2d20, keep the lowest", "3"),
        ("d8[Fire]-(1-2)", [3], "1d8 [Fire] − (1 − 2)", "3 [Fire] − (1 − 2) = 4"),
    ],
)
def test_the_reading_is_said_in_words(text, faces, reading, working):
    rolled = rollers.roll(text, faces=faces)
    assert (rolled.reading, rolled.working) == (reading, working)


def test_each_die_keeps_its_story():
    rolled = roll(parse("3d6kh2r1!cs>=5"), Dice([1, 6, 2, 3, 5], real=True))
    assert rolled.notes == [
        ["rerolled"],
        ["explodes", "success"],
        ["dropped"],
        ["dropped"],
        ["success"],
    ]


@pytest.mark.parametrize(
    "comment",
    ["Dex save", "for the King!", "drop the rope", "vs DC 15", "fire", "dégâts", "攻撃", "🔥"],
)
def test_words_after_dice_are_a_comment(comment):
    assert parse(f"2d6+1 {comment}").comment == parse(f"2d6 {comment}").comment == comment


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("d0", 2, "sides"),
        ("2d", 3, "sides"),
        ("1,5", 2, "must be whole"),
        ("1e3", 2, "expected +"),
        ("2d6+", 5, "expected dice or a number"),
        ("(2d6+1", 7, "expected )"),
        ("\u200b２ｄ６＋＊", 6, "expected dice or a number"),
        ("d6*1.5", 4, "whole number"),
        ("d20dex", 4, "a modifier"),
        ("4d6kq3", 4, "a modifier"),
        ("4d6 kq3", 5, "looks like notation"),
        ("2d6 d8", 5, "+ before"),
        ("2d6 fire + 3", 10, "looks like notation"),
        ("2d6 and 1d8", 9, "looks like notation"),
        ("2d6 plus 3", 5, "may be an instruction"),
        ("4d6 then kh3", 10, "looks like notation"),
        ("d20 sneak with advantage", 16, "may be an instruction"),
        ("1da", 3, "as in 1d6"),
        ("2d6 adv", 5, "single d20"),
        ("2d6>=7", 4, "(2d6)>=7"),
        ("3d6<=10", 4, "every face passes"),
        ("3d6>=5+2d4>=15", 11, "no face passes"),
        ("d6r7", 3, "a face that this die has"),
        ("d6rr<6!", 7, "never end"),
        ("d6[fire", 3, "label"),
        ("ceil(d6/2+1)", 1, "one division"),
        ("999999999d6", 1, "1,000 dice"),
        ("600d6+401d6", 7, "1,000 dice"),
        ("1d99999999999999999999", 3, "1,000,000"),
        ("(" * 21 + "1" + ")" * 21, 21, "20 brackets"),
    ],
)
def test_a_mistake_is_pointed_at(text, position, problem):
    with pytest.raises(NotationError, match=f"^At position {position} ") as caught:
        parse(text)
    assert problem in str(caught.value)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" ", "Type some dice"),
        ("1+" * 5000, "limit is 500"),
        ("1000d1000!>1", "10,000 throws"),
        ("1000000000*1000000000", "1,000,000,000,000,000"),
    ],
)
def test_limits_are_stated(text, problem):
    with pytest.raises(rollers.InputError, match=problem):
        rollers.roll(text)


def test_the_longest_expression_is_within_reach():
    text = "+".join("1" * 250)
    assert rollers.roll(text).working.endswith("= 250")
    assert rollers.odds(text).mean == 250


PIECES = "0 1 2 6 d d d6 2d4 dF d% k kl dh r rr ! !! !p x xo e min max cs f > >= < = + - * / , ( )"
PIECES += (
    " { } [ ] [[ ]] # . abs( ceil( // -L sd drop lowest exploding adv /r fire İ ² ≥ W к in 000"
)


@settings(max_examples=500)
@given(
    st.text()
    | st.builds(
        lambda start, rest: start + "".join(rest),
        st.sampled_from(["", "d6", "3d4", "{d4,2}"]),
        st.lists(st.sampled_from([" ", *PIECES.split()]), max_size=6),
    )
)
def test_any_text_gives_a_result_or_our_own_error(text):
    with suppress(rollers.InputError):
        rolled = rollers.roll(text)
        assert rolled.reading
        assert rolled.working
        if len(rolled.dice) < 20:
            odds = rollers.odds(text)
            assert sum(odds.chances.values()) + odds.left_out == 1
