import pytest

from rollers.games.bastard.data import dice_at
from rollers.words import InputError


def ask(play, sheet_id, question):
    sheet = play.table.sheet(sheet_id)
    return getattr(play.table.kinds[sheet.kind], question)(sheet, play.table)


def test_dice_by_level():
    assert [dice_at(level) for level in range(12)] == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]


@pytest.mark.parametrize("sheet", ["soot", "bruiser", "trapsmith"])
def test_a_blank_sheet_and_the_examples_are_legal_and_roll_the_default_pool(play, sheet):
    assert ask(play, sheet, "check") == []
    assert play.roll("challenge", [4, 2], who=sheet, pool=2, needed=1).outcome == "success"


@pytest.mark.parametrize(
    ("values", "warning"),
    [
        ({"level": 2}, "level 2 character shares 4 dice"),
        ({"brainz": 0, "brawnz": 3}, "Brainz is 0, but a score holds 1 to 7 dice"),
        ({"level": 11, "brawnz": 7}, "stops at level 10"),
        ({"brainz_lost": 1, "statics": [{"task": "maps"}]}, "static and lost dice come to 2"),
    ],
)
def test_a_broken_creation_rule_is_explained(play, values, warning):
    play.add("soot", "character", **values)
    (only,) = ask(play, "soot", "check")
    assert warning in only


def test_a_card_shows_the_dice_left_to_roll(play):
    assert ask(play, "trapsmith", "describe") == [
        "Level 6 · Brainz 3 of 4 · Brawnz 2 of 2",
        "Specialised in traps",
        "Static: 1 for disarming traps",
    ]


def test_allies_pool_their_static_dice(play):
    assert play.roll("statics").outcome == "none"
    play.add("soot", "character", statics=[{"task": "Disarming Traps"}])
    play.add("rivet", "character", statics=[{"task": "disarming traps"}, {"task": "", "dice": 0}])
    play.add("table", "table", lent=[{"task": "doors", "dice": 2}])
    assert play.roll("statics").grid.rows == [
        ["Disarming Traps", "2", "Soot 1, Rivet 1"],
        ["doors", "2", "lent 2"],
    ]
    assert play.take("Traps", [4], who="soot", pool=1, needed=3).outcome == "success"


def test_every_second_level_brings_a_die(play):
    outcomes = [play.roll("level-up", who="soot", ability="brawnz").outcome for _ in range(10)]
    assert outcomes == ["no-die", "new-die"] * 5
    assert (play.values("soot")["brainz"], play.values("soot")["brawnz"]) == (1, 7)
    with pytest.raises(InputError, match="the text stops at 10"):
        play.roll("level-up", who="soot")
    play.add("rivet", "character", level=1, brawnz=7)
    with pytest.raises(InputError, match="Brawnz is full"):
        play.roll("level-up", who="rivet", ability="brawnz")


@pytest.mark.parametrize(("bank", "outcome"), [(3, "bonus"), (4, "even"), (5, "penalty")])
def test_the_reckoning_says_who_leads_and_resets_only_when_asked(play, bank, outcome):
    play.add("soot", "character", luck=1, brawnz_lost=1)
    play.add("rivet", "character", luck=2)
    play.add("table", "table", bank=bank)
    result = play.roll("reckoning", other_luck=1)
    assert (result.outcome, result.fields) == (outcome, {"luck": 4, "bank": bank})
    assert play.last.changes == []
    assert play.take("Set Luck").outcome == outcome
    assert (play.values("rivet")["luck"], play.values("table")["bank"]) == (0, 0)
    assert play.values("soot")["brawnz-lost"] == 1


def test_a_lost_die_comes_back_only_if_there_is_one(play):
    play.edit("soot", brawnz_lost=1)
    assert play.roll("regain", who="soot", what="brawnz").headline == "Soot gets 1 Brawnz die back"
    assert play.values("soot")["brawnz-lost"] == 0
    with pytest.raises(InputError, match="Soot has lost 0 Brawnz dice, not 1"):
        play.roll("regain", who="soot", what="brawnz")


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"dice": 0}, "at least 1 die"),
        ({"dice": 3}, "at most 2"),
        ({"back": True}, "no static dice"),
    ],
)
def test_static_dice_that_a_sheet_lacks_are_refused(play, inputs, message):
    with pytest.raises(InputError, match=message):
        play.roll("set-aside", who="soot", task="doors", **inputs)


def test_a_phone_without_the_dm_says_what_its_bank_counts(play):
    play.sit("soot")
    assert "only the dice owed here" in ask(play, "table", "describe")[0]
    play.sit("soot", "table")
    assert ask(play, "table", "describe") == []
