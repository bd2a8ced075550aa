"""The games as the builder sees them: mechanics, reference, and where each fact was written."""

import importlib
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from build_tools.errors import BuildError
from rollers import games
from rollers.model import Game
from rollers.reference import Reference, Term


class Book(NamedTuple):
    """One game's mechanics and reference."""

    game: Game
    reference: Reference

    def source(self, at: str) -> str:
        """The Markdown file and anchor that a "page#anchor" of this game stands for."""
        page, mark, anchor = at.partition("#")
        return f"{self.game.id}/{page or 'index'}.md{mark}{anchor}"

    def home_of(self, term: Term) -> str:
        """Where a term is defined."""
        return self.source(term.at or f"a-z#{term.id}")

    def where(self, text: str) -> str:
        """The last file and line of this game's Python that holds `text` as a string."""
        folder = _folder(self.game.id)
        places = [
            f"{file}:{number}"
            for file in sorted(folder.rglob("*.py"))
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
            if f'"{text}"' in line
        ]
        return places[-1] if places else f"{_reference_of(self.game.id).__file__}:1"


def load_books() -> list[Book]:
    """Every game that has a folder, in order of title."""
    return sorted(map(_load, games.game_ids()), key=lambda book: book.game.title.lower())


@contextmanager
def blaming(game_id: str, fallback: str) -> Iterator[None]:
    """Turn an error in a game's data into one line that names the file and line."""
    try:
        yield
    except BuildError:
        raise
    except SyntaxError as error:
        raise BuildError(f"{error.filename}:{error.lineno}: {error.msg}") from error
    except Exception as error:
        folder = game_id.replace("-", "_")
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if folder in Path(each.filename).parent.parts]
        place = f"{own[-1].filename}:{own[-1].lineno}" if own else fallback
        raise BuildError(f"{place}: {type(error).__name__}: {error}") from error


def _folder(game_id: str) -> Path:
    return Path(importlib.import_module(games.package_of(game_id)).__path__[0])


def _reference_of(game_id: str) -> ModuleType:
    return importlib.import_module(f"{games.package_of(game_id)}.reference")


def _load(game_id: str) -> Book:
    with blaming(game_id, f"rollers/games/{game_id.replace('-', '_')}/__init__.py:1"):
        game = games.find_game(game_id)
        reference = _reference_of(game_id).REFERENCE
    if game.id != game_id:
        raise BuildError(f"{_folder(game_id)}/__init__.py:1: the game's id must be {game_id}")
    book = Book(game, reference)
    _refuse_repeats(book, "term", [term.id for term in reference.terms])
    _refuse_repeats(book, "spelling", [each for t in reference.terms for each in set(t.spellings)])
    _refuse_repeats(book, "ruling", [ruling.id for ruling in game.rulings])
    _refuse_repeats(book, "action", [action.id for action in game.actions])
    return book


def _refuse_repeats(book: Book, what: str, names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise BuildError(f"{book.where(name)}: the {what} “{name}” is declared {count} times")
