"""Finding an author's project, and its games."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_tools.errors import BuildError, blaming
from build_tools.project import BUNDLED, MARKDOWN, SETTINGS, Project
from rollers.games import look_in
from rollers.words import InputError

_OF_OTHER_TOOLS = ("_config.yml", "docs/_config.yml", "mkdocs.yml")


def find_project(named: Path | None) -> Project:
    """The project at this path or, if none is named, any that the working folder is inside."""
    if named is None:
        here = Path.cwd()
        found = next((each for each in (here, *here.parents) if (each / SETTINGS).is_file()), None)
        return read_project(found) if found else BUNDLED
    path = named.resolve()
    if path.is_file() and path.name == SETTINGS:
        return read_project(path.parent)
    if path.is_file() and path.suffix.lower() in MARKDOWN:
        return _read_settings(path.parent)._replace(book=path)
    if path.is_dir() and ((path / SETTINGS).is_file() or _holds_markdown(path)):
        return read_project(path)
    lack = "does not exist" if not path.exists() else "is neither" if path.is_file() else "has none"
    raise InputError(
        f"--project takes a folder of Markdown or one Markdown file, and {named} {lack}. "
        "For a Word document or plain text, use `tableside new DIR --from FILE`."
    )


def read_project(folder: Path) -> Project:
    """It is one book, unless it has settings and its games are where `tableside new` puts them."""
    pages = (each for each in folder.glob("docs/*/*") if each.suffix.lower() in MARKDOWN)
    has_games = any(page.stem.lower() in ("index", "readme") for page in pages) or (
        (folder / "docs").is_dir() and any(folder.glob("games/*/__init__.py"))
    )
    another_tools = any((folder / each).exists() for each in _OF_OTHER_TOOLS)
    laid_out = has_games and (folder / SETTINGS).is_file() and not another_tools
    return _read_settings(folder)._replace(book=None if laid_out else folder)


@contextmanager
def inside(project: Project, *, alone: bool) -> Iterator[None]:
    """Find the project's games, and name its files from its root. alone: find no others."""
    if project.folder is None:
        yield
        return
    # Compiled files would litter the project, and miss an edit made within the same second.
    sys.dont_write_bytecode = True
    look_in("" if project.book else str(project.folder / "games"), alone=alone)
    try:
        with blaming():
            yield
    except BuildError as error:
        raise BuildError(str(error).replace(f"{project.folder}{os.sep}", "")) from None


def _holds_markdown(folder: Path) -> bool:
    return any(name.lower().endswith(MARKDOWN) for _, _, names in os.walk(folder) for name in names)


def _read_settings(folder: Path) -> Project:
    if not (folder / SETTINGS).is_file():
        return Project(folder, "")
    # Late, because most rolls are made outside any project.
    from build_tools.publishing.site_settings import read_settings

    return read_settings(folder)
