"""Habits from other dice tools and from speech: each is obeyed or refused, and never dropped."""

import random
import re

import pytest

import rollers
from rollers.bridge import tray
from rollers.notation.parse import parse
from rollers.notation.wording import reading
from rollers.words import InputError


def told(expression, typed=""):
    return tray.roll({"expression": expression, "typed": typed}, {})


@pytest.mark.parametrize(
    ("habit", "plain"),
    [
        ("4d6, drop the lowest die", "4d6dl1"),
        ("4d6+2 drop lowest # Strength", "4d6dl1+2"),
        ("4d6 drop lowest + 1", "4d6dl1+1"),
        ("5d6 keep the best three", "5d6kh3"),
        ("5d6 keep 2 lowest", "5d6kl2"),
        ("4d6 reroll ones and drop lowest", "4d6r1dl1"),
        ("2d6+3 reroll 1s and 2s", "2d6r1r2+3"),
        ("2d10 exploding on 9 or 10", "2d10!9!10"),
        ("d20 adv +5", "2d20kh1+5"),
        ("d4+d20+5 w/ disadvantage", "d4+2d20kl1+5"),
        ("5d6-2L", "5d6dl2"),
        ("4d6 - L - H + 1", "4d6dl1dh1+1"),
        ("{4d6!}d1", "4d6!dl1"),
        ("{2d6+d8}kh2", "{d6,d6,d8}kh2"),
        ("[[1d4]]d6", "(1d4)d6"),
        ("1d4xd6", "1d4*1d6"),
        ("3d6x2d4", "3d6*2d4"),
        ("4d6xd1", "4d6!dl1"),
        ("4d6xd10", "4d6*d10"),
        ("4d6r1>=5", "4d6r1cs>=5"),
        ("8d6//2 # fire", "8d6/2"),
        ("/blindroll 2d6", "2d6"),
        ("!rr 3 d20+4", "3#d20+4"),
        ("/r 3 # d20+4 # arrows", "3#d20+4"),
        ("2 d20", "2d20"),
        ("2d6 + 1 d4", "2d6+1d4"),
        ("3 # apples", "3"),
    ],
)
def test_a_habit_means_its_plain_notation(habit, plain):
    assert parse(habit).term == parse(plain).term
    assert parse(habit).repeats == parse(plain).repeats
    assert parse(told(habit)["title"])[:4] == parse(habit)[:4]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1d20cs>18+4", "crit range, leave out cs>18. To count 1 if the die passes, type >18"),
        ("2d20kh1cs20", "type =20"),
        ("4+1d20cf<3", "crit"),
        ("1d20cs>10cf<3", "crit"),
        ("2d20+5 d1", "dl1 right after the dice. To add more dice, type 5d1"),
        ("(4d6)d1", "dl1"),
        ("6d10xo2>=9", "xo2cs>=9"),
        ("d20r2<5", "r2cs<5"),
        ("{3d20+5}>21", "each die"),
        ("2d6r<>5", "<>"),
        ("2d6d8", "+ before"),
        ("1 000d6", "expected"),
        ("21#d6", "20 separate rolls"),
        ("20#51d6", "1,000 dice"),
        ("(0-d4)d6", "number of dice"),
        ("2d(d1-1)", "sides"),
        ("2d6+d8 drop lowest", "#"),
        ("2d6 exploding barrel", "#"),
        ("2d10 exploding on 9 or more", "#"),
        ("d20 take the high road", "#"),
        ("d20 adv dis", "single d20"),
        ("d20+5 // 2 goblins", "To divide"),
        *[
            (f"4d6 {words}", "#")
            for words in (
                *("drop 1", "drop one", "drop", "reroll", "re-roll 1", "drop-lowest", "twice"),
                *("half damage", "fire, halved", "add two", "minimum 3", "even", "best 3", "crit"),
                *("fire + str", "fire 2x", "six times", "round up", "count sixes", "fire -L"),
            )
        ],
    ],
)
def test_what_is_unclear_is_refused(text, said):
    with pytest.raises(InputError, match=re.escape(said)):
        rollers.roll(text)


@pytest.mark.parametrize("comment", ["half-orc", "two-handed axe", "keep watch", "top of the wall"])
def test_plain_words_stay_a_comment(comment):
    assert parse(f"2d6 {comment}").comment == comment


def test_worked_out_and_sorted_dice_show_their_working():
    rolled = rollers.roll("(1d4)d6+1", faces=[2, 5, 3])
    assert (rolled.reading, rolled.working) == ("(1d4)d6 + 1", "(5 + 3) + 1 = 9")
    assert rollers.roll("3d6sd", faces=[1, 5, 3]).working == "5 + 3 + 1 = 9"


def test_the_tray_tells_a_repeated_roll_as_separate_totals():
    result = told("2 1d20+4", "2 11")
    assert (result["title"], result["headline"]) == ("2#1d20+4", "6, 15")
    assert result["steps"][1:] == ["Roll 1: 2 + 4 = 6", "Roll 2: 11 + 4 = 15"]
    assert "type 6#4d6k3" in told("4d6k3 x6")["steps"][-1]
    with pytest.raises(InputError, match="separate totals"):
        _ = rollers.roll("2#d6").total


def test_the_tray_names_fate_and_percentile_dice_and_reads_their_faces():
    dice = told("2dF+d3+d%[luck]+d10", "+− 3 00 0")["dice"]
    shown = [(die["label"], die["face"]) for die in dice]
    assert shown == [("dF", 1), ("dF", -1), ("", 3), ("luck d%", 100), ("", 10)]


OPPOSITES = [("+", "-"), ("*", "/"), (">", "<"), ("kh", "kl"), ("dl", "dh"), ("sa", "sd")]
OPPOSITES += [("adv", "dis"), ("keep", "drop"), ("lowest", "highest"), ("min", "max"), ("L", "H")]
OPPOSITES += [("r", "rr"), ("!", "xo"), ("exploding", "reroll"), ("two", "three"), ("cs", "e")]
OTHER = dict(OPPOSITES) | {other: one for one, other in OPPOSITES}
STARTS = ["4 d 6", "d 20", "3 # 2 d 8", "( d 4 ) d 6", "{ 4 d 6 }", "2 d ( d 8 )", "5 d 10 > 7"]
PIECES = [*OTHER, *"1235", *"1235", "d", "x", "f", "=", "//", "#", ",", "with", "fire", "[ice]"]
PHRASES = ["+ 2", "- d 4", "drop lowest", "keep highest 2", "- L", "kh 2", "// 2", "r 1", "x 2"]


def typed_pieces(chance):
    pieces = chance.choice(STARTS).split()
    for _ in range(chance.randint(1, 3)):
        pieces += chance.choice(chance.choice([PIECES, PHRASES])).split()
    gaps = [chance.choice(["", " "]) for _ in pieces]
    # Letters that touch would spell another word.
    return [
        (piece, " " if piece[-1].isalpha() and after[0].isalpha() else gap)
        for piece, after, gap in zip(pieces, [*pieces[1:], "."], gaps, strict=True)
    ]


def understood(pieces):
    """The dice that will be rolled, in words, and the comment. None for a refusal."""
    try:
        expression = parse("".join(piece + gap for piece, gap in pieces))
    except InputError:
        return None
    return reading(expression), expression.comment


def test_no_sign_number_or_notation_word_is_ignored():
    """Changing any one of them changes what is rolled, or the comment that the result shows."""
    chance, accepted = random.Random(1), 0
    for _ in range(4000):
        pieces = typed_pieces(chance)
        meaning = understood(pieces)
        if meaning is None:
            continue
        accepted += 1
        text = "".join(piece + gap for piece, gap in pieces)
        if meaning[1]:
            assert told(text)["title"].endswith(f" # {meaning[1]}")
        for place, (piece, gap) in enumerate(pieces):
            other = str(int(piece) + 1) if piece.isdigit() else OTHER.get(piece)
            if other:
                changed = [*pieces[:place], (other, gap), *pieces[place + 1 :]]
                assert understood(changed) != meaning, f"{piece} is ignored in {text}"
    assert accepted > 1000
