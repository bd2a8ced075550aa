"""The Character's seat: what it shows, and how many taps things take."""

import random

import pytest

from rollers.frame import screens
from rollers.games.freebooters import GAME
from rollers.games.freebooters.sheet import CHARACTER
from rollers.words import InputError
from tests.games.freebooters.party import add_example
from tests.games.freebooters.phones import (
    DUTIFUL,
    HEAD_ON,
    SMALL,
    Group,
    at_screen,
    labels,
    meters,
    phone,
    pick,
)
from tests.seats import Phone


def fighters(one):
    return [row["character"] for row in one.screen["go"]["sets"]["fighters"]]


def bands(one):
    (row,) = [each for each in one.screen["rows"] if "stands at" in each["heading"]]
    return [(piece["value"], piece["label"]) for piece in row["pieces"]]


@pytest.mark.parametrize(
    ("who", "apart", "first", "later"),
    [(2, False, 2, 2), (2, True, 7, 6), (3, False, 5, 5), (3, True, 20, 19)],
)
def test_the_taps_for_a_round_on_all_phones_together(who, apart, first, later):
    """A first round that is lost takes one more, for the Roster, if it is heard."""
    group = Group(*["flint", "moth", "wren"][:who], apart=apart)
    for momentum, taps in (([], first), ([1], first + later)):
        faces = {"flint": [8, 1, *momentum], "moth": [3, 1, *momentum * (who > 2)]}
        if who == 2:
            group.open(**faces).respond("moth", [6, 1])
        else:
            group.open(**faces, wren=[3, 1]).challenge("flint", "moth")
            group.respond("moth", [6, 1, *momentum]).challenge("wren", "moth")
            group.respond("moth", [4, 1, *momentum])
        assert group.taps == taps


def test_two_other_forms_take_two_taps_under_a_result_as_on_the_grid():
    table = phone("flint", "moth")
    pick(table, DUTIFUL).go([2, 9, 9, 5])
    assert (table.taps, len(table.screen["next"]), table.offers) == (3, 9, ["Concede"])
    pick(table, HEAD_ON).go([4, 3])
    assert (table.taps, [die["sides"] for die in table.told["dice"]]) == (6, [10, 8])
    assert table.owed == ["Round 2: tap a name to change Forms"]
    assert labels(table)[4:] == ["Flint: Directly + Force", "Moth: Myself + Directly"]
    pick(table.tap("Flint: "), SMALL).tap("Moth: Myself + Directly").tap("Covertly").go(
        [1, 2, 3, 4, 1]
    )
    assert [die["sides"] for die in table.told["dice"]] == [6, 8, 8, 6, 4]


@pytest.mark.parametrize("example", CHARACTER.examples)
def test_somebody_alone_rolls_at_the_first_tap_and_can_play_the_rival_too(example):
    alone = Phone(GAME)
    add_example(alone, "mine", example)
    opened = alone.seat("mine").go([3, 5])
    assert (opened.outcome, opened.say) == ("waiting", "I open with 5")
    assert opened.headline.endswith("opens with 5")
    assert alone.tap("Roll theirs too", [2, 1]).headline.endswith("challenges with 5")
    assert alone.screen["go"]["label"] == "Respond as Rival"
    assert alone.go([6, 1]).headline.startswith("Rival beats")
    assert alone.go([1, 1, 4, 2, 4]).headline == "Rival challenges with 8"
    assert (alone.taps, set(alone.records)) == (4, {"mine", "table"})


@pytest.mark.parametrize("apart", [False, True])
def test_a_responder_sees_the_four_bands_and_is_advised_only_with_no_chance(apart):
    group = Group("flint", "moth", apart=apart).open(flint=[9, 2], moth=[9, 5])
    flint = pick(group.own["flint"], HEAD_ON)
    shown = [("1–2", "Out 5%"), ("3–5", "Lose 26%"), ("6–9", "Gain 59%"), ("10+", "Win 10%")]
    assert (bands(flint), flint.screen["chance"]) == (shown, "69%")
    flint.edit("table", standing=9)
    assert flint.screen["line"] == "Challenged with 9"
    assert pick(flint, SMALL).screen["line"] == "No chance: try another way or concede"


def test_news_is_good_on_the_winners_seat_and_bad_on_the_losers():
    group = Group("flint", "moth", apart=True).open(flint=[9, 2], moth=[3, 1])
    assert [one.result["tone"] for one in group.phones] == ["good", "bad"]


def test_the_main_button_gives_no_number_while_one_is_awaited():
    flint = phone("flint")
    flint.go([3, 4])
    assert (flint.screen["next"], bool(flint.screen["blocked"])) == ([], True)
    assert flint.done().tap("7").headline == "Rival challenges with 7"


def test_whoever_is_left_out_or_drawn_in_stays_so_on_another_seat():
    table = phone("flint", "moth", "wren")
    table.add("kid", "character", extra=True)
    assert fighters(table.tap("Wren").tap("Kid")) == ["flint", "moth", "kid"]
    assert fighters(table.seat("moth")) == ["moth", "flint", "kid"]
    assert fighters(table.seat("wren")) == ["wren", "flint", "moth"]


def test_other_phones_are_named_once_and_take_the_place_of_the_rival():
    flint = phone("flint").tap("Rival")
    named = flint.tap("+ Other phones", names=" @Moth,wren , MOTH, flint,")
    assert (named.headline, flint.values("table")["company"]) == (
        "You face Moth and wren",
        ["Moth", "wren"],
    )
    assert fighters(flint) == ["flint", "@Moth", "@wren"]
    assert fighters(flint.done().tap("wren").join("Moth", "wren", "Vex")) == [
        "flint",
        "@Moth",
        "@Vex",
    ]
    with pytest.raises(InputError, match="not at this table yet"):
        flint.tap("+ Other phones", names="Vex")


def test_the_board_says_who_is_out_until_the_conflict_ends():
    three = Group("flint", "moth", "wren", apart=False)
    table = three.own["flint"]

    def out():
        cards = screens.board(table.moment)
        return [card["name"] for card in cards if card["line"] == "Out of this conflict"]

    three.open(flint=[9, 1], moth=[7, 1], wren=[4, 2]).challenge("flint", "moth")
    three.respond("moth", [1, 1])
    table.tap("Directly")
    table.go([5, 1, 1])
    assert (out(), meters(table)["Round"]) == (["Moth"], "2")
    table.go([9, 1, 1, 1, 1])
    table.go([1, 1])
    assert out() == ["Moth", "Wren"]
    table.tap("Directly")
    assert out() == []


def test_each_meter_says_what_it_is_and_momentum_goes_up_and_down():
    flint = phone("flint")
    for meter, words in (("Momentum", "each win"), ("Shrunk", "half"), ("Roster", "smaller dice")):
        assert words in flint.piece(meter)["tap"]["menu"][0]["label"]
    assert flint.menu("Momentum", "Raise").headline == "Flint has d4 Momentum"
    assert flint.menu("Momentum", "Lower").headline == "Flint has no Momentum"


def test_with_friends_on_other_phones_a_sheet_is_drawn_in_once_it_has_been_played():
    table = phone("flint", "moth").join("Wren")
    assert fighters(table) == ["flint", "@Wren"]
    opened = table.seat("moth").seat("flint").go([9, 1, 7, 1])
    assert opened.say == "Flint: I open with 9. Moth: I open with 7."
    assert table.tap("4").headline == "Flint challenges with 9"


def test_the_meter_of_shrunken_forms_goes_down_and_up():
    flint = phone("flint")
    shrunk = flint.menu("Shrunk", "Shrink", shrink="directly")
    assert (shrunk.headline, meters(flint)["Shrunk"]) == ("Flint shrinks Directly d10 → d8", "1")
    assert flint.menu("Shrunk", "Restore").headline == "Flint restores Directly"
    checked = flint.menu("Roster", "Check", sizes=14, their_sizes=18)
    assert checked.headline == "Flint is on the Roster: a harmless mark for smaller dice"


def test_the_board_shows_each_pursuit():
    table = phone("flint", "moth")
    table.edit("moth", pursuits="The serum")
    shown = [[each["label"] for each in card["pieces"]] for card in screens.board(table.moment)]
    assert shown == [[], ["Pursuit: The serum"]]


@pytest.mark.parametrize("seed", range(6))
def test_random_taps_are_never_refused_and_end_conflicts(seed):
    chance, who = random.Random(seed), ["flint", "moth", "wren"][: seed % 3 + 1]
    table, endings = phone(*who, readings=["FB-1", "FB-7"][: seed // 2]), 0
    table.below = chance.randrange
    for _ in range(60):
        plain = [each for each in table.legal() if not each[0]["asks"]]
        selections = [each["label"] for each in table.pieces if "select" in each["tap"]]
        draw = chance.random()
        if draw < 0.05:
            table.seat(chance.choice(who))
        elif draw < 0.3 and selections:
            table.selected |= table.piece(chance.choice(selections))["tap"]["select"]
            at_screen(table)
        elif table.screen["blocked"] or (plain and draw > 0.95):
            table.choose_offer(*chance.choice(plain))
        else:
            table.go()
        endings += bool(table.result and table.result["outcome"] == "over")
    assert endings
