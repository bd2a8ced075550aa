"""A copy of the site, in which one rule needs a function that the lean interpreter has cut."""

import json
import shutil

from build_tools.assets.offline import list_files_for_worker
from build_tools.assets.policy import digest
from build_tools.project import CODE
from build_tools.runtime.bundle import FOLDER
from rollers.games import package_of
from tests.browser.server import BUILT_FOR
from tests.builder.runtime.shipped import put_in

GAME = "bulletproof-blues"
TRAP_AFTER_THE_DICE = b"""
def trapping(inputs, dice, table, rule=GAME.actions[0].rule):
    result = rule(inputs, dice, table)
    if dice.fresh:
        import cmath
    return result
GAME = GAME._replace(actions=[GAME.actions[0]._replace(rule=trapping), *GAME.actions[1:]])
"""
# Counts the worker's draws of one random byte: those are its dice.
COUNT_DICE = b"""{
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = bytes => bytes.length > 1 ? draw(bytes)
        : (new BroadcastChannel("dice").postMessage(draw(bytes)[0]), bytes);
}"""
HEAR_DICE = """() => {
    window.drawn = [];
    window.dice = new BroadcastChannel("dice");
    dice.onmessage = ({ data }) => drawn.push(data);
}"""


def faces_of(drawn):
    """The six-sided dice that these bytes give."""
    return [face for byte in drawn if (face := byte % 8 + 1) <= 6]


def with_a_trap(site, copy):
    shutil.copytree(site, copy)
    path = f"{package_of(GAME).replace('.', '/')}/__init__.py"
    part, listing = copy / FOLDER / f"games/{GAME}.bin", copy / FOLDER / "contents.json"
    put_in(part, {path: (CODE / path).read_bytes() + TRAP_AFTER_THE_DICE})
    contents = json.loads(listing.read_text())
    contents["parts"][f"games/{GAME}"] = digest(part.read_bytes())
    listing.write_text(json.dumps(contents))
    worker = copy / "assets/js/worker.js"
    worker.write_bytes(COUNT_DICE + worker.read_bytes())
    list_files_for_worker(copy, BUILT_FOR)
    return copy
