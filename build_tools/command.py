"""The `tableside` command."""

import argparse
import json
import sys

from rollers import engine
from rollers.chances import fraction
from rollers.dice import Dice, read_faces
from rollers.games import find_game
from rollers.words import InputError


def main() -> int:
    parser = argparse.ArgumentParser(prog="tableside")
    parser.add_argument("verb", choices=["roll", "odds"])
    parser.add_argument("game")
    parser.add_argument("action")
    parser.add_argument("inputs", nargs="*")
    parser.add_argument("--dice")
    parser.add_argument("--other-reading", action="append", default=[])
    parser.add_argument("--json", action="store_true")
    options = parser.parse_intermixed_args()
    try:
        game = find_game(options.game)
        action = engine.find_action(game, options.action)
        table = engine.set_table(game, None, options.other_reading)
        raw = dict(each.split("=", 1) for each in options.inputs)
        if options.verb == "odds":
            weights = engine.odds(action, engine.read_inputs(action, raw, table)[0], table)
            total = sum(weights.values())
            print(json.dumps({"outcomes": {k: fraction(v, total) for k, v in weights.items()}}))
            return 0
        dice = Dice(read_faces(options.dice or ""), real=options.dice is not None)
        roll = engine.roll(action, raw, dice, table)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    faces = [{"sides": die.sides, "face": die.face} for die in roll.dice]
    print(json.dumps({"dice": faces, "outcome": roll.result.outcome, **roll.result.fields}))
    return 0


if __name__ == "__main__":
    sys.exit(main())
