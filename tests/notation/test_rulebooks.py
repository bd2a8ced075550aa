"""What a rulebook prints is totalled as the rulebook means it, or refused."""

import re
from fractions import Fraction

import pytest

import rollers
from rollers.bridge import keys, tray
from rollers.notation.parse import parse
from tests.command import tableside


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6x5", [4, 5, 1], 50),
        ("3d6X 6", [6, 5, 1], 72),
        ("4d6kh3x6", [6, 5, 1, 1], 72),
        ("6d6x2d4", [1, 1, 1, 1, 1, 2, 1, 2], 21),
        ("3d6x5>=50", [4, 5, 1], 1),
        ("d6xmax(2,d4)", [6, 1], 12),
        ("2d6e5", [5, 1, 3], 9),
        ("2d6x-1", [6, 1, 3], 9),
        ("3d6 x 1,000 gp", [1, 2, 3], 6000),
        ("(d6x2,500)", [2], 5000),
        ("max(d6x1,000,000, 5)", [2], 2_000_000),
        ("max(d6,100)", [2], 100),
        ("min(3,100)", [], 3),
        ("d6 ✖️ 10", [3], 30),
        ("d6 ➕ 2", [3], 5),
        ("d666", [2, 6, 1], 261),
        ("2d666kh1", [2, 6, 1, 3, 1, 1], 311),
        ("d6666", [1, 2, 3, 4], 1234),
        ("d(666)", [500], 500),
        ("2-in-6", [2], 1),
        ("2 in 6 chance", [3], 0),
        ("1–2 in 6", [2], 1),
        ("5-in-66", [7], 0),
        ("1d20>18+4", [19], 5),
    ],
)
def test_a_total(text, faces, total):
    assert rollers.roll(text, faces=faces).total == total


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("d8+d6>=5", "(d8+d6)>=5"),
        ("5+d20>=15", "(5+d20)>=15"),
        ("3+2d6>=6", "(3+2d6)>=6"),
        ("d20-d4>=10 adv", "(2d20kh1-d4)>=10"),
        ("2*d6>=5", "(2*d6)>=5"),
        ("d8+d6>=5+1", "(d8+d6)>=(5+1)"),
        ("d100<=45+10", "(d100)<=(45+10)"),
        ("d100<=60/2", "(d100)<=(60/2)"),
        ("d20>=10+d4", "(d20)>=(10+d4)"),
        ("d20>=18+4", "(d20)>=(18+4)"),
        ("d20>17+1", "(d20)>(17+1)"),
        ("2d20kh1>=15+2", "(2d20kh1)>=(15+2)"),
        ("1+{d8,d6}kh1>=4", "(1+{d8,d6}kh1)>=4"),
        ("d4+(1d4)d6>=5", "(d4+(1d4)d6)>=5"),
        ("2*(d8+d6>=5)", "2*((d8+d6)>=5)"),
        ("3d6>=5+2d8>=5", "3d6cs>=5+2d8cs>=5"),
        ("d8>=5+d6>=5", "(d8cs>=5)+d6cs>=5"),
        ("(3d6>=5)+2d8>=5", "3d6cs>=5+2d8cs>=5"),
        ("5d10>=8+1", "5d10cs>=8+1"),
        ("1+5d10>=8f1", "1+5d10cs>=8f1"),
        ("5d10>=8>=3", "(5d10cs>=8)>=3"),
        ("d6!6>=5", "d6!cs>=5"),
        ("{4d6}kh3>=5", "4d6kh3cs>=5"),
    ],
)
def test_a_comparison_counts_or_compares(text, meant):
    assert parse(text).term == parse(meant).term


def test_a_sum_that_is_read_twice_counts_its_dice_once_and_stays_quick():
    assert len(rollers.roll("500d6+500d6>=5").dice) == 1000
    assert rollers.roll("max(" * 20 + "d6" + "+d6>=1)" * 20).total == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2W6+W4", "2d6+d4"),
        ("2 W6", "2d6"),
        ("d20+1w4", "d20+1d4"),
        ("1T20>2T6", "1d20>2d6"),
        ("3К6х10", "3d6*10"),
        ("д%", "d%"),
        ("k20+2k6", "d20+2d6"),
        ("4k6k3", "4d6kh3"),
        ("4k6 k1", "4d6kh1"),
        ("4W6k3", "4d6kh3"),
        ("3#W20", "3#d20"),
        ("(1W4)W6", "(1d4)d6"),
        ("d6 wound vs T4", "d6"),
    ],
)
def test_another_languages_die(text, meant):
    assert parse(text).rolls == parse(meant).rolls


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2d6 x level", "expected dice or a number"),
        ("4d6x6d1", "To explode on 6, type !6"),
        ("6d10x2cs>=9", "To explode on 2, type !2"),
        ("3<d6<5", "one comparison"),
        ("3<=2d6<=5", "one comparison"),
        ("3d6>=5+d4+2d8>=5", "type cs>=5"),
        ("d44", "type d4*10+d4"),
        ("d888", "type d8*100+d8*10+d8"),
        ("7-in-6", "smaller number first"),
        ("2-3 in 6", "name the dice"),
        ("2–12 gp", "such as 2d6"),
        ("2-7", "such as d6+1"),
        ("13 (2d8 + 4) slashing", "To roll once, type (2d8 + 4)"),
        *[
            (text, "one side of the slash")
            for text in ("1d8/1d10", "1/2d6", "1/2*d6", "0/1d4", "1d8+4/19-20", "d20+11/+6")
        ],
        ("2d6 min 3", "max(3, 2d6)"),
        ("2+d4 min 3", "limit the total"),
        ("3d6max12", "min(12, 2d6)"),
        ("1d6k gp", "*1000"),
        ("1d6d", "nothing to keep or drop"),
        ("7k4", "7d10!!k4"),
        ("10d10t7", "a modifier"),
        ("4W6w3", "a modifier"),
        ("2W6 und W8", "looks like notation"),
        ("2W6 mal 10", "may be an instruction"),
        ("d6 thousand", "may be an instruction"),
        ("d20 less than 12", "may be an instruction"),
        ("d6*1,5", "must be whole"),
        ("d6,100", "both sides of a comma"),
        ("2#d20,d6", "not both"),
        (",".join(["d6"] * 21), "20 separate rolls"),
        ("600d6,401d6", "1,000 dice"),
        ("d6x1,000,000,000,000", "1,000,000,000"),
    ],
)
def test_what_would_mislead_is_refused(text, said):
    with pytest.raises(rollers.InputError, match=re.escape(said)):
        rollers.roll(text)


def test_each_roll_of_a_list_has_its_own_words_and_total():
    text = "d20+5 adv, 4d6, drop lowest, d6>=4 # all three"
    told = tray.roll({"expression": text, "typed": "3 17 1 2 3 4 4"}, {})
    assert (told["title"], told["headline"]) == (text, "22, 9, 1")
    assert told["steps"][1:] == [
        "Roll 1: 17 + 5 = 22",
        "Roll 2: 2 + 3 + 4 = 9",
        "Roll 3: 4 ≥ 4: yes",
    ]
    assert rollers.roll("2d6 exploding on 6, 2d4", faces=[2, 3, 1, 1]).totals == [5, 2]
    assert keys.hint({"expression": "d6,2d8"}, {})["hint"].startswith("d6, then 2d8")


def test_a_list_has_no_one_total_and_no_odds():
    with pytest.raises(rollers.InputError, match="separate totals"):
        _ = rollers.roll("d6,d8").total
    run = tableside("odds", "d6,d8")
    assert run.status == 2
    assert "one at a time" in run.error


def test_a_d666_has_only_the_totals_that_three_dice_spell():
    chances = rollers.odds("d666").chances
    assert set(chances.values()) == {Fraction(1, 216)}
    assert set("".join(map(str, chances))) == set("123456")
