"""What the rules demand waits on the table, whatever is rolled meanwhile."""

import pytest

from tests.games.badass_city.pair import BEST, WORST, put, read

SHOW_AND_PAIN = "neon:put-on-a-show;gravel:bring-the-pain"
STATS = {"hard": 10, "slick": 4, "cool": 8, "fucked_up": 6}


def interrupt(play):
    play.roll("location", [1])


def test_a_fool_in_an_exchange_both_saves_face_and_makes_the_move(play):
    put(play, "neon", support=1)
    play.roll("simultaneous", [1, 2, 3, 9, 4, 5, 6, 7], moves=SHOW_AND_PAIN)
    play.take("fool of Gravel")
    play.take("Take it")
    assert play.take("Save Face", BEST).public == "Gravel saves face"
    play.take("Harm Neon")
    play.take("Take it")
    play.take("Gravel: Win support")
    assert read(play, "neon", "harm", "score", "conditions") == (1, 0, ["cuts"])
    assert (read(play, "gravel", "support"), play.owed) == (1, [])


def test_a_fool_lands_once_however_late(play):
    put(play, "neon", support=1)
    play.roll("move", BEST, who="neon", move="blow-smoke")
    play.take("fool of Gravel")
    interrupt(play)
    assert (read(play, "gravel", "support"), play.owed) == (0, ["Gravel must answer"])
    play.take("Look a fool")
    assert (read(play, "gravel", "support"), read(play, "neon", "score"), play.owed) == (-1, 1, [])


def test_handing_support_to_another_does_not_change_who_made_the_fool(play):
    play.add("ash", "badass")
    put(play, "neon", support=1)
    play.roll("audience", who="neon", event="fool", against="gravel")
    play.take("Save Face", WORST)
    play.take("Hand Ash")
    assert [read(play, who, "score", "support") for who in ("neon", "ash")] == [(1, 1), (0, 1)]


def test_a_taunt_that_backfires_leaves_the_taunter_to_save_face(play):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    put(play, "neon", support=1)
    play.roll("settle", who="gravel", entry="Boast 4", ending="taunted", against="neon")
    interrupt(play)
    play.take("Make good")
    assert play.owed == ["Neon must answer"]
    play.take("Look a fool")
    assert (read(play, "neon", "support"), read(play, "gravel", "ledger")) == (0, [])


def test_a_challenge_waits_for_its_verdict_through_any_moves(play):
    play.add("ash", "badass")
    play.roll("challenge", who="gravel", against="neon", kind="contest", others="ash")
    interrupt(play)
    assert "BC-28" in play.take("Neon backs down").rulings
    play.take("Save Face", BEST)
    play.take("Win support")
    interrupt(play)
    assert (play.owed, "Neon wins" in play.offers) == (["How the Contest ends"], False)
    play.take("Ash wins")
    assert [read(play, who, "score") for who in ("gravel", "neon", "ash")] == [-1, -1, 1]
    assert (read(play, "neon", "support"), play.owed) == (1, [])


@pytest.mark.parametrize(("pick", "harm"), [("Take harm", 1), ("Add an object", 0)])
def test_a_cost_or_an_object_can_be_picked_late(play, pick, harm):
    play.roll("move", [1, 1, 1, 3], who="gravel", move="bring-the-pain")
    interrupt(play)
    assert play.owed == ["Pick one cost that fits, or add to the roll"]
    play.take(pick)
    assert (read(play, "gravel", "harm"), play.owed) == (harm, [])


def test_a_late_wound_goes_by_its_own_hit_and_scene(play):
    for _ in range(4):
        play.roll("harm", who="neon")
    assert play.owed == ["The harmer picks Neon’s wound"] * 3
    play.roll("end-scene")
    assert "It ended with the scene of the hit." in play.take("Momentary impairment").steps
    play.take("Maimed")
    assert read(play, "neon", "harm", "conditions") == (2, ["cuts", "maimed"])
    play.roll("treatment", who="neon", treatment="all-harm")
    play.take("bleeding")
    assert (read(play, "neon", "conditions"), play.owed) == (["maimed"], [])


def test_a_move_outlasts_the_sheet_of_its_victim(play):
    play.roll("move", BEST, who="gravel", move="bring-the-pain")
    play.take("Harm Neon")
    play.delete("neon")
    assert play.take("Seize").public == "Gravel takes it"


def test_a_rival_without_a_sheet_can_aim_at_a_sheet(play):
    play.roll("simultaneous", [*WORST, *BEST], moves="neon:bring-the-pain;@Ada:bring-the-pain")
    play.take("Ada: Harm Neon")
    assert read(play, "neon", "harm") == 1


def test_nothing_is_owed_for_someone_without_a_sheet(play):
    play.roll("move", WORST, who="@Ada", move="bring-the-pain", **STATS)
    assert (play.owed, "Look a fool" in play.offers) == ([], True)


def test_an_edit_takes_no_choice_from_a_step(play):
    play.roll("move", BEST, who="gravel", move="blow-smoke")
    play.take("Win support")
    play.take("fool of Neon")
    play.edit("gravel", support=4)
    play.edit("table", audience=False)
    assert play.offers == ["Save Face", "Look a fool"]
