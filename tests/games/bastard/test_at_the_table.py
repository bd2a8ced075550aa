"""What lasts between rolls and what does not: readings, the Bank, ticks, and undone dice."""

import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.games.bastard import GAME
from rollers.games.bastard.rules.helpers import HELPER
from rollers.games.bastard.rules.player import WHO
from rollers.games.bastard.sheet import LEVEL
from rollers.sides import candidates
from rollers.words import InputError, NotNow
from tests.play import Play


def form(play, action, **inputs):
    return engine.read_inputs(engine.find_action(GAME, action), inputs, play.table, forgiving=True)


def hidden(play, action, **inputs):
    return {field.name for field in form(play, action, **inputs)[1].fills}


def on_the_list(play, role, **inputs):
    values, _ = form(play, "challenge", **inputs)
    return [option.label for option in candidates(role, "", values, play.table)]


def test_a_roll_keeps_the_reading_that_it_was_thrown_by(play):
    play.roll("challenge", [5, 5], who="soot", pool=2, needed=4)
    play.edit("table", readings=["BA-2"])
    assert play.take("Owe a Die").headline == "Short by 1: 3 of 4 needed"
    assert [die.face for die in play.last.dice] == [5, 5]
    assert (play.values("soot")["luck"], play.values("table")["bank"]) == (0, 1)
    assert play.take("Owe a Die").headline == "Success: 4 of 4 needed"
    play.roll("challenge", [5, 5, 2, 3], who="soot", pool=2, needed=4)
    assert play.values("soot")["luck"] == 2


def test_a_typed_bank_lasts_one_roll(play):
    result = play.roll("contest", [4, 4, 5, 2, 3], who="soot", pool=2, bank=5)
    assert result.steps[0] == "The typed Bank of 5 replaces the saved 0."
    assert play.take("Owe 3 dice").fields["bank"] == 8
    kept = play.play["open"]["kept"]
    assert kept == {"who": "soot", "ability": "brawnz", "pool": 2}
    assert play.roll("contest", [4, 2, 3, 5, 2], **kept).fields["bank"] == 8
    assert play.values("table")["bank"] == 8


@pytest.mark.parametrize("saved", [0, 5])
def test_a_typed_bank_does_not_come_back_over_a_later_edit(play, saved):
    play.edit("table", bank=saved)
    play.roll("contest", [4, 4, 5, 2, 3], who="soot", pool=2, bank=5)
    play.edit("table", bank=9)
    assert play.offers == []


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


def test_a_player_with_no_sheet_names_the_score_that_a_helper_risks(play):
    assert hidden(play, "challenge") == hidden(play, "rival") == {"ability"}
    assert hidden(play, "challenge", helpers=":1") == set()
    play.roll("challenge", [2], pool=1, needed=1)
    play.take("Get help", [1], ability="brainz", helpers="rivet:1")
    assert (play.values("rivet")["brainz-lost"], play.values("rivet")["brawnz-lost"]) == (1, 0)


def test_only_those_who_can_roll_are_listed(play):
    play.add("ash", "character", brawnz_lost=2)
    assert on_the_list(play, HELPER, who="soot") == ["Someone else", "Rivet"]
    assert on_the_list(play, HELPER, who="soot", ability="brainz") == [
        "Someone else",
        "Rivet",
        "Ash",
    ]
    assert on_the_list(play, WHO, opponent="rivet") == ["Someone else", "Soot", "Ash"]


def test_the_rivals_own_phone_does_not_answer_with_the_rival(play):
    play.sit("rivet", "soot")
    play.roll("rival", [4], rival="rivet", pool=1)
    assert play.take("Roll against it", [4], pool=1).title == "Soot: Brawnz contest"


def test_illegal_help_in_a_contest_is_refused_before_the_dm_throws(play):
    with pytest.raises(InputError, match="Rivet can now roll at most 2"):
        play.roll("contest", who="soot", pool=1, helpers="rivet:3")


def test_voices_keep_their_names_and_change_no_sheet():
    play = Play(GAME)
    assert play.roll("rival", [4, 5], rival="@Bo", pool=2).title == "Bo opposes"
    with pytest.raises(InputError, match="Bo cannot take part twice"):
        play.take("Roll against it", who="@Bo", pool=1)
    assert play.take("Roll against it", [1], who="@Ada", pool=1).title == "Ada: contest"
    result = play.take("Get help", [6, 4], helpers="@Cy:1")
    assert result.steps[-2:] == ("Ada wins 1 Luck and loses 1 die.", "Cy loses nothing.")
    assert (result.outcome, play.records) == ("success", {})
    play.roll("risk", who="@Ada", needed=1)
    assert play.take("Roll 1 die", [4]).title == "Ada: challenge"


def test_two_sheets_with_one_name_stay_distinct(play):
    play.edit("rivet", name="Soot")
    play.roll("challenge", [2], who="soot", pool=1, needed=1)
    assert play.take("Get help", [1], helpers="rivet:1").steps[-1].startswith("Soot (2) loses")
    assert play.roll("reckoning").grid.rows == [["Soot", "0"], ["Soot (2)", "0"]]


def test_each_die_is_thrown_by_its_owner(play):
    inputs = {"who": "soot", "pool": 1, "helpers": "rivet:1;@Ada:1;:1;:1"}
    faces = iter([6, 4, 4, 4, 2, 2, 2, 2, 2])
    dice = Dice(below=lambda sides: next(faces) - 1)
    engine.roll(engine.find_action(GAME, "contest"), inputs, dice, play.table)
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
    assert play.owed == ["Soot has a new die for level 2"]
    assert play.take("Add it to Brawnz").steps == ("Brawnz rises to 3.",)
    assert [play.values("soot")[each] for each in ("level", "brainz", "brawnz")] == [2, 1, 3]
    assert play.owed == []


def test_a_full_score_is_not_offered_the_new_die(play):
    play.edit("soot", level=9, brawnz=7)
    play.roll("level-up", who="soot")
    assert play.offers == ["Add it to Brainz"]
    play.edit("rivet", level=9, brainz=7, brawnz=7)
    assert play.roll("level-up").steps == (
        "Both scores are full, so the new die has nowhere to go.",
    )
    with pytest.raises(NotNow, match="no character below level 10"):
        play.roll("level-up")
