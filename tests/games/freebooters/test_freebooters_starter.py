"""New supers, and the starter that they are made for."""

import random
from fractions import Fraction

import pytest

from rollers.dice import Dice
from rollers.games.freebooters import GAME
from rollers.games.freebooters.data import FORMS, GROUPS, SPREAD
from rollers.games.freebooters.makers import MAKERS, supers
from rollers.games.freebooters.reference.starter import PAIRS, STARTER, wins_against
from rollers.games.freebooters.sheet import CHARACTER, EXAMPLE_DICE, FULL_DICE
from rollers.sheets import NAME
from tests.seats import Phone

CAST = {each.values[NAME]: each for each in STARTER.cast}


def made(seed, maker=MAKERS.character):
    return maker.make(Dice(below=random.Random(seed).randrange))


def add(phone, key, values):
    phone.add(key, CHARACTER.id, **values.written(CHARACTER.fields))
    return phone


def player(seed):
    return add(Phone(GAME), "me", made(seed)).seat("me")


def loader(seed):
    phone = player(seed)
    for name, member in CAST.items():
        add(phone, name, member.values)
    return phone


def test_there_are_over_4000_names_and_all_are_short():
    names = {f"{first} {last}" for first in supers.FIRST_NAMES for last in supers.LAST_NAMES}
    assert len(names) == len(supers.FIRST_NAMES) * len(supers.LAST_NAMES) > 4000
    assert max(map(len, names)) <= 20


@pytest.mark.parametrize("group", GROUPS)
def test_a_groups_dice_are_dealt_in_every_order(group):
    fields = [FULL_DICE[form.id] for form in FORMS.values() if form.group == group]
    deals = {tuple(made(seed)[die] for die in fields) for seed in range(100)}
    assert len(deals) == 6
    assert {tuple(sorted(each, reverse=True)) for each in deals} == {SPREAD[group]}


def test_the_spread_fits_the_authors_characters():
    for dice in EXAMPLE_DICE.values():
        assert all(sides in SPREAD[FORMS[form].group] for form, sides in dice.items())


def test_whoever_loaded_the_cast_plays_the_first_scene_by_voice():
    taker = loader(1)
    assert (taker.go([7, 2]).say, taker.tap("5").say) == ("I open with 7", "Beat 7")


def test_an_extra_fights_another_phone_by_voice():
    kid = loader(1).seat("Kid Sunrise")
    assert (kid.go([6, 2]).say, kid.tap("3").say) == ("I open with 6", "Beat 6")


def test_an_extra_fights_the_phones_owner_when_tapped():
    assert loader(1).tap("Kid Sunrise").go([3, 1, 6, 2]).headline == "Kid Sunrise challenges with 6"


def test_a_made_up_foe_is_not_drawn_into_a_fight_unasked():
    phone = add(player(1), "foe", made(2, MAKERS.ideas[0]))
    assert phone.go([3, 1]).say == "I open with 3"


def test_a_players_pursuit_is_on_their_screen():
    phone = player(1)
    assert phone.piece("Pursuit")["label"] == f"Pursuit: {phone.values('me')['pursuits']}"


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("Kid Sunrise", 85, 95),
        ("Ms Probate", 75, 85),
        ("Baron Dusk", 60, 75),
        ("The Caterer", 30, 40),
    ],
)
def test_the_cast_gets_harder_for_a_new_supers_best_dice(name, low, high):
    assert (
        PAIRS[0] == tuple(sorted((n for each in SPREAD.values() for n in each), reverse=True))[:2]
    )
    assert low < 100 * Fraction(*wins_against(CAST[name], PAIRS[0])) < high
