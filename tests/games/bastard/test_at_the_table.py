"""What lasts between rolls and what does not: readings, the Bank, ticks, and undone dice."""

import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.games.bastard import GAME
from rollers.games.bastard.sheet import LEVEL
from rollers.words import InputError, NotNow
from tests.play import Play


def form(play, action, **inputs):
    return engine.read_inputs(engine.find_action(GAME, action), inputs, play.table, forgiving=True)


def hidden(play, action, **inputs):
    return {field.name for field in form(play, action, **inputs)[1].fills}


def test_a_roll_keeps_the_reading_that_it_was_thrown_by(play):
    play.roll("challenge", [5, 5], who="soot", pool=2, needed=4)
    play.edit("table", readings=["BA-2"])
    assert play.take("Owe a Die").headline == "Soot is 1 short"
    assert [die["face"] for die in play.told["dice"]] == [5, 5]
    assert (play.values("soot")["luck"], play.values("table")["bank"]) == (0, 1)
    assert play.take("Owe a Die").headline == "Soot succeeds"
    play.roll("challenge", [5, 5, 2, 3], who="soot", pool=2, needed=4)
    assert play.values("soot")["luck"] == 2


def test_a_typed_bank_lasts_one_roll(play):
    result = play.roll("contest", [4, 4, 5, 2, 3], who="soot", pool=2, bank=5)
    assert result.steps[0] == "The typed Bank of 5 replaces the saved 0."
    kept = play.play["open"]["kept"]
    assert play.take("Owe 3 dice").fields["bank"] == 8
    assert kept == {"who": "soot", "ability": "brawnz", "pool": 2}
    assert play.roll("contest", [4, 2, 3, 5, 2], **kept).fields["bank"] == 8
    assert play.values("table")["bank"] == 8


@pytest.mark.parametrize("saved", [0, 5])
def test_a_typed_bank_does_not_come_back_over_a_later_edit(play, saved):
    play.edit("table", bank=saved)
    play.roll("contest", [4, 4, 5, 2, 3], who="soot", pool=2, bank=5)
    play.edit("table", bank=9)
    assert play.take("Owe a Die").fields["bank"] == 10


def test_forms_keep_only_what_is_being_rolled():
    kept = {field.name for action in GAME.actions for field in action.fields if field.keeps}
    assert kept == {"who", "rival", "ability", "pool", "needed"}


def test_a_ticked_speciality_follows_its_row_and_stays_with_its_character(play):
    play.edit("soot", specialities=[{"area": "locks"}, {"area": "ropes"}])
    play.edit("rivet", specialities=[{"area": "locks"}, {"area": "ropes"}])
    play.roll("challenge", [3], who="soot", pool=1, needed=2, speciality="ropes")
    ticked = play.play["open"]["inputs"]["speciality"]
    play.edit("soot", specialities=[{"area": "climbing", "row-id": "2"}])
    assert play.take("Owe a Die").outcome == "success"
    result = play.roll("challenge", [3], who="soot", pool=1, needed=1, speciality=ticked)
    assert result.outcome == "success"
    _, adaptation = form(play, "challenge", who="rivet", speciality=ticked)
    assert list(adaptation.fills.values()) == [False]


def test_a_player_with_no_sheet_names_the_score_only_for_a_helper_who_has_one(play):
    assert (hidden(play, "challenge"), hidden(play, "challenge", helpers=":1")) == (
        {"ability"},
        set(),
    )
    play.roll("challenge", [2, 1], pool=1, needed=1, ability="brainz", helpers="rivet:1")
    assert (play.values("rivet")["brainz-lost"], play.values("rivet")["brawnz-lost"]) == (1, 0)


@pytest.mark.parametrize(("score", "able"), [("brawnz", ["Rivet"]), ("brainz", ["Rivet", "Ash"])])
def test_only_those_who_have_dice_can_help(play, score, able):
    play.add("ash", "character", brawnz_lost=2)
    play.roll("challenge", [2], who="soot", ability=score, pool=1, needed=1)
    assert [label.split()[0] for label in play.offers if label.endswith("helps")] == [*able, "A"]


def test_illegal_help_in_a_contest_is_refused_before_the_dm_throws(play):
    with pytest.raises(InputError, match="Rivet can now roll at most 2"):
        play.roll("contest", who="soot", pool=1, helpers="rivet:3")


def test_voices_keep_their_names_are_heard_and_change_no_sheet():
    play = Play(GAME)
    play.edit("table", company=["Ada", "Bo", "Cy"])
    assert play.roll("rival", rival="@Bo", pool=2).title == "Bo opposes"
    play.take("2")
    assert "Bo rolls" not in play.offers
    play.take("Ada rolls")
    assert play.take("1").headline == "Ada is 1 short"
    play.take("Cy helps")
    with pytest.raises(InputError, match="every 6 succeeds, so there are at most 1"):
        play.take("Something else", successes=1, sixes=2)
    assert play.take("1 success, 1 six").headline == "Ada wins the contest"
    assert set(play.records) == {"table"}


def test_two_sheets_with_one_name_stay_distinct(play):
    play.edit("rivet", name="Soot")
    play.roll("challenge", [2], who="soot", pool=1, needed=1)
    play.take("Soot (2) helps")
    assert play.take("1 Brawnz", [1]).steps[-1].startswith("Soot (2) loses")
    assert play.roll("reckoning").steps[:2] == ("Soot has 0 Luck.", "Soot (2) has 0 Luck.")


def test_each_die_is_thrown_by_its_owner(play):
    inputs = {"who": "soot", "pool": 1, "helpers": "rivet:1;@Ada:1;:1;:1"}
    faces = iter([6, 4, 4, 4, 2, 2, 2, 2, 2])
    dice = Dice(below=lambda sides: next(faces) - 1)
    engine.roll(
        engine.find_action(GAME, "contest"), inputs, dice, engine.set_table(GAME, play.records)
    )
    hands = [die.hand for die in dice.fresh]
    assert hands == [*["table"] * 4, "soot", "rivet", "@Ada", "Ally 3", "Ally 4"]


def test_undone_faces_wait_for_their_side_whatever_it_rolls_next(play):
    held = [("rivet", 5), ("soot", 2), ("table", 4), ("table", 2), ("table", 3)]
    play.play["held"] = [{"sides": 6, "face": face, "hand": hand} for hand, face in held]
    for action, inputs, faces in (
        ("dm", {}, [4, 2, 3]),
        ("rival", {"rival": "soot", "pool": 1}, [2]),
        ("challenge", {"who": "rivet", "pool": 1, "needed": 1}, [5]),
    ):
        play.roll(action, **inputs)
        assert [die.face for die in play.last.dice] == faces


def test_a_levels_plus_owes_the_new_die_until_it_is_placed(play):
    assert hidden(play, "level-up", who="soot") == {"ability"}
    play.roll(LEVEL.plus, who="soot")
    assert (play.owed, hidden(play, "level-up", who="soot")) == ([], set())
    play.roll(LEVEL.plus, who="soot")
    play.roll("challenge", [4], who="rivet", pool=1, needed=1)
    assert play.owed == ["Where does Soot’s new die go?"]
    assert play.take("Add it to Brawnz").headline.endswith("level 2, and Brawnz rises to 3")
    assert [play.values("soot")[each] for each in ("level", "brainz", "brawnz")] == [2, 1, 3]
    assert play.owed == []


def test_a_full_score_is_not_offered_the_new_die(play):
    play.edit("soot", level=9, brawnz=7)
    play.roll("level-up", who="soot")
    assert (play.offers, play.values("soot")["brainz"]) == ([], 2)
    play.edit("rivet", level=9, brainz=7, brawnz=7)
    assert play.roll("level-up").steps == (
        "Both scores are full, so the new die has nowhere to go.",
    )
    with pytest.raises(NotNow, match="no character below level 10"):
        play.roll("level-up")
