"""Two badasses for the tests to play with, and short ways to read a result."""

from rollers import engine
from rollers.fields import Who
from rollers.sides import candidates

GRAVEL = {
    "hard": "d10",
    "slick": "d4",
    "cool": "d6",
    "fucked-up": "d8",
    "styles": [
        {"bonus": 1, "move": "bring-the-pain", "when": "with the tow chain"},
        {"bonus": -1, "move": "look-sharp", "when": "in glare"},
    ],
    "swag": [{"name": "tow chain", "tags": ["long", "heavy"]}],
}
NEON = {"hard": "d4", "slick": "d10", "cool": "d8", "fucked-up": "d6"}
CHAIN_STYLE = "+1 with the tow chain"
BEST, WORST = [4, 6, 8, 10], [1, 1, 1, 1]


def put(play, who, **values):
    record = play.records.setdefault(who, {"kind": who, "values": {}})
    record["values"] |= {name.replace("_", "-"): value for name, value in values.items()}


def read(play, who, *names):
    values = play.values(who)
    return tuple(values[name] for name in names) if len(names) > 1 else values[names[0]]


def drop_steps(play):
    play.play["owed"] = []


def form(play, action, **inputs):
    """What a form that holds `inputs` shows now: its values, and the choices of each list."""
    action = engine.find_action(play.game, action)
    values, adaptation = engine.read_inputs(action, inputs, play.table, forgiving=True)
    lists = {field.name: options for field, options in adaptation.options.items()} | {
        field.name: candidates(field, values[field], values, play.table)
        for field in action.fields
        if isinstance(field, Who)
    }
    ids = {name: [option.id for option in options] for name, options in lists.items()}
    return values.written(field for field in action.fields if field not in adaptation.fills), ids
