"""The command's answers about games: rolls, odds and lists."""

import json
import shlex
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from build_tools.cli.arguments import typed_dice
from build_tools.cli.text import bar, columns, wrapped
from rollers import engine
from rollers.chances import fraction, percent
from rollers.fields import Field, Json, Rows
from rollers.games import find_game, game_ids, game_named
from rollers.model import Action, Game, Mark, Offer
from rollers.sheets import Table
from rollers.words import InputError, listed, number, quoted, slug

_LONGEST_NAME = 5


class _Question(NamedTuple):
    game: Game
    action: Action
    inputs: dict[str, str]
    table: Table


def names_game(words: Sequence[str]) -> bool:
    return bool(_name_length(words))


def _name_length(words: Sequence[str]) -> int:
    """How many of the first words name a game, or 0."""
    lengths = range(1, min(len(words), _LONGEST_NAME) + 1)
    return next((length for length in lengths if game_named(" ".join(words[:length]))), 0)


def roll(options: Namespace) -> str:
    asked = _read_question(options)
    dice = typed_dice(options.dice)
    rolled = engine.roll(asked.action, asked.inputs, dice, asked.table, options.answer)
    if not options.json:
        return "\n".join([*_story(asked, rolled), *_choices(asked, rolled, options)])
    return json.dumps(
        {
            "dice": [{"sides": die.sides, "face": die.face} for die in rolled.dice],
            "outcome": rolled.result.outcome,
            **rolled.result.fields,
        }
    )


def odds(options: Namespace) -> str:
    _, action, raw, table = _read_question(options)
    weights = engine.odds(action, engine.read_inputs(action, raw, table)[0], table)
    total, most = sum(weights.values()), max(weights.values())
    if options.json:
        return json.dumps({"outcomes": {key: fraction(weights[key], total) for key in weights}})
    rows = [
        (outcome.label, percent(ways, total), fraction(ways, total), bar(ways, most))
        for outcome, ways in zip(action.outcomes, weights.values(), strict=True)
    ]
    return "\n".join([action.title, *columns(rows, right=(1, 2))])


def listing(options: Namespace) -> str:
    if not options.words:
        rows = [(each.id, each.title) for each in map(find_game, game_ids())]
        return "\n".join([*columns(rows), "", "`tableside list GAME` shows a game's actions."])
    game, names = _read_game(options.words)
    if names:
        return _manual(game, engine.find_action(game, " ".join(names)))
    readings = [wrapped(f"  {each.id}  ", each.other) for each in game.rulings if each.other]
    parts = [game.title, *(_manual(game, action) for action in game.actions)]
    if readings:
        parts.append("\n".join(["Other readings, for --other-reading ID:", *readings]))
    return "\n\n".join(parts)


def _read_game(words: Sequence[str]) -> tuple[Game, Sequence[str]]:
    """The game that the first words name, even unquoted, and the words after it."""
    length = _name_length(words) or 1
    return find_game(" ".join(words[:length])), words[length:]


def _read_question(options: Namespace) -> _Question:
    game, words = _read_game(options.words)
    first_input = next((place for place, word in enumerate(words) if "=" in word), len(words))
    if not first_input:
        actions = listed((action.id for action in game.actions), "or")
        raise InputError(f"Name an action after {game.id}: {actions}.")
    action = engine.find_action(game, " ".join(words[:first_input]))
    inputs: dict[str, str] = {}
    for word in words[first_input:]:
        name, equals, value = word.partition("=")
        if not equals:
            raise InputError(
                f"{quoted(word)} is not INPUT=VALUE. Put a value that has spaces in quotes."
            )
        if name in inputs:
            raise InputError(f"The input {quoted(name)} is given twice.")
        inputs[name] = value
    return _Question(game, action, inputs, engine.set_table(game, None, options.other_reading))


def _story(asked: _Question, rolled: engine.Roll) -> Iterator[str]:
    result = rolled.result
    yield f"{result.title}: {result.headline or rolled.outcome.label}"
    marks = [*result.marks, *[Mark()] * len(rolled.dice)]
    faces = [
        (f"  d{die.sides}", number(die.face), ", ".join(filter(None, (die.label, mark.note))))
        for die, mark in zip(rolled.dice, marks, strict=False)
    ]
    yield from columns(faces, right=(1,))
    yield from (wrapped("", step) for step in result.steps)
    if result.say:
        yield wrapped("Say: ", result.say)
    if result.grid:
        yield from ("", result.grid.caption, *columns([result.grid.head, *result.grid.rows]))
    yield from (change.words for change in rolled.changes if change.words)
    for ruling in asked.game.rulings:
        if ruling.id in result.rulings:
            other = asked.table.reads_other(ruling.id)
            lead = f"Ruling {ruling.id}{', other reading' if other else ''}: "
            yield wrapped(lead, ruling.other if other else ruling.reading)


def _choices(asked: _Question, rolled: engine.Roll, options: Namespace) -> Iterator[str]:
    readings = [f"--other-reading={each}" for each in options.other_reading]
    stop = rolled.result.progress and rolled.result.progress.stop
    if stop and stop.choices:
        again = [*_command_for(Offer(""), asked, rolled), *readings]
        yield from ("", stop.title)
        for each in (each for each in stop.choices if each.choice.label):
            label, price = stop.label(each), each.choice.price
            blanks = "".join(f"; {field.name}={field.name.upper()}" for field in each.choice.asks)
            answers = (f"--answer={text}" for text in (*options.answer, label + blanks))
            yield f"  {label} ({price})" if price else f"  {label}"
            yield f"    {shlex.join([*again, *answers])}"
    for group, offers in groupby(rolled.result.offers, lambda offer: offer.group):
        yield from ("", group or "Next")
        for offer in offers:
            words = [*_command_for(offer, asked, rolled), *readings]
            yield f"  {offer.label} ({offer.price})" if offer.price else f"  {offer.label}"
            yield f"    {shlex.join(words)}"
            if offer.throws and not offer.action:
                yield "    (throw the further dice, and add their faces to --dice)"


def _command_for(offer: Offer, asked: _Question, rolled: engine.Roll) -> list[str]:
    """The command that takes an offer. What the player must fill in stands in capitals."""
    inputs = {} if offer.action else {slug(name): value for name, value in asked.inputs.items()}
    inputs |= {field.name: _typed(field, field.write(value)) for field, value in offer.sets.items()}
    inputs |= {field.name: field.name.upper() for field in offer.asks}
    words = ["tableside", "roll", asked.game.id, offer.action or asked.action.id]
    words += [f"{name}={value}" for name, value in inputs.items()]
    if rolled.dice and not offer.action:
        words.append(f"--dice={','.join(str(die.face) for die in rolled.dice)}")
    return words


def _typed(field: Field[Any], value: Json) -> str:
    """A field's JSON as it is typed on the command line."""
    if isinstance(value, Mapping) and isinstance(field, Rows):
        return ":".join(_typed(column, value[column.name]) for column in field.columns)
    if isinstance(value, list):
        return (";" if isinstance(field, Rows) else ",").join(_typed(field, each) for each in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _manual(game: Game, action: Action) -> str:
    width = max((len(field.name) for field in action.fields), default=0)
    lines = [f"{game.id} {action.id}: {action.title}"]
    for field in action.fields:
        default = _typed(field, field.write(field.default))
        need = "required" if field.required else f"default {default}" if default else "optional"
        lines.append(
            wrapped(f"  {field.name:<{width}}  ", f"{field.label}: {field.accepts()} ({need})")
        )
    if action.throws and action.has_odds:
        lines.append(wrapped("  Odds of: ", ", ".join(each.id for each in action.outcomes)))
    return "\n".join(lines)
