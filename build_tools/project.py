"""What a site is made from: Tableside's own sources, and the project that names its games."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

# The folder that holds the `rollers` and `build_tools` packages.
CODE = Path(__file__).resolve().parent.parent

_PACKED = CODE / "build_tools" / "content"
# The folder that holds `docs`, `template` and `mkdocs.yml`.
CONTENT = _PACKED if _PACKED.is_dir() else CODE

SETTINGS = "tableside.toml"
# Lists what a build wrote, so that the next one knows that it deletes nobody's work.
RECEIPT = ".tableside-files"
PNG = b"\x89PNG"
MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
# Folders of pages, and names in storage, that the site has a use for.
NOT_GAMES = ("assets", "credits", "dice", "manual", "own-prep", "site", "tools")
# The module that the build writes for a game, with what it found in that game's pages.
PAGES = "pages"
_IMPORTS_PAGES = re.compile(rb"(?m)^\s*from [\w.]*(?:\.pages import|\. import .*\bpages\b)")


def imports_its_pages(folder: Path) -> bool:
    """folder: that of a game's Python, which may have a module of that name of its own."""
    own = (folder / f"{PAGES}.py").exists() or (folder / PAGES).exists()
    return not own and any(_IMPORTS_PAGES.search(e.read_bytes()) for e in folder.rglob("*.py"))


class Colours(NamedTuple):
    """The header, what is drawn on it, and links and buttons on light and on dark pages."""

    cover: str = "#1d2433"
    title: str = "#f6c453"
    accent: str = "#2f4a8f"
    accent_on_dark: str = "#f6c453"


class Line(NamedTuple):
    """One line of a declared sheet. section: such as "stats". number: its line in the settings."""

    section: str
    label: str
    value: object
    number: int


class Sheet(NamedTuple):
    label: str
    lines: Sequence[Line]
    buttons: Sequence[Line]


class Play(NamedTuple):
    """What the settings say of one game.

    dice: what "roll+Nerve" rolls. terms: for a word, whether it is a term, or its definition.
    """

    dice: str = ""
    terms: Mapping[str, bool | str] = {}
    sheet: Sheet | None = None

    @property
    def stats(self) -> set[str]:
        """The names of the sheet's numbers, in lower case."""
        lines = (
            [e for e in self.sheet.lines if e.section in ("stats", "tracks")] if self.sheet else []
        )
        return {name.strip().lower() for line in lines for name in line.label.split(",")}


class Project(NamedTuple):
    """A site's settings. Only the games that come with Tableside have no `folder`.

    name: if it is "", the pages will tell.
    book: the folder or the one file, if it is a rulebook as its author keeps it. If not, each game
        has a folder under docs/.
    leave_out, also_publish: patterns as in a .gitignore.
    play: by game, with "" for any other.
    """

    folder: Path | None
    name: str
    description: str = ""
    small_print: str = ""
    icon: Path | None = None
    colours: Colours = Colours()
    book: Path | None = None
    language: str = ""
    leave_out: tuple[str, ...] = ()
    also_publish: tuple[str, ...] = ()
    play: Mapping[str, Play] = {}

    def play_of(self, game: str) -> Play:
        return self.play.get(game) or self.play.get("") or Play()

    @property
    def plays_from_its_pages(self) -> bool:
        """Whether a game cannot be loaded until its pages have been read."""
        folders = self.folder.glob("games/*/") if self.folder and not self.book else ()
        return any(e.sheet for e in self.play.values()) or any(map(imports_its_pages, folders))

    @property
    def root(self) -> Path:
        """Where the paths in the build's messages start."""
        return self.folder or CONTENT

    @property
    def top(self) -> str:
        """What starts the path of every page."""
        return "" if self.book else "docs/"


BUNDLED = Project(
    None,
    "Tableside",
    "Rules, rollers and exact odds for five small roleplaying games. Works offline.",
    "Unofficial, and in our own words.",
)
