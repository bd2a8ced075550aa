"""The command's answers about dice notation."""

import json
from argparse import Namespace

from build_tools.cli.arguments import typed_dice
from build_tools.cli.text import bar, columns, wrapped
from rollers.chances import fraction
from rollers.games import find_game
from rollers.notation import roll as rolling
from rollers.notation import summary, wording
from rollers.notation.odds import distribution
from rollers.notation.parse import parse
from rollers.notation.scanner import NotationError
from rollers.notation.tree import Expression
from rollers.words import InputError, number, slug


def roll(options: Namespace) -> str:
    expression = _read(options)
    rolled = rolling.roll(expression, typed_dice(options.dice))
    if options.json:
        dice = [{"sides": die.sides, "face": die.face} for die in rolled.dice]
        return json.dumps(
            {
                "dice": dice,
                **({"totals": rolled.totals} if expression.separate else {"total": rolled.total}),
                "reading": wording.reading(expression),
                "comment": expression.comment,
                **({"hint": expression.hint} if expression.hint else {}),
            }
        )
    faces = ", ".join(
        f"{number(die.face)} ({', '.join(notes)})" if notes else number(die.face)
        for die, notes in zip(rolled.dice, rolled.notes, strict=True)
    )
    headline = wording.headline(rolled)
    lines = [f"{expression.comment or expression.text}: {headline}", _reading(expression)]
    lines += [wrapped("Dice:    ", faces)] if faces else []
    lead = "" if expression.separate else "Working: "
    lines += [wrapped(lead, each) for each in wording.workings(rolled) if each != headline]
    return "\n".join(filter(None, [*lines, expression.hint]))


def odds(options: Namespace) -> str:
    expression = _read(options)
    weights = distribution(expression)
    if options.json:
        mean, deviation = summary.mean_and_deviation(weights)
        chances = {total: fraction(ways, weights.out_of) for total, ways in weights.ways.items()}
        left_out = fraction(summary.left_out(weights), weights.out_of)
        return json.dumps(
            {"outcomes": chances, "mean": mean, "deviation": deviation, "left_out": left_out}
        )
    most = max(weights.ways.values())
    rows = [
        [
            number(total),
            *(summary.fine_percent(each, weights.out_of) for each in ways),
            bar(ways[0], most),
        ]
        for total, *ways in summary.rows(weights)
    ]
    lines = [
        _reading(expression),
        *columns([["Total", "Exactly", "At least", "At most", ""], *rows], right=range(4)),
        summary.mean_note(weights),
        summary.cut_off_note(weights),
        "These are the odds of each roll." if expression.repeats else expression.hint,
    ]
    return "\n".join(filter(None, lines))


def _reading(expression: Expression) -> str:
    return wrapped("Read as: ", wording.reading(expression))


def _read(options: Namespace) -> Expression:
    if not options.words:
        raise InputError(
            f"{options.verb} takes dice, such as 2d6+3, or a game and an action. "
            "`tableside list` shows the games."
        )
    try:
        expression = parse(" ".join(options.words).strip())
    except NotationError as error:
        name = slug(options.words[0]).replace("-", "")
        if error.position == 0 and name.isalpha():
            _refuse_game(options.words[0])
        line = "".join(each if each.isprintable() else " " for each in error.text)
        raise InputError(f"{error}\n  {line}\n  {' ' * error.position}^") from None
    if getattr(options, "answer", None):
        raise InputError("--answer goes with a game's action, not with plain dice.")
    if options.other_reading:
        raise InputError("--other-reading goes with a game's action, not with plain dice.")
    return expression


def _refuse_game(name: str) -> None:
    try:
        find_game(name)
    except InputError as error:
        raise InputError(f"{error} Or give dice, such as 2d6+3.") from None
