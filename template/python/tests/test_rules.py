"""The worked example from the rules page, with its dice."""

import unittest
from fractions import Fraction
from pathlib import Path

import rollers

rollers.use_project(Path(__file__).parent.parent)

GAME = "storm-watch"
MAREN = {"who": "maren", "weather": 5}


class BravingTheStorm(unittest.TestCase):
    def test_maren_reads_the_middle_die_and_is_soaked(self):
        roll = rollers.roll_action(GAME, "brave", MAREN, faces=[2, 3, 6])
        self.assertEqual((roll.outcome.id, roll.result.fields["total"]), ("soaked", 4))
        self.assertEqual(
            [each.words for each in roll.changes if each.words], ["Maren: Warmth 3 → 2"]
        )

    def test_a_biscuit_lets_her_read_the_highest(self):
        roll = rollers.roll_action(GAME, "brave", MAREN | {"eat": "yes"}, faces=[2, 3, 6])
        self.assertEqual((roll.outcome.id, roll.result.fields["total"]), ("done", 7))

    def test_she_had_an_even_chance(self):
        self.assertEqual(rollers.action_odds(GAME, "brave", MAREN)["done"], Fraction(1, 2))


class TallTales(unittest.TestCase):
    def test_pip_loses_and_gives_maren_a_biscuit(self):
        keepers, answers = {"who": "maren", "rival": "pip"}, ["Give up a Biscuit"]
        roll = rollers.roll_action(GAME, "tall-tales", keepers, faces=[5, 2], answers=answers)
        self.assertEqual(
            [each.words for each in roll.changes if each.words],
            ["Pip: Biscuits 3 → 2", "Maren: Biscuits 2 → 3"],
        )
