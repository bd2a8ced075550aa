"""Seeded random play of every action and offer, on random sheets, the way the page asks for it."""

import random

import pytest

from build_tools.publishing.declared import check_result
from rollers import engine, fields
from rollers.bridge import play
from rollers.frame import stopped
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError
from tests.play import Play

EVENINGS, MOST_EVENINGS = 6, 100
OFFERS_IN_A_ROW = 8
TEXTS = ("", " ", "Ada", "Sir Bo the Bold", "2 tons", "60 mph", "{0} %s", "!?", "名前", "table")


class Evening(Play):
    """One table, with sheets that no sensible player would write."""

    def __init__(self, game_id, seed):
        super().__init__(find_game(game_id))
        self.random = random.Random(seed)
        self.below = self.random.randrange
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
                # The site names an example only on a table that an older release set going.
                examples = [] if saved else [key for kind in kinds for key in kind.examples][:2]
                return choice(["", "@Ada", *examples, *saved, *saved])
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

    def send(self, command, faces=()):
        result = super().send(command, faces)
        # Every action is played here, so each is held to what it declares.
        check_result(self.game, self.last.action, result)
        answers_a_script = result.progress and result.progress.play.table.sitting.cue.stopped
        if not answers_a_script:
            assert self.last.action.throws or not self.last.dice, self.last.action.id
        if self.last.changes:
            self.check_sheets()
        for offer in (each for each in result.offers if each.owed and not each.action):
            assert offer.later, f"“{offer.label}” is owed, but would not outlast its roll"
        return result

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
        request = {"game": self.game.id, "action": action.id, "inputs": inputs, "draw": []}
        preview = play.preview(request | {"play": self.play, "purpose": "roll"}, self.records)
        outcome = self.send({"do": "start", "action": action.id, "inputs": inputs}).outcome
        if preview["odds"]:
            assert {row["id"]: row["fraction"] for row in preview["odds"]}[outcome] != "0"

    def form_of(self, offer, step):
        """The action whose fields an offer asks for, and the inputs that it starts from."""
        moment, roll = self.moment, self.play["open"]
        if "by" in offer:
            (waits,) = [each for each in self.play["owed"] if each["id"] == step["step"]]
            stop = stopped.waiting_at(self.game, waits["stopped"], moment.table())
            return stopped.form_for(stop, offer), offer["sets"]
        action = engine.find_action(self.game, offer["action"] or roll["action"])
        return action, offer["sets"] if offer["action"] else roll["inputs"] | offer["sets"]

    def choose(self, offer, step):
        roll, inputs = self.play["open"], {}
        if offer["asks"]:
            action, given = self.form_of(offer, step)
            asked = [field for field in action.fields if field.name in offer["asks"]]
            inputs = self.answer(action, given, asked)
        try:
            self.choose_offer(offer, step, inputs=inputs)
        except InputError as error:
            # With nothing to fill in, the player can have done nothing wrong.
            assert inputs, f"“{offer['label']}” was offered, then refused: {error}"
            self.choose_offer(offer, step)
        if "by" not in offer and not offer["throws"]:
            known_faces = 0 if offer["action"] else len(roll["told"]["dice"])
            assert len(self.last.dice) == known_faces, offer["label"]

    def follow(self, action):
        """Roll, then follow offers. Returns the actions that gave a result."""
        played = []
        try:
            self.start(action)
            played.append(action.id)
            while (offers := self.legal()) and len(played) <= OFFERS_IN_A_ROW:
                if self.random.random() < 0.2:
                    break  # What is under way must then be taken up after its roll has closed.
                # The last offer tends to be the one that gives up.
                self.choose(*self.random.choice([*offers, *offers[:-1]]))
                played.append(self.last.action.id)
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
            unplayed -= set(evening.follow(action))
    assert not unplayed
