"""Play from the screens: on one device, and on a phone each with only what is said."""

import random
import re

import pytest

from rollers.games.bastard import GAME
from tests.games.bastard.situations import SITUATIONS
from tests.law import assert_law
from tests.seats import Phone


class Group:
    """Soot, Rivet and the DM. `at` gives somebody's phone, with their seat in view."""

    def __init__(self, apart, bank=0, **soot):
        self.apart, shared = apart, Phone(GAME)
        self.phones = {key: Phone(GAME) if apart else shared for key in ("table", "rivet", "soot")}
        self.phones["table"].add("table", "table", bank=bank)
        self.phones["soot"].add("soot", "character", **soot)
        self.phones["rivet"].add("rivet", "character")
        for key, phone in self.phones.items():
            phone.seat(key)

    def at(self, key):
        phone = self.phones[key]
        return phone if phone.screen_seat == key else phone.seat(key)

    def books(self):
        """Soot's and Rivet's Luck and lost Brawnz, and the Bank."""
        soot, rivet, table = (self.phones[key].values(key) for key in ("soot", "rivet", "table"))
        sheets = ((each["luck"], each["brawnz-lost"]) for each in (soot, rivet))
        return (*sheets, table["bank"])

    @property
    def taps(self):
        return sum(phone.taps for phone in set(self.phones.values()))


def numbers(said):
    return re.findall(r"\d+", said)


def labels(phone):
    return [piece["label"] for piece in phone.pieces]


both_ways = pytest.mark.parametrize("apart", [False, True], ids=["one device", "a phone each"])


@both_ways
def test_the_dms_cap_holds_on_the_players_seat_from_roll_to_roll(apart):
    group = Group(apart, level=4, brawnz=4)
    dm = group.at("table").tap("2").tap("3 dice")
    assert dm.tap("Brawnz: 2 needed").say == "Brawnz: 2 needed, up to 3 dice"
    soot = group.at("soot")
    if apart:
        soot.tap("2").tap("3 dice")
    assert (soot.screen["go"]["label"], soot.screen["chance"]) == ("Roll 3 Brawnz, need 2", "63%")
    risks = [(each["label"], each["note"]) for each in soot.pieces if "Risk" in each["label"]]
    assert risks == [("Risk 1", "8%"), ("Risk 2", "36%"), ("Risk 3", "63%")]
    assert soot.tap("Specialised").screen["chance"] == "84%"
    assert soot.tap("Specialised").tap("Risk 2").go([3, 3]).headline == "Soot succeeds"
    assert soot.play["owed"] == [], "on one device, that roll answered the call"
    assert soot.tap("Brainz").tap("Brawnz").screen["go"]["label"] == "Roll 3 Brawnz, need 2"

    soot.go([1, 1, 4])
    assert soot.tap("Accept").headline == "Soot just misses, and loses 2 dice"
    assert soot.done().screen["go"]["label"] == "Roll 2 Brawnz, need 2"
    assert soot.piece("Brawnz")["note"] == "2 ready, 2 lost"
    soot.menu("Lost dice", "Get a Brawnz die back")
    assert group.books() == ((0, 1), (0, 0), 0)


@both_ways
def test_a_contest_and_all_three_rescues(apart):
    group = Group(apart, bank=2, luck=1)
    dm = group.at("table").tap("+ Bank die").tap("+ Bank die")
    assert "+ Bank die" not in labels(dm)
    dm.tap("2 dice bought").tap("+ Bank die").go([6, 4, 4, 1, 5])
    assert (dm.said, group.books()[2]) == ("Brawnz contest: 4 needed, up to 2 dice", 1)

    soot = group.at("soot")
    if apart:
        soot.tap("Contest")
    assert (soot.tap("4", [5, 2]) if apart else soot.go([5, 2])).headline == "Soot is 3 short"
    if apart:
        assert soot.tap("Ask for help").say == "Help! Brawnz, 3 short"
    helped = group.at("rivet").tap("Help").go([6, 1, 2])
    if apart:
        assert helped.headline == "Rivet adds 1 success, and loses a die"
        helped = soot.tap(helped.say)
    assert helped.title.endswith("helps: has 2, needs 4")
    assert group.books() == ((2, 0), (0, 1), 1)

    assert group.at("soot").tap("Owe a Die").say == "I owe 1 die" * apart
    if apart:
        dm.tap("A die is owed")
    assert soot.tap("Spend 1 Luck").headline == "Soot wins the contest"
    assert group.books() == ((1, 0), (0, 1), 2)

    reckoning = group.at("table").menu("Bank", "The reckoning")
    if apart:
        assert (reckoning.headline, dm.said) == ("The Bank holds 2", "Say your Luck")
        said = [group.at(key).menu("Luck", "The reckoning").say for key in ("soot", "rivet")]
        reckoning = dm.tap(str(sum(map(int, numbers(" ".join(said))))))
    assert reckoning.headline == "The Bank leads 2 to 1: an XP penalty"
    assert dm.tap("Set Luck").say == "All Luck back to 0" * apart
    if apart:
        soot.tap("The DM sets Luck to 0")
    assert group.books() == ((0, 0), (0, 1), 0)


@both_ways
def test_a_failed_roll_waits_through_changes_of_seat_and_other_peoples_rolls(apart):
    group = Group(apart, luck=1)
    group.at("soot").go([1, 2])
    group.at("soot").done()
    group.at("rivet").go([4, 2])
    group.at("table").go([2, 2, 3])
    assert group.at("soot").tap("Spend 1 Luck").headline == "Soot succeeds"
    assert group.books() == ((0, 0), (0, 0), 0)


def test_a_failed_roll_is_over_once_its_player_rolls_again():
    group = Group(False)
    group.at("table").go([4, 2, 3])
    group.at("table").tap("Soot rolls 2 dice", [2, 3])
    group.at("table").go([2, 2, 3])
    assert "Owe a Die" in group.at("soot").offers
    group.at("soot").go([4, 2])
    assert "Owe a Die" not in group.at("soot").offers


def test_a_contest_that_listens_before_it_throws_ends_the_last_roll_too():
    soot = Group(True, luck=1).at("soot")
    soot.go([1, 4])
    soot.tap("Contest")
    soot.tap("1", [4])
    assert soot.offers == ["They add a success"]


def test_help_from_an_allys_seat_goes_to_the_newest_failure_with_its_score():
    group = Group(False)
    phone = group.at("soot")
    phone.add("ash", "character")
    phone.seat("ash").go([2, 3])
    group.at("soot").tap("Brainz").go([2])
    rivet = group.at("rivet").tap("Help")
    assert rivet.screen["go"]["label"] == "Help with 1 Brainz"
    assert "Brawnz" not in labels(rivet)
    assert rivet.go([6, 2]).headline == "Soot succeeds"
    assert phone.values("soot")["luck"] == 1


def test_dice_owed_before_the_dm_sits_down_reach_the_bank():
    phone = Phone(GAME)
    phone.add("soot", "character")
    phone.seat("soot").tap("3").go([2, 3])
    assert phone.tap("Owe a Die").say == "I owe 1 die"
    assert phone.seat("table").piece("Bank")["value"] == "1"
    phone.seat("soot").tap("Owe 2 dice")
    assert phone.values("table")["bank"] == 3


@both_ways
def test_a_contest_against_a_rival(apart):
    group = Group(apart)
    rivet = group.at("rivet").tap("Oppose a player")
    rivet.go([6, 1, 2])
    assert rivet.tap("spends 1 Luck").say == "Brawnz contest: 2 needed, up to 2 dice"
    soot = group.at("soot")
    if apart:
        soot.tap("Contest")
    result = soot.tap("2", [3, 3]) if apart else soot.go([3, 3])
    assert (result.headline, result.rulings[-1]) == ("Soot wins the contest", "BA-7")
    assert group.books() == ((0, 0), (0, 0), 0)


@both_ways
def test_the_dm_answers_a_tie_from_the_bank(apart):
    group = Group(apart, bank=1)
    dm, soot = group.at("table"), group.phones["soot"]
    dm.go([4, 2, 3])
    if apart:
        soot.tap("Contest")
    assert soot.tap("1" if apart else "Soot rolls", [5, 2]).outcome == "success"
    raised = dm.tap("The DM spends 1 Bank")
    if apart:
        assert raised.say.startswith("Brawnz contest: 2 needed")
        raised = soot.tap("They add a success")
    assert raised.headline == "Soot is 1 short"
    assert soot.tap("Owe a Die").outcome == "success"
    if apart:
        dm.tap("A die is owed")
    assert group.books()[2] == 1
    assert "The DM spends 1 Bank" not in dm.offers, "that debt came in after the roll"


@both_ways
@pytest.mark.parametrize("taken_off_by", ["table", "soot"])
def test_an_allys_static_dice_count_once_and_can_be_taken_back(apart, taken_off_by):
    group = Group(apart)
    said = group.at("rivet").menu("Static", "Set static dice aside", task="doors").say
    assert said == "Static: 1 die for doors" * apart
    assert group.at("rivet").done().piece("Brawnz")["note"] == "1 ready, 1 static"
    phone = group.at(taken_off_by)
    if apart:
        phone.menu("Static", "Note an ally", task=said.split()[-1], dice=numbers(said)[0])
        phone.done()
    phone.tap("doors").tap("3")
    if taken_off_by == "table":
        call = phone.tap("Brawnz: 2 needed").say
        assert call == "Brawnz: 2 needed, up to 2 dice (static dice already off)"
        phone = group.at("soot").tap("2")
    assert phone.go([4, 2]).title == "Soot rolls Brawnz: has 1, needs 2"
    group.at("rivet").menu("Static", "Take back: doors")
    if apart:
        group.at(taken_off_by).menu("Static", "Give back: doors")
    assert not [
        each for each in labels(group.at(taken_off_by).seat(taken_off_by)) if "doors" in each
    ]


def test_static_dice_that_cover_a_call_settle_it():
    dm = Group(True).at("table")
    dm.menu("Static dice", "Note an ally", task="doors", dice=2)
    result = dm.done().tap("doors").tap("No roll")
    assert (result.outcome, result.say) == ("success", "No roll: you succeed")


def test_a_player_can_add_static_dice_to_a_contest_that_waits_on_this_device():
    group = Group(False)
    group.at("table").go([4, 4, 2])
    assert "Contest" not in labels(group.at("soot"))
    assert group.at("soot").tap("+ Lent die").go([4, 2]).headline == "Soot wins the contest"


def test_one_round_of_help_takes_in_this_phone_and_the_others():
    soot = Group(False).at("soot").join("Ada").tap("5")
    soot.go([2, 3])
    soot.tap("Rivet helps")
    soot.tap("1 Brawnz", [4])
    assert soot.tap("Ada helps").say == "Help! Brawnz, 4 short"
    assert soot.tap("Something else", successes=3, sixes=2).headline == "Soot is 1 short"
    assert not [label for label in soot.offers if "help" in label]
    assert (soot.owed, soot.values("soot")["luck"]) == ([], 2)


def test_what_a_helper_said_can_be_entered_after_other_rolls():
    soot = Group(True).at("soot")
    soot.go([2, 3])
    soot.tap("Ask for help")
    soot.go([4, 2])
    soot.tap("1 success, 1 six")
    assert (soot.owed, soot.values("soot")["luck"]) == ([], 1)


def test_a_roll_from_the_odds_is_a_seats_roll():
    soot = Group(True).at("soot")
    soot.more("How many dice")
    soot.tap("Roll 1 die", [2])
    assert soot.tap("Owe a Die").say == "I owe 1 die"


def test_luck_from_phones_that_never_joined_can_be_typed():
    result = Group(False, luck=1).at("table").more("Luck from other phones", other_luck=2)
    assert result.headline == "Luck leads 3 to 0: an XP bonus"


def test_a_score_that_ran_out_is_rolled_again_once_a_die_is_back():
    soot = Group(apart=True, brawnz_lost=2).at("soot").tap("Brawnz")
    assert soot.screen["go"]["label"] == "Roll no Brawnz, need 1"
    soot.edit("soot", brawnz_lost=1)
    assert soot.screen["go"]["label"] == "Roll 1 Brawnz, need 1"


def test_a_roll_of_no_dice_is_under_more_and_lasts_for_one_roll():
    soot = Group(apart=True).at("soot").tap("2")
    assert soot.more("Roll no Brawnz").headline == "Soot is 2 short"
    assert soot.screen["go"]["label"] == "New roll: 2 Brawnz, need 2"


def test_under_a_short_roll_the_main_button_is_a_new_roll_that_could_succeed():
    soot = Group(apart=True).at("soot").tap("Brainz").tap("3")
    assert soot.screen["go"]["label"] == "Roll 1 Brainz, need 3"
    soot.go([1])
    assert soot.screen["go"]["label"] == "New roll: 2 Brawnz, need 1"
    assert soot.screen["chance"] == ""
    assert [step["title"] for step in soot.play["owed"]] == ["Add to the roll, or it fails"]
    soot.tap("Accept")
    assert soot.screen["go"]["label"] == "Roll 2 Brawnz, need 1"


@both_ways
def test_when_nobody_helps_the_roll_goes_on_and_help_can_still_come(apart):
    soot, ask = Group(apart).at("soot"), "Ask for help" if apart else "Rivet helps"
    soot.go([2, 3])
    soot.tap(ask)
    assert soot.tap("Nobody helps").title == "Soot gets no help: has 0, needs 1"
    assert {ask, "Owe a Die", "Accept the failure"} <= set(soot.offers)


def test_a_contest_on_a_phone_is_set_up_before_the_number_rolls_it():
    soot = Group(True).at("soot").tap("Contest").tap("Brainz")
    assert soot.play["open"] is None
    assert soot.tap("2", [4]).title == "Soot rolls Brainz: has 1, needs 2"


def test_both_sides_at_once_take_the_dms_foe_and_the_bank_dice_that_are_chosen():
    group = Group(False, bank=5)
    group.at("table").add("dirge", "foe", name="Madam Dirge")
    group.at("table").tap("Madam Dirge")
    soot = group.at("soot").tap("Contest").tap("+ Bank die")
    assert (soot.screen["go"]["label"], group.books()[2]) == ("Roll 2 Brawnz against 4 dice", 5)
    soot.go([4, 5, 2, 3, 4, 2])
    assert [die["label"] for die in soot.told["dice"]] == ["DM"] * 4 + ["Soot"] * 2
    assert (group.books()[2], "Madam Dirge spends 1 Bank" in soot.offers) == (4, True)


@pytest.mark.parametrize(("label", "bank"), [("A die is owed", 1), ("2 owed", 2), ("3 owed", 3)])
def test_the_dm_banks_a_debt_in_one_tap(label, bank):
    dm = Group(True).at("table")
    assert (dm.tap(label).headline, dm.taps) == (f"The Bank rises to {bank}", 1)


def test_the_laws_situations_reach_every_question_that_crosses_between_phones():
    crossed = set()
    for action in ("dm", "reckoning"):
        for seed in range(8):
            crossed |= assert_law(GAME, SITUATIONS[action](random.Random(seed), 3), seed) or set()
    assert crossed == {"successes", "answer", "rescue", "helped", "luck", "reset"}
