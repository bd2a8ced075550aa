"""Rolls from a rules page: the party, refusals, deleted sheets and undone dice."""

import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.games.freebooters import GAME
from rollers.games.freebooters.actions.meters import PATIENT
from rollers.sides import candidates
from rollers.words import InputError, NotNow
from tests.command import tableside
from tests.games.freebooters.party import PAIR, TRIO, add_example, seated
from tests.play import Play


def form(play, action, **inputs):
    return engine.read_inputs(engine.find_action(GAME, action), inputs, play.table, forgiving=True)


def hidden(play, action, **inputs):
    return {field.name for field in form(play, action, **inputs)[1].fills}


def on_the_list(play, action, role):
    inputs, _ = form(play, action)
    return [option.label for option in candidates(role, inputs[role], inputs, play.table)]


def tied_opening():
    play = seated()
    play.roll("conflict", [2, 9, 9, 5], fighters=PAIR)
    return play


def test_the_worked_example_plays_from_the_defaults():
    play = Play(GAME)
    add_example(play, "one", "longpunch")
    add_example(play, "two", "bone-dome")
    opened = play.roll("conflict", [9, 2, 9, 5])
    assert (opened.headline, play.offers) == (
        "Bone Dome wins the tie: beat the lower die, 5",
        ["Longpunch responds", "Concede"],
    )
    assert opened.steps[-1] == (
        "A response is out on 1–2, loses the round on 3–5, gains Momentum on 6–9 "
        "and wins outright on 10+."
    )
    result = play.take("Longpunch responds", [4, 3], using="directly,with-force")
    assert (result.outcome, result.title) == ("loses", "Longpunch responds: 4 against 5")
    assert [play.values(each)["momentum"] for each in ("one", "two")] == ["none", "d4"]
    assert play.offers == ["Roll openings for round 2", "Concede"]


def test_the_command_plays_a_conflict_to_its_winner():
    answer = "Longpunch responds; using=directly,with-force"
    run = tableside("roll", "freebooters", "conflict", "--dice=9,2,9,5,10,1", "--answer", answer)
    assert "Longpunch wins the conflict" in run.out


def test_the_default_rows_are_the_party_so_there_is_one_longpunch():
    play = Play(GAME)
    add_example(play, "added", "longpunch")
    with pytest.raises(InputError, match="add one on the Table tab"):
        play.roll("conflict")
    play.add("moth", "character")
    assert play.roll("conflict", [9, 2, 5, 3]).headline == "Longpunch challenges with 9"
    assert [sheet.name for sheet in play.table.party("character")] == ["Longpunch", "Moth"]


def test_two_sheets_with_one_name_stay_distinct():
    play = Play(GAME)
    add_example(play, "one", "longpunch")
    add_example(play, "two", "longpunch")
    play.roll("conflict", [9, 2, 5, 3])
    assert play.take("Longpunch (2) responds", [1, 1]).headline == "Longpunch wins the conflict"
    assert play.owed == ["Longpunch (2) shrinks one Form"]


@pytest.mark.parametrize(
    ("action", "inputs", "message"),
    [
        ("conflict", {"fighters": "flint"}, "two characters or more"),
        ("conflict", {"fighters": "flint;Flint"}, "Flint cannot take part twice"),
        ("conflict", {"fighters": "flint;table"}, "kind character, not table"),
        ("conflict", {"fighters": "flint;ghost"}, "row 2, Character: There is no sheet"),
        ("conflict", {"fighters": "flint:directly:directly;moth"}, "two different Forms"),
        ("conflict", {"fighters": "flint;:covertly"}, "for every row"),
        ("shrink", {"loser": "flint", "shrink": ""}, "no choice"),
        ("restore", {"who": "flint"}, "lost no die steps"),
    ],
)
def test_bad_input_is_refused(action, inputs, message):
    with pytest.raises(InputError, match=message):
        seated().roll(action, **inputs)


def test_a_bad_answer_is_refused_and_the_conflict_goes_on():
    play = seated()
    play.add("vex", "character")
    play.roll("conflict", [1, 9, 7, 1, 4, 2, 1, 1], fighters=TRIO + ";vex")
    with pytest.raises(NotNow, match="under way"):
        play.roll("conflict", fighters=PAIR)
    for targets, message in (("", "tick one"), ("flint", "no choice")):
        with pytest.raises(InputError, match=message):
            play.take("Several", targets=targets)
    play.take("Several", targets="vex,moth")
    with pytest.raises(InputError, match="two Forms, not 3"):
        play.take("Moth responds", using="directly,covertly,for-duty")
    assert play.take("Moth responds", [6, 1]).outcome == "loses"
    assert play.owed == ["Vex responds to Flint’s 9"]


def test_a_conflict_outlasts_single_responses_and_a_new_one_waits_for_their_steps():
    play = tied_opening()
    play.roll("respond", [1, 1], who="wren", challenge=9)
    assert play.take("Flint responds", [1, 10]).headline == "Flint wins the conflict"
    with pytest.raises(NotNow, match="still to shrink"):
        play.roll("conflict", fighters=PAIR)
    assert play.take("For Duty").headline == "Wren shrinks Duty d6 → d4"


def test_the_rest_fight_on_when_a_sheet_is_deleted():
    play = seated()
    play.roll("conflict", [1, 9, 7, 1, 4, 2], fighters=TRIO)
    play.take("Wren")
    play.delete("wren")
    play.take("Concede")
    assert play.take("A deleted fighter").headline == "A deleted fighter concedes"
    assert play.take("Moth responds", [6, 1]).outcome == "loses"
    play.delete("moth")
    assert play.take("Roll openings", [1, 1, 1]).headline == "Flint wins the conflict"
    assert (play.values("flint")["momentum"], play.owed) == ("none", [])


def test_nothing_is_owed_when_every_form_is_a_d4():
    play = Play(GAME)
    play.add("wren", "character")
    play.edit("wren", **{key: "d4" for key, die in play.values("wren").items() if die == "d6"})
    result = play.roll("respond", [1, 1], who="wren", challenge=9)
    assert ("Wren has no Form left that can shrink." in result.steps, play.owed) == (True, [])


def test_the_sheet_warns_of_steps_below_a_d4_and_shows_those_lost():
    play = seated()
    play.edit("flint", lost="covertly;covertly;directly")
    table, kind = play.table, play.table.kinds["character"]
    assert "no Form goes below d4" in kind.check(table.sheet("flint"), table)[0]
    assert "still a d6" in kind.check(table.sheet("wren"), table)[0]
    assert kind.check(table.sheet("moth"), table) == []
    assert "Directly d8 (was d10)" in kind.describe(table.sheet("flint"), table)[1]


def test_steps_can_be_restored_one_at_a_time():
    play = seated()
    with pytest.raises(NotNow, match="Nobody has lost"):
        play.roll("restore")
    play.edit("flint", lost="directly;covertly;directly")
    assert on_the_list(play, "restore", PATIENT) == ["Flint"]
    assert play.roll("restore", forms="directly").steps == ("Directly goes from d6 to d8.",)
    assert len(play.values("flint")["lost"]) == 2


def test_the_challengers_dice_are_asked_for_only_in_the_first_round():
    assert "foe-forms" in hidden(seated(), "respond")
    assert hidden(seated(), "respond", first_round=True) == set()


def test_forms_keep_only_what_is_being_rolled():
    kept = {field.name for action in GAME.actions for field in action.fields if field.keeps}
    assert kept == {"who", "forms", "foe-forms", "challenge", "fighters", "loser", "momentum"}


@pytest.mark.parametrize(
    ("action", "inputs", "hands"),
    [
        ("conflict", {"round": 2}, ["flint"] * 2 + ["moth"] * 3),
        ("opening", {"who": "flint", "foe": "moth"}, ["flint"] * 2 + ["moth"] * 3),
        (
            "opening",
            {"who": "flint", "foe": "@Bo", "foe-forms": "d4,d4"},
            ["flint"] * 2 + ["@Bo"] * 2,
        ),
    ],
)
def test_each_die_is_thrown_by_its_owner(action, inputs, hands):
    play, dice = seated(), Dice()
    play.edit("moth", momentum="d4")
    engine.roll(engine.find_action(GAME, action), inputs, dice, play.table)
    assert [die.hand for die in dice.fresh] == hands


def test_undone_faces_wait_for_their_own_character():
    play = tied_opening()
    play.play["held"] = [
        {"sides": 6, "face": face, "hand": hand}
        for hand, face in (("wren", 1), ("wren", 2), ("flint", 6), ("flint", 5))
    ]
    assert play.take("Flint responds", using="for-duty,covertly").fields["total"] == 6
