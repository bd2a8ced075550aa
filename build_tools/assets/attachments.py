"""The files that an author's pages link to. No other file of theirs is published."""

import hashlib
import posixpath
import re
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

from pathspec import GitIgnoreSpec

from build_tools.assets import pictures
from build_tools.assets.notices import NOTICES
from build_tools.assets.offline import HOST_SETTINGS
from build_tools.report import Report
from build_tools.shelf import limits
from build_tools.shelf.files import check_size, is_markdown
from build_tools.shelf.finder import Finder
from build_tools.shelf.names import address_part
from build_tools.shelf.reading import Shelf

# Every phone stores this much, in the order of the book. The rest is stored once it is seen.
OFFLINE_BYTES = 5 * limits.MEGABYTE

_XML = (".svg", ".xht", ".xhtml", ".xml", ".xsl", ".xslt")
_NO_SCRIPTS = (
    b'<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" '
    b"content=\"script-src 'none'; object-src 'none'; frame-src 'none'\">"
)


class Refused(Exception):
    """kind: why, with `{}` for the file."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Picture(NamedTuple):
    """Addresses from the site's root. whole: that of a larger copy, or ""."""

    name: str
    size: tuple[int, int] | None
    whole: str = ""


class Attachments:
    def __init__(self, shelf: Shelf) -> None:
        self.project, self.others = shelf.project, shelf.files.others
        self.finder = Finder[str](self.project.top, shelf.base)
        for file in self.others:
            self.finder.add(file, file)
        self.published: dict[str, Path | bytes] = {}
        """By their paths in the site."""
        self.used: set[str] = set()
        self._pictures: dict[str, Picture] = {}
        also = GitIgnoreSpec.from_lines(self.project.also_publish)
        for file in self.others:
            name = file.removeprefix(self.project.top)
            if name.lower() in (*HOST_SETTINGS, "_headers", "_redirects") or also.match_file(file):
                self._as_it_is(file, name)

    def is_at(self, page_file: str, path: str) -> bool:
        """Whether a path is a file's own. One to an exported page still means the page."""
        return not path.endswith(".html") and bool(self.finder.find(page_file, path, exactly=True))

    def named(self, page_file: str, path: str) -> str | None:
        """The file that a path in this page means."""
        if not path or is_markdown(path):
            return None
        if found := self.finder.find(page_file, path):
            return found[0]
        # A picture may lie in a folder that is left out, and one file's neighbours are not listed.
        alone = self.project.book is not None and self.project.book.is_file()
        for each in self.finder.paths(page_file, path):
            if each == f"docs/{NOTICES}" and page_file.startswith("docs/"):
                return each
            plain = alone and not re.search(r"(^|/)\.", each)
            if (plain or pictures.is_picture(each)) and self._is_inside(each):
                return each
        return None

    def publish(self, file: str, game: str) -> str:
        """Returns its address, with a first slash. Raises Refused."""
        if file == f"docs/{NOTICES}":
            return f"/{NOTICES}"
        if pictures.is_picture(file):
            picture = self.picture(file)
            return f"/{picture.whole or picture.name}"
        name = f"{game}/{file}" if self.project.book else file.removeprefix("docs/")
        return f"/{quote(self._as_it_is(file, name))}"

    def picture(self, file: str) -> Picture:
        """Raises Refused."""
        if file not in self._pictures:
            self._pictures[file] = self._picture(file)
        return self._pictures[file]

    def not_for_every_phone(self) -> set[str]:
        room, rest = OFFLINE_BYTES, set()
        for name, file in sorted(
            self.published.items(), key=lambda e: not pictures.is_picture(e[0])
        ):
            size = len(file) if isinstance(file, bytes) else file.stat().st_size
            if name.endswith(pictures.WHOLE) or size > room:
                rest.add(name)
            else:
                room -= size
        return rest

    def tell(self, report: Report, shipped: Container[str]) -> None:
        """shipped: the site's other files, among which may be a typeface of the author's."""
        for file in self.others:
            path, name = self.project.root / file, file.removeprefix(self.project.top)
            if file not in self.used and name not in shipped and path != self.project.icon:
                report.left_out[file] = "as no page links to them"
        if later := [e for e in self.not_for_every_phone() if not e.endswith(pictures.WHOLE)]:
            report.notes.append(
                f"Every phone stores {OFFLINE_BYTES // limits.MEGABYTE} MB of pictures and files "
                f"for offline use. It stores the other {len(later):,} once they have been opened."
            )

    def _is_inside(self, file: str) -> bool:
        try:
            path = (self.project.root / file).resolve()
            return path.is_file() and path.is_relative_to(self.project.root)
        except (OSError, RuntimeError, ValueError):
            return False

    def _read(self, file: str) -> Path:
        check_size(self.project.root, file, limits.FILE_BYTES)
        self.used.add(file)
        return self.project.root / file

    def _as_it_is(self, file: str, name: str) -> str:
        path = self._read(file)
        if file.lower().endswith(_XML):
            _harmless_xml(path)
        is_html = file.lower().endswith((".htm", ".html", ".shtml"))
        self.published[name] = _NO_SCRIPTS + path.read_bytes() if is_html else path
        return name

    def _picture(self, file: str) -> Picture:
        path, name = self._read(file), posixpath.splitext(posixpath.basename(file))[0]
        mark = hashlib.sha256(file.encode()).hexdigest()[:8]
        start = f"assets/pictures/{address_part(name)}-{mark}"
        if self.project.folder is None:
            start = posixpath.splitext(file.removeprefix("docs/"))[0]
        if file.lower().endswith(".svg"):
            size = _size_of_drawing(_harmless_xml(path))
            self.published[f"{start}.svg"] = path
            return Picture(quote(f"{start}.svg"), size)
        if (scaled := pictures.scaled(path)) is None:
            most = f"{limits.PIXELS // 1_000_000} million pixels"
            raise Refused(f"the picture {{}} cannot be read, or has over {most}")
        self.published[f"{start}.webp"] = scaled.shown
        if scaled.whole:
            self.published[start + pictures.WHOLE] = scaled.whole
        whole = quote(start + pictures.WHOLE) if scaled.whole else ""
        return Picture(quote(f"{start}.webp"), scaled.size, whole)


def _harmless_xml(path: Path) -> ElementTree.Element:
    """Opened by itself, such a file could run a script beside the players' saves."""
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError):
        raise Refused("{} cannot be read") from None
    for part in root.iter():
        names = [each.rpartition("}")[2].lower() for each in (part.tag, *part.attrib)]
        runs = names[0] in ("script", "iframe") or any(each[:2] == "on" for each in names[1:])
        if runs or "javascript:" in re.sub(r"\s", "", "".join(part.attrib.values())).lower():
            raise Refused("{} holds a script, so it is left out")
    return root


def _size_of_drawing(root: ElementTree.Element) -> tuple[int, int] | None:
    stated = [root.get(name, "").removesuffix("px") for name in ("width", "height")]
    for pair in (stated, re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:]):
        if len(pair) == 2 and all(re.fullmatch(r"[1-9]\d{0,4}(\.\d+)?", each) for each in pair):
            return round(float(pair[0])), round(float(pair[1]))
    return None
