"""The hint for real dice fits its roll."""

import json

import pytest

from rollers import bridge, engine
from rollers.dice import Dice, read_faces
from rollers.frame.real_dice import action_hint
from rollers.games import find_game, game_ids
from tests.play import Play

ROLLERS = {
    f"{game.id}/{action.id}": (game, action)
    for game in map(find_game, game_ids())
    for action in game.actions
    if action.throws and action.has_odds and not action.tracker
}


def ask(op, **request):
    return json.loads(bridge.answer(json.dumps({"op": op, **request})))["hint"]


@pytest.mark.parametrize(
    ("expression", "wanted"),
    [
        ("2d6+3", "2d6, such as 3 4."),
        ("d20+2d4[fire]", "d20, then 2d4 (fire), such as 7 3 4."),
        ("d6!", "d6, then any further dice in the order thrown, such as 3."),
        ("4dF", "4dF, such as 0 1 −1 0."),
        ("40d6", "40d6."),
        ("3", "This throws no dice."),
    ],
)
def test_the_tray_names_its_dice_in_order(expression, wanted):
    assert ask("keys.hint", expression=expression) == wanted


@pytest.mark.parametrize("name", ROLLERS)
def test_a_rollers_example_is_a_roll_that_it_takes(name):
    game, action = ROLLERS[name]
    table = engine.set_table(game)
    inputs, _ = engine.read_inputs(action, {}, table, forgiving=True)
    words = action_hint(action, inputs, table)
    first = Dice()
    action.rule(inputs, first, table)
    assert words.lstrip("0123456789").startswith(f"d{first.thrown[0].sides}")
    if example := words.partition("such as ")[2].partition(".")[0]:
        dice = Dice(read_faces(example), real=True)
        action.rule(inputs, dice, table)
        dice.finish()


def test_a_forms_hint_follows_its_inputs():
    play = Play(find_game("bastard"))
    form = {"game": "bastard", "play": play.moment.play, "action": "challenge", "draw": []}
    words = ask("play.preview", **form, inputs={"pool": 5}, purpose="roll", real=True)
    assert words.startswith("5d6")
