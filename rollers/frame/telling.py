"""A result, its offers and its odds, as the messages that the page draws."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from rollers import engine
from rollers.chances import fraction, percent
from rollers.dice import Held, Thrown
from rollers.fields import Values
from rollers.model import Action, Game, Grid, Mark, Offer
from rollers.sheets import Change, Table
from rollers.words import InputError

if TYPE_CHECKING:
    from rollers.frame import messages

REUSED = "This follows an undone throw, and has the same luck."


def open_roll(game: Game, rolled: engine.Roll, table: Table, *, reused: bool) -> messages.OpenRoll:
    """A roll that was made on `table`. Its id, place and kind of dice are the caller's to fill."""
    action, result, outcome = rolled.action, rolled.result, rolled.outcome
    marks = [*result.marks, *[Mark()] * len(rolled.dice)]
    dice = [die(each, *mark) for each, mark in zip(rolled.dice, marks, strict=False)]
    roll: messages.OpenRoll = {
        "id": "",
        "place": "",
        "action": action.id,
        "inputs": rolled.inputs.written(action.fields),
        "real": False,
        "reused": reused,
        "readings": list(table.readings),
        "effect": [
            {"sheet": each.sheet, "key": each.key, "before": each.before, "after": each.after}
            for each in rolled.changes
            if each.key
        ],
        "kept": _kept(rolled, table),
        "seat": table.sitting.screen,
        "told": {
            "title": result.title,
            "headline": result.headline or outcome.label,
            "public": (result.public or outcome.label) if game.secret else None,
            "dice": result.progress.play.story.dice if result.progress else dice,
            "steps": [*result.steps, *[REUSED] * reused],
            "changed": _shown(rolled.changes),
        },
        "say": result.say,
        "outcome": outcome.id,
        "tone": result.tone or outcome.tone,
        "at": action.at,
        "grid": _grid(result.grid) if result.grid else None,
        "rulings": [_cited(game, ruling, table) for ruling in dict.fromkeys(result.rulings)],
    }
    if result.progress:
        # A script's work runs only once, so a replay would not find these again.
        roll["offers"] = [offer(game, each) for each in result.offers if not each.owed]
    return roll


def _kept(rolled: engine.Roll, table: Table) -> messages.Inputs:
    action = rolled.action
    if table.sitting.cue.stopped:
        return {}
    filled = action.adapt(rolled.inputs, table).fills if action.adapt else {}
    return rolled.inputs.written(e for e in action.fields if e.keeps and e not in filled)


def deletion(
    game: Game, name: str, changes: Sequence[Change], dropped: Sequence[messages.Step]
) -> messages.Told:
    return {
        "title": f"{name} deleted",
        "headline": "",
        "public": "Deleted" if game.secret else None,
        "dice": [],
        "steps": [f"Dropped: {step['title']}." for step in dropped],
        "changed": _shown(changes),
    }


def offer(game: Game, choice: Offer) -> messages.Offer:
    target = engine.find_action(game, choice.action) if choice.action else None
    told: messages.Offer = {
        "label": choice.label,
        "group": choice.group,
        "action": choice.action,
        "button": target.button if target else "Confirm",
        "sets": {field.name: field.write(value) for field, value in choice.sets.items()},
        "asks": [field.name for field in choice.asks],
        "throws": target.throws if target else choice.throws,
        "price": choice.price,
    }
    if choice.answers:
        told["answers"] = {each.id: each.write(value) for each, value in choice.answers.items()}
    return {**told, "main": True} if choice.main else told


def steps(game: Game, offers: Sequence[Offer], roll: str) -> list[messages.Step]:
    """The steps that a roll leaves owed, in the form that outlasts it."""
    lasting: dict[str, list[messages.Offer]] = {}
    for each in offers:
        if each.owed:
            lasting.setdefault(each.group, []).append(offer(game, each.later or each))
    return [
        {"id": f"{roll}.{place:02}", "roll": roll, "title": title, "offers": choices, "seat": ""}
        for place, (title, choices) in enumerate(lasting.items())
    ]


def die(thrown: Thrown, note: str, tone: str) -> messages.Die:
    sides, face, label = thrown
    return {"sides": sides, "face": face, "label": label, "note": note, "tone": tone}


def held(die: Held) -> messages.HeldDie:
    return {"sides": die.sides, "face": die.face, "hand": die.hand}


def outlook(action: Action, inputs: Values, table: Table) -> tuple[list[messages.Chance], str]:
    """Each outcome with its chance, if it has odds; or else why it cannot be done now."""
    try:
        refusal = engine.refusal(action, inputs, table)
        return ([], refusal.on_a_form) if refusal else (_odds_row(action, inputs, table), "")
    except engine.Undecided:
        return [], ""
    except InputError as error:
        return [], error.on_a_form


def _odds_row(action: Action, inputs: Values, table: Table) -> list[messages.Chance]:
    if not (action.throws and action.has_odds):
        return []
    weights = engine.odds(action, inputs, table)
    total = sum(weights.values())
    return [
        {
            "id": outcome.id,
            "label": outcome.label,
            "tone": outcome.tone,
            "percent": percent(weights[outcome.id], total),
            "fraction": fraction(weights[outcome.id], total),
        }
        for outcome in action.outcomes
    ]


def _shown(changes: Sequence[Change]) -> list[messages.Shown]:
    return [cast("messages.Shown", change.shown) for change in changes if change.shown]


def _grid(grid: Grid) -> messages.Grid:
    return {"caption": grid.caption, "head": [*grid.head], "rows": [[*row] for row in grid.rows]}


def _cited(game: Game, ruling_id: str, table: Table) -> messages.Cited:
    ruling = next(each for each in game.rulings if each.id == ruling_id)
    other = bool(ruling.other) and table.reads_other(ruling.id)
    taken, spare = (ruling.other, ruling.reading) if other else (ruling.reading, ruling.other)
    return {"id": ruling.id, "reading": taken, "instead": spare}
