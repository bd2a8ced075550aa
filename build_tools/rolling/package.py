"""Gives each game the Python that its pages and settings stand for, outside the project."""

import json
import sys
from collections.abc import Mapping
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import DIRECTIVE
from build_tools.errors import BuildError
from build_tools.project import PAGES, SETTINGS, Project, imports_its_pages
from build_tools.report import Report
from build_tools.rolling.finding import Rolls
from build_tools.rolling.sheet import declared
from build_tools.shelf.page import Page
from build_tools.shelf.reading import Shelf, read_shelf
from build_tools.toolchain.cache import cached, fingerprint
from rollers import games
from rollers.book.tables import RandomTable, Tables
from rollers.words import unknown

_GAME = "from .pages import BOOK\n\nGAME = BOOK.game()\n"


def make_playable(shelf: Shelf, report: Report) -> dict[str, Rolls]:
    """Mark what rolls in each game's pages, and let it import its module `pages`."""
    project, made = shelf.project, {}
    for game in project.play.keys() - {"", *shelf.fronts}:
        raise BuildError(f"{SETTINGS}: {unknown('game', game, shelf.fronts)}")
    if len(shelf.fronts) > 1 and project.play_of("").sheet:
        raise BuildError(f"{SETTINGS}: say whose sheet it is, as in [{min(shelf.fronts)}.sheet].")
    for game, front in shelf.fronts.items():
        if project.play_of(game).sheet:
            _make_room(front)
            _offer_a_seat(front)
        made[game] = rolls = Rolls(shelf, front, project.play_of(game), report)
        _install(project, front, rolls)
        rolls.mark()
    return made


def load_from_pages(project: Project) -> None:
    """Make its games ones that can be loaded, with no site built."""
    make_playable(read_shelf(project, Report()), Report())


def tables_of(project: Project) -> Tables:
    """All that roll in a project. With several games, each id starts with its game's."""
    if project.folder is None:
        return Tables(())
    shelf = read_shelf(project, Report())
    by_game = {
        game: Rolls(shelf, front, project.play_of(game), Report()).tables
        for game, front in shelf.fronts.items()
    }
    if len(by_game) == 1:
        return by_game.popitem()[1]
    return Tables(table for game, tables in by_game.items() for table in _under(game, tables))


def _under(game: str, tables: Tables) -> list[RandomTable]:
    tied = tables.changed(lambda key: {"table": f"{game}/{key}"})
    return [table._replace(id=f"{game}/{table.id}") for table in tied]


def _make_room(front: Page) -> None:
    """A chapter that happens to be called Play or Table must not take the play screen's address."""
    for page in front.and_below():
        taken = page.source in (f"{front.game}/play.md", f"{front.game}/table.md")
        if taken and page.body.find(f".//*[@{DIRECTIVE}]") is None:
            page.source = page.source.removesuffix(".md") + "-chapter.md"


def _offer_a_seat(front: Page) -> None:
    if front.body.find(f".//*[@{DIRECTIVE}='seats']") is None:
        at = next((at for at, part in enumerate(front.body, 1) if part.tag == "h1"), 0)
        front.body.insert(at, Element("div", {DIRECTIVE: "seats"}))


def _install(project: Project, front: Page, rolls: Rolls) -> None:
    name, sheet = front.game.replace("-", "_"), project.play_of(front.game).sheet
    own = project.root / "games" / name
    has_python = not project.book and own.is_dir()
    if has_python and not imports_its_pages(own):
        if sheet:
            advice = "from .pages import BOOK, and make its GAME with BOOK.game"
            raise BuildError(f"{SETTINGS}: to use [sheet], games/{name} must say {advice}.")
        return
    if not (sheet or has_python):
        return
    book, tables = (
        declared(sheet, rolls) if sheet else ({"label": "", "boxes": [], "buttons": []}, [])
    )
    # A phone downloads these with the game, so without Python it gets only what the sheet needs.
    tables = [
        *{e.id: e for e in (*tables, *(rolls.tables.values() if has_python else ()))}.values()
    ]
    written = json.loads(
        json.dumps({"id": front.game, "title": front.title, **book, "tables": tables})
    )
    files = {f"{PAGES}.py": f"from rollers.book.game import Book\n\nBOOK = Book({written!a})\n"}
    files |= {} if has_python else {"__init__.py": _GAME}
    folder = cached(f"declared/{fingerprint(name, files)}", lambda to: _write(to / name, files))
    games.__path__.insert(len(games.__path__) if has_python else 0, str(folder))
    # The author's own package would not look for it there.
    spec = spec_from_file_location(
        f"{games.package_of(front.game)}.{PAGES}", folder / name / f"{PAGES}.py"
    )
    assert spec and spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)


def _write(folder: Path, files: Mapping[str, str]) -> None:
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
