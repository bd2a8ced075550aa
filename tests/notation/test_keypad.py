"""The tray's keys add to the roll, whatever follows it."""

import pytest

from rollers.notation.keypad import with_key
from rollers.notation.parse import parse
from rollers.notation.tree import Operation
from rollers.words import InputError


@pytest.mark.parametrize(
    ("text", "keys", "wanted"),
    [
        ("", "d6 d6 d8 +1 +1 +1 −1", "2d6+d8+2"),
        ("", "d% d% dF dF", "2d%+2dF"),
        ("", "+1 +1 d6", "+2+d6"),
        ("", "−1 −1", "-2"),
        ("d6+1", "−1", "d6"),
        ("d6 − 1", "−1", "d6-2"),
        ("d8-d6", "d6", "d8-d6+d6"),
        ("4d6kh3", "d6", "4d6kh3+d6"),
        ("2*d6", "d6", "2*d6+d6"),
        ("2d6*", "d4", "2d6*d4"),
        ("2d6-", "d4", "2d6-d4"),
        ("2d6+", "+1", "2d6+1"),
        ("d20+5 adv", "+1", "d20+6 adv"),
        ("d20 adv", "d20", "d20 adv+d20"),
        ("d20+7 initiative", "+1 d4", "d20+8+d4 initiative"),
        ("/r d20+7 # to hit +2", "−1", "/r d20+6 # to hit +2"),
        ("2d6[fire+1]", "+1", "2d6[fire+1]+1"),
        ("d20+5>=15", "+1", "d20+6>=15"),
        ("d20+5>=15", "d4 d4", "d20+5+2d4>=15"),
        ("d20+1>=15", "−1 −1", "d20-1>=15"),
        ("d20>=15", "+1", "d20+1>=15"),
        ("(d20+5)>=15", "+1", "(d20+6)>=15"),
        ("3#1d20+4", "+1 d4", "3#1d20+5+d4"),
        ("2 4d6k3", "+1", "2 4d6k3+1"),
        ("5d10>=8", "+1 −1", "5d10>=8"),
        ("d6>=4", "d6", "d6+d6>=4"),
        ("d20,2d6", "d6 +1", "d20,3d6+1"),
        ("d20,", "d8", "d20,d8"),
        ("2W6", "+1 d8", "2W6+1+d8"),
        ("3d6x5", "+1", "3d6x5+1"),
        ("15<=d20+5", "+1", "15<=d20+6"),
    ],
)
def test_a_key_adds_to_the_roll(text, keys, wanted):
    for key in keys.split():
        text = with_key(text, key)
    assert text == wanted


@pytest.mark.parametrize("text", ["4d6 drop lowest", "4d6-L stats", "(1d4)d6", "{4d6}kh3"])
def test_a_key_keeps_what_the_dice_already_do(text):
    assert parse(with_key(text, "+1")).term == Operation("+", parse(text).term, 1)


def test_a_key_that_passes_a_limit_says_which():
    with pytest.raises(InputError, match="1,000 dice"):
        with_key("1000d6", "d6")
