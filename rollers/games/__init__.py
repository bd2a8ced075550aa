"""One folder per game. Its `GAME` holds the mechanics, and its `reference.REFERENCE` the rest."""

import os
import sys

from rollers.model import Game
from rollers.words import slug, unknown

SHIPPED: list[str] = []
"""The games of a built site, whose Python has no folders to look in."""


def game_ids() -> list[str]:
    """Every game's id, without importing any of them."""
    if SHIPPED:
        return [*SHIPPED]
    folders = {
        entry.name
        for path in filter(os.path.isdir, __path__)
        for entry in os.scandir(path)
        if entry.is_dir() and entry.name[0].isalpha()
    }
    return sorted(folder.replace("_", "-") for folder in folders)


def look_in(folder: str, *, alone: bool = False) -> None:
    """Find games in this folder first or, if `alone`, only there."""
    own = [folder] if os.path.isdir(folder) else []
    __path__[:] = own if alone else [*own, os.path.dirname(__file__)]
    for name in [each for each in sys.modules if each.startswith(f"{__name__}.")]:
        del sys.modules[name]


def package_of(game_id: str) -> str:
    return f"{__name__}.{game_id.replace('-', '_')}"


def game_named(name: str) -> str | None:
    """The id of the game that has this id or title, as people type them."""
    letters, ids = slug(name).replace("-", ""), game_ids()
    for each in ids:
        if each.replace("-", "") == letters:
            return each
    # A title is known only once its game is imported, so dice must not come this far.
    titled = (each for each in ids if slug(_load(each).title).replace("-", "") == letters)
    return next(titled, None) if letters.isalpha() else None


def find_game(name: str) -> Game:
    """Import a game by its id or title, as people type them."""
    found = slug(name) if package_of(slug(name)) in sys.modules else game_named(name)
    if found is None:
        raise unknown("game", name, game_ids())
    return _load(found)


def _load(game_id: str) -> Game:
    package = package_of(game_id)
    __import__(package)
    game: Game = sys.modules[package].GAME
    return game
