"""Real dice: the hint fits its roll, and a slot is drawn only for a die that is sure to come."""

import json

import pytest

from rollers import bridge, engine
from rollers.dice import Dice, read_faces
from rollers.frame.real_dice import action_hint, to_come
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


def slots(roll, *down):
    return [(die["sides"], die["label"], die["lowest"]) for die in to_come(roll, down)]


def test_the_dice_to_come_are_those_after_the_faces_that_are_down():
    def roll(dice):
        dice.pool(2, 6, "Hit"), dice.throw(3, "Fate", lowest=-1)

    assert slots(roll) == [(6, "Hit", 1), (6, "Hit", 1), (3, "Fate", -1)]
    assert (slots(roll, 4, 4), slots(roll, 4, 4, 0)) == ([(3, "Fate", -1)], [])


def test_a_die_that_depends_on_a_face_has_no_slot_until_that_face_is_down():
    def roll(dice):
        dice.throw(8 if dice.throw(6) == 6 else 4)

    assert [slots(roll, *down) for down in ([], [6], [2])] == [[(e, "", 1)] for e in (6, 8, 4)]


def test_dice_without_end_and_a_large_pool_have_few_slots():
    def exploding(dice):
        while dice.throw(6) == 6:
            pass

    assert slots(exploding) == slots(exploding, 6, 6) == [(6, "", 1)]
    assert len(slots(lambda dice: dice.pool(40, 6))) == 12
