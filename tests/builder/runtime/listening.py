"""Overhears what tests ask of a table. As a pytest plugin, it writes the requests to a file."""

import json
import os

from rollers.frame import screens, turns


def listen(patch, hear):
    take, describe = turns.take, screens.describe

    def note(moment, **request):
        sheets = "\n".join(f"{key}\t{json.dumps(each)}" for key, each in moment.records.items())
        hear((json.dumps(request | {"game": moment.game.id, "play": moment.play}), sheets))

    def taking(moment, command, stamp, *more):
        note(moment, op="play.turn", command=command, id=stamp)
        return take(moment, command, stamp, *more)

    def describing(moment, selected):
        note(moment, op="play.screen", selected=selected)
        return describe(moment, selected)

    patch(turns, "take", taking)
    patch(screens, "describe", describing)


def pytest_configure():
    def write(question):
        with open(os.environ["TABLESIDE_HEARD"], "a", encoding="utf-8") as heard:
            print(json.dumps(question), file=heard)

    listen(setattr, write)
