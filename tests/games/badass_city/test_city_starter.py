"""The Last Parking Space: its first scene by taps, and new badasses."""

import random

import pytest

from rollers.dice import Dice
from rollers.games.badass_city import GAME
from rollers.games.badass_city.makers import MAKERS, lists
from rollers.games.badass_city.reference import starter
from rollers.games.badass_city.sheet import SHEETS, boxes
from rollers.words import slug
from tests.games.badass_city.pair import BEST, WORST, read
from tests.games.badass_city.phones import city, meters, move, write_down
from tests.seats import Phone

CAST = {slug(each.values[boxes.HANDLE]): each.values for each in starter.STARTER.cast}


def made(seed):
    return MAKERS.character.make(Dice(below=random.Random(seed).randrange))


def mourner(seed, cast=()):
    phone = Phone(GAME)
    for key, values in {"me": made(seed), **dict(cast)}.items():
        phone.records[key] = {"kind": boxes.BADASS, "values": values.written(SHEETS[0].fields)}
    return phone.seat("me")


def test_the_book_of_condolence_and_the_door():
    reader, guest = mourner(1, CAST), mourner(2)
    for phone in (reader, guest):
        write_down(phone, "Boast", 3)

    move(reader, "Put on a Show", BEST)
    reader.tap("Win support")
    move(guest, "Blow Smoke", WORST)
    assert guest.tap("free Move").say == "Whoever I’m up against, take a free Move"
    move(reader.seat("deacon-haymaker"), "Bring the Pain", [1, 1, 1, 3], "+1 with the shovel")
    assert reader.tap("Harm someone else").say == "You’re hit, unless you block"
    guest.tap("I’m hit")

    for phone in (reader.seat("me"), guest):
        assert move(phone, "Tear the Place Apart", [3, 3, 3, 3]).outcome == "failure"
        assert phone.tap("Add an object").outcome == "success"
        phone.tap("Win support")
        city(phone, "End scene")
    assert (meters(reader), meters(guest)) == ((0, 1, 0, 1), (0, 0, 0, 1))


@pytest.mark.parametrize("taunter", ["loophole-sal", "mama-herself"])
def test_whoever_taunts_everybody_has_the_support_to_be_shown_up_by_them_all(taunter):
    assert read(mourner(1, CAST), taunter, "support") >= max(starter.STARTER.players)


def test_there_are_4000_handles_and_each_is_short():
    handles = {f"{one} {other}" for one in lists.NICKNAMES for other in lists.NAMES}
    assert len(handles) == len(lists.NICKNAMES) * len(lists.NAMES) >= 4000
    assert max(map(len, handles)) <= 22


def test_a_made_badass_leaves_nothing_unspent():
    for badass in map(made, range(200)):
        assert sum(style[boxes.STYLE_BONUS] for style in badass[boxes.STYLES]) == 5
        assert len([item for item in badass[boxes.SWAG] if item[boxes.SWAG_TAGS]]) == 5
