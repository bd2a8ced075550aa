"""What the frame asks of every game, checked through the same door that the page uses."""

import json
import random

import pytest

from rollers import engine
from rollers.bridge import answer
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from rollers.words import InputError

GAMES = [find_game(name) for name in game_ids()]
ACTIONS = [
    pytest.param(game, action, id=f"{game.id}/{action.id}")
    for game in GAMES
    for action in game.actions
]


def ask(op, game, sheets="", **request):
    return json.loads(answer(json.dumps({"op": op, "game": game.id, **request}), sheets))


def defaults(action):
    return Values().written(action.fields)


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_an_action_declares_each_input_once_and_its_form_can_be_drawn(game, action):
    names = [field.name for field in action.fields]
    assert len(set(names)) == len(names)
    assert not (action.throws and "dice" in names), "the box for real dice has that name"
    drawn = ask("play.preview", game, action=action.id, inputs={}, draw=names)
    assert list(drawn["controls"]) == names


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_offers_lead_to_real_actions_and_fields(game, action):
    table, below = engine.set_table(game), random.Random(3).randrange
    for _ in range(1 if action.slow else 25):
        try:
            rolled = engine.roll(action, defaults(action), Dice(below=below), table)
        except InputError:
            assert action.tracker
            return
        assert rolled.outcome in action.outcomes
        assert bool(rolled.dice) <= action.throws
        assert set(rolled.result.rulings) <= {ruling.id for ruling in game.rulings}
        for offer in rolled.result.offers:
            target = engine.find_action(game, offer.action or action.id)
            assert {*offer.sets, *offer.asks} <= set(target.fields)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_blank_sheets_and_examples_can_be_described(game):
    for kind in game.sheets:
        for values in (Values(), *kind.examples.values()):
            key = TABLE if kind.id == TABLE else "one"
            record = {"kind": kind.id, "values": values.written(kind.fields)}
            notes = ask("play.notes", game, f"{key}\t{json.dumps(record)}", ids=[key])
            assert not any("Sheet “" in each for each in notes["sheets"][key]["warnings"])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_roll_reads_no_sheet_that_it_does_not_need(game):
    action = game.actions[0]
    result = ask("play.roll", game, "other\tnot json", action=action.id, inputs=defaults(action))
    assert result["outcome"] in [outcome.id for outcome in action.outcomes]


def test_bad_input_comes_back_as_a_message_and_the_field_at_fault():
    game = GAMES[0]
    action = game.actions[0]
    refused = ask("play.roll", game, action=action.id, inputs=defaults(action), typed="x")
    assert refused["error"]["field"] == "dice"
    assert "“x”" in refused["error"]["message"]
