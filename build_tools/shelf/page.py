"""One page of the site, as every stage of the build sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import quote
from xml.etree.ElementTree import Element

from build_tools.dialect.front_matter import Settings
from build_tools.pages.markup import address


@dataclass(eq=False)
class Page:
    """file: its path from the project's root. Chapters share one, and a made page pretends to one.

    source: the site's name for it, which gives its address: a/b.md is at a/b/.
    made: Tableside wrote it for a game, and it only repeats what is elsewhere.
    blame: the file and line for its slips, if that is not its own.
    places: for each way to name a place in its file, the page and the id there.
    """

    file: str
    body: Element
    title: str = ""
    settings: Settings = field(default_factory=dict)
    source: str = ""
    game: str = ""
    language: str = "en"
    made: bool = False
    blame: tuple[str, int] | None = None
    parent: "Page | None" = None
    children: list["Page"] = field(default_factory=list)
    chapters: list["Page"] = field(default_factory=list)
    places: dict[str, tuple["Page", str]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Page({self.source or self.file!r})"

    @property
    def address(self) -> str:
        return _address(self.source)

    def adopt(self, child: "Page") -> None:
        child.parent = self
        self.children.append(child)

    def and_below(self) -> Iterator["Page"]:
        """In reading order."""
        yield self
        for child in self.children:
            yield from child.and_below()

    def and_above(self) -> Iterator["Page"]:
        page: Page | None = self
        while page:
            yield page
            page = page.parent


@cache
def _address(source: str) -> str:
    return quote(address(source))
