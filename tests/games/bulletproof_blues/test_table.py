"""Whose sheet a roll acts on, what a form keeps, and what a hit leaves owed."""

import pytest

from rollers import engine, roll_action
from rollers.games.bulletproof_blues import GAME
from rollers.games.bulletproof_blues.actions.damage import FORCE
from rollers.words import InputError, NotNow


def form(play, action, **inputs):
    """A form's values, and the names of the fields that it hides."""
    action = engine.find_action(GAME, action)
    values, adaptation = engine.read_inputs(action, inputs, play.table, forgiving=True)
    return values.written(action.fields), {field.name for field in adaptation.fills}


@pytest.fixture
def fight(play):
    play.add("ada", "character", prowess=5)
    play.add("thug", "gmc", endurance=4)
    play.sit("ada")
    return play


def test_the_seats_hero_pays(play):
    play.add("bo", "character")
    play.add("ada", "character")
    play.sit("ada")
    play.roll("task", [4, 4])
    assert play.roll("spend-plot-point").title == "Ada spends a plot point"
    with pytest.raises(NotNow, match="Ada has no plot point"):
        play.roll("spend-plot-point")
    assert {key: play.values(key)["plot-points"] for key in play.records} == {"bo": 1, "ada": 0}


@pytest.mark.parametrize("action", ["spend-plot-point", "gain-plot-point"])
def test_the_example_never_stands_in_for_a_hero(play, action):
    with pytest.raises(InputError, match="Choose a sheet first"):
        play.roll(action)
    play.add("ada", "character")
    assert play.roll(action).title.startswith("Ada")
    assert list(play.records) == ["ada"]


def test_a_defenders_rank_hides_the_difficulty_and_lasts_one_roll(play):
    assert form(play, "task", against=6)[1] == {"difficulty"}
    assert form(play, "task")[1] == set()
    assert play.roll("task", [2, 3], rank=7, against=6).fields["difficulty"] == 14
    result = play.roll("task", [2, 3], **play.play["open"]["kept"], difficulty="routine")
    assert (result.outcome, result.fields["difficulty"]) == ("success", 9)


def test_a_form_keeps_only_what_is_being_rolled(fight):
    extras = {"bonus": 2, "defense_bonus": 1, "take": "max", "expertise": True}
    fight.roll("task", using="reason", difficulty=15, **extras)
    assert fight.play["open"]["kept"] == {"who": "ada", "using": "reason", "difficulty": 15}
    fight.roll("attack", against=9, **extras)
    kept = fight.play["open"]["kept"]
    assert {*kept} == {"who", "using", "defender", "defends-with", "against"}
    fight.roll("damage", damage_rating=3, protection=2)
    assert "protection" not in fight.play["open"]["kept"]


def test_a_power_is_known_by_its_row(play):
    blast, beam = {"name": "Blast", "rank": 3}, {"name": "Blast", "rank": 9, "row-id": "b"}
    play.add("ada", "character", powers=[blast, beam])
    assert play.roll("task", [1, 2], who="ada", using="power-b").fields["total"] == 12
    play.edit("ada", powers=[beam | {"name": "Beam"}])
    result = play.roll("task", [1, 2], who="ada", using="power-b")
    assert result.title == "Ada’s Beam 9 against challenging 12"
    with pytest.raises(InputError, match="no choice"):
        play.roll("task", [1, 2], who="ada", using="power-1")


def test_expertise_is_known_by_its_row(play):
    play.add("ada", "character", brawn=5, expertise=[{"name": "Law", "row-id": "a"}])
    play.roll("task", [5, 5], who="ada", expert_in="expertise-a")
    play.edit("ada", expertise=[{"name": "Maritime law", "row-id": "a"}])
    assert form(play, "task", **play.play["open"]["inputs"])[0]["expert-in"] == ["expertise-a"]


def test_a_link_may_still_name_a_power_or_an_expertise(play):
    play.add("ada", "character", powers="Heat Ray:9", expertise="Law")
    values, _ = form(play, "task", **{"who": "ada", "using": "heat-ray", "expert-in": ["Law"]})
    assert (values["rank"], values["expert-in"]) == (9, ["Law"])


def test_the_damage_of_a_hit_is_owed_until_it_is_dealt(fight):
    fight.roll("attack", [4, 4], defender="thug")
    fight.roll("task", [5, 5])
    assert fight.owed == [FORCE.ask]
    assert fight.take("3").fields["endurance"] == 1
    assert (fight.owed, fight.take("Expertise applies").outcome) == ([], "extreme-success")
    assert fight.values("thug")["damage"] == 3


def test_a_plot_point_that_turns_a_miss_owes_the_damage(fight):
    fight.roll("attack", [2, 2], defender="thug")
    assert fight.owed == []
    fight.take("+1")
    assert (fight.owed, fight.values("ada")["plot-points"]) == ([FORCE.ask], 0)


def test_damage_is_only_offered_without_anybody_to_take_it(fight):
    fight.roll("attack", [4, 4], defender="")
    assert (fight.owed, fight.offers) == ([], ["Deal damage"])


@pytest.mark.parametrize("role", ["who", "defender"])
def test_nobody_who_is_out_takes_part_in_an_attack(fight, role):
    fight.edit("thug", damage=4)
    assert form(fight, "attack", **{role: "thug"})[0][role] != "thug"
    with pytest.raises(InputError, match="Thug has no Endurance left"):
        fight.roll("attack", [4, 4], **{role: "thug"})


@pytest.mark.parametrize(
    ("action", "faces", "inputs", "title"),
    [
        ("task", [3, 3], {"who": "@Cy", "rank": 5}, "Cy’s rank 5 against challenging 12"),
        (
            "attack",
            [3, 3],
            {"who": "@Cy", "rank": 5, "defender": "@Bo", "against": 3},
            "Cy attacks Bo",
        ),
        ("damage", [], {"target": "@Bo", "damage_rating": 3}, "Damage to Bo"),
        ("benchmarks", [], {"who": "@Cy", "rank": 5}, "Cy: rank 5"),
        ("throw", [], {"who": "@Cy", "brawn": 5, "weight": "1 ton"}, "Cy throws 1 ton"),
    ],
)
def test_on_the_command_line_a_voice_has_a_name_and_bare_numbers(action, faces, inputs, title):
    rolled = roll_action(GAME.id, action, inputs, faces=faces)
    assert (rolled.result.title, rolled.changes) == (title, [])


@pytest.mark.parametrize(("who", "face"), [("ada", 1), ("thug", 2)])
def test_undone_faces_wait_for_their_owner(fight, who, face):
    waiting = {"ada": 1, "table": 2, "@Bo": 3}
    fight.play["held"] = 2 * [{"sides": 6, "face": n, "hand": hand} for hand, n in waiting.items()]
    fight.roll("task", who=who, rank=4)
    assert [die.face for die in fight.last.dice] == [face, face]


def test_two_sheets_with_one_name_stay_apart(fight):
    fight.add("other", "gmc", name="Thug")
    blow = fight.roll("attack", [6, 6], who="thug", defender="other", damage_rating=2)
    assert blow.title == "Thug attacks Thug (2)"
    assert blow.headline == "14 hits: Thug (2) is out of the fight"


def test_the_damage_roller_settles_the_damage_that_is_owed_and_no_other(fight):
    fight.roll("attack", [4, 4], defender="thug")
    fight.roll("damage", target="ada", damage_rating=1)
    assert fight.owed == [FORCE.ask]
    fight.roll("damage", target="thug", damage_rating=3, protection=2)
    assert (fight.owed, fight.values("thug")["damage"]) == ([], 1)


def test_a_rescue_outlasts_the_power_that_was_rolled(fight):
    fight.edit("ada", powers=[{"name": "Blast", "rank": 3, "row-id": "b"}])
    fight.roll("task", [4, 4], using="power-b")
    fight.edit("ada", powers=[])
    assert fight.take("+1").headline == "Ada spends a plot point, and succeeds with 12"
