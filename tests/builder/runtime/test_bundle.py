"""The shipped bundle, on the real Pyodide, must answer as this Python does."""

import base64
import copy
import json
import random
import zlib

import pytest

from build_tools.runtime import rehearsal
from build_tools.runtime.node import ask_runtime
from build_tools.toolchain.typings import ops
from rollers import bridge
from rollers.dice import Dice
from rollers.fields import Values, Who
from rollers.frame import screens
from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError
from tests.play import Play

# Enough rolls to meet most outcomes, and so most offers.
ROLLS = 6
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


def request_for(play, op, **request):
    """A request as the page would send it now, with the sheets that go with it."""
    sheets = "\n".join(f"{key}\t{json.dumps(each)}" for key, each in play.records.items())
    request |= {"op": op, "game": play.game.id, "play": play.play}
    return json.dumps(request, ensure_ascii=False), sheets


def rolls(play, command, *, take_offers=True):
    """A command, with its faces fixed, then one for each of its offers."""
    later = copy.copy(play)
    later.records, later.play = copy.deepcopy((play.records, play.play))
    try:
        later.send(dict(command))
        faces = [str(die.face) for die in later.last.dice]
    except InputError:
        faces, take_offers = [], False
    if (
        command["do"] == "choose"
        and not command["offer"]["action"]
        and "by" not in command["offer"]
    ):
        faces = faces[len(play.play["open"]["told"]["dice"]) :]
    fixed = command | {"place": "", "typed": " ".join(faces)}
    yield request_for(play, "play.turn", id="9", command=fixed)
    if take_offers:
        yield request_for(later, "play.choices")
        for offer, step in later.legal():
            yield from rolls(later, {"do": "choose", "offer": offer, **step}, take_offers=False)


def game_requests(game):
    play = Play(game)
    play.records, play.below = records_of(game), random.Random(1).randrange
    yield request_for(play, "play.notes", ids=list(play.records))
    yield from (request_for(play, "play.remove", sheet=key) for key in play.records)
    for key in play.records:
        play.sit(key)
        yield request_for(play, "play.screen", selected={})
        screen = screens.describe(play.moment, {})
        if screen:
            yield request_for(play, "play.allowed", seat=key, offers=screen["more"])
    play.sit(*play.records)
    yield request_for(play, "play.board")
    play.sit()
    yield request_for(play, "making.idea", idea="no-such-idea")
    maker = makers_of(game).character
    values = maker.make(Dice(below=play.below)).written(play.table.fields_of(maker.kind))
    yield request_for(play, "making.character", values=values, put={"name": "Zoë"}, roll=[])
    for action in game.actions:
        start = {"do": "start", "action": action.id}
        yield from rolls(play, start | {"inputs": {"no-such-input": 1}})
        for inputs in form_inputs(action, play.records):
            form = {"action": action.id, "inputs": inputs, "purpose": "roll", "real": True}
            yield request_for(play, "play.preview", **form, draw=[f.name for f in action.fields])
            for _ in range(ROLLS if action.throws and not action.slow else 1):
                yield from rolls(play, start | {"inputs": inputs})


def link_to(save):
    return base64.urlsafe_b64encode(zlib.compress(save.encode())).decode()


def tool_requests():
    sheets = [each for name in game_ids() for each in records_of(find_game(name)).values()]
    save = json.dumps({"format": "tableside", "version": 1, "sheets": sheets}, ensure_ascii=False)
    for data in (*(save.encode(each, "replace") for each in ENCODINGS), b"{", b"\xff\x00\xfe"):
        yield {"op": "saves.read", "file": base64.b64encode(data).decode()}
    for link in (link_to(save), "cut"):
        yield {"op": "saves.read", "link": link}
    yield {"op": "saves.compare", "pairs": [[each, each | {"values": {}}] for each in sheets]}
    game = game_ids()[0]
    table = {"game": game, "id": "friday", "name": "Café"}
    shared = {"game": game, "table": "friday", "id": "table", "kind": "table", "values": {}}
    invite = {"format": "tableside", "version": 2, "tables": [table], "sheets": [shared]}
    for link in (link_to(json.dumps(invite)), "cut"):
        yield {"op": "saves.invite", "link": link}
    for expression, typed in (("4d6kh3 + 2 # Café", "1 2 3 4"), ("2d6!", "6 1 2"), ("2d", "")):
        yield {"op": "tray.roll", "expression": expression, "typed": typed}
        yield {"op": "keys.press", "expression": expression, "key": "−1"}
        yield {"op": "keys.hint", "expression": expression}
    rows = [["li", {}, each] for each in ("Rain", "Fog", "2d6 crows", "Café weather")]
    prep = {"op": "prep.read", "nodes": [["h2", {}, "Weather (d4)"], ["ol", {}, *rows]]}
    yield prep
    [weather] = json.loads(bridge.answer(json.dumps(prep)))["tables"]
    tables = json.loads(weather["button"][1]["data-rolls"])
    yield {"op": "book.roll", "tables": tables, "game": "", "seat": [], "stats": {}, "typed": "4"}
    asked = [{"dice": each} for each in ("4d6kh3", "3d6!", "d20 + 2 >= 11", "2d")]
    yield {"op": "lab.compare", "questions": asked}
    for game in map(find_game, game_ids()):
        action = next(each for each in game.actions if each.throws and each.has_odds)
        question = {"game": game.id, "action": action.id, "inputs": form_inputs(action, {})[0]}
        question["sheets"] = records_of(game)
        yield {"op": "lab.form", **question}
        yield {"op": "lab.link", "question": question, "sweep": None}
        yield {"op": "lab.compare", "questions": [question]}


def assert_same_answers(runtime, questions):
    questions = list(dict.fromkeys(questions))
    shipped = ask_runtime(runtime, questions)
    for question, answer in zip(questions, shipped, strict=True):
        assert json.loads(answer) == json.loads(bridge.answer(*question)), question
    refused = sum("error" in json.loads(answer) for answer in shipped)
    assert 0 < refused < len(shipped) / 2


@pytest.mark.parametrize("name", game_ids())
def test_every_action_with_its_offers_and_an_error(runtime, name):
    game = find_game(name)
    assert_same_answers(runtime, [*game_requests(game), *rehearsal.adventure(game)])


def test_the_tools(runtime):
    requests = [*tool_requests(), {"op": "play.notes", "game": "no-such-game"}]
    assert_same_answers(runtime, [(json.dumps(each, ensure_ascii=False), "") for each in requests])


def test_every_op_of_the_bridge_is_tried_above():
    game = find_game(game_ids()[-1])
    played = (json.loads(text) for text, _ in (*game_requests(game), *rehearsal.adventure(game)))
    assert set(ops()) == {each["op"] for each in (*tool_requests(), *played)}


def test_each_start_throws_different_dice(runtime):
    question = (json.dumps({"op": "tray.roll", "expression": "30d20", "typed": ""}), "")
    first, second = (ask_runtime(runtime, [question])[0] for _ in range(2))
    assert json.loads(first)["dice"] != json.loads(second)["dice"]
