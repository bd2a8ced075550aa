"""Dice in a sentence are the whole sum, or nothing."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from build_tools.dialect.tree import html_of
from build_tools.shelf.reading import tree_from
from rollers.prose.dice import Habits, dice_in, is_one_roll
from rollers.prose.marking import mark_dice

HABITS = Habits({"nerve", "hit points"}, "2d6")


def marked(markdown, habits=HABITS):
    mark_dice(body := tree_from(markdown, trusted=False), habits, lambda part: False)
    return body


def tappable(markdown, habits=HABITS):
    return [each.get("data-dice") for each in marked(markdown, habits).iterfind(".//*[@data-dice]")]


@pytest.mark.parametrize(
    "dice",
    [
        *("2d6 + 3", "2d6+1d4", "3d6 x 10", "1d10×10", "4dF", "d66", "d%", "2D6", "4d6kh3", "1d3"),
        *("d20 − 1", "d20 – 1", "10 + 2d6", "(1d4+1) × 10", "2d6 + (1d4 x 2)", "3d6x1,000", "2W6"),
        *("5d10>=8", "d8+d8", "2d6 + Nerve", "Strength + 1d6", "d20 + Charisma + Level"),
        *("1d8 + Strength modifier", "2d6 - nerve", "1d6 + hit points", "3d6!", "1d4-1d6"),
    ],
)
def test_the_whole_sum_is_one_tap(dice):
    assert tappable(f"You then take {dice} for it.") == [dice]


@pytest.mark.parametrize(
    ("sentence", "dice"),
    [
        ("A bite does 1d8, 2 if you flinch.", ["1d8"]),
        ("A knife (d6) - 5 gp, or a bow (d8, bulky).", ["d6", "d8"]),
        ("Roll 2d6! Then run.", ["2d6"]),
        ("Use any of d4–d12, or 1d8/1d10.", ["d4", "d12", "1d8", "1d10"]),
        ("It deals +1d10, or Damage +1d6.", ["1d10", "1d6"]),
        ("On 3 – 2d6 wolves come.", ["2d6"]),
        ("You heal 1d6hp and find 3d6x10gp.", ["1d6", "3d6x10"]),
        ("Roll 2d6 - the higher wins.", ["2d6"]),
        ("Roll a D20 in room D12.", ["D20"]),
        ("Add 2d6 + your Nerve to it.", ["2d6 + Nerve"]),
        ("Then roll+Guile, or roll + cool.", ["2d6+Guile", "2d6 + cool"]),
        ("**Roll 2d6** + 3 now, or `1d4+1`.", ["2d6 + 3"]),
        ("Take `dice: 3d6` + Wisdom cold damage.", ["3d6 + Wisdom"]),
        ("Take `dice: {d6, d8}kh1` now.", ["{d6, d8}kh1"]),
        ("Find 3d6 times 10 pins, 1d4 times a day.", ["3d6 × 10", "1d4"]),
        ("Take 2d6 plus 3, or 1d6 minus 1, or d6 plus poison.", ["2d6 + 3", "1d6 - 1", "d6"]),
        ("Roll 4d6, dropping the lowest. Or 2d20 and take the lower.", ["4d6kh3", "2d20kl1"]),
        ("Roll a d20 and add your Nerve.", ["d20 + Nerve"]),
        ("Roll a d6 and add Fatigue to your pack.", ["d6"]),
        ("Roll +Guile or +Nerve, or roll+bond with them.", ["2d6 +Guile or Nerve", "2d6+bond"]),
        ("Roll 2d6 + [Nerve](#nerve).", ["2d6 + Nerve"]),
        ("| a | b |\n|---|---|\n| knife | 1d4 + 1 |", ["1d4 + 1"]),
    ],
)
def test_the_sentence_keeps_its_own_marks(sentence, dice):
    assert tappable(sentence) == dice


@pytest.mark.parametrize(
    "sentence",
    [
        "Our printer is model HD20, the map is 3D, and the colour is #3d6fa0.",
        "Roll 1d8 + the number of foes in sight.",
        "Roll your highest stat + 1d6 now.",
        "It lasts 1d6 x your age in days.",
        "Take 1d6/2, or 1d6+1.5, or 1d8/19-20.",
        "Drop 3-8 d6 on the map, or two d6.",
        "A knife does d6 - 5 gp.",
        "See [2d6 + 3](#there), version 1.2d4 and d6s.",
        "Roll 4d6 and drop the lowest two, or 2d20 (keep the higher).",
        "It does 1d6 per level, 1d4 damage per wizard level, or 1d8/level.",
        "She rolls 2d6 and adds the leader's Charm bonus.",
        "Roll a number of d6 equal to your rank.",
        "It costs 2d10 × 1 000 crowns, or 1d6 times your age.",
        "## Roll 2d6",
        "```\n2d6\n```",
    ],
)
def test_a_part_of_a_sum_is_never_offered(sentence):
    assert tappable(sentence) == []


def test_brackets_without_end_are_no_dice():
    assert tappable("Roll d6" + " + (Strength modifier" * 2000) == []


def test_roll_plus_a_stat_needs_its_dice_named():
    assert tappable("Then roll+Guile.", Habits()) == []


def test_emphasis_survives_a_sum_that_crosses_it():
    html = html_of(marked("**Roll 2d6** + *3 now*"))
    assert re.sub(r" data-dice=\S+ \+ 3\"", "", html).strip() == (
        "<p><strong>Roll </strong><span><strong>2d6</strong> + <em>3</em></span><em> now</em></p>"
    )


PIECES = ["2d6", "d8", "4dF", "10", "**", "Nerve", "roll", "your", "kh1", *"3+-–x×/(),.!*`{}:  "]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_marking_changes_no_word_and_offers_only_what_rolls(text):
    assert "".join(marked(text).itertext()) == "".join(tree_from(text, trusted=False).itertext())
    for each in dice_in(text, HABITS):
        assert is_one_roll(each.formula.format(*"2" * len(each.stats)))
