"""Seeded tapping on every seat of every game, alone on a phone and with company on it."""

import random
from collections import Counter

import pytest

from rollers.fields import Pick, Values
from rollers.frame.screens import seats_of
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError
from tests.games.badass_city.phones import card, phone_with, write_down
from tests.games.test_random_play import Evening
from tests.seats import Phone

EVENINGS, MOST_EVENINGS, TAPS = 2, 20, 60


class Thumb(Evening, Phone):
    """It goes for what it has tried least, so that rare corners come up soon."""

    def __init__(self, game_id, seed, tried):
        super().__init__(game_id, seed)
        self.records, self.tried = {}, tried
        seats = [each.kind for each in seats_of(self.game)]
        alone = seed % 2
        self.seats = [seats[seed // 2 % len(seats)]] if alone else seats
        for kind in (each for each in self.game.sheets if each.id != TABLE):
            picks = [each for each in kind.fields if isinstance(each, Pick) and each.options]
            for count in range(int(kind.id in self.seats) if alone else 3):
                start = self.random.choice([*kind.examples.values()] or [Values()])
                values = start.written(kind.fields) | self.fill_in(picks, 0.7)
                self.records[f"{kind.id}-{count}"] = {"kind": kind.id, "values": values}

    def move_seat(self):
        keys = [key for key, each in self.records.items() if each["kind"] in self.seats]
        self.seat(self.random.choice(sorted({*keys, *{TABLE} & {*self.seats}})))

    def least_tried(self, options, name):
        chosen = min(options, key=lambda each: self.random.random() * (1 + self.tried[name(each)]))
        self.tried[name(chosen)] += 1
        return chosen

    def tap_anything(self):
        screen, legal = self.screen, self.legal()
        taps = [piece["tap"] for piece in self.pieces]
        starts = [*(tap["start"] for tap in taps if "start" in tap), *screen["more"]]
        starts += [offer for tap in taps for offer in tap.get("menu", ())]
        main = [] if screen["blocked"] else [screen["go"]]
        selections = [tap["select"] for tap in taps if "select" in tap]
        try:
            if legal and self.random.random() < 0.7:
                self.choose(*self.least_tried(legal, lambda each: each[0]["label"]))
            elif self.result:
                self.done()
            elif selections and self.random.random() < 0.5:
                self.selected |= self.least_tried(selections, str)
            elif options := self.random.choice((main, starts)) or main or starts:
                self.begin(self.least_tried(options, lambda each: each["label"]))
        except InputError:
            pass

    def begin(self, offer):
        (action,) = [each for each in self.game.actions if each.id == offer["action"]]
        if action.slow:
            return
        asked = [field for field in action.fields if field.name in offer["asks"]]
        inputs = self.answer(action, offer["sets"], asked)
        try:
            answers = offer.get("answers", {})
            self.send({"do": "start", "action": action.id, "inputs": inputs, "answers": answers})
        except InputError as error:
            assert asked, f"“{offer['label']}” was on the screen, then refused: {error}"


def in_reach(phone):
    screen = phone.screen
    starts = [piece["tap"]["start"] for piece in phone.pieces if "start" in piece["tap"]]
    starts += [offer for piece in phone.pieces for offer in piece["tap"].get("menu", ())]
    main = [] if screen["blocked"] else [screen["go"]]
    offers = (*starts, *main, *screen["more"], *(offer for offer, _ in phone.legal()))
    return {offer["action"] for offer in offers}


def knight(kind):
    phone = Phone(find_game("knight-posse"))
    phone.add("me", "knight", name="Sir Me", knight=kind)
    return phone.seat("me")


def rare_in_knight_posse():
    yield from map(knight, ("paladin", "pimp-knight"))


def rare_in_badass_city():
    boaster = phone_with("gravel", "neon")
    write_down(boaster, "Boast", 3)
    yield card(boaster, "Boast 3")


def rare_in_bastard():
    phone = Phone(find_game("bastard"))
    phone.add("me", "character", name="Soot")
    yield phone.seat("me").tap("Oppose a player")


# Moments that take a certain class, foe or throw, which a thumb would take long to find.
RARE = {
    "badass-city": rare_in_badass_city,
    "bastard": rare_in_bastard,
    "knight-posse": rare_in_knight_posse,
}


@pytest.mark.parametrize("game_id", game_ids())
def test_every_action_is_within_reach_of_a_seat_and_nothing_shown_is_refused(game_id):
    out_of_reach = {action.id for action in find_game(game_id).actions}
    for phone in RARE.get(game_id, list)():
        out_of_reach -= in_reach(phone)
    tried = Counter()
    for seed in range(MOST_EVENINGS):
        if seed >= EVENINGS and not out_of_reach:
            break
        thumb = Thumb(game_id, seed, tried)
        for count in range(TAPS):
            if not count or random.Random(seed * TAPS + count).random() < 0.15:
                thumb.move_seat()
            out_of_reach -= in_reach(thumb) if out_of_reach else set()
            thumb.tap_anything()
    assert not out_of_reach
