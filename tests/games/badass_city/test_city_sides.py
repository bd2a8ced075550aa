"""Every change lands on the right badass, and on the right row of their sheet."""

import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.frame import turns
from rollers.games.badass_city import GAME
from rollers.words import InputError
from tests.games.badass_city.pair import BEST, GRAVEL, form, put, read
from tests.play import Play

STATS = {"hard": 10, "slick": 4, "cool": 8, "fucked_up": 6}
TAUNT = {"who": "gravel", "entry": "gravel-1", "ending": "taunted", "against": "neon"}


@pytest.fixture
def crowd(play):
    play.add("ash", "badass", support=-2)
    play.add("bolt", "badass", support=4)
    put(play, "gravel", support=1)
    put(play, "neon", support=3)
    return play


def test_one_shock_resets_two_opponents(crowd):
    crowd.roll("move", BEST, who="gravel", move="take-it-too-far")
    for label in ("Shock", "Neon", "against Ash"):
        crowd.take(label)
    supports = [read(crowd, who, "support") for who in ("gravel", "neon", "ash", "bolt")]
    assert supports == [0, 0, 0, 4]
    typed = {"effects": "shock", "against": "neon", "opponents": "bolt"}
    crowd.roll("move", BEST, who="gravel", move="take-it-too-far", **typed)
    assert read(crowd, "bolt", "support") == 0


def test_each_effect_has_its_own_target(crowd):
    crowd.roll("move", BEST, who="gravel", move="pull-some-crazy-shit")
    for label in ("Harm", "Neon", "Rattle", "Ash", "Distract Bolt"):
        crowd.take(label)
    assert [read(crowd, who, "harm", "conditions") for who in ("neon", "ash", "bolt")] == [
        (1, ["cuts"]),
        (0, ["rattled"]),
        (0, ["distracted"]),
    ]


def test_one_move_harms_two_victims_but_neither_twice(crowd):
    put(crowd, "ash", harm=1)
    crowd.roll("move", BEST, who="gravel", move="take-it-too-far", effects="finish", against="neon")
    assert "Harm Neon" not in crowd.offers
    crowd.take("Harm Ash")
    crowd.take("bleeding")
    crowd.take("Rattle Neon")
    assert read(crowd, "neon", "harm", "conditions") == (1, ["rattled", "cuts"])
    assert read(crowd, "ash", "harm", "conditions") == (2, ["bleeding"])


def test_one_typed_target_serves_every_effect(crowd):
    picks = {"effects": "harm,rattle", "against": "neon", "wound": "cuts"}
    crowd.roll("move", BEST, who="gravel", move="take-it-too-far", **picks)
    assert read(crowd, "neon", "harm", "conditions") == (1, ["rattled", "cuts"])


@pytest.fixture
def talkers(play):
    put(play, "gravel", ledger=[{"kind": "threat", "number": 3}, {"kind": "threat", "number": 3}])
    put(play, "neon", support=1, ledger=[{"kind": "bargain", "number": 2}])
    return play


def test_a_taunt_that_was_filled_in_survives_a_roll_for_another(talkers):
    talkers.roll("move", BEST, who="neon", move="look-sharp")
    talkers.sit("neon", "gravel")
    assert talkers.roll("settle", **TAUNT).outcome == "taunted"
    assert len(read(talkers, "neon", "ledger")) == 1


def test_a_taunt_never_falls_on_another_entry(talkers):
    talkers.roll("settle", **TAUNT)
    talkers.roll("settle", who="gravel", entry="gravel-1", ending="fulfilled")
    assert talkers.offers == []
    for stale in (TAUNT, {**TAUNT, "who": "neon", "against": ""}):
        shown, _ = form(talkers, "settle", **stale)
        assert shown["entry"] == ""
        for inputs in (stale, shown):
            with pytest.raises(InputError, match="Open entry"):
                talkers.roll("settle", **inputs)


def test_a_taunt_follows_its_entry_when_the_row_moves_up_or_is_edited(talkers):
    talkers.roll("settle", **TAUNT | {"entry": "gravel-2"})
    talkers.roll("settle", who="gravel", entry="gravel-1", ending="fulfilled")
    talkers.records["gravel"]["values"]["ledger"][0]["number"] = 5
    talkers.take("Look a fool")
    assert read(talkers, "gravel", "score", "ledger") == (-5, [])


def test_an_entry_named_in_words_has_its_own_endings(play):
    put(play, "gravel", ledger=[{"kind": "bargain"}, {"kind": "boast", "number": 4}])
    with pytest.raises(InputError, match="Boast 4 takes"):
        play.roll("settle", who="gravel", entry="Boast 4", ending="written-off")
    assert play.roll("settle", who="gravel", entry="Boast 4", ending="taunted").outcome == "taunted"


def test_a_tick_follows_its_row_and_stays_with_its_sheet(play):
    play.add("twin", "badass", **GRAVEL)
    ticks = {"move": "bring-the-pain", "own-styles": ["gravel-1"], "own-swag": ["gravel-1"]}
    shown, _ = form(play, "move", who="twin", **ticks)
    assert (shown["own-styles"], shown["own-swag"]) == ([], [])
    swag = [
        {"name": "brick", "tags": ["hard"], "row-id": "new"},
        {"name": "rusty chain", "tags": ["long"], "row-id": "1"},
    ]
    put(play, "gravel", swag=swag)
    result = play.roll("move", [1, 1, 1, 1], who="gravel", **ticks)
    assert result.fields["total"] == 3
    assert play.take("Style or object", own_swag=["rusty chain", "brick"]).fields["total"] == 4


@pytest.mark.parametrize(
    ("action", "inputs"),
    [
        ("move", {"who": "neon", "move": "look-sharp"}),
        ("move", {"who": "gravel", "move": "look-sharp", "against": "neon"}),
        ("simultaneous", {"moves": "gravel;neon"}),
        ("challenge", {"who": "gravel", "against": "neon"}),
        *((each, {"who": "neon"}) for each in ("location", "harm", "audience", "ledger")),
        *((each, {"who": "neon"}) for each in ("treatment", "settle", "call-out")),
    ],
)
def test_the_dead_take_no_part(play, action, inputs):
    put(play, "neon", conditions=["dead"])
    with pytest.raises(InputError, match="Neon is dead"):
        play.roll(action, **inputs)


def test_the_dead_are_on_no_list(play):
    put(play, "neon", conditions=["dead"], ledger=[{"kind": "bargain", "number": 1}])
    play.sit("neon")
    for action in GAME.actions:
        assert not any("neon" in ids for ids in form(play, action.id)[1].values()), action.id
    assert form(play, "challenge", who="gravel", kind="contest")[1]["others"] == []
    assert play.roll("next-day").offers == ()


def test_a_call_out_won_to_the_death_still_pays(play):
    put(play, "neon", support=1, ledger=[{"kind": "boast", "number": 4}])
    play.roll("call-out", who="gravel", against="neon", entry="neon-1", result="called")
    play.roll("challenge", who="gravel", against="neon", kind="deathmatch")
    for _ in ("the Deathmatch", "the call-out"):
        play.choose_offer(*[each for each in play.legal() if each[0]["label"] == "Gravel wins"][-1])
    assert (read(play, "gravel", "score"), read(play, "neon", "ledger"), play.offers) == (4, [], [])


def test_a_voice_has_a_name_and_bare_numbers(play):
    result = play.roll("move", [4, 1, 1, 1], who="@Ada", move="look-sharp", **STATS)
    assert (result.title, result.outcome) == ("Ada’s Look Sharp", "success")
    with pytest.raises(InputError, match="already has the d4"):
        play.roll("move", BEST, who="@Ada", move="look-sharp", **STATS | {"hard": 4})
    assert play.roll("location", [3], who="@Ada").title == "Ada’s Location Die"
    assert play.roll("best-move", who="@Ada", **STATS).title == "Ada: best Move"
    play.roll("ledger", who="gravel", kind="bargain", other="@Ada")
    assert read(play, "gravel", "ledger")[0]["other"] == "Ada"
    play.roll("challenge", who="@Ada", against="neon", kind="deathmatch")
    play.take("Neon wins")
    play.take("7")
    assert read(play, "neon", "score") == 7


def test_two_badasses_with_one_handle_stay_distinct(play):
    put(play, "neon", name="Gravel")
    play.roll("simultaneous", [*BEST, *BEST], moves="gravel;neon")
    assert {"Gravel: Harm Gravel (2)", "Gravel (2): Harm Gravel"} <= {*play.offers}


@pytest.mark.parametrize(
    ("action", "inputs", "hands"),
    [
        ("move", {"who": "neon", "move": "look-sharp"}, ["neon"] * 4),
        ("location", {"who": "@Ada"}, ["@Ada"]),
        ("simultaneous", {"moves": "neon;gravel"}, ["neon"] * 4 + ["gravel"] * 4),
    ],
)
def test_each_die_is_thrown_by_its_owner(play, action, inputs, hands):
    dice = Dice()
    engine.roll(engine.find_action(GAME, action), inputs, dice, play.table)
    assert [die.hand for die in dice.fresh] == hands


def test_examples_stay_off_an_empty_table():
    play = Play(GAME)
    result = play.roll("simultaneous", [*BEST, 1, 1, 1, 1])
    assert (result.headline, play.owed, play.records) == ("Only Badass 1 nails it", [], {})
    assert turns.choices(play.moment)["owed"]


def test_a_form_hides_whoever_has_no_part(play):
    assert "against" not in form(play, "audience", who="neon", event="support")[0]
    assert "against" in form(play, "audience", who="neon", event="rattle")[0]
    put(play, "neon", ledger=[{"kind": "boast"}])
    assert "against" not in form(play, "settle", who="neon", ending="fulfilled")[0]
    assert form(play, "settle", who="neon", ending="taunted")[1]["against"] == ["", "gravel"]
