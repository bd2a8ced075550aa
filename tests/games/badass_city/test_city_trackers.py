import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.games.badass_city import GAME
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, put, read
from tests.play import Play


def scores(play, *others):
    return tuple(read(play, who, "score") for who in ("gravel", "neon", *others))


@given(st.integers(0, 9), st.integers(0, 9), st.integers(-5, 5), st.booleans())
def test_end_of_scene_under_both_readings(old, fresh, support, other):
    play = Play(GAME, *["BC-10"] * other)
    play.add("neon", "badass", harm=old + fresh, scene_harm=fresh, support=support)
    play.roll("end-scene")
    left = (old + fresh) // 2 if other and fresh else old + fresh // 2
    faded = min(support + 1, 0) if support < 0 else max(support - 1, 0)
    assert read(play, "neon", "harm", "scene-harm", "support") == (left, 0, faded)


def test_an_unwatched_scene_freezes_support_and_keeps_persistent_effects(play):
    put(play, "table", audience=False)
    put(play, "neon", support=3, conditions=["lasting-pain", "persistent-impairment"])
    play.roll("end-scene")
    assert read(play, "neon", "support", "conditions") == (3, ["persistent-impairment"])
    assert read(play, "table", "scene", "audience") == (2, True)


def test_the_last_row_of_the_chart_covers_any_harm_above_it(play):
    put(play, "neon", harm=8)
    worst = ["Disfigured", "Maimed", "Out of commission", "Deadly wound"]
    play.roll("harm", who="neon")
    assert play.offers == worst
    assert "BC-12" in play.take("Deadly").rulings


@pytest.mark.parametrize(
    ("treatment", "harm", "cured"),
    [
        ("fix-2", 2, None),
        ("fix-5", 0, "bleeding"),
        ("all-harm", 0, "bleeding"),
        ("impairment", 4, "persistent-impairment"),
        ("maiming", 4, "maimed"),
        ("plastic-surgery", 4, "disfigured"),
    ],
)
def test_treatment(play, treatment, harm, cured):
    conditions = ["bleeding", "persistent-impairment", "disfigured", "maimed"]
    put(play, "neon", harm=4, scene_harm=4, conditions=conditions)
    play.roll("treatment", who="neon", treatment=treatment)
    left = [each for each in conditions if each != cured]
    assert read(play, "neon", "harm", "scene-harm", "conditions") == (harm, harm, left)


@pytest.mark.parametrize(
    ("event", "before", "after", "score"),
    [
        ("support", 5, 5, 0),
        ("own-fool", -5, -5, 0),
        ("own-fool", 0, -1, 0),
        ("cash-in", 3, 0, 0),
        ("submission", 1, 1, 1),
        ("submission", 0, 0, 0),
        ("rattle", 1, 1, 1),
    ],
)
def test_audience_events(play, event, before, after, score):
    put(play, "neon", support=before)
    play.roll("audience", who="neon", event=event)
    assert read(play, "neon", "support", "score") == (after, score)


def test_shock_resets_opponents_and_spares_bystanders(play):
    for who, support in {"ash": -2, "bolt": 4}.items():
        play.add(who, "badass", support=support)
    put(play, "neon", support=3)
    play.roll("audience", who="gravel", event="shock", against="neon", opponents="ash")
    assert [read(play, who, "support") for who in ("neon", "ash", "bolt")] == [0, 0, 4]


@pytest.mark.parametrize(
    ("kind", "ending", "support", "expected"),
    [
        ("boast", "fulfilled", 0, (0, 0)),
        ("threat", "fulfilled", 1, (4, 0)),
        ("bargain", "fulfilled", 1, (0, 0)),
        ("rumor", "answered", 1, (5, 0)),
        ("rumor", "answered", 0, (0, 0)),
        ("rumor", "fooled", 1, (-4, 1)),
    ],
)
def test_each_way_an_entry_ends(play, kind, ending, support, expected):
    put(play, "gravel", support=support, ledger=[{"kind": kind, "number": 4}])
    put(play, "neon", support=2)
    play.roll("settle", who="gravel", entry="gravel-1", ending=ending, against="neon")
    if ending == "answered":
        play.take("Look a fool")
    assert (scores(play), read(play, "gravel", "ledger")) == (expected, [])
    assert read(play, "neon", "support") == (1 if ending == "answered" else 2)


@pytest.mark.parametrize(
    ("kind", "support", "headline"),
    [
        ("boast", 0, "Gravel fulfills Boast 4: 0 Score with no support"),
        ("threat", 1, "Gravel fulfills Threat 4: +4 Score"),
        ("bargain", 1, "Gravel keeps Bargain 4"),
    ],
)
def test_making_good_says_what_it_paid(play, kind, support, headline):
    put(play, "gravel", support=support, ledger=[{"kind": kind, "number": 4}])
    roll = play.roll("settle", who="gravel", entry="gravel-1", ending="fulfilled")
    assert roll.headline == roll.public == headline


def test_saving_face_leaves_the_boast_open(play):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    play.roll("settle", who="gravel", entry="gravel-1", ending="taunted")
    assert "BC-14" in play.take("Save Face", BEST).rulings
    assert (scores(play), len(read(play, "gravel", "ledger"))) == ((0, 0), 1)


def test_a_late_object_saves_face_against_a_taunt(play):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    play.roll("settle", who="gravel", entry="gravel-1", ending="taunted")
    play.take("Save Face", [1, 3, 1, 1])
    assert play.take("Add an object").public == "Gravel saves face"
    assert (scores(play), play.owed) == ((0, 0), [])


@pytest.mark.parametrize(("result", "expected"), [("won", (0, 4)), ("lost", (0, -4))])
def test_a_call_out_moves_only_the_callers_score(play, result, expected):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    play.roll("call-out", who="neon", against="gravel", entry="gravel-1", result=result)
    assert (scores(play), read(play, "gravel", "ledger")) == (expected, [])


@pytest.mark.parametrize("kind", ["boast", "bargain", "threat", "rumor"])
def test_the_grounds_for_a_call_out_are_something_that_the_other_did(play, kind):
    for who in ("gravel", "neon"):
        put(play, who, ledger=[{"kind": kind, "number": 4}])
    theirs, mine = ("neon-1", "gravel-1") if kind == "rumor" else ("gravel-1", "neon-1")
    with pytest.raises(InputError, match="no choice"):
        play.roll("call-out", who="neon", against="gravel", entry=mine)
    play.roll("call-out", who="neon", against="gravel", entry=theirs)
    assert scores(play) == (0, 4)


def test_a_call_out_and_the_rumor_behind_it_both_pay(play):
    put(play, "neon", support=1, ledger=[{"kind": "rumor", "number": 4}])
    play.roll("call-out", who="neon", against="gravel", entry="neon-1", result="won")
    assert "BC-15" in play.take("also disproves").rulings
    assert scores(play) == (0, 8)


def test_a_no_show_costs_one_point_a_day(play):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 4}])
    duck = {"who": "neon", "against": "gravel", "entry": "gravel-1", "result": "no-show"}
    play.roll("call-out", **duck)
    with pytest.raises(InputError, match="next day"):
        play.roll("call-out", **duck)
    play.roll("next-day")
    play.roll("call-out", **duck)
    assert scores(play) == (-2, 0)


def test_a_wager_within_the_losers_means_applies_at_once(play):
    put(play, "gravel", score=5)
    play.roll("challenge", who="gravel", against="neon", kind="wager", stake=3)
    put(play, "gravel", score=6)  # won while the Wager was being played out
    play.take("Neon wins")
    assert scores(play) == (3, 3)


def test_a_contest_goes_on_without_a_quitter(play):
    play.add("ash", "badass")
    play.add("bolt", "badass")
    play.roll("challenge", who="gravel", against="neon", kind="contest", stake=2, others="ash,bolt")
    play.take("Neon backs down")
    play.take("Look a fool")
    assert "BC-13" in play.take("Ash wins").rulings
    assert scores(play, "ash", "bolt") == (-2, -1, 4, -2)


def test_a_deathmatch_passes_on_a_debt(play):
    put(play, "neon", score=-3)
    play.roll("challenge", who="gravel", against="neon", kind="deathmatch")
    assert play.take("Gravel wins").rulings == ("BC-13",)
    assert (scores(play), read(play, "neon", "conditions")) == ((-3, 0), ["dead"])


def test_a_deathmatch_against_someone_with_no_sheet(play):
    play.roll("challenge", against="neon", kind="deathmatch", outsider_score=7)
    play.take("Neon wins")
    assert scores(play) == (0, 7)


def test_declining_unwatched_costs_only_the_point(play):
    put(play, "table", audience=False)
    play.roll("challenge", who="gravel", against="neon")
    play.take("Gravel backs down")
    assert (scores(play), play.offers) == ((-1, 0), [])


@pytest.mark.parametrize(
    ("action", "inputs", "message"),
    [
        ("treatment", {"who": "neon"}, "nothing that this would treat"),
        ("audience", {"who": "neon", "event": "cash-in"}, "support of 1 or more"),
        ("settle", {"who": "neon"}, "no open Boast"),
        (
            "settle",
            {"who": "gravel", "entry": "gravel-1", "ending": "taunted", "against": "neon"},
            "Neon has 0",
        ),
        (
            "settle",
            {"who": "gravel", "entry": "gravel-2", "ending": "written-off"},
            "day 3",
        ),
        ("challenge", {"who": "neon", "against": "neon"}, "different badass"),
        ("challenge", {"who": "neon", "kind": "deathmatch", "outsider_score": 1}, "higher score"),
        ("challenge", {}, "with a sheet"),
        ("call-out", {"who": "neon"}, "needs an open"),
    ],
)
def test_refusals(play, action, inputs, message):
    put(play, "gravel", ledger=[{"kind": "boast"}, {"kind": "bargain", "number": 2}])
    with pytest.raises(InputError, match=message):
        play.roll(action, **inputs)


def _warnings(play, who):
    return " ".join(GAME.sheets[0].check(play.table.sheet(who), play.table))


@pytest.mark.parametrize("example", GAME.sheets[0].examples)
def test_the_examples_obey_the_creation_rules(play, example):
    assert _warnings(play, example) == ""


@pytest.mark.parametrize(
    ("values", "warning"),
    [
        ({"hard": "d4"}, "no stat has the d10"),
        ({"styles": [{"bonus": 1}] * 6}, "add up to +6"),
        ({"styles": [{"bonus": -1}] * 6}, "−5 at most"),
        ({"styles": [{"bonus": 2}]}, "either +1 or −1"),
        ({"swag": [{}] * 6}, "this sheet has 6"),
        ({"location_2": "Bar", "location_3": "bar", "location_4": "Neutral territory"}, "repeat"),
    ],
)
def test_creation_warnings(play, values, warning):
    assert warning not in _warnings(play, "gravel")
    put(play, "gravel", **values)
    assert warning in _warnings(play, "gravel")


def test_only_what_the_town_can_see_is_public():
    public = [field.name for field in GAME.sheets[0].fields if not field.secret]
    assert " ".join(public) == "name occupation score support harm scene-harm conditions ledger"


@pytest.mark.parametrize("ending", ["taunted", "answered", "fooled"])
def test_no_taunt_counts_without_support(play, ending):
    put(play, "gravel", ledger=[{"kind": "boast", "number": 6}])
    with pytest.raises(InputError, match="a taunt needs support"):
        play.roll("settle", who="gravel", entry="gravel-1", against="neon", ending=ending)


def test_a_taunt_outlasts_the_support_that_it_was_made_with(play):
    put(play, "gravel", ledger=[{"kind": "threat", "number": 3}])
    put(play, "neon", support=1)
    play.roll("settle", who="gravel", entry="gravel-1", against="neon", ending="taunted")
    put(play, "neon", support=0)
    play.take("Look a fool")
    assert read(play, "gravel", "score", "ledger") == (-3, [])
