"""`tableside character`: make up a starting character."""

import json
from collections.abc import Iterator
from secrets import token_hex

from rollers.dice import Dice
from rollers.fields import Values
from rollers.frame.drafts import makers_of
from rollers.games import find_game
from rollers.making import Maker
from rollers.saves.migrations import FORMAT, VERSION


def character(name: str, as_json: bool) -> str:
    game = find_game(name)
    maker, _, ours = makers_of(game)
    values = maker.make(Dice())
    if not as_json:
        return "\n".join(_lines(maker, values, ours))
    kind = next(each for each in game.sheets if each.id == maker.kind)
    sheet = {"game": game.id, "id": token_hex(8), "kind": kind.id, "version": VERSION}
    sheet |= {"revision": 1, "values": values.written(kind.fields)}
    save = {"format": FORMAT, "version": VERSION, "tables": [], "sheets": [sheet], "log": []}
    return json.dumps(save)


def _lines(maker: Maker, values: Values, ours: bool) -> Iterator[str]:
    for line in maker.lines:
        words = line.words(values)
        yield f"{line.label}: {dict(line.options).get(words, words)}"
        if note := line.note(values):
            yield f"  {note}"
    method = f", and so is the method (ruling {maker.ruling})" if maker.ruling else ""
    if ours:
        yield f"\nThe suggestions are ours{method}."
