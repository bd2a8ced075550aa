"""One folder per game. Its `GAME` holds the mechanics, and its `reference.REFERENCE` the rest."""

import os
import sys

from rollers.model import Game
from rollers.words import slug, unknown


def game_ids() -> list[str]:
    """Every game's id, without importing any of them."""
    folders = {
        entry.name
        for path in __path__
        for entry in os.scandir(path)
        if entry.is_dir() and entry.name[0].isalpha()
    }
    return sorted(folder.replace("_", "-") for folder in folders)


def package_of(game_id: str) -> str:
    return f"{__name__}.{game_id.replace('-', '_')}"


def find_game(name: str) -> Game:
    """Import a game by its id, as people type it."""
    package = package_of(slug(name))
    if package not in sys.modules:
        if slug(name) not in game_ids():
            raise unknown("game", name, game_ids())
        __import__(package)
    game: Game = sys.modules[package].GAME
    return game
