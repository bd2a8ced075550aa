"""What the frame asks of every game, checked through the same door that the page uses."""

import json
import random

import pytest

from rollers.bridge import answer
from rollers.fields import Number, Values, Who
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from tests.play import BLANK, Play, start_request

GAMES = [find_game(name) for name in game_ids()]
ACTIONS = [
    pytest.param(game, action, id=f"{game.id}/{action.id}")
    for game in GAMES
    for action in game.actions
]


def ask(op, game, sheets="", **request):
    return json.loads(answer(json.dumps({"op": op, "game": game.id, **request}), sheets))


def preview(game, action, sheets="", **request):
    form = {"action": action.id, "play": BLANK, "inputs": {}, "draw": [], "purpose": "roll"}
    return ask("play.preview", game, sheets, **(form | request))


def first_tap(game, action, sheets="", typed=""):
    request = start_request(game.id, action.id, **preview(game, action)["values"])
    request["command"]["typed"] = typed
    return json.loads(answer(json.dumps(request), sheets))


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_an_action_declares_each_input_once_and_its_form_can_be_drawn(game, action):
    names = [field.name for field in action.fields]
    assert len(set(names)) == len(names)
    assert not (action.throws and "dice" in names), "the box for real dice has that name"
    drawn = preview(game, action, draw=names)
    assert list(drawn["controls"]) == names


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_blank_sheets_and_examples_can_be_described(game):
    for kind in game.sheets:
        for values in (Values(), *kind.examples.values()):
            key = TABLE if kind.id == TABLE else "one"
            record = {"kind": kind.id, "values": values.written(kind.fields)}
            notes = ask("play.notes", game, f"{key}\t{json.dumps(record)}", ids=[key])
            assert not any("Sheet “" in each for each in notes["notes"][0]["warnings"])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_roll_reads_no_sheet_that_it_does_not_need(game):
    action = game.actions[0]
    assert first_tap(game, action, "other\tnot json")["open"]["outcome"] in [
        outcome.id for outcome in action.outcomes
    ]


def test_bad_input_comes_back_as_a_message_and_the_field_at_fault():
    game = GAMES[0]
    action = game.actions[0]
    refused = first_tap(game, action, typed="x")
    assert refused["error"]["field"] == "dice"
    assert "“x”" in refused["error"]["message"]


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_a_blank_table_is_never_offered_an_example_and_only_a_tracker_waits(game, action):
    form = preview(game, action)
    examples = [key for kind in game.sheets for key in kind.examples]
    sides = [each for each in form["controls"].values() if "data-kinds" in json.dumps(each)]
    assert not [key for key in examples if f'"value": "{key}"' in json.dumps(sides)]
    tapped = first_tap(game, action)
    assert tapped.get("error", {}).get("message", "") == form["blocked"]
    assert action.tracker or not form["blocked"]
    assert {change["sheet"] for change in tapped.get("changes", ())} <= {TABLE}


VOICED = [
    pytest.param(game, action, field, id=f"{game.id}/{action.id}/{field.name}")
    for game in GAMES
    for action in game.actions
    for field in action.fields
    if isinstance(field, Who) and field.nobody and field.place != "later" and not action.tracker
]


@pytest.mark.parametrize(("game", "action", "field"), VOICED)
def test_a_voice_can_take_any_side_and_no_sheet_is_made_for_it(game, action, field):
    play = Play(game)
    play.below = random.Random(1).randrange
    play.roll(action.id, **(preview(game, action)["values"] | {field.name: "@Ada"}))
    assert set(play.records) <= {TABLE}


COUNTERS = [
    pytest.param(game, kind, field, id=f"{game.id}/{kind.id}/{field.name}")
    for game in GAMES
    for kind in game.sheets
    for field in kind.fields
    if isinstance(field, Number) and field.plus
]


@pytest.mark.parametrize(("game", "kind", "field"), COUNTERS)
def test_a_counters_plus_runs_a_rule_that_raises_it(game, kind, field):
    play, key = Play(game), kind.id
    play.below = random.Random(1).randrange
    for each in game.sheets:
        play.add(each.id, each.id)
    play.send({"do": "start", "action": field.plus, "inputs": {}, "sheet": key})
    assert play.values(key)[field.name] > field.default
