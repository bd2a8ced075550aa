"""Finding an author's project, and reading its settings file."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from build_tools.assets.contrast import contrast
from build_tools.assets.icons import PNG
from build_tools.errors import BuildError, blaming
from build_tools.project import BUNDLED, MARKDOWN, SETTINGS, Colours, Project
from build_tools.publishing.play_settings import PLAY, take_play
from build_tools.publishing.settings_file import SettingsFile
from build_tools.shelf.language import tag_in
from rollers.games import look_in
from rollers.words import InputError, quoted

_WORDS = ("name", "description", "small-print", "icon", "language")
_LISTS = ("leave-out", "also-publish")
_OF_OTHER_TOOLS = ("_config.yml", "docs/_config.yml", "mkdocs.yml")
_COLOURS = [name.replace("_", "-") for name in Colours._fields]
# WCAG's floor for large text. Below it, no size of text reads.
_LEAST_CONTRAST = 3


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
    file = SettingsFile(folder / SETTINGS)
    given = file.read()
    shades = given.pop("colours", None) or given.pop("colors", {})
    if not isinstance(shades, dict):
        raise file.fault("colours", "write [colours] as a heading, with a line for each below it.")
    play = take_play(file, given)
    leave_out, also = (file.patterns(name, given.pop(name, [])) for name in _LISTS)
    words, colours = file.texts(given, (*_WORDS, *_LISTS, *PLAY)), file.texts(shades, _COLOURS)
    if words.get("language") and not tag_in(words["language"]):
        raise file.fault("language", 'write the language as its code, such as "fr" or "pt-BR".')
    return Project(
        folder,
        words.get("name", ""),
        words.get("description", ""),
        words.get("small-print", ""),
        _icon(file, words["icon"]) if words.get("icon") else None,
        _colours(file, colours),
        language=words.get("language", ""),
        leave_out=leave_out,
        also_publish=also,
        play=play,
    )


def _colours(file: SettingsFile, given: Mapping[str, str]) -> Colours:
    for key, colour in given.items():
        if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
            raise file.fault(key, f"write the colour {quoted(colour)} as #rrggbb.")
    colours = Colours(**{key.replace("-", "_"): colour for key, colour in given.items()})
    pairs = [
        ("cover", "white text on the cover", "#fff", colours.cover),
        ("title" if "title" in given else "cover", "a title on the cover", *colours[:2]),
        ("accent", "a link on a light page", colours.accent, "#fff"),
        ("accent-on-dark", "a link on a dark page", colours.accent_on_dark, "#111"),
    ]
    for key, what, one, other in pairs:
        if (ratio := contrast(one, other)) < _LEAST_CONTRAST:
            advice = f"It needs {_LEAST_CONTRAST}, and 4.5 is better."
            raise file.fault(key, f"{what} would not read: its contrast is {ratio:.1f}. {advice}")
    return colours


def _icon(file: SettingsFile, name: str) -> Path:
    icon = file.path.parent / name
    if not icon.is_file():
        raise file.fault("icon", f"there is no file {quoted(name)} for the icon.")
    try:
        if not icon.read_bytes().startswith(PNG):
            ElementTree.parse(icon)
    except ElementTree.ParseError:
        raise file.fault("icon", f"the icon must be SVG or PNG, and {name} is neither.") from None
    return icon
