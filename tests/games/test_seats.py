"""Seeded tapping on every seat of every game, alone on a phone and with company on it."""

import random

import pytest

from rollers.fields import Values
from rollers.games import find_game, game_ids
from rollers.screens import seats_of
from rollers.sheets import TABLE
from rollers.words import InputError
from tests.games.test_random_play import Evening
from tests.seats import Phone

EVENINGS, MOST_EVENINGS, TAPS = 4, 60, 60


class Thumb(Evening, Phone):
    def __init__(self, game_id, seed):
        super().__init__(game_id, seed)
        self.records = {}
        for kind in (each for each in self.game.sheets if each.id != TABLE):
            starts = [*kind.examples.values()] or [Values()]
            for count in range(self.random.choice((1, 3, 5))):
                values = starts[count % len(starts)].written(kind.fields)
                self.records[f"{kind.id}-{count}"] = {"kind": kind.id, "values": values}

    def move_seat(self):
        kinds = {each.kind for each in seats_of(self.game)}
        keys = [key for key, each in self.records.items() if each["kind"] in kinds - {TABLE}]
        self.seat(self.random.choice([*keys, *kinds & {TABLE}]))

    def tap_anything(self):
        """Returns the actions that were within reach."""
        screen, legal = self.screen, self.legal()
        taps = [piece["tap"] for piece in self.pieces]
        starts = [*(tap["start"] for tap in taps if "start" in tap), *screen["more"]]
        starts += [] if screen["blocked"] else [screen["go"]]
        selections = [tap["select"] for tap in taps if "select" in tap]
        try:
            if legal and self.random.random() < 0.7:
                self.choose(*self.random.choice(legal))
            elif self.result:
                self.done()
            elif selections and self.random.random() < 0.4:
                self.selected |= self.random.choice(selections)
            elif starts:
                self.begin(self.random.choice(starts))
        except InputError:
            pass
        return {offer["action"] for offer in (*starts, *(each for each, _ in legal))}

    def begin(self, offer):
        (action,) = [each for each in self.game.actions if each.id == offer["action"]]
        if action.slow:
            return
        asked = [field for field in action.fields if field.name in offer["asks"]]
        inputs = self.answer(action, offer["sets"], asked)
        try:
            self.send({"do": "start", "action": action.id, "inputs": inputs})
        except InputError as error:
            assert asked, f"“{offer['label']}” was on the screen, then refused: {error}"


@pytest.mark.parametrize("game_id", game_ids())
def test_every_action_is_within_reach_of_a_seat_and_nothing_shown_is_refused(game_id):
    out_of_reach = {action.id for action in find_game(game_id).actions}
    for seed in range(MOST_EVENINGS):
        if seed >= EVENINGS and not out_of_reach:
            break
        thumb = Thumb(game_id, seed)
        for count in range(TAPS):
            if not count or random.Random(seed * TAPS + count).random() < 0.15:
                thumb.move_seat()
            out_of_reach -= thumb.tap_anything()
    assert not out_of_reach
