"""A phone that runs an adventure, through the requests that the page sends."""

import copy
import json

from build_tools.shelf.reading import tree_from
from rollers import bridge
from rollers.adventure import cut
from rollers.frame.staging import followed
from rollers.sheets import PLACE
from tests.seats import Phone


def adventure_of(markdown, *members, players=(2, 3, 4, 5)):
    return cut(tree_from(markdown)) | {"members": [*members], "players": [*players]}


def member(name, kind, by_players=None, **values):
    facts = {"name": name, "role": "", "numbers": "", "by_players": by_players or {}}
    return facts | {"kind": kind, "values": {"name": name, **values}}


class Runner(Phone):
    """`log` holds all that was told."""

    def __init__(self, game, adventure=None):
        super().__init__(game)
        self.adventure, self.log = adventure, []

    @property
    def place(self):
        return self.records.get("table", {"values": {}})["values"].get(PLACE)

    @property
    def names(self):
        return sorted(e["values"]["name"] for key, e in self.records.items() if key != "table")

    @property
    def scene(self):
        return self.ask("scene", selected=self.selected)

    def id_of(self, name):
        return next(k for k, each in self.records.items() if each["values"].get("name") == name)

    def ask(self, op, **request):
        sheets = "\n".join(f"{key}\t{json.dumps(each)}" for key, each in self.records.items())
        request |= {"op": f"evening.{op}", "game": self.game.id, "play": self.play}
        answer = json.loads(bridge.answer(json.dumps(request), sheets))
        assert "error" not in answer, answer
        return answer

    def move(self, **move):
        scenes = [
            {"cast": e["cast"]} for e in (*self.adventure["scenes"], self.adventure["ending"])
        ]
        plan = {key: self.adventure[key] for key in ("title", "members", "players")}
        return self.change(
            "move", **{"adventure": "ours", "plan": plan | {"scenes": scenes}} | move
        )

    def change(self, op, **request):
        self.commands += 1
        self.before = copy.deepcopy((self.records, self.play))
        done = self.ask(op, id=f"{self.commands:04}", **request)
        self._apply(done["changes"])
        owed = [step for step in self.play["owed"] if step["id"] not in done["settles"]]
        self.play |= {"open": None, "owed": owed}
        self.log.append(done["told"])
        return self

    def end_scene(self):
        if ends := self.scene["ends"]:
            self._start(ends, (), {})
            return self
        return self.move(scene=self.place["scene"] + 1)

    def turn(self, command, stamp):
        rolled, turn = super().turn(command, stamp)
        turn = followed(self.moment, turn) if self.place else turn
        self.log.append(turn["open"]["told"])
        return rolled, turn

    def _apply(self, changes):
        super()._apply(changes)
        self.records = dict(sorted(self.records.items()))
