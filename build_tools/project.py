"""What a site is made from: Tableside's own sources, and the project that names its games."""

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
MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
# Folders of pages, and names in storage, that the site has a use for.
NOT_GAMES = ("assets", "credits", "dice", "manual", "site", "tools")


class Colours(NamedTuple):
    """The header, what is drawn on it, and links and buttons on light and on dark pages."""

    cover: str = "#1d2433"
    title: str = "#f6c453"
    accent: str = "#2f4a8f"
    accent_on_dark: str = "#f6c453"


class Project(NamedTuple):
    """A site's settings. Only the games that come with Tableside have no `folder`.

    name: if it is "", the pages will tell.
    book: the folder or the one file, if it is a rulebook as its author keeps it. If not, each game
        has a folder under docs/.
    leave_out, also_publish: patterns as in a .gitignore.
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
