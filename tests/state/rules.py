"""The real rules for the tests in Node: a line of JSON in, a line out.

Dice are seeded by each command's id, so that two runs of the same commands can be compared.
"""

import json
import os
import random
import sys

from rollers import bridge
from rollers.fields import Values
from rollers.games import find_game, game_ids


def outline(game):
    return {
        "actions": {each.id: [field.name for field in each.fields] for each in game.actions},
        "slow": [each.id for each in game.actions if each.slow or each.forecast],
        "readings": [each.id for each in game.rulings if each.other],
        "starts": [
            {"kind": kind.id, "values": values.written(kind.fields)}
            for kind in game.sheets
            for values in (Values(), *kind.examples.values())
            if kind.id != "table"
        ],
    }


for line in sys.stdin:
    request, sheets = json.loads(line)
    if request["op"] == "games":
        print(json.dumps({name: outline(find_game(name)) for name in game_ids()}), flush=True)
    else:
        os.urandom = random.Random(request.get("id")).randbytes
        print(bridge.answer(json.dumps(request), sheets), flush=True)
