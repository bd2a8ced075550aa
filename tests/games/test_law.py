"""Every script of every game keeps the law, with two, three and four owners."""

import importlib
import os
import random

import pytest

from rollers.games import find_game, game_ids, package_of
from tests.law import assert_law

SEEDS = int(os.environ.get("TABLESIDE_SEEDS", 8))
SCRIPTS = [
    pytest.param(game, action, id=f"{game.id}/{action.id}")
    for game in map(find_game, game_ids())
    for action in game.actions
    if action.scripted
]


@pytest.mark.parametrize(("game", "action"), SCRIPTS)
def test_one_device_and_a_phone_each_end_with_the_same_sheets(game, action):
    module = package_of(game.id).replace("rollers", "tests") + ".situations"
    situate = importlib.import_module(module).SITUATIONS[action.id]
    for owners in (2, 3, 4):
        seeds = range(100 * owners, 100 * owners + SEEDS)
        played = [assert_law(game, situate(random.Random(seed), owners), seed) for seed in seeds]
        assert played.count(None) <= len(played) / 2, "the rules refused most situations"
