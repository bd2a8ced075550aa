"""The whole conflict's script. Each rule is played on one device, and on a phone each."""

import random

import pytest

from rollers.games.freebooters import GAME
from tests import law
from tests.games.freebooters.phones import DUTIFUL, HEAD_ON, SELFISH, SMALL, Group, meters
from tests.games.freebooters.situations import conflict

BEATEN = "Moth beats Flint and gains d4 Momentum"
JOINS = "Flint joins the Roster: a harmless mark for smaller dice"


@pytest.fixture(params=[False, True], ids=["one device", "a phone each"])
def group(request):
    return lambda *who, readings=(): Group(*who, apart=request.param, readings=readings)


def challenged_with_5(group, *readings):
    pair = group("flint", "moth", readings=readings).choose("flint", DUTIFUL)
    return pair.open(flint=[2, 9], moth=[9, 5])


def flint_leads_three(group):
    return group("flint", "moth", "wren").open(flint=[9, 1], moth=[7, 1], wren=[4, 2])


@pytest.mark.parametrize(
    ("readings", "die", "number"), [((), "the lower die, ", 5), (("FB-1",), "", 9)]
)
def test_a_tied_opening_goes_to_the_lower_die(group, readings, die, number):
    pair = challenged_with_5(group, *readings)
    assert pair.headlines() == {f"Moth wins the tie: beat {die}{number}"}
    assert f"By the other reading, {14 - number} would." in " ".join(pair.own["moth"].told["steps"])


@pytest.mark.parametrize(
    ("forms", "faces", "news", "momentum", "roster", "round_after"),
    [
        (HEAD_ON, [4, 3], "Moth beats Flint and gains d4 Momentum", ["none", "d4"], False, "2"),
        (HEAD_ON, [5, 1], "Moth beats Flint and gains d4 Momentum", ["none", "d4"], False, "2"),
        (HEAD_ON, [6, 1], "Flint beats Moth and gains d4 Momentum", ["d4", "none"], False, "2"),
        (HEAD_ON, [10, 1], "Flint wins the conflict", ["none", "none"], False, "–"),
        (SMALL, [3, 2], BEATEN, ["none", "d4"], True, "2"),
        (SMALL, [2, 2], "Moth wins the conflict", ["none", "none"], False, "1"),
    ],
)
def test_each_band_in_round_one(group, forms, faces, news, momentum, roster, round_after):
    pair = challenged_with_5(group).respond("flint", faces, forms)
    flint = pair.own["flint"]
    if roster:
        news = JOINS if pair.apart else f"{news}. {JOINS}"
    assert (flint.told["headline"], meters(flint)["Round"]) == (news, round_after)
    assert (pair.each("momentum"), pair.each("roster")) == (momentum, [roster, False])


def test_somebody_already_on_the_roster_is_not_asked_about_it(group):
    pair = challenged_with_5(group)
    pair.own["flint"].edit("flint", roster=True)
    pair.own["flint"].go([3, 2])
    assert pair.own["flint"].owed[0].startswith("Round 2: ")


@pytest.mark.parametrize("corrected", [False, True])
def test_half_or_less_shrinks_a_form_of_the_losers_choice(group, corrected):
    pair = challenged_with_5(group, *["FB-1"] * (not corrected))
    flint = pair.own["flint"]
    if corrected:
        flint.edit("table", standing=9)
    pair.respond("flint", [4, 3], HEAD_ON)
    assert (flint.told["title"], len(flint.offers)) == ("Flint responds: 4 against 9", 9)
    assert {each["label"]: each["price"] for each, _ in flint.legal()}["Directly"] == "d10 → d8"
    assert flint.tap("Directly").title == "Flint shrinks Directly"
    assert (pair.headlines(), flint.owed) == ({"Moth wins the conflict"}, [])
    assert pair.each("lost") == [[{"form": "directly"}], []]
    assert flint.done().piece("Directly ↓")["sides"] == 8


def test_only_a_form_that_can_shrink_is_offered(group):
    pair = challenged_with_5(group, "FB-10").respond("flint", [1, 1])
    flint = pair.own["flint"]
    flint.edit("flint", covertly="d4")
    assert (flint.owed, flint.offers) == (
        ["Flint shrinks one Approach"],
        ["Directly", "Methodically"],
    )
    flint.undo()
    flint.edit("flint", covertly="d4", directly="d4", methodically="d4")
    assert "Flint has no Approach left that can shrink." in flint.go([1, 1]).steps
    assert flint.owed == []


def moth_holds_the_d20(group, *readings):
    pair = group("flint", "moth", readings=readings)
    pair.own["moth"].edit("moth", momentum="d12")
    pair.pick_up(6, flint=[5, 1], moth=[4, 2, 3])
    assert pair.headlines() == {"Moth challenges with 7"}
    pair.respond("flint", [7, 1])
    assert (pair.each("momentum"), meters(pair.own["flint"])["Round"]) == (["none", "d20"], "7")
    return pair


def test_a_responders_d20_makes_a_narrow_win_outright(group):
    pair = moth_holds_the_d20(group).open(flint=[2, 8], moth=[3, 2, 1]).respond("moth", [5, 2, 4])
    assert (pair.headlines(), pair.each("lost")) == ({"Moth wins the conflict"}, [[], []])
    assert {"FB-8", "FB-11"} <= {*pair.own["moth"].last.result.rulings}


def test_a_challengers_d20_puts_a_loser_out_with_no_form_shrunk(group):
    pair = moth_holds_the_d20(group).open(flint=[1, 1], moth=[3, 2, 5])
    assert pair.own["moth"].said == "Beat 8, d20" * pair.apart
    pair.respond("flint", [7, 1])
    assert (pair.headlines(), pair.own["flint"].owed) == ({"Moth wins the conflict"}, [])


@pytest.mark.parametrize(("readings", "kept"), [((), "d20"), (("FB-7",), "none")])
def test_a_lost_round_costs_momentum_only_by_the_other_reading(group, readings, kept):
    pair = moth_holds_the_d20(group, *readings).open(flint=[2, 8], moth=[3, 2, 1])
    pair.respond("moth", [3, 1, 2], ("Covertly", "Directly"))
    assert "FB-7" in pair.own["moth"].last.result.rulings
    lost = ". Moth loses all Momentum" * bool(readings)
    assert pair.headlines() == {f"Flint beats Moth and gains d4 Momentum{lost}"}
    assert (pair.each("momentum"), pair.each("roster")) == (["d4", kept], [False, False])


def test_a_lost_step_outlasts_the_conflict_and_momentum_does_not(group):
    pair = moth_holds_the_d20(group).open(flint=[2, 8], moth=[3, 2, 1]).respond("moth", [2, 1, 2])
    moth = pair.own["moth"]
    moth.tap("Directly")
    moth.done()
    pair.choose("moth", SELFISH).open(flint=[1, 1], moth=[10, 6])
    assert [die["sides"] for die in moth.told["dice"]][-2:] == [10, 6]
    assert (pair.each("momentum"), meters(moth)["Round"]) == (["none", "none"], "1")


def test_a_new_conflict_drops_the_momentum_of_one_that_was_dropped(group):
    pair = moth_holds_the_d20(group)
    for one in pair.phones:
        one.play["owed"] = []
    assert pair.open(flint=[6, 2], moth=[9, 5]).each("momentum") == ["none", "none"]


def test_a_tie_on_both_dice_is_rolled_again_in_the_same_round(group):
    pair = group("flint", "moth").open(flint=[6, 3], moth=[3, 6])
    assert all("tie on both dice" in each for each in pair.headlines())
    assert pair.open(flint=[2, 1], moth=[1, 1]).headlines() == {"Flint challenges with 2"}
    assert meters(pair.own["moth"])["Round"] == "1"


def test_only_those_who_tied_roll_again(group):
    three = group("flint", "moth", "wren").open(flint=[2, 9], moth=[9, 2], wren=[6, 1])
    assert three.own["moth"].screen["go"]["label"] == "Roll off the tie"
    assert three.open(flint=[1, 3], moth=[2, 2]).headlines() == {"Wren challenges with 6"}


def test_a_table_of_three_starts_a_conflict_for_three_who_act_in_order(group):
    three = flint_leads_three(group)
    assert three.own["flint"].offers == ["Moth", "Wren", "Both of them", "Concede"]
    three.challenge("flint", "moth").respond("moth", [6, 1])
    assert three.own["wren"].owed == ["Whom does Wren challenge with 4?"]
    if three.apart:
        assert three.own["moth"].owed == ["Wren’s 4: tap your name, or wait for Flint’s result"]
    three.challenge("wren", "flint").respond("flint", [7, 1, 1])
    assert three.headlines() == {"Flint puts Wren out and gains d6 Momentum"}
    assert three.each("momentum") == ["d6", "none", "none"]
    three.open(flint=[8, 1, 2], moth=[2, 1]).respond("moth", [1, 1])
    if three.apart:
        assert three.own["wren"].owed == ["Who wins the conflict?"]
        three.own["wren"].tap("Flint")
    assert three.headlines() == {"Flint wins the conflict"}


def test_a_phone_outside_a_tie_hears_it_in_one_tap_and_has_the_number():
    three = Group("flint", "moth", "wren", apart=True).open(flint=[9, 2], moth=[9, 5], wren=[4, 1])
    assert three.headlines() == {"Moth wins the tie: beat the lower die, 5"}
    assert [one.taps for one in three.phones] == [4, 4, 4]
    three.challenge("moth", "wren")
    assert three.own["wren"].owed == ["Wren responds to Moth’s 5"]


def test_a_tie_break_shows_the_momentum_in_it():
    pair = Group("flint", "moth", apart=True).open(flint=[9, 1], moth=[2, 1])
    flint = pair.respond("moth", [5, 1]).own["flint"]
    flint.go([3, 8, 2])
    tied = flint.tap("10")
    assert tied.headline == "Tied on 10: Flint’s lower die is 3, + 2 Momentum = 5"
    assert tied.say == "My tie-break is 5"


@pytest.mark.parametrize("faces", [[1, 1], [4, 1], [7, 1], [10, 1]])
def test_an_exchange_between_the_other_two_takes_one_tap_and_ends_as_on_one_device(faces):
    together, apart = (
        Group("flint", "moth", "wren", apart=each).open(flint=[5, 1], moth=[3, 1], wren=[2, 1])
        for each in (False, True)
    )
    wren = apart.own["wren"]
    before = wren.taps
    assert "Moth" not in wren.offers
    for three in (together, apart):
        three.challenge("flint", "moth").respond("moth", faces)
    (news,) = together.headlines()
    assert (wren.taps, wren.told["headline"]) == (before + 1, news.split(". ")[0])
    assert together.each("momentum") == apart.each("momentum")


def test_the_rosters_question_says_why_it_is_asked_and_means_sizes():
    pair = Group("flint", "moth", apart=True).open(flint=[9, 1], moth=[2, 1])
    flint, moth = pair.phones
    moth.go([5, 1])
    assert moth.owed == [
        "For the Roster: what do Flint’s two die sizes add up to? It is only a harmless mark."
    ]
    assert flint.tap("I lose the round").say == "For the Roster: my d12 + d10 make 22"


def test_the_round_stays_on_its_meter_until_the_last_form_has_shrunk(group):
    pair = moth_holds_the_d20(group).open(flint=[2, 8], moth=[3, 2, 1]).respond("moth", [2, 1, 2])
    moth = pair.own["moth"]
    assert (moth.owed, meters(moth)["Round"]) == (["Moth shrinks one Form"], "7")


def test_a_change_of_seat_loses_neither_the_forms_nor_the_third_fighter(group):
    three = group("flint", "moth", "wren")
    three.choose("flint", SMALL).choose("moth", ("Covertly", "Myself"))
    for who, one in three.own.items():
        one.add("spare", "character", extra=True)
        one.seat("spare").seat(who)
    three.open(flint=[6, 1], moth=[5, 1], wren=[4, 2])
    thrown = [die["sides"] for one in three.phones for die in one.told["dice"]]
    assert thrown == [6, 8, 6, 10, 6, 6]
    three.challenge("flint", "moth")
    assert three.own["moth"].seat("spare").go([1, 7]).title == "Moth responds: 7 against 6"


def test_a_form_shrinks_before_the_next_response(group):
    three = flint_leads_three(group).challenge("flint", "moth", "wren").respond("moth", [4, 1])
    assert three.own["moth"].owed == ["Moth shrinks one Form"]
    three.own["moth"].tap("Directly")
    three.respond("wren", [5, 1])
    assert (three.each("momentum"), three.each("roster")[2]) == (["d4", "none", "none"], True)


@pytest.mark.parametrize(
    ("held", "news"), [("d12", "Flint beats Moth"), ("d20", "Flint wins the conflict")]
)
def test_one_challenge_to_several_earns_one_step_and_no_early_d20(group, held, news):
    three = group("flint", "moth", "wren")
    three.own["flint"].edit("flint", momentum=held)
    three.pick_up(4, flint=[1, 6, 1], moth=[2, 1], wren=[3, 2]).challenge("flint", "wren", "moth")
    three.respond("wren", [5, 1]).respond("moth", [5, 1])
    assert three.own["flint"].told["headline"] == news
    assert three.each("momentum")[0] == ("d20" if held == "d12" else "none")


def test_every_phone_has_several_respond_in_the_same_order(group):
    three = group("flint", "moth", "wren").open(flint=[9, 1], moth=[2, 1], wren=[4, 2])
    three.challenge("flint", "moth", "wren")
    assert all("Wren" in each.owed[0] for each in three.phones)


def test_a_challenger_who_is_doubled_gets_no_further_response(group):
    three = group("flint", "moth", "wren").open(flint=[4, 1], moth=[3, 1], wren=[2, 1])
    three.challenge("flint", "moth", "wren").respond("moth", [8, 1])
    assert three.own["moth"].owed == ["Moth responds to Wren’s 2"]
    assert three.each("momentum") == ["none", "d4", "none"]


def test_one_concedes_and_then_all_do(group):
    three = flint_leads_three(group).concede("Flint")
    assert three.headlines() == {"Flint concedes"}
    three.respond("wren", [5, 1]).concede("Everyone")
    assert three.own["moth"].told["headline"] == "The conflict ends in a deal"
    assert (three.each("momentum"), three.each("lost")) == (["none"] * 3, [[]] * 3)


def test_two_who_concede_in_the_middle_of_a_challenge_leave_a_winner(group):
    three = flint_leads_three(group).challenge("flint", "moth", "wren").respond("moth", [6, 1])
    three.concede("Moth")
    assert three.own["wren"].owed == ["Wren responds to Flint’s 9"]
    assert three.concede("Wren").own["flint"].told["headline"] == "Flint wins the conflict"


def test_a_concession_can_be_heard_after_ones_own_opening():
    pair = Group("flint", "moth", apart=True).open(flint=[9, 1], moth=[2, 1])
    pair.respond("moth", [5, 1])
    pair.own["flint"].go([3, 3, 1])
    assert pair.own["flint"].tap("Concedes").headline == "Flint wins the conflict"


def test_the_law_holds_through_long_fights_that_reach_every_question(monkeypatch):
    """The common test concedes as often as it rolls, so its fights are short."""
    listed = law.Device.offers_of

    def seldom_conceding(self, step, by):
        offers = listed(self, step, by)
        return [e for e in offers if e["label"] != "Concede" or self.random.random() < 0.1]

    monkeypatch.setattr(law.Whole, "offers_of", seldom_conceding, raising=False)
    unasked = {"momentum", "opening", "lower", "targets", "band", "sizes", "concedes", "winner"}
    unasked.add("tie")
    for seed in range(30):
        if unasked or seed < 6:
            unasked -= law.assert_law(GAME, conflict(random.Random(seed), 2 + seed % 3), seed)
    assert not unasked
