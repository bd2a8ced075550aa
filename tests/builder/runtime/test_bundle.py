"""The shipped bundle, on the real Pyodide, must answer as this Python does."""

import base64
import importlib
import inspect
import json
import pkgutil
import random
import zlib

import pytest

from build_tools.runtime.node import ask_runtime
from rollers import bridge, engine
from rollers.dice import Dice
from rollers.fields import Values, Who
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError

# Enough rolls to meet most outcomes, and so most offers.
SEEDS = range(6)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def records_of(game):
    """Two sheets of each kind, from its examples where it has any."""
    records = {}
    for kind in game.sheets:
        starts = [*kind.examples.values(), Values(), Values()]
        for key, start in zip((f"{kind.id}-1", f"{kind.id}-2"), starts, strict=False):
            key = TABLE if kind.id == TABLE else key
            values = start.written(kind.fields) | {"name": f"Zoë {key}"}
            records[key] = {"game": game.id, "id": key, "kind": kind.id, "values": values}
    return records


def form_inputs(action, records):
    """The form as it first shows, and again with a different sheet in each list of sheets."""
    defaults = Values().written([each for each in action.fields if each.place != "later"])
    chosen = {}
    for field in action.fields:
        if isinstance(field, Who) and field.name in defaults:
            fitting = (key for key, each in records.items() if each["kind"] in field.kinds)
            chosen[field.name] = next((key for key in fitting if key not in chosen.values()), "")
    return [defaults, defaults | chosen] if chosen else [defaults]


def rolls(game, action, inputs, table, seed, faces=(), *, take_offers=True):
    """A roll's request, with its faces fixed, then a request for each of its offers."""
    dice = Dice(faces, below=random.Random(seed).randrange)
    try:
        rolled = engine.roll(action, inputs, dice, table)
    except InputError:
        rolled = None
    faces = [die.face for die in dice.thrown]
    yield {"op": "play.roll", "action": action.id, "inputs": inputs, "faces": faces}
    for offer in rolled.result.offers if rolled and take_offers else ():
        sets = {field.name: field.write(value) for field, value in offer.sets.items()}
        if offer.action:
            step = engine.find_action(game, offer.action), sets, table, seed
        else:
            step = action, rolled.inputs.written(action.fields) | sets, table, seed, faces
        yield from rolls(game, *step, take_offers=False)


def game_requests(game, records):
    table = engine.set_table(game, records)
    yield {"op": "play.notes", "ids": list(records)}
    for action in game.actions:
        yield {"op": "play.roll", "action": action.id, "inputs": {"no-such-input": 1}}
        for inputs in form_inputs(action, records):
            every_field = [field.name for field in action.fields]
            yield {"op": "play.preview", "action": action.id, "inputs": inputs, "draw": every_field}
            for seed in SEEDS if action.throws and not action.slow else [0]:
                yield from rolls(game, action, inputs, table, seed)


def tool_requests():
    sheets = [each for name in game_ids() for each in records_of(find_game(name)).values()]
    save = json.dumps({"format": "tableside", "version": 1, "sheets": sheets}, ensure_ascii=False)
    for data in (*(save.encode(each, "replace") for each in ENCODINGS), b"{", b"\xff\x00\xfe"):
        yield {"op": "saves.read", "file": base64.b64encode(data).decode()}
    for link in (base64.urlsafe_b64encode(zlib.compress(save.encode())).decode(), "cut"):
        yield {"op": "saves.read", "link": link}
    for expression, typed in (("4d6kh3 + 2 # Café", "1 2 3 4"), ("2d6!", "6 1 2"), ("2d", "")):
        yield {"op": "tray.roll", "expression": expression, "typed": typed}
    asked = [{"dice": each} for each in ("4d6kh3", "3d6!", "d20 + 2 >= 11", "2d")]
    yield {"op": "lab.compare", "questions": asked}
    for game in map(find_game, game_ids()):
        action = next(each for each in game.actions if each.throws and each.has_odds)
        question = {"game": game.id, "action": action.id, "inputs": form_inputs(action, {})[0]}
        question["sheets"] = records_of(game)
        yield {"op": "lab.form", **question}
        yield {"op": "lab.compare", "questions": [question]}


def assert_same_answers(runtime, requests, sheets=""):
    texts = list(dict.fromkeys(json.dumps(each, ensure_ascii=False) for each in requests))
    shipped = ask_runtime(runtime, [(text, sheets) for text in texts])
    for text, answer in zip(texts, shipped, strict=True):
        assert json.loads(answer) == json.loads(bridge.answer(text, sheets)), text
    refused = sum("error" in json.loads(answer) for answer in shipped)
    assert 0 < refused < len(shipped) / 2


@pytest.mark.parametrize("name", game_ids())
def test_every_action_with_its_offers_and_an_error(runtime, name):
    game = find_game(name)
    records = records_of(game)
    sheets = "\n".join(f"{key}\t{json.dumps(each)}" for key, each in records.items())
    requests = (each | {"game": name} for each in game_requests(game, records))
    assert_same_answers(runtime, requests, sheets)


def test_the_tools(runtime):
    assert_same_answers(runtime, [*tool_requests(), {"op": "play.notes", "game": "no-such-game"}])


def test_every_op_of_the_bridge_is_tried_above():
    ops = {
        f"{found.name}.{name}"
        for found in pkgutil.iter_modules(bridge.__path__)
        for name, value in vars(importlib.import_module(f"rollers.bridge.{found.name}")).items()
        if inspect.isfunction(value)
        and value.__module__ == f"rollers.bridge.{found.name}"
        and list(inspect.signature(value).parameters) == ["request", "records"]
    }
    tried = {each["op"] for each in tool_requests()} | {"play.notes", "play.preview", "play.roll"}
    assert ops == tried


def test_each_start_throws_different_dice(runtime):
    question = (json.dumps({"op": "tray.roll", "expression": "30d20"}), "")
    first, second = (ask_runtime(runtime, [question])[0] for _ in range(2))
    assert json.loads(first)["dice"] != json.loads(second)["dice"]
