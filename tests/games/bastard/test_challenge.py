import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollers.games.bastard import GAME
from rollers.words import InputError
from tests.play import Play

DOORS = [{"task": "Doors", "dice": 1, "ability": "brawnz"}]


def notes(play):
    return [die["note"] for die in play.told["dice"]]


def test_the_doors_of_the_worked_example():
    play = Play(GAME)
    easy = play.roll("challenge", pool=3, needed=2, static=2)
    assert (easy.outcome, play.last.dice) == ("success", [])
    assert easy.headline == "The player succeeds with no roll"
    hard = play.roll("challenge", [4, 2, 1], pool=3, needed=4, static=2)
    assert (hard.fields["needed"], hard.fields["missed_by"]) == (2, 1)


@pytest.mark.parametrize(
    ("faces", "pool", "story"),
    [
        ([3, 3], 2, ["double: reads 4"] * 2),
        ([2, 2, 2], 3, ["triple: reads 4"] * 3),
        ([3, 3, 3, 3], 4, ["set of 4: reads 6, no Luck or die"] * 4),
        ([5, 5], 2, ["double: reads 6, no Luck or die"] * 2),
        ([4, 4], 2, ["success"] * 2),
        ([2, 2, 3], 3, ["double: reads 3, miss"] * 2 + ["miss"]),
        ([1, 1, 1, 1], 4, ["lost"] * 4),
        ([6, 4, 6], 2, ["+1 die, +1 Luck", "success", "success, no Luck or die"]),
        ([6, 1], 1, ["+1 die, +1 Luck", "miss"]),
    ],
)
def test_each_die_tells_its_story(faces, pool, story):
    play = Play(GAME)
    play.roll("challenge", faces, pool=pool, needed=1)
    assert notes(play) == story


def test_marks_show_speciality_luck_and_added_dice():
    play = Play(GAME)
    play.roll("challenge", [2, 3, 1, 6, 2], pool=4, needed=4, specialised=True, luck=2)
    assert notes(play) == [
        "bought by Luck",
        "specialised",
        "saved by Luck",
        "+1 die, +1 Luck",
        "miss",
    ]
    assert [die.label for die in play.last.dice] == ["", "", "", "", "added"]


@pytest.mark.parametrize(
    ("ruling", "pool", "ours", "other"),
    [
        ("BA-1", 2, ([6, 6, 4, 4], 4, 2), ([6, 6, 4], 3, 1)),
        ("BA-2", 2, ([5, 5], 2, 0), ([5, 5, 4, 2], 3, 2)),
        ("BA-3", 2, ([6, 3, 3], 1, 1), ([6, 3, 3], 3, 1)),
    ],
)
def test_both_readings(ruling, pool, ours, other):
    for play, (faces, successes, luck) in ((Play(GAME), ours), (Play(GAME, ruling), other)):
        result = play.roll("challenge", faces, pool=pool, needed=1)
        assert (result.fields["successes"], result.fields["luck_gained"]) == (successes, luck)
        assert ruling in result.rulings


@pytest.mark.parametrize(
    ("faces", "pool", "rulings"),
    [([4, 2], 2, []), ([2, 2, 3], 3, ["BA-4"]), ([6, 1], 1, ["BA-5"]), ([], 0, ["BA-9"])],
)
def test_a_result_names_only_the_rulings_that_decided_it(faces, pool, rulings):
    assert Play(GAME).roll("challenge", faces, pool=pool, needed=1).rulings == tuple(rulings)


def test_a_short_roll_offers_every_rescue(play):
    play.add("soot", "character", luck=3)
    short = play.roll("challenge", [1, 3], who="soot", pool=2, needed=2)
    assert short.headline == "Soot is 2 short, and loses a die"
    assert play.offers == [
        "Spend 1 Luck",
        "Spend 2 Luck",
        "Owe a Die",
        "Owe 2 dice",
        "Accept the failure",
        "Specialised",
        "Rivet helps",
        "A friend helps",
    ]
    owing = play.take("Owe 2")
    assert (owing.headline, play.offers) == ("Soot succeeds, but loses a die", ["Spend 1 Luck"])
    assert "BA-8" in owing.rulings
    assert (play.values("table")["bank"], play.values("soot")["brawnz-lost"]) == (2, 1)
    assert (play.take("Spend 1").headline, play.offers) == ("Soot succeeds", [])
    assert (play.values("soot")["luck"], play.values("soot")["brawnz-lost"]) == (2, 0)
    assert notes(play) == ["saved by Luck", "miss"]


def test_luck_just_won_can_be_spent_but_no_more(play):
    play.roll("challenge", [6, 2, 2], who="soot", pool=2, needed=3)
    play.take("Spend 1")
    assert "Spend 1 Luck" not in play.offers
    assert play.values("soot")["luck"] == 0
    with pytest.raises(InputError, match="Soot has 1 Luck, and cannot spend 2"):
        play.roll("challenge", [6, 2, 2], who="soot", pool=2, needed=3, luck=2)


@pytest.mark.parametrize(
    ("needed", "headline"),
    [(1, "just misses"), (3, "misses by 3"), (4, "fails fatally")],
)
def test_an_accepted_failure_has_its_degree_and_ends_the_roll(needed, headline):
    play = Play(GAME)
    play.roll("challenge", [2], pool=1, needed=needed)
    result = play.take("Accept")
    assert (result.outcome, result.headline) == ("failure", f"The player {headline}")
    assert result.title == f"The player accepts the failure: has 0, needs {needed}"
    assert (play.offers, "BA-10" in result.rulings) == ([], needed == 3)


def test_any_number_of_allies_help_once_each_with_their_own_sets(play):
    play.roll("challenge", [3], who="soot", pool=1, needed=5)
    play.take("Rivet helps")
    assert play.offers == [
        "1 Brawnz",
        "2 Brawnz",
        "1, specialised",
        "2, specialised",
        "Nobody helps",
    ]
    assert play.take("2 Brawnz", [6, 1, 3]).headline == "Soot is 4 short, and Rivet loses a die"
    assert "Rivet helps" not in play.offers
    play.take("Friend 2 helps")
    result = play.take("2, specialised", [3, 1])
    assert result.title == "Friend 2 helps: has 2, needs 5"
    assert result.steps[-4:] == (
        "Rivet loses 1 die. That leaves Brawnz 1 of 2.",
        "Soot wins 1 Luck.",
        "Friend 2: 3, 1. That is 1 success.",
        "Friend 2 loses 1 die.",
    )
    assert result.rulings == ("BA-13", "BA-16", "BA-25")


@pytest.mark.parametrize("rescue", ["Owe a Die", "Spend 1 Luck"])
def test_there_is_one_round_of_help_before_or_after_the_other_rescues(play, rescue):
    play.edit("soot", luck=2)
    play.roll("challenge", [2], who="soot", pool=1, needed=5)
    play.take(rescue)
    play.take("Rivet helps")
    play.take("1 Brawnz", [4])
    play.take(rescue)
    assert not [label for label in play.offers if "help" in label]


def test_inputs_give_the_same_state_as_the_choices_do(play):
    chosen = {"helpers": "rivet:2; :2:yes", "luck": 1, "owe": 1, "accept": True}
    result = play.roll("challenge", [1, 6, 1, 3, 3, 1], who="soot", pool=1, needed=5, **chosen)
    assert result.fields["helpers"] == [
        {"name": "Rivet", "successes": 1, "dice_lost": 1},
        {"name": "Ally 2", "successes": 1, "dice_lost": 1},
    ]
    assert (result.headline, result.fields["dice_lost"], play.offers) == ("Soot just misses", 0, [])
    assert (play.values("soot")["luck"], play.values("table")["bank"]) == (0, 1)


@pytest.mark.parametrize(
    ("helpers", "message"),
    [
        ("soot:1", "Soot cannot take part twice"),
        ("rivet:1;rivet:1", "Rivet cannot take part twice"),
        ("@Ada:1;@Ada:1", "Ada cannot take part twice"),
        ("rivet:3", "Rivet can now roll at most 2 dice"),
        ("table:1", "kind character, not table"),
        ("gone:1", "There is no sheet"),
    ],
)
def test_illegal_help_is_refused(play, helpers, message):
    with pytest.raises(InputError, match=message):
        play.roll("challenge", [2], who="soot", pool=1, needed=2, helpers=helpers)


def test_a_throw_that_is_enough_takes_no_help_and_owes_nothing(play):
    result = play.roll("challenge", [4], who="soot", pool=1, needed=1, helpers="rivet:2", owe=2)
    assert (result.fields["successes"], play.last.changes) == (1, [])
    assert result.steps[-1] == "The throw was enough, so nobody helps and nothing is owed."


def test_the_cap_and_the_sheet_limit_the_pool(play):
    play.add("soot", "character", brawnz=4, brawnz_lost=1, statics=DOORS)
    for ask in (play.roll, play.odds):
        with pytest.raises(InputError, match="the DM allows at most 1 die, not 2"):
            ask("challenge", who="soot", pool=2, needed=1, cap=1)
        with pytest.raises(InputError, match=r"at most 2 dice of Brawnz.*1 static, 1 lost"):
            ask("challenge", who="soot", pool=3, needed=1)


def test_a_pool_above_any_cap_is_flagged():
    result = Play(GAME).roll("challenge", [2] * 6, pool=6, needed=1)
    assert "over 5 dice" in result.steps[0]


def test_own_allied_lent_and_typed_static_dice_add_up(play):
    play.add("soot", "character", statics=DOORS)
    play.add("rivet", "character", statics=DOORS)
    play.add("table", "table", lent=[{"task": " doors", "dice": 2}, {"task": "traps", "dice": 5}])
    result = play.roll("challenge", [2], who="soot", pool=1, needed=6, tasks="doors", static=1)
    assert result.steps[0] == "6 needed, less 5 static, leaves 1."
    play.edit("table", lent=[])
    assert play.take("Owe a Die").outcome == "success"


def test_a_speciality_on_the_sheet_can_be_ticked_before_or_after(play):
    asked = {"who": "bruiser", "pool": 1, "needed": 1}
    assert play.roll("challenge", [3], **asked, speciality="arm wrestling").outcome == "success"
    assert play.roll("challenge", [3], **asked).outcome == "failure"
    assert play.take("Specialised").outcome == "success"


@given(
    rng=st.randoms(use_true_random=False),
    readings=st.sets(st.sampled_from(["BA-1", "BA-2", "BA-3"])),
    action=st.sampled_from(["challenge", "contest"]),
    pool=st.integers(0, 5),
)
def test_every_offer_can_be_taken_and_the_books_balance(rng, readings, action, pool):
    play = Play(GAME, *readings)
    play.add("soot", "character", brawnz=5, luck=1)
    play.add("table", "table", bank=2)
    play.below = rng.randrange
    play.roll(action, who="soot", pool=pool, **({"needed": 4} if action == "challenge" else {}))
    for _ in range(8):
        result, soot = play.last.result.fields, play.values("soot")
        assert all(die["note"] for die in play.told["dice"])
        if "luck_gained" in result:
            assert soot["luck"] == 1 + result["luck_gained"] - result["luck_spent"] >= 0
            assert soot["brawnz-lost"] == result["dice_lost"] <= pool
        if not play.offers:
            break
        play.choose_offer(*rng.choice(play.legal()))
