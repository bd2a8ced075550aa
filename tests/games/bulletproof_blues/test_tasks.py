from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.games.bulletproof_blues import GAME
from rollers.games.bulletproof_blues.actions.damage import FORCE
from rollers.games.bulletproof_blues.reference import tables
from rollers.words import InputError
from tests.play import Play, shares

PRINTED_PERCENTS = {
    "Routine 9": "42 58 72 83 92 97 100 100 100 100 100 100 100 100",
    "Challenging 12": "8 17 28 42 58 72 83 92 97 100 100 100 100 100",
    "Demanding 15": "0 0 3 8 17 28 42 58 72 83 92 97 100 100",
    "Frustrating 18": "0 0 0 0 0 3 8 17 28 42 58 72 83 92",
    "Nigh-impossible 21": "0 0 0 0 0 0 0 0 3 8 17 28 42 58",
}


@pytest.mark.parametrize(("difficulty", "printed"), PRINTED_PERCENTS.items())
def test_the_computed_table_agrees_with_all_70_printed_cells(difficulty, printed):
    grid = tables.chances()
    column = grid.head.index(difficulty)
    assert [row[0] for row in grid.rows] == [str(rank) for rank in range(1, 15)]
    assert [row[column] for row in grid.rows] == [f"{each}%" for each in printed.split()]


@pytest.mark.parametrize(
    ("faces", "outcome", "step"),
    [
        ([4, 5], "success", "12 against 12: margin 0."),
        ([4, 4], "failure", "11 against 12: margin −1."),
    ],
)
def test_a_tie_succeeds_and_the_margin_shows(play, faces, outcome, step):
    result = play.roll("task", faces, who="kestrel", using="reason")
    assert result.title == "Kestrel’s Reason 3 against challenging 12"
    assert (result.outcome, result.steps[1]) == (outcome, step)


def test_bonuses_count_on_each_side_and_show_in_the_arithmetic(play):
    result = play.roll("task", [6, 2], rank=5, against=4, difficulty=21, bonus=-1, defense_bonus=2)
    assert list(result.steps) == [
        "6 + 2 + rank 5 − bonus 1 = 12.",
        "Difficulty 8 + defender’s rank 4 = 12.",
        "Difficulty 12 + defense bonus 2 = 14.",
        "12 against 14: margin −2.",
    ]


def test_expertise_can_be_claimed_after_the_roll(play):
    plain = play.roll("task", [5, 5], rank=5)
    assert (plain.outcome, plain.rulings) == ("success", ("BB-1",))
    extreme = play.take("Expertise")
    assert (extreme.outcome, extreme.fields["total"]) == ("extreme-success", 15)
    assert not play.offers


def test_expertise_is_not_offered_when_it_changes_nothing(play):
    play.roll("task", [5, 4], rank=5)
    assert not play.offers


def test_the_other_reading_opens_extreme_success_to_all():
    play = Play(GAME, "BB-1")
    result = play.roll("task", [5, 5], rank=5)
    assert (result.outcome, result.rulings, play.offers) == ("extreme-success", ("BB-1",), [])


def test_a_sheet_offers_its_own_expertise(play):
    play.add("ada", "character", reason=5, expertise="Forensics;Law")
    asked = {"who": "ada", "using": "reason"}
    assert play.roll("task", [5, 5], **asked, expert_in="law").outcome == "extreme-success"
    assert play.roll("task", [5, 5], **asked).outcome == "success"
    with pytest.raises(InputError, match="no choice “cooking”"):
        play.roll("task", [5, 5], **asked, expert_in="cooking")


@pytest.mark.parametrize(
    ("take", "difficulty", "total", "outcome"),
    [
        ("average", 9, 10, "success"),
        ("average", 12, 10, "failure"),
        ("max", 12, 15, "extreme-success"),
        ("max", 15, 15, "success"),
        ("max", 18, 15, "failure"),
    ],
)
def test_taking_uses_no_dice(play, take, difficulty, total, outcome):
    inputs = {"rank": 3, "difficulty": difficulty, "take": take, "expertise": True}
    result = play.roll("task", **inputs)
    assert (result.fields["total"], result.outcome, result.rulings) == (total, outcome, ("BB-2",))
    assert play.odds("task", **inputs) == {outcome: 1}


@pytest.mark.parametrize(
    ("faces", "rank", "difficulty", "outcome", "flag"),
    [([6, 6], 3, 18, "failure", "impossible"), ([1, 1], 8, 9, "success", "could not fail")],
)
def test_doubles_are_nothing_special(play, faces, rank, difficulty, outcome, flag):
    result = play.roll("task", faces, rank=rank, difficulty=difficulty)
    assert (result.outcome, result.rulings) == (outcome, ("BB-3",))
    assert flag in result.steps[-1]


def test_a_power_named_like_an_attribute_keeps_its_own_rank(play):
    play.add("ada", "character", brawn=3, powers="Brawn:9")
    assert play.roll("task", [1, 2], who="ada", using="brawn").fields["total"] == 6
    assert play.roll("task", [1, 2], who="ada", using="Brawn 9").fields["total"] == 12


def test_a_sheet_that_is_off_the_scale_rolls_and_replays(play):
    play.add("titan", "character", brawn=16)
    assert play.roll("task", [1, 2], who="titan").fields["total"] == 19
    assert play.take("Expertise").fields["total"] == 19


def test_a_plot_point_buys_the_bonus_that_the_gm_grants_once(play):
    play.add("ada", "character", plot_points=2)
    play.roll("task", [3, 3], who="ada")
    result = play.take("Other", plot_bonus=2)
    assert result.steps[-2:] == ("8 + plot point 2 = 10.", "10 against 12: margin −2.")
    assert (play.offers, result.rulings) == ([], ("BB-13",))
    assert play.values("ada")["plot-points"] == 1


def test_inputs_spend_the_same_plot_point_and_no_second_one(play):
    play.add("ada", "character", plot_points=2)
    result = play.roll("task", [3, 3], who="ada", spend_plot_point=True, plot_bonus=2)
    assert result.steps[0] == "3 + 3 + Brawn 2 + plot point 2 = 10."
    assert (play.offers, play.values("ada")["plot-points"]) == ([], 1)


@pytest.mark.parametrize(("kind", "values"), [("character", {"plot_points": 0}), ("gmc", {})])
def test_no_plot_point_is_offered_or_taken_without_one(play, kind, values):
    play.add("ada", kind, **values)
    play.roll("task", [3, 3], who="ada")
    assert not play.offers
    with pytest.raises(InputError, match="no plot point"):
        play.roll("task", [3, 3], who="ada", spend_plot_point=True, plot_bonus=2)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"who": "kestrel", "spend_plot_point": True}, "ask the GM"),
        ({"who": "kestrel", "plot_bonus": 2}, "needs spend-plot-point"),
        ({"rank": 3, "spend_plot_point": True, "plot_bonus": 2}, "whose plot point"),
    ],
)
def test_a_plot_point_needs_an_owner_and_a_bonus(play, inputs, message):
    with pytest.raises(InputError, match=message):
        play.roll("task", [3, 3], **inputs)


def test_an_attack_reads_both_sheets_and_only_a_hit_offers_damage(play):
    sides = {"who": "bystander", "defender": "kestrel", "defends_with": "agility"}
    miss = play.roll("attack", [5, 4], **sides)
    assert miss.steps[:2] == (
        "5 + 4 + Prowess 2 = 11.",
        "Difficulty 8 + defender’s Agility 4 = 12.",
    )
    assert (miss.headline, play.offers) == ("Bystander misses Kestrel by 1", [])
    play.roll("attack", [5, 5], **sides)
    assert (play.owed, play.offers[0]) == ([FORCE.ask], "Brawn 2")


@pytest.mark.parametrize(("using", "difficulty"), [("prowess", 13), ("accuracy", 12)])
def test_prowess_defends_against_prowess_and_agility_against_the_rest(play, using, difficulty):
    shot = play.roll("attack", [1, 1], who="bystander", using=using, defender="kestrel")
    assert shot.fields["difficulty"] == difficulty


@pytest.mark.parametrize(
    ("action", "inputs", "cited"),
    [
        ("task", {"who": "kestrel", "using": "reason"}, ()),
        ("task", {"who": "kestrel", "using": "flight"}, ("BB-12",)),
        ("attack", {"rank": 4}, ("BB-15",)),
        ("attack", {"rank": 4, "defender": "kestrel"}, ("BB-15", "BB-12")),
    ],
)
def test_a_roll_cites_the_rulings_that_chose_its_numbers(play, action, inputs, cited):
    assert play.roll(action, [3, 4], **inputs).rulings == cited


@pytest.mark.parametrize("action", ["task", "attack"])
def test_a_hit_on_nobody_asks_for_the_target(play, action):
    play.roll(action, [5, 4], rank=4, against=4)
    assert play.take("Deal damage", target="kestrel", damage_rating=2).fields["endurance"] == 4


@pytest.mark.parametrize("action", ["task", "attack"])
@given(
    rank=st.integers(1, 14),
    against=st.integers(1, 14),
    bonus=st.integers(-5, 5),
    defense_bonus=st.integers(-5, 5),
    expertise=st.booleans(),
    open_to_all=st.booleans(),
)
def test_odds_equal_icepool(action, rank, against, bonus, defense_bonus, expertise, open_to_all):
    def judge(margin):
        if margin >= 3 and (expertise or open_to_all):
            return "extreme-success"
        return "success" if margin >= 0 else "failure"

    model = (2 @ icepool.d6 + rank + bonus - (8 + against + defense_bonus)).map(judge)
    odds = Play(GAME, *(["BB-1"] if open_to_all else [])).odds(
        action,
        rank=rank,
        against=against,
        bonus=bonus,
        defense_bonus=defense_bonus,
        expertise=expertise,
    )
    assert odds == shares(dict(model.items()))
    assert sum(odds.values()) == 1


@pytest.mark.parametrize(
    ("action", "against"),
    [
        ("task", {"difficulty": 15}),
        ("task", {"against": 3}),
        ("attack", {"against": 6}),
        ("attack", {"defender": "kestrel", "defends_with": "flight"}),
        ("attack", {"defender": "kestrel", "difficulty": 3, "damage_rating": 4}),
        ("attack", {"defender": "@Bo", "difficulty": 13}),
    ],
)
@given(
    inputs=st.fixed_dictionaries(
        {
            "using": st.sampled_from(["reason", "brawn", "blast"]),
            "bonus": st.integers(-5, 5),
            "defense_bonus": st.integers(-5, 5),
            "take": st.sampled_from(["", "", "average", "max"]),
        },
        optional={"expertise": st.booleans(), "expert_in": st.just("law")},
    ),
    plot_point=st.sampled_from([{}, {"spend_plot_point": True, "plot_bonus": 3}]),
    readings=st.sampled_from([(), ("BB-1",)]),
)
def test_the_fast_odds_equal_the_plain_ones(action, against, inputs, plot_point, readings):
    play = Play(GAME, *readings)
    play.add("ada", "character", brawn=16, reason=4, powers="Blast:7", expertise="Law")
    asked = {"who": "ada", **against, **inputs, **plot_point}
    assert play.odds(action, **asked) == play.plain_odds(action, **asked)


def test_odds_follow_the_chosen_sheet(play):
    assert play.odds("task", who="kestrel", using="reason")["success"] == Fraction(10, 36)


@pytest.mark.parametrize("action", ["task", "attack"])
def test_rolls_match_the_odds(play, action):
    play.assert_rolls_match_odds(action, rank=5, against=4, expertise=True)


def test_nobody_attacks_themselves(play):
    with pytest.raises(InputError, match="Kestrel cannot take part twice"):
        play.roll("attack", [3, 4], who="kestrel", defender="kestrel")
