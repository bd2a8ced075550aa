"""What every game shows to newcomers: a lone first roll that ends, and a board with no secret."""

import random

import pytest

from rollers.dice import Dice
from rollers.frame import screens
from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from tests.frame.planting import secrets_of
from tests.seats import Phone

SEATS = [(name, seat.kind) for name in game_ids() for seat in screens.seats_of(find_game(name))]


def phone_with(name, *kinds, seed=0):
    """A seat of each of these kinds, with a new character in each that takes one."""
    phone = Phone(find_game(name))
    phone.below, maker = random.Random(seed).randrange, makers_of(phone.game).character
    for at, kind in enumerate(kinds):
        if kind != TABLE:
            values = maker.make(Dice(below=phone.below)).written(phone.table.fields_of(kind))
            phone.records[f"seat-{at}"] = {"kind": kind, "values": values}
        phone.seat(TABLE if kind == TABLE else f"seat-{at}")
    return phone


def test_a_lone_first_roll_that_waits_ends_at_one_tap_on_a_number_or_on_the_stand_in():
    waited = set()
    for name, kind, seed in ((*seat, seed) for seat in SEATS for seed in range(5)):
        phone = phone_with(name, kind, seed=seed)
        if phone.go().outcome != "waiting":
            continue
        waited.add(name)
        [stand_in] = [each for each in phone.legal() if each[0].get("standsIn")]
        heard = [e for e in phone.legal() if e[0].get("heard") and e[0]["label"].isdigit()]
        for offer, step in (stand_in, heard[0], heard[-1]):
            assert phone.choose_offer(offer, step).outcome != "waiting", (name, offer["label"])
            phone.undo()
    assert waited == {"freebooters", "knight-posse"}


@pytest.mark.parametrize("name", game_ids())
def test_the_board_has_a_card_for_each_seat_here_with_its_public_meters_and_no_taps(name):
    kinds = [kind for game, kind in SEATS if game == name]
    phone = phone_with(name, kinds[0], *kinds)
    cards = screens.board(phone.moment)
    assert [card["seat"] for card in cards] == phone.play["seat"][::-1]
    for card in cards:
        screen = phone.seat(card["seat"]).screen
        public = [each for each in screen["meters"] if not each["secret"]]
        read = [
            [(each["label"], each["value"], each["pips"]) for each in meters]
            for meters in (card["meters"], public)
        ]
        assert (card["name"], read[0]) == (screen["name"], read[1])
        assert not any(each["tap"] or each["secret"] for each in (*card["meters"], *card["pieces"]))


@pytest.mark.parametrize("name", [name for name in game_ids() if find_game(name).secret])
def test_the_board_is_the_same_whatever_the_secrets(name):
    kind = next(kind for game, kind in SEATS if game == name)
    phones = [phone_with(name, kind, kind) for _ in range(2)]
    for at, phone in enumerate(phones):
        for key in phone.play["seat"]:
            phone.edit(key, **secrets_of(phone.table.kinds[kind], at))
    one, other = phones
    assert one.screen != other.screen
    assert screens.board(one.moment) == screens.board(other.moment)
