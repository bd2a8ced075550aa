"""The games as the builder sees them: mechanics, reference, and where each fact was written."""

import ast
import importlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from build_tools.errors import BuildError, blaming
from build_tools.project import NOT_GAMES
from build_tools.shelf.page import Page
from build_tools.shelf.reading import pitch_of
from rollers import games
from rollers.fields import Field, Pick, Picks, Rows
from rollers.model import Game
from rollers.reference import About, Reference, Term
from rollers.words import slug


class Book(NamedTuple):
    """One game's mechanics and reference.

    bundled: it comes with Tableside, so its headings need permanent ids, and its tables data.
    has_screen: it has a play screen. Without one, it is played on its rollers.
    """

    game: Game
    reference: Reference
    bundled: bool = True
    has_screen: bool = True

    @property
    def has_table(self) -> bool:
        """Whether there is anything to roll or to keep. If not, the game is pages alone."""
        return bool(self.game.actions or self.game.sheets)

    def source(self, at: str) -> str:
        """The Markdown file and anchor that a "page#anchor" of this game stands for."""
        page, mark, anchor = at.partition("#")
        return f"{self.game.id}/{page or 'index'}.md{mark}{anchor}"

    def home_of(self, term: Term) -> str:
        """Where a term is defined."""
        return self.source(term.at or f"a-z#{term.id}")

    def where(self, text: str, maker: str = "") -> str:
        """The last file and line of this game's Python that holds `text` as a string.

        maker: a class or function, whose first argument is the likeliest place.
        """
        if self.game.id not in games.game_ids():
            return f"docs/{self.source('index')}:1"
        folder = _folder(self.game.id)
        files = [f for f in sorted(folder.rglob("*.py")) if text.encode() in f.read_bytes()]
        places = sorted(place for file in files for place in _places(file, text, maker))
        return f"{places[-1][1]}:{places[-1][2]}" if places else f"{folder / '__init__.py'}:1"


def load_books(fronts: Mapping[str, Page] | None = None) -> list[Book]:
    """Every game, in order of title. fronts: the front page of each of an author's games."""
    ids = sorted({*games.game_ids(), *(fronts or ())})
    if fronts is not None and not ids:
        raise BuildError("docs/ holds no game. Each is a folder of pages there.")
    for name in (each for each in ids if fronts is not None and each not in fronts):
        raise BuildError(f"docs/{name}/index.md is missing. It is the game's front page.")
    books = (_load(name, fronts[name] if fronts else None) for name in ids)
    return sorted(books, key=lambda book: book.game.title.lower())


def _places(file: Path, text: str, maker: str) -> Iterator[tuple[bool, Path, int]]:
    for node in ast.walk(ast.parse(file.read_bytes(), file)):
        named = isinstance(node, ast.Call) and ast.unparse(node.func).lower() == maker
        string = node.args[0] if isinstance(node, ast.Call) and node.args else node
        if isinstance(string, ast.Constant) and string.value == text:
            yield named, file, string.lineno


def _folder(game_id: str) -> Path:
    folders = (Path(each, game_id.replace("-", "_")) for each in games.__path__)
    return next(filter(Path.is_dir, folders))


def _load(game_id: str, front: Page | None) -> Book:
    """An author's game need not have any Python. Its pages tell whatever that leaves unsaid."""
    game, reference = _declared(game_id) if game_id in games.game_ids() else (None, None)
    if front:
        game = game or Game(game_id, front.title, ())
        reference = reference or Reference(About(pitch_of(front)))
        own = (page.source.partition("/")[2].removesuffix(".md") for page in front.and_below())
        reference = reference._replace(pages=[*dict.fromkeys([*reference.pages, *own])])
    if game is None or reference is None:
        raise BuildError(f"{_folder(game_id) / 'reference.py'} is missing.")
    book = Book(game, reference, bundled=front is None)
    for what, names in _ids(game, reference):
        for name, count in Counter(names).items():
            if count > 1:
                place = book.where(name, what.replace(" ", ""))
                raise BuildError(f"{place}: the {what} “{name}” is declared {count} times")
    return book


def _declared(game_id: str) -> tuple[Game, Reference | None]:
    package, folder = games.package_of(game_id), _folder(game_id)
    start = f"{folder / '__init__.py'}:1"
    if game_id in NOT_GAMES or game_id != slug(game_id):
        raise BuildError(f"{start}: a game cannot have the id “{game_id}”. Rename its folders.")
    with blaming(start):
        game = getattr(importlib.import_module(package), "GAME", None)
    if not isinstance(game, Game):
        raise BuildError(f"{start}: define GAME here. A game of pages alone needs no such folder.")
    if game.id != game_id:
        raise BuildError(f"{start}: the game's id must be {game_id}")
    if not find_spec(f"{package}.reference"):
        return game, None
    with blaming(f"{folder / 'reference.py'}:1"):
        return game, importlib.import_module(f"{package}.reference").REFERENCE


def _ids(game: Game, reference: Reference) -> Iterator[tuple[str, list[str]]]:
    """Each list of ids in which none may stand twice."""
    yield "term", [term.id for term in reference.terms]
    yield "spelling", [each for term in reference.terms for each in set(term.spellings)]
    yield "ruling", [ruling.id for ruling in game.rulings]
    yield "action", [action.id for action in game.actions]
    yield "sheet kind", [kind.id for kind in game.sheets]
    yield "seat kind", [seat.id for seat in game.seats]
    for action in game.actions:
        yield "outcome", [outcome.id for outcome in action.outcomes]
        yield from _field_ids(action.fields)
    for kind in game.sheets:
        yield from _field_ids(kind.fields)


def _field_ids(fields: Sequence[Field[Any]]) -> Iterator[tuple[str, list[str]]]:
    yield "field", [field.name for field in fields]
    for field in fields:
        if isinstance(field, Pick | Picks):
            yield "option", [option.id for option in field.options]
        elif isinstance(field, Rows):
            yield from _field_ids(field.columns)
