"""What the rules demand waits on the table, whatever is rolled meanwhile."""

import pytest

from tests.games.badass_city.pair import BEST, WORST, form, put, read

SHOW_AND_PAIN = "neon:put-on-a-show;gravel:bring-the-pain"
NEONS_TURN, GRAVELS_TURN = "Neon’s turn: Put on a Show", "Gravel’s turn: Bring the Pain"
GRAVELS_FACE = "Gravel: Save Face or look a fool"
STATS = {"hard": 10, "slick": 4, "cool": 8, "fucked_up": 6}


def interrupt(play):
    play.roll("location", [1])


@pytest.mark.parametrize("face_first", [True, False])
def test_a_fool_in_an_exchange_both_saves_face_and_makes_the_move(play, face_first):
    put(play, "neon", support=1)
    put(play, "gravel", cool="d8", fucked_up="d6")
    play.roll("simultaneous", [1, 2, 3, 9, 4, 5, 6, 7], moves=SHOW_AND_PAIN)
    assert play.owed == [NEONS_TURN, GRAVELS_TURN]
    play.take("Neon picks effects")
    play.take("Make a fool", against="gravel")
    assert play.owed == [GRAVELS_TURN, GRAVELS_FACE]

    def save_face():
        assert "Face is saved." in play.take("Gravel rolls Save Face", [1, 1, 8, 1]).steps

    def hit():
        play.take("Gravel picks effects")
        play.take("Deal harm", against="neon")
        play.take("Cuts")

    for step in (save_face, hit) if face_first else (hit, save_face):
        step()
    assert read(play, "neon", "harm", "score", "conditions") == (1, 0, ["cuts"])
    assert (read(play, "gravel", "support"), play.owed) == (0, [])


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(("choice", "faces"), [("looks a fool", []), ("rolls Save Face", WORST)])
def test_a_fool_lands_once(play, late, choice, faces):
    put(play, "neon", support=1)
    play.roll("move", BEST, who="neon", move="blow-smoke")
    play.take("Make a fool", against="gravel")
    assert (read(play, "gravel", "support"), play.owed) == (0, [GRAVELS_FACE])
    if late:
        interrupt(play)
    play.take(choice, faces)
    assert (read(play, "gravel", "support"), read(play, "neon", "score")) == (-1, 1)
    assert GRAVELS_FACE not in play.owed


def test_a_save_face_outlasts_the_sheet_of_whoever_called_for_it(play):
    play.roll("move", BEST, who="neon", move="blow-smoke")
    play.take("Make a fool", against="gravel")
    play.delete("neon")
    assert play.offers == ["Gravel rolls Save Face", "Gravel looks a fool"]
    play.take("looks a fool")
    assert read(play, "gravel", "support") == -1


def test_handing_support_to_another_does_not_change_who_made_the_fool(play):
    play.add("ash", "badass")
    put(play, "neon", support=1)
    play.roll("move", WORST, who="gravel", move="save-face", saving_face=True, against="neon")
    play.take("Hand an opponent", against="ash")
    assert [read(play, who, "score", "support") for who in ("neon", "ash")] == [(1, 1), (0, 1)]


def test_a_taunt_that_backfires_leaves_the_taunter_to_save_face(play):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    put(play, "neon", support=1)
    play.roll("settle", who="gravel", entry="Boast 4", ending="taunted", against="neon")
    interrupt(play)
    assert play.owed == ["Gravel: answer the taunt about Boast 4"]
    play.take("Gravel fulfills it")
    assert play.owed == ["Neon: Save Face or look a fool"]
    play.take("Neon looks a fool")
    assert (read(play, "neon", "support"), read(play, "gravel", "ledger")) == (0, [])


def test_a_challenge_waits_for_its_verdict_through_any_moves(play):
    play.add("ash", "badass")
    play.roll("challenge", who="gravel", against="neon", kind="contest", others="ash")
    interrupt(play)
    play.take("Neon declines")
    assert play.owed == ["Neon: Save Face or look a fool", "Contest: Gravel and Ash"]
    play.take("rolls Save Face", BEST)
    play.take("carry on")
    interrupt(play)
    play.take("Ash wins")
    interrupt(play)
    play.take("Apply it")
    assert [read(play, who, "score") for who in ("gravel", "neon", "ash")] == [-1, -1, 1]
    assert play.owed == []


def test_a_cost_and_its_wound_can_be_picked_late(play):
    play.roll("move", WORST, who="gravel", move="bring-the-pain")
    interrupt(play)
    assert play.owed == ["Gravel: Pick one cost that fits"]
    play.take("Take harm")
    interrupt(play)
    play.take("Cuts")
    assert (read(play, "gravel", "harm", "conditions"), play.owed) == ((1, ["cuts"]), [])


def test_a_late_object_takes_back_the_cost(play):
    play.roll("move", [1, 1, 1, 3], who="gravel", move="bring-the-pain")
    play.take("+1 tow chain")
    assert play.owed == []


def test_a_late_wound_goes_by_its_own_hit_and_scene(play):
    for _ in range(3):
        play.roll("harm", who="neon")
    assert play.owed == [f"The harmer picks one for Neon, at Harm {harm}" for harm in (1, 2, 3)]
    play.roll("end-scene")
    assert "It ended with the scene of the hit." in play.take("Momentary impairment").steps
    play.take("Disfigured")
    assert read(play, "neon", "harm", "conditions") == (1, ["disfigured"])
    play.roll("treatment", who="neon", treatment="all-harm")
    play.take("Cuts")
    assert (read(play, "neon", "conditions"), play.owed) == (["disfigured"], [])


@pytest.mark.parametrize("late", [False, True])
def test_an_abort_replaces_its_turn(play, late):
    play.roll("simultaneous", [*BEST, *BEST], moves=SHOW_AND_PAIN)
    if late:
        interrupt(play)
    play.take("Neon aborts", [1, 1, 1, 9], move="look-sharp")
    assert play.owed == [GRAVELS_TURN, "Neon’s turn: Look Sharp"]
    assert [each for each in play.offers if "abort" in each] == ["Gravel aborts, to reroll at −1"]


def test_no_turn_is_owed_twice_as_badasses_join(play):
    play.add("ash", "badass")
    play.roll("move", BEST, who="gravel", move="bring-the-pain")
    assert play.owed == []
    play.take("Someone else", WORST, who="neon", move="put-on-a-show")
    play.take("Someone else", BEST, who="ash", move="suck-it-up")
    expected = [GRAVELS_TURN, "Neon: Pick one cost that fits", "Ash’s turn: Suck It Up"]
    assert sorted(play.owed) == sorted(expected)
    play.take("Gravel picks effects")
    assert sorted(play.owed) == sorted(expected)
    for label in ("Seize", "Look a fool", "Ignore terrible pain"):
        play.take(label)
    assert play.owed == []


def test_a_turn_outlasts_a_deleted_rival(play):
    play.roll("simultaneous", [*BEST, *BEST], moves=SHOW_AND_PAIN)
    play.delete("neon")
    assert play.offers == ["Gravel picks effects", "Gravel aborts, to reroll at −1"]


def test_a_rival_without_a_sheet_is_offered_a_turn_and_can_aim_at_a_sheet(play):
    play.roll("simultaneous", [*BEST, *BEST], moves="neon:put-on-a-show;@Ada:bring-the-pain")
    assert play.owed == [NEONS_TURN]
    play.take("Neon picks effects")
    assert play.take("Ada picks effects").title == "Ada: Bring the Pain"
    play.take("Deal harm", against="neon")
    play.take("Improvise")
    assert (read(play, "neon", "harm"), "Ada picks effects" in play.offers) == (1, False)


def test_nothing_is_owed_for_someone_without_a_sheet(play):
    play.roll("move", WORST, who="@Ada", move="bring-the-pain", **STATS)
    assert (play.owed, "Look a fool" in play.offers) == ([], True)


def test_someone_else_never_starts_from_a_badass_who_has_rolled(play):
    play.sit("gravel", "neon")
    result = play.roll("move", BEST, move="bring-the-pain")
    joining = next(each for each in result.offers if each.label == "Someone else moves too")
    sets = {field.name: field.write(value) for field, value in joining.sets.items()}
    values, lists = form(play, "move", **sets)
    assert (values["who"], lists["who"]) == ("neon", ["", "neon"])


def test_an_edit_takes_no_choice_from_a_step(play):
    play.roll("move", [4, 6, 8, 10], who="gravel", move="blow-smoke")
    play.take("Win support")
    play.take("Make a fool", against="neon")
    play.edit("gravel", support=4)
    assert {"Neon rolls Save Face", "Neon looks a fool"} <= set(play.offers)
