import pytest

from rollers.words import InputError


def books(result):
    return result.fields["successes"], result.fields["bank"]


def test_the_bank_pays_for_dice_gains_on_sixes_and_loses_on_ones(play):
    play.add("table", "table", bank=2)
    with pytest.raises(InputError, match="the Bank holds 2, so it cannot pay for 3 dice"):
        play.roll("dm", bank_dice=3)
    result = play.roll("dm", [6, 4, 4, 1, 5], bank_dice=1)
    assert books(result) == (4, 1)
    assert result.steps[-1] == "Bank 2 − 1 for dice + 1 for 6s − 1 for 1s leaves 1."


def test_the_bank_stops_at_zero_and_then_buys_nothing(play):
    result = play.roll("dm", [1, 1, 3])
    assert (books(result), result.rulings, play.offers) == ((0, 0), ("BA-11", "BA-21"), [])
    with pytest.raises(InputError, match="the Bank holds 0"):
        play.roll("dm", [1, 1, 3], bank_luck=1)


def test_the_bank_spent_as_luck_saves_a_one(play):
    play.roll("dm", [1, 3, 2], bank=3, dm_specialised=True)
    assert "The DM spends 1 Bank" not in play.offers, "the Bank would not move"
    saved = play.take("The DM makes a 1 a success")
    assert books(saved) == (2, 2)
    assert saved.steps[-1].startswith("A 1 has already cost the Bank a point")
    assert play.told["dice"][0]["note"] == "−1 Bank, made a success"
    assert books(play.take("The DM spends 1 Bank")) == (3, 1)
    assert play.values("table")["bank"] == 1


@pytest.mark.parametrize("faces", [[1, 1, 4], [1, 6, 2, 4], [1, 1, 1], [4, 2, 3]])
@pytest.mark.parametrize("bank", range(4))
def test_points_spent_late_leave_what_the_order_of_the_ruling_does(play, faces, bank):
    play.roll("dm", faces, bank=bank)
    held = bank + faces.count(6)
    for spent in range(1, held + 1):
        left = max(0, held - max(spent, faces.count(1)))
        label = "makes a 1 a success" if spent <= faces.count(1) else "spends 1 Bank"
        assert play.take(label).fields["bank"] == left
    assert not [label for label in play.offers if label.startswith("The DM")]


def test_a_tie_goes_to_the_player_until_the_dm_spends(play):
    play.add("table", "table", bank=1)
    tie = play.roll("contest", [4, 2, 3, 5, 2], who="soot", pool=2)
    assert (tie.outcome, tie.title) == ("success", "Soot rolls Brawnz: has 1, needs 1")
    assert (tie.headline, tie.rulings) == ("Soot wins the contest", ("BA-23", "BA-7"))
    assert play.take("spends 1 Bank").fields["missed_by"] == 1
    owing = play.take("Owe a Die")
    assert (owing.outcome, owing.fields["bank"], play.offers) == ("success", 1, [])


def test_the_dm_can_force_a_roll_that_a_blank_had_spared(play):
    play.add("table", "table", bank=1)
    assert play.roll("contest", [2, 2, 3], pool=1).headline.endswith("with no roll")
    assert play.take("spends 1 Bank", [2]).outcome == "failure"
    play.take("Accept")
    assert play.offers == []


def test_an_illegal_pool_is_refused_whatever_the_dm_rolls(play):
    with pytest.raises(InputError, match="at most 2 dice"):
        play.roll("contest", [2, 2, 3], who="soot", pool=3)


def test_results_cite_the_rulings_on_rivals_blanks_helpers_and_high_sets(play):
    assert play.roll("rival", [4], rival="rivet", pool=1).rulings == ("BA-20",)
    assert play.roll("dm", [2, 2, 3]).rulings == ("BA-4", "BA-21")
    assert "BA-21" in play.roll("contest", [2, 2, 3], who="soot", pool=1).rulings
    assert play.roll("challenge", pool=1, needed=1, static=1).rulings == ("BA-14",)
    assert "BA-22" in play.roll("dm", [5, 5, 5]).rulings
    assert "BA-22" not in play.roll("dm", [4, 4, 4]).rulings
    assert play.roll("help", [4], who="rivet", pool=1).rulings == ("BA-13", "BA-16")


def test_a_rival_risks_their_own_dice_and_luck_and_neither_answers_nor_helps(play):
    opposed = play.roll("rival", [6, 1, 2], rival="rivet", pool=2)
    assert opposed.headline == "Rivet has 1 success, and loses a die"
    assert (play.values("rivet")["luck"], play.values("rivet")["brawnz-lost"]) == (1, 1)
    assert play.offers == ["Soot rolls", "Roll against it", "Rivet spends 1 Luck"]
    assert play.take("Soot rolls", [4], pool=1).headline == "Soot wins the contest"
    assert play.take("Rivet spends 1 Luck").headline == "Soot is 1 short"
    assert (play.values("rivet")["luck"], play.values("rivet")["brawnz-lost"]) == (0, 0)
    assert "Rivet helps" not in play.offers


def test_whoever_answers_keeps_to_the_dms_score_and_cap_and_may_add_static_dice(play):
    play.roll("dm", [4, 4, 5], ability="brainz", cap=1)
    with pytest.raises(InputError, match="the DM allows at most 1 die, not 2"):
        play.take("Roll against it", [4, 4], pool=2)
    assert play.take("Soot rolls", [1], static=1).fields["missed_by"] == 2
    assert play.values("soot")["brainz-lost"] == 1
