"""A sheet that has been made up and is not yet on the table."""

import sys
from collections.abc import Collection

from rollers.dice import Dice
from rollers.fields import Values
from rollers.frame.screens import seats_of
from rollers.games import package_of
from rollers.making import Changes, Maker, Makers, pick, text_line
from rollers.model import Game
from rollers.sheets import COMPANY, NAME, TABLE, Table
from rollers.words import InputError, slug

_TRIES_FOR_A_NAME = 20


def makers_of(game: Game) -> Makers:
    """A game that has no makers offers its declared sheet, or else copies of its examples."""
    module = f"{package_of(game.id)}.makers"
    try:
        __import__(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        book = getattr(sys.modules.get(f"{package_of(game.id)}.pages"), "BOOK", None)
        declared: Maker | None = getattr(book, "maker", None)
        return Makers(declared or _copier(game))
    makers: Makers = sys.modules[module].MAKERS
    return makers


def with_a_free_name(maker: Maker, dice: Dice, values: Values, table: Table) -> Values:
    """The sheet, renamed if somebody at the table has its name, or the word that it ends in."""
    taken = _names(table)
    for _ in range(_TRIES_FOR_A_NAME):
        if _called(values[NAME]) not in taken:
            break
        values = maker.roll(dice, values, [NAME.name])
    return values


def secret_lines(maker: Maker) -> set[str]:
    """The ids of the lines that fill a secret field, as one trial shows. A name is public."""
    dice, values, secret = Dice(), Values(), set()
    for line in maker.lines:
        changes = line.roll(dice, values)
        values = values.changed(changes)
        if line.id != NAME.name and any(field.secret for field in changes):
            secret.add(line.id)
    return secret


def _names(table: Table) -> Collection[str]:
    here = (sheet.name for sheet in table.each(*table.kinds.keys() - {TABLE}))
    return {*map(_called, here), *map(_called, table.shared.get(COMPANY))}


def _called(name: str) -> str:
    """Across a table, people say only the last word."""
    return slug(name).rpartition("-")[2]


def _copier(game: Game) -> Maker:
    seated = [seat.kind for seat in seats_of(game) if seat.kind != TABLE]
    if not seated:
        raise InputError(f"{game.title} has no characters.")
    kind = next(each for each in game.sheets if each.id == seated[0])
    examples = [*kind.examples.values()] or [Values()]

    def copy(dice: Dice, values: Values) -> Changes:
        example = pick(dice, examples)
        return {field: example[field] for field in kind.fields}

    name = text_line(NAME, str)._replace(roll=copy)
    return Maker(kind.id, kind.label, kind.id, [name])
