"""Finds the page or the file that a link means, however its author's tools let them write it."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Generic, TypeVar
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from build_tools.dialect.tree import WIKI
from build_tools.shelf.names import stem
from build_tools.shelf.page import Page

FOLDER_PAGES = ("index", "readme", "_index")
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
_T = TypeVar("_T")


def is_elsewhere(address: str) -> bool:
    return bool(_ELSEWHERE.match(address))


def parts_of(address: str) -> tuple[str, str, str]:
    """A link's path, its query with the question mark, and the place that it names."""
    rest, _, anchor = address.strip().partition("#")
    path, mark, query = rest.partition("?")
    return unquote(path).replace("\\", "/").strip(), mark + query, unquote(anchor).strip()


class Finder(Generic[_T]):
    """top: what a link from the root starts at. base: what such a link may start with besides."""

    def __init__(self, top: str, base: str = "") -> None:
        self.top, self.base = top, base
        self.exactly: dict[str, _T] = {}
        self.loosely: dict[str, _T] = {}
        self.by_name: dict[str, list[tuple[str, _T]]] = {}
        self.by_alias: dict[str, _T] = {}

    def add(self, path: str, found: _T) -> None:
        self.exactly.setdefault(path, found)
        self.loosely.setdefault(key := _folded(path), found)
        self.by_name.setdefault(posixpath.basename(key), []).append((key, found))

    def paths(self, file: str, path: str) -> Iterator[str]:
        """What a path that is written in this file may stand for, the likeliest first."""
        rooted = path.lstrip("/")
        starts = [] if path.startswith("/") else [posixpath.dirname(file), stem(file)]
        based = rooted.removeprefix(f"{self.base}/") if rooted != self.base else ""
        for each in (
            *(posixpath.join(at, path) for at in starts),
            *(self.top + each for each in (rooted, based)),
        ):
            yield "" if (whole := posixpath.normpath(each)) == "." else whole

    def find(self, file: str, path: str, *, exactly: bool = False) -> list[_T]:
        """Several if nothing tells them apart."""
        for each in self.paths(file, path):
            if each in self.exactly or exactly:
                return [self.exactly[each]] if each in self.exactly else []
            if (key := _folded(each)) in self.loosely:
                return [self.loosely[key]]
        # Obsidian needs only as much of a path as tells a file from the others.
        end = _folded(re.sub(r"^(\.{0,2}/)+", "", path).rstrip("/"))
        named = self.by_name.get(posixpath.basename(end), ())
        near: dict[tuple[int, int], list[_T]] = {}
        for key, found in named:
            if f"/{key}".endswith(f"/{end}"):
                pairs = zip(key.split("/")[:-1], _folded(file).split("/"), strict=False)
                shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
                near.setdefault((shared, -key.count("/")), []).append(found)
        if near:
            return [*dict.fromkeys(near[max(near)])]
        return [self.by_alias[end]] if end in self.by_alias else []


def page_finder(pages: Iterable[Page], top: str, base: str = "") -> Finder[Page]:
    finder, heads = Finder[Page](top, base), list(pages)
    for page in heads:
        finder.add(page.file, page)
    for page in heads:
        folder, name = posixpath.split(stem(page.file))
        if name.lower() in FOLDER_PAGES:
            finder.add(folder, page)
        if page.source:
            own = top + page.source if top else page.source.partition("/")[2]
            finder.exactly.setdefault(own, page)
            finder.loosely.setdefault(_folded(own.removesuffix("index.md").rstrip("/")), page)
        for name in ("permalink", "redirect_from"):
            for each in page.settings.get(name, ()):
                finder.loosely.setdefault(_folded((top + each.strip("/")).rstrip("/")), page)
        for each in (*page.settings.get("aliases", ()), *page.settings.get("alias", ())):
            finder.by_alias.setdefault(_folded(each.strip("/")), page)
    for page in heads:
        finder.by_alias.setdefault(_folded(page.title), page)
    return finder


def linked_pages(page: Page, finder: Finder[Page]) -> list[Page]:
    """In the order of their first links."""
    links = (each.get("href") or each.get("src", "") for each in page.body.iter() if _leads(each))
    paths = (parts_of(link)[0] for link in links if not is_elsewhere(link))
    return [*dict.fromkeys(each for path in paths if path for each in finder.find(page.file, path))]


def _leads(part: Element) -> bool:
    return part.tag == "a" or WIKI in part.attrib


def _folded(path: str) -> str:
    plain = re.sub(r"\.html?$", "", stem(unicodedata.normalize("NFC", path).casefold()))
    return re.sub(r"[ _]", "-", plain)
