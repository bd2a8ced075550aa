"""Seeded random play of every action and offer, on random sheets, the way the page asks for it."""

import copy
import json
import random

import pytest

from rollers import engine, fields
from rollers.bridge import play
from rollers.dice import Dice
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError

EVENINGS, MOST_EVENINGS = 6, 100
OFFERS_IN_A_ROW = 8
TEXTS = ("", " ", "Ada", "Sir Bo the Bold", "2 tons", "60 mph", "{0} %s", "!?", "名前", "table")


class Evening:
    """One table, with sheets that no sensible player would write."""

    def __init__(self, game_id, seed):
        self.game, self.random, self.records = find_game(game_id), random.Random(seed), {}
        self.wildness = self.random.choice((0.05, 0.2, 0.6))
        for kind in self.game.sheets:
            many = range(self.random.choice((0, 3, 3, 3)))
            for key in [TABLE] if kind.id == TABLE else [f"{kind.id}-{each}" for each in many]:
                start = self.random.choice([fields.Values(), *kind.examples.values()])
                values = start.written(kind.fields) | self.fill_in(kind.fields, self.wildness)
                self.records[key] = {"kind": kind.id, "values": values}
        switchable = [ruling.id for ruling in self.game.rulings if ruling.other]
        shared = self.records.setdefault(TABLE, {"kind": TABLE, "values": {}})
        shared["values"]["readings"] = self.some(switchable)
        self.check_sheets()

    @property
    def table(self):
        return engine.set_table(self.game, self.records)

    def some(self, items):
        return self.random.sample(items, self.random.randint(0, min(len(items), 3)))

    def fill_in(self, boxes, share):
        """Values for a share of the fields that a player can see, and for every `Who`."""
        return {
            field.name: self.value(field)
            for field in boxes
            if field.place != "later"
            and (isinstance(field, fields.Who) or self.random.random() < share)
        }

    def value(self, field):
        choice = self.random.choice
        match field:
            case fields.Who():
                kinds = [self.table.kinds[kind] for kind in field.kinds]
                saved = [key for key, each in self.records.items() if each["kind"] in field.kinds]
                examples = [key for kind in kinds for key in kind.examples][:2]
                return choice(["", *examples, *saved, *saved])
            case fields.Number():
                near = (field.within(field.default + step) for step in range(-2, 4))
                return choice([field.low, field.high, *near])
            case fields.MaybeNumber():
                return choice([None, self.value(field.number)])
            case fields.Die():
                return choice(field.sizes)
            case fields.Switch():
                return choice((True, False))
            case fields.Pick():
                return choice(field.options).id if field.options else ""
            case fields.Picks():
                return self.some([option.id for option in field.options])
            case fields.Rows():
                return [self.fill_in(field.columns, 0.8) for _ in range(choice((0, 1, 2, 2, 3)))]
        return choice(TEXTS)

    def answer(self, action, inputs, asked):
        """Fill in a form: its plain fields first, then the lists that those bring up."""
        inputs = inputs | {field.name: self.value(field) for field in asked}
        for field in engine.open_picks(action):
            if field in asked:
                _, adaptation = engine.read_inputs(action, inputs, self.table, forgiving=True)
                ids = [option.id for option in adaptation.options.get(field, ())]
                one = self.random.choice(ids or [""])
                inputs[field.name] = self.some(ids) if isinstance(field, fields.Picks) else one
        return inputs

    def roll(self, action, inputs, faces=()):
        dice = Dice(faces, below=self.random.randrange)
        engine.roll(action, inputs, dice, self.table)
        request = {"game": self.game.id, "action": action.id, "inputs": inputs}
        answer = play.roll(request | {"faces": [die.face for die in dice.thrown]}, self.records)
        answer = json.loads(json.dumps(answer))
        self.before = copy.deepcopy(self.records)
        for change in answer["changes"]:
            if change["key"] is None:
                self.records[change["sheet"]] = change["after"]
            else:
                self.records[change["sheet"]]["values"][change["key"]] = change["after"]
        if answer["changes"]:
            self.check_sheets()
        return answer

    def check_sheets(self):
        """Every sheet must read back, which it cannot with a value outside its field's limits."""
        table = self.table
        try:
            for sheet in map(table.sheet, self.records):
                table.kinds[sheet.kind].describe(sheet, table)
                table.kinds[sheet.kind].check(sheet, table)
        except InputError as error:
            pytest.fail(f"A sheet no longer reads: {error}")

    def start(self, action):
        asked = [
            field
            for field in action.fields
            if field.place != "later"
            and (
                isinstance(field, fields.Who | fields.Pick | fields.Picks)
                or self.random.random() < self.wildness
            )
        ]
        defaults = fields.Values().written(action.fields)
        inputs = self.answer(action, defaults, asked)
        answer = self.roll(action, inputs)
        request = {"game": self.game.id, "action": action.id, "inputs": inputs}
        if odds := play.preview(request, self.before).get("odds"):
            assert {row["id"]: row["fraction"] for row in odds}[answer["outcome"]] != "0"
        return answer

    def take(self, answer, offer):
        action = engine.find_action(self.game, offer["action"] or answer["action"])
        known = {field.name: field for field in action.fields}
        if offer["action"]:
            inputs, faces = offer["sets"], ()
        else:
            inputs, faces = answer["inputs"] | offer["sets"], [d["face"] for d in answer["dice"]]
            self.records = self.before
        asked = [known[name] for name in offer["asks"]]
        try:
            taken = self.roll(action, self.answer(action, inputs, asked), faces)
        except InputError as error:
            # With nothing to fill in, the player can have done nothing wrong.
            assert asked, f"“{offer['label']}” was offered, then refused: {error}"
            taken = self.roll(action, inputs, faces)
        assert offer["throws"] or len(taken["dice"]) == len(faces), offer["label"]
        return taken

    def play(self, action):
        """Roll, then follow offers. Returns the actions that gave a result."""
        played = []
        try:
            answer = self.start(action)
            played.append(action.id)
            while (offers := answer["offers"]) and len(played) <= OFFERS_IN_A_ROW:
                # The last offer tends to be the one that gives up.
                answer = self.take(answer, self.random.choice([*offers, *offers[:-1]]))
                played.append(answer["action"])
        except InputError:
            pass
        return played


@pytest.mark.parametrize("game_id", game_ids())
def test_random_play_gives_results_or_refusals_and_leaves_every_sheet_readable(game_id):
    unplayed = {action.id for action in find_game(game_id).actions}
    for seed in range(MOST_EVENINGS):
        if seed >= EVENINGS and not unplayed:
            break
        evening = Evening(game_id, seed)
        for action in 2 * evening.game.actions:
            unplayed -= set(evening.play(action))
    assert not unplayed
