from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.games.badass_city import GAME, data
from rollers.games.badass_city.reference.moves import by_effect
from rollers.games.badass_city.rules import deeds
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, CHAIN_STYLE, WORST, drop_steps, put, read
from tests.play import Play

STATS = ("hard", "slick", "cool", "fucked_up")
SPREAD = dict(zip(STATS, (4, 10, 8, 6), strict=True))
HURT = {"harm": 1, "scene-harm": 1, "conditions": ["cuts"]}
FACES = st.tuples(*(st.integers(1, sides) for sides in data.DICE))


def test_a_cool_d8_badass_reads_only_the_d8(play):
    result = play.roll("move", [4, 6, 3, 10], move="blow-smoke", **SPREAD)
    assert (result.outcome, result.fields) == ("failure", {"total": 3, "precedence": 10})
    assert [mark.note for mark in result.marks] == ["", "", "counts", ""]


def test_the_arithmetic_names_each_part(play):
    bonuses = {"styles": 2, "objects": 1, "modifier": -3, "aborted": True}
    result = play.roll("move", [1, 1, 5, 1], move="save-face", **SPREAD, **bonuses)
    assert result.steps[0] == (
        "Cool is the d8: 5 + 2 Styles + 1 object − 3 modifier − 1 abort = 4, needing 4."
    )
    assert result.rulings == ("BC-1", "BC-8")


@pytest.mark.parametrize(("move", "ruled"), [("suck-it-up", True), ("bring-the-pain", False)])
def test_harm_as_a_cost_rests_on_a_ruling_only_where_nobody_deals_it(play, move, ruled):
    play.roll("move", WORST, move=move, who="neon")
    assert ("BC-32" in play.take("Take harm").rulings) == ruled


def test_typed_stats_use_each_die_once_but_a_sheet_may_overrule(play):
    with pytest.raises(InputError, match="Hard already has the d4"):
        play.roll("move", BEST, move="save-face", **SPREAD | {"cool": 4})
    put(play, "neon", cool="d4")
    assert play.roll("move", BEST, who="neon", move="save-face").fields["total"] == 4


@given(FACES, st.permutations(data.DICE), st.sampled_from(data.MOVES), st.integers(-4, 4))
def test_what_the_table_sees_does_not_depend_on_secrets(faces, spread, move, styles):
    play = Play(GAME)
    play.add("neon", "badass", **dict(zip(STATS, spread, strict=True)))
    result = play.roll("move", faces, who="neon", move=move.id, styles=styles)
    verdict = "nails it" if result.outcome == "success" else "blows it"
    assert (result.title, result.public) == (f"Neon’s {move.name}", f"Neon {verdict}")
    assert play.last.dice == [(*die, "") for die in zip(data.DICE, faces, strict=True)]


def picks(play):
    """The effects or costs on offer, each with the first choice that takes it."""
    offers = [each for each in play.legal() if each[0]["sets"]["deed"] not in deeds.OTHERS]
    return {offer["sets"]["deed"]: (offer, step) for offer, step in reversed(offers)}


@pytest.mark.parametrize("move", data.MOVES, ids=lambda move: move.id)
def test_every_effect_and_cost_can_be_taken_once_and_is_news(play, move):
    for faces, ids in [(BEST, {effect.aims[0] for effect in move.effects}), (WORST, move.costs)]:
        drop_steps(play)
        rolled = play.roll("move", faces, who="gravel", move=move.id)
        assert {*picks(play)} == {*ids}
        for each in ids:
            result = play.choose_offer(*picks(play)[each])
            assert result.public.startswith("Gravel ")
            assert result.public != rolled.public
            assert each == "shock" or each not in picks(play)
            play.undo()


@pytest.mark.parametrize(
    ("move", "faces", "pick", "gravel", "neon"),
    [
        ("blow-smoke", BEST, "Rattle Neon", {"score": 1}, {"conditions": ["rattled"]}),
        ("blow-smoke", BEST, "fool of Neon/Look a fool", {"score": 1}, {"support": 1}),
        ("put-on-a-show", BEST, "Distract Neon", {}, {"conditions": ["distracted"]}),
        ("take-it-too-far", BEST, "Shock/Neon", {"support": 0}, {"support": 0}),
        ("take-it-too-far", BEST, "at your mercy/Neon", {}, HURT),
        ("take-it-too-far", WORST, "Lose support", {"support": 1}, {}),
        ("take-it-too-far", WORST, "Look a fool", {"support": 1}, {}),
        ("save-face", WORST, "Hand Neon", {}, {"support": 3}),
        ("bring-the-pain", WORST, "Take harm", HURT, {}),
        ("suck-it-up", WORST, "Be in pain", {"conditions": ["momentary-pain"]}, {}),
    ],
)
def test_a_pick_changes_exactly_these_boxes(play, move, faces, pick, gravel, neon):
    put(play, "gravel", support=2)
    put(play, "neon", support=2)
    expected = play.values("gravel") | gravel, play.values("neon") | neon
    play.roll("move", faces, who="gravel", move=move)
    for label in pick.split("/"):
        play.take(label)
    assert (play.values("gravel"), play.values("neon")) == expected


def test_moves_clear_what_they_recover_from(play):
    put(play, "neon", conditions=["rattled", "distracted"])
    play.roll("move", BEST, who="neon", move="look-sharp", effects="refocus")
    assert read(play, "neon", "conditions") == ["rattled"]
    play.roll("move", BEST, who="neon", move="stand-your-ground", effects="steady")
    assert read(play, "neon", "conditions") == []


@pytest.mark.parametrize(("effects", "score"), [("support,rattle", 1), ("rattle,support", 0)])
def test_effects_happen_in_the_order_picked(play, effects, score):
    result = play.roll("move", BEST, who="neon", move="blow-smoke", effects=effects)
    assert read(play, "neon", "score") == score
    assert "BC-20" in result.rulings


@pytest.mark.parametrize(("faces", "support", "score"), [(BEST, 0, 0), (WORST, -1, 1)])
def test_a_fool_may_save_face_instead(play, faces, support, score):
    put(play, "neon", support=1)
    play.roll("move", BEST, who="neon", move="blow-smoke", effects="fool", against="gravel")
    play.take("Save Face", faces)
    if faces == WORST:
        play.take("Get distracted")
    assert (read(play, "gravel", "support"), read(play, "neon", "score")) == (support, score)


def test_taking_an_effect_closes_the_abort_and_the_late_object(play):
    play.roll("move", BEST, move="blow-smoke", **SPREAD)
    assert {"Abort", "Style or object"} <= {*play.offers}
    play.take("Manipulate")
    assert not {"Abort", "Style or object"} & {*play.offers}


def test_an_abort_keeps_typed_stats_and_comes_once(play):
    play.roll("move", BEST, move="blow-smoke", **SPREAD)
    play.take("Abort")
    assert play.take("Look Sharp", [1, 1, 1, 5]).fields["total"] == 4
    assert "Abort" not in play.offers
    play.roll("move", BEST, move="look-sharp", aborted=True, **SPREAD)
    assert "Abort" not in play.offers


def test_swag_counts_once_and_only_with_a_tag(play):
    put(play, "neon", swag=[{"name": "taxi", "tags": ["big", "loud"]}, {"name": "fuzzy dice"}])
    result = play.roll("move", WORST, who="neon", move="save-face", own_swag="taxi")
    assert result.fields["total"] == 2
    with pytest.raises(InputError, match="fuzzy dice"):
        play.take("Style or object", own_swag=["fuzzy dice"])
    assert play.take("Add an object").fields["total"] == 3


def test_no_audience_means_no_support_on_offer(play):
    put(play, "table", audience=False)
    play.roll("move", BEST, who="neon", move="blow-smoke")
    assert "Win support" not in play.offers
    play.roll("move", BEST, who="neon", move="blow-smoke", effects="support,fool", against="gravel")
    assert (read(play, "neon", "support"), read(play, "gravel", "support"), play.owed) == (0, 0, [])


@pytest.mark.parametrize(
    ("faces", "inputs", "message"),
    [
        (WORST, {"effects": "harm"}, "no effects"),
        (BEST, {"cost": "harm"}, "only a failed Move"),
        (WORST, {"cost": "pain"}, "Take It Too Far takes"),
        (BEST, {"effects": "harm,finish"}, "one Harm Level"),
        (BEST, {"against": "gravel"}, "different badass"),
        (BEST, {"effects": "harm", "against": "neon", "wound": "maimed"}, "at 1 Harm, pick cuts"),
    ],
)
def test_illegal_picks_are_refused(play, faces, inputs, message):
    with pytest.raises(InputError, match=message):
        play.roll("move", faces, who="gravel", move="take-it-too-far", **inputs)


@given(st.permutations(data.DICE), st.integers(-8, 4), st.booleans())
def test_move_odds_match_icepool(spread, modifier, aborted):
    stats = dict(zip(STATS, spread, strict=True))
    odds = Play(GAME).odds("move", move="look-sharp", modifier=modifier, aborted=aborted, **stats)
    assert sum(odds.values()) == 1
    assert odds.get("success", 0) == (icepool.d(spread[1]) + modifier - aborted).probability(
        ">=", 4
    )


def test_move_odds_match_the_rule(play):
    inputs = {"who": "gravel", "move": "look-sharp", "own_styles": "−1 in glare", "objects": 2}
    assert play.odds("move", **inputs) == play.plain_odds("move", **inputs)
    play.assert_rolls_match_odds("move", runs=400, **inputs)


def test_location_die(play):
    assert play.roll("location", [6], who="fire-chief-hank").headline == "Town hall"
    assert play.roll("location", [4], who="neon").headline == "Your location 4"
    assert play.odds("location")["neutral"] == icepool.d6.probability(1)
    put(play, "neon", location_3="neutral territory")
    assert play.odds("location", who="neon") == {
        "neutral": Fraction(1, 3),
        "own-turf": Fraction(2, 3),
    }
    play.assert_rolls_match_odds("location", runs=400, who="neon")


def test_best_move_ranks_by_chance_then_by_styles(play):
    result = play.roll("best-move", who="fire-chief-hank", effect="harm")
    assert result.headline == "Bring the Pain or Tear the Place Apart: 70%"
    assert result.grid.rows[2] == ["Pull Some Crazy Shit", "50% on d6; 67% with an extinguisher"]
    assert (result.title, result.public) == ("Fire Chief Hank: best Move", "")


@pytest.mark.parametrize("effect", ["harm", "block-harm", "support", "block-shove"])
def test_best_move_agrees_with_each_roller(play, effect):
    inputs = {"who": "gravel", "objects": 2, "aborted": True}
    chances = play.roll("best-move", effect=effect, **inputs).fields["moves"]
    expected = [play.odds("move", move=move, **inputs)["success"] for move in chances]
    assert list(map(Fraction, chances.values())) == expected == sorted(expected, reverse=True)


def test_every_aim_is_served_and_every_effect_has_a_listed_aim():
    listed = {aim.id for aim in data.AIMS} | {f"block-{aim.id}" for aim in data.AIMS if aim.block}
    assert {aim for move in data.MOVES for each in move.effects for aim in each.aims} == listed


def test_harm_to_someone_at_your_mercy_is_blocked_like_any_harm():
    rows = {effect: rest for effect, *rest in by_effect().rows}
    done_by, blocked_by = rows["Harm someone at your mercy"]
    assert done_by == "[[take-it-too-far]]"
    assert rows["Harm someone"][1] != "none"
    assert blocked_by == rows["Harm someone"][1] + ", if the victim is able"


def test_a_move_names_the_rulings_that_let_it_succeed(play):
    inputs = {"who": "gravel", "move": "bring-the-pain", "own_styles": [CHAIN_STYLE]}
    assert not play.roll("move", [1, 1, 1, 3], **inputs).rulings
    assert play.roll("move", [1, 1, 1, 2], **inputs, own_swag="tow chain").rulings == ("BC-5",)
    assert play.roll("move", WORST, **inputs, objects=2).rulings == ("BC-6",)
    assert not play.roll("move", WORST, **inputs, objects=1).rulings
