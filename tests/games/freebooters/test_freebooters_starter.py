"""New supers, and the starter that they are made for."""

import random

import pytest

from rollers.dice import Dice
from rollers.games.freebooters import GAME
from rollers.games.freebooters.data import FORMS, GROUPS, SPREAD
from rollers.games.freebooters.makers import MAKERS, supers
from rollers.games.freebooters.reference.starter import STARTER
from rollers.games.freebooters.sheet import CHARACTER, EXAMPLE_DICE, FULL_DICE
from rollers.sheets import NAME
from tests.games.freebooters import simulated
from tests.play import Play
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
    extra = loader(1).seat("The Comptroller")
    assert (extra.go([6, 2]).say, extra.tap("3").say) == ("I open with 6", "Beat 6")


def test_an_extra_fights_the_phones_owner_when_tapped():
    assert loader(1).tap("Baby").go([3, 1, 6, 2]).headline == "Baby challenges with 6"


def test_a_made_up_foe_is_not_drawn_into_a_fight_unasked():
    phone = add(player(1), "foe", made(2, MAKERS.ideas[0]))
    assert phone.go([3, 1]).say == "I open with 3"


def test_a_players_pursuit_is_on_their_screen():
    phone = player(1)
    assert phone.piece("Pursuit")["label"] == f"Pursuit: {phone.values('me')['pursuits']}"


@pytest.mark.parametrize("seed", range(9))
def test_a_simulated_conflict_ends_as_the_real_one_does_on_the_same_dice(seed):
    names = ["Flint", "Moth", "Wren", "Vex"][: 2 + seed % 3]
    real, luck = Play(GAME), random.Random(seed)
    real.below = random.Random(seed).randrange
    for name in names:
        real.add(name.lower(), CHARACTER.id, for_duty=10, with_force=12)
    rows = [{"character": e.lower(), "first": "for-duty", "second": "with-force"} for e in names]
    result, rounds = real.roll("conflict", fighters=rows), 1
    while result.outcome != "over":
        offers = {offer["label"]: (offer, step) for offer, step in real.legal()}
        label = next((each for each in names if each in offers), next(iter(offers)))
        rounds += label.startswith("Roll openings")
        result = real.choose_offer(*offers[label])

    supers = {simulated.Super((10, 12)): name for name in names}
    winner, took = simulated.conflict(
        lambda sides: luck.randrange(sides) + 1, supers, lambda rivals: rivals[0]
    )
    assert (result.headline, rounds) == (f"{supers[winner]} wins the conflict", took)
