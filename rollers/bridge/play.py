"""What a roller asks: how its form should look, and what a roll gives."""

from collections.abc import Mapping
from itertools import zip_longest

from rollers import engine
from rollers.chances import fraction, percent
from rollers.controls import control
from rollers.dice import Dice, Held, read_faces
from rollers.fields import Json, Values
from rollers.games import find_game
from rollers.model import Action, Game, Mark, Offer
from rollers.sheets import Record, Table
from rollers.words import InputError


def preview(request: Json, records: Mapping[str, Record]) -> Json:
    """The form for these inputs: fields that a sheet fills, controls to draw, and the odds.

    `draw` names controls that the page lacks. With `replay`, the dice are down: there are no odds.
    """
    game = find_game(request["game"])
    action, table = engine.find_action(game, request["action"]), engine.set_table(game, records)
    inputs, adaptation = engine.read_inputs(action, request["inputs"], table, forgiving=True)
    wanted = {*request.get("draw", ()), *(field.name for field in engine.open_picks(action))}
    reply = {
        "filled": [field.name for field in adaptation.fills],
        "controls": {
            field.name: control(field, inputs[field], table, adaptation.options.get(field))
            for field in action.fields
            if field.name in wanted
        },
    }
    if request.get("replay"):
        return reply
    try:
        return reply | {"odds": odds_row(action, inputs, table)}
    except InputError as error:
        return reply | {"warning": str(error)}


def odds_row(action: Action, inputs: Values, table: Table) -> list[dict[str, str]]:
    """Each outcome with its chance, ready to draw. Empty for an action without odds."""
    if not (action.throws and action.has_odds):
        return []
    weights = engine.odds(action, inputs, table)
    total = sum(weights.values())
    return [
        {
            **outcome._asdict(),
            "percent": percent(weights[outcome.id], total),
            "fraction": fraction(weights[outcome.id], total),
        }
        for outcome in action.outcomes
    ]


def roll(request: Json, records: Mapping[str, Record]) -> Json:
    """Roll, or replay `faces`. `typed` holds real dice, and `held` the dice of an undone roll."""
    game = find_game(request["game"])
    action, table = engine.find_action(game, request["action"]), engine.set_table(game, records)
    typed = read_faces(request.get("typed", ""))
    held = [Held(die["sides"], die["face"]) for die in request.get("held", ())]
    dice = Dice([*request.get("faces", ()), *typed], real=bool(typed), held=held)
    rolled = engine.roll(action, request["inputs"], dice, table)
    result, outcome = rolled.result, rolled.outcome
    marks = zip_longest(rolled.dice, result.marks[: len(rolled.dice)], fillvalue=Mark())
    return {
        "action": action.id,
        "inputs": rolled.inputs.written(action.fields),
        "at": action.at,
        "title": result.title,
        "outcome": outcome.id,
        "tone": outcome.tone,
        "headline": result.headline or outcome.label,
        "public": (result.public or outcome.label) if game.secret else None,
        "dice": [die._asdict() | mark._asdict() for die, mark in marks],
        "steps": result.steps,
        "grid": result.grid and result.grid._asdict(),
        "rulings": [_ruling(game, ruling, table) for ruling in dict.fromkeys(result.rulings)],
        "offers": [_offer(game, action, offer) for offer in result.offers],
        "changes": [change._asdict() for change in rolled.changes],
        "held": [{"sides": die.sides, "face": die.face} for die in dice.held],
    }


def notes(request: Json, records: Mapping[str, Record]) -> Json:
    """What the rules say about each sheet in `ids`: lines worked out from it, and warnings."""
    table = engine.set_table(find_game(request["game"]), records)
    return {"sheets": {key: _notes(key, table) for key in request["ids"]}}


def _notes(key: str, table: Table) -> Json:
    try:
        sheet = table.sheet(key)
        kind = table.kinds[sheet.kind]
        return {"lines": [*kind.describe(sheet, table)], "warnings": [*kind.check(sheet, table)]}
    except InputError as error:
        return {"lines": [], "warnings": [str(error)]}


def _ruling(game: Game, ruling_id: str, table: Table) -> Json:
    ruling = next(each for each in game.rulings if each.id == ruling_id)
    other = bool(ruling.other) and table.reads_other(ruling.id)
    taken, spare = (ruling.other, ruling.reading) if other else (ruling.reading, ruling.other)
    return {"id": ruling.id, "reading": taken, "instead": spare}


def _offer(game: Game, action: Action, offer: Offer) -> Json:
    target = engine.find_action(game, offer.action) if offer.action else action
    return {
        "label": offer.label,
        "group": offer.group,
        "action": offer.action,
        "button": target.button if offer.action else "Confirm",
        "sets": {field.name: field.write(value) for field, value in offer.sets.items()},
        "asks": [field.name for field in offer.asks],
        "throws": target.throws if offer.action else offer.throws,
    }
