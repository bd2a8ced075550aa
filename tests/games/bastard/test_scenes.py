"""Two stretches of play, with every number checked along the way."""

from fractions import Fraction

import pytest

from rollers.words import InputError


def luck_and_lost(play, who):
    return play.values(who)["luck"], play.values(who)["brawnz-lost"]


def card(play, who):
    return play.table.kinds["character"].describe(play.table.sheet(who), play.table)[0]


def test_reading_the_pool(play):
    play.add("soot", "character", level=4, brainz=1, brawnz=4)
    asked = {"who": "soot", "ability": "brawnz", "pool": 3, "needed": 2}

    def roll(*faces):
        return play.roll("challenge", faces, **asked)

    assert play.odds("challenge", **asked)["success"] == Fraction(137, 216)
    assert play.odds("challenge", **asked, specialised=True)["success"] == Fraction(91, 108)
    for faces, read, headline in (
        ((2, 2, 2), "4, 4, 4", "Soot succeeds"),
        ((3, 3, 5), "4, 4, 5", "Soot succeeds"),
        ((2, 2, 5), "3, 3, 5", "Soot is 1 short"),
    ):
        result = roll(*faces)
        assert (f"read as {read}." in result.steps[0], result.headline) == (True, headline)
    assert play.take("Specialised").headline == "Soot succeeds"

    assert roll(5, 5, 2).headline == "Soot succeeds"
    assert luck_and_lost(play, "soot") == (0, 0)
    assert roll(6, 3, 2, 6).headline == "Soot succeeds"
    assert luck_and_lost(play, "soot") == (1, 0)

    short = roll(1, 1, 4)
    assert short.headline == "Soot is 1 short, and loses 2 dice"
    assert [mark.note for mark in short.marks] == ["lost", "lost", "success"]
    assert play.take("Spend 1 Luck").headline == "Soot succeeds, but loses a die"
    assert (play.offers, luck_and_lost(play, "soot")) == ([], (0, 1))
    assert "Brawnz 3 of 4" in card(play, "soot")

    play.undo()
    assert play.take("Accept").headline == "Soot just misses, and loses 2 dice"
    assert (play.offers, luck_and_lost(play, "soot")) == ([], (1, 2))
    assert "Brawnz 2 of 4" in card(play, "soot")
    with pytest.raises(InputError, match="at most 2 dice of Brawnz"):
        roll(4, 4, 4)


def test_a_contest_and_all_three_rescues(play):
    play.edit("soot", luck=1)
    play.edit("table", bank=2)

    def books():
        bank = play.values("table")["bank"]
        return luck_and_lost(play, "soot"), luck_and_lost(play, "rivet"), bank

    with pytest.raises(InputError, match="the Bank holds 2"):
        play.roll("dm", bank_dice=3)
    assert play.roll("dm", [6, 4, 4, 1, 5], bank_dice=1).headline == "The DM has 4 successes"
    assert books() == ((1, 0), (0, 0), 1)

    result = play.take("Soot rolls", [5, 2], pool=2)
    assert result.title == "Soot rolls Brawnz: has 1, needs 4"
    assert {"Rivet helps", "Owe a Die", "Spend 1 Luck", "Accept the failure"} <= set(play.offers)
    play.take("Rivet helps")
    assert play.take("2 Brawnz", [6, 1, 2]).headline == "Soot is 2 short, and Rivet loses a die"
    assert "Rivet helps" not in play.offers
    assert books() == ((2, 0), (0, 1), 1)
    assert "Brawnz 1 of 2" in card(play, "rivet")
    assert play.take("Owe a Die").headline == "Soot is 1 short"
    assert play.take("Spend 1 Luck").headline == "Soot wins the contest"
    assert books() == ((1, 0), (0, 1), 2)

    play.edit("table", lent=[{"task": "doors", "dice": 2}])
    doors = {"who": "soot", "pool": 2, "tasks": "doors"}
    assert play.roll("challenge", needed=2, **doors).headline == "Soot succeeds with no roll"
    result = play.roll("challenge", [4, 5], needed=4, **doors)
    assert result.steps[0] == "4 needed, less 2 static, leaves 2."
    result = play.roll("challenge", [2, 3], who="soot", pool=2, needed=4)
    assert result.headline == "Soot is 4 short"
    assert play.take("Accept").headline == "Soot fails fatally"

    result = play.roll("reckoning")
    assert (result.outcome, result.headline) == ("penalty", "The Bank leads 2 to 1: an XP penalty")
    assert "no amount of XP" in result.steps[-1]
    assert books() == ((1, 0), (0, 1), 2)
