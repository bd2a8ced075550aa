"""The odds lab's answers, through the bridge."""

import json

import pytest

import rollers
from rollers.bridge import answer
from rollers.games import find_game, game_ids
from rollers.notation.summary import fine_percent

TASK = {"game": "bulletproof-blues", "action": "task", "inputs": {"rank": 3}, "sheets": {}}


def ask(op, **request):
    return json.loads(answer(json.dumps({"op": f"lab.{op}", **request})))


def sweep(name, first, last):
    return {"input": name, "label": name, "from": first, "to": last}


def rows(*questions, **request):
    (figure,) = ask("compare", questions=questions, **request)["figures"]
    return (figure["grid"] or figure["views"][0]["grid"])["rows"]


def test_an_actions_total_is_spread_like_its_dice():
    assert rows(TASK | {"measure": "total"}) == rows({"dice": "2d6+3"})


def test_a_comparison_is_a_yes_or_a_no():
    assert rows({"dice": "(2d6)>=7"}) == [["Yes", "58.33%", "7/12"], ["No", "41.67%", "5/12"]]


@pytest.mark.parametrize("other", ["d20>=10", "d20<12", "11-in-20", "5+d20>=15"])
def test_rolls_against_a_target_share_one_chart(other):
    found = rows({"dice": "d20+5>=15"}, {"dice": other})
    assert found == [["Yes", "55.00%", "55.00%"], ["No", "45.00%", "45.00%"]]


def test_a_sweep_from_one_die_to_several_counts_throughout():
    found = rows({"dice": "?d6>=4"}, sweep=sweep("?", 1, 3))
    assert [row[:2] for row in found] == [["1", "0.5"], ["2", "1"], ["3", "1.5"]]


def test_a_question_without_the_swept_input_stays_level():
    found = rows({"dice": "d4+?"}, {"dice": "d6"}, sweep=sweep("?", "1", "−1"))
    assert found == [["−1", "1.5", "3.5"], ["0", "2.5", "3.5"], ["1", "3.5", "3.5"]]


def test_a_refused_value_leaves_a_gap_and_a_reason():
    found = ask("compare", questions=[{"dice": "d?"}], sweep=sweep("?", 0, 2))
    assert found["figures"][0]["places"] == [1, 2]
    assert found["notes"][0]["lines"][-1].startswith("No answer for 0. ")


def test_a_die_is_swept_over_its_own_sizes():
    respond = {"game": "freebooters", "action": "respond", "inputs": {}, "sheets": {}}
    assert [row[0] for row in rows(respond, sweep=sweep("momentum", 1, 9))] == ["4", "6", "8"]


def test_a_questions_readings_replace_the_tables():
    inputs = {"pool": 3, "needed": 4}
    question = {"game": "bastard", "action": "challenge", "inputs": inputs}
    question["sheets"] = {"table": {"kind": "table", "values": {"readings": ["BA-3"]}}}
    shown = []
    for readings, taken in [(None, ["BA-3"]), ([], [])]:
        chance = rollers.action_odds("bastard", "challenge", inputs, other_readings=taken)[
            "success"
        ]
        shown.append(fine_percent(*chance.as_integer_ratio()))
        assert rows(question | {"readings": readings})[0][1] == shown[-1]
    assert shown[0] != shown[1]


@pytest.mark.parametrize("dice", ["100d6", "20d10kh5", "40d12kh10", "10d6!", "d1000000"])
def test_usual_dice_and_refusals_need_no_second_worker(dice):
    assert "notes" in ask("compare", questions=[{"dice": dice}], quick=True)


def test_a_quick_job_gives_way():
    assert ask("compare", questions=[{"dice": "100d100"}], quick=True)["long"] is True


def test_too_many_sets_of_faces_are_refused(monkeypatch):
    monkeypatch.setattr("rollers.lab.questions.MOST_THROWS", 10)
    (note,) = ask("compare", questions=[TASK | {"measure": "total"}])["notes"]
    assert "limit is 10 sets of faces" in note["error"]["message"]


@pytest.mark.parametrize("game", game_ids())
def test_each_first_sweep_of_a_main_roller_has_an_answer(game):
    question = {"game": game, "action": find_game(game).actions[0].id, "inputs": {}, "sheets": {}}
    for each in ask("form", **question)["sweeps"]:
        assert ask("compare", questions=[question], sweep=each)["figures"], each
