"""Points each link and picture at what it means. One that means nothing leaves its words."""

import posixpath
import re
from collections.abc import Container, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element

from build_tools.assets.attachments import Attachments, Refused
from build_tools.assets.pictures import is_picture
from build_tools.dialect.tree import HEADINGS, LINE, WIKI, element, line_of, with_parents, words
from build_tools.pages import markup
from build_tools.pages.anchors import find_place
from build_tools.report import Report
from build_tools.shelf.finder import Finder, is_elsewhere, parts_of
from build_tools.shelf.names import stem
from build_tools.shelf.page import Page

Embeds = dict[Element, tuple[Page, str]]
"""Each element that stands for a part of another page, with that page and the id in it."""

_SIZE = re.compile(r"(?:(.*)\|)?\s*(\d{2,4})(?:x\d+)?")
_PLAYED = {
    **dict.fromkeys((".flac", ".m4a", ".mp3", ".ogg", ".wav"), "audio"),
    **dict.fromkeys((".mov", ".mp4", ".ogv", ".webm"), "video"),
}
_DEAD = "dead link to {}"


class Linker:
    """Addresses are left starting from the site's root, until each page is written.

    exactly: a link must name its file and anchor to the letter, as those of our own pages do.
    """

    def __init__(
        self, pages: Finder[Page], files: Attachments, report: Report, *, exactly: bool
    ) -> None:
        self.pages, self.files, self.report, self.exactly = pages, files, report, exactly
        self.embeds: Embeds = {}

    def link(self, page: Page, *, has_terms: bool = False) -> None:
        self.page, self.has_terms = page, has_terms
        for parent, part in list(with_parents(page.body)):
            if LINE not in part.attrib:
                continue
            if part.tag == "a" and "href" in part.attrib:
                self._link(part)
            elif "src" in part.attrib:
                self._show(parent, part)

    def _slip(self, part: Element, kind: str, subject: str) -> None:
        self.report.slip(*(self.page.blame or (self.page.file, line_of(part))), kind, subject)

    def _link(self, link: Element) -> None:
        written = link.attrib["href"]
        if is_elsewhere(written):
            return
        path, query, anchor = parts_of(written)
        shown = path + f"#{anchor}" * bool(anchor)
        lack = "unknown term “{}”" if self.has_terms and WIKI in link.attrib else _DEAD
        if not self.files.is_at(self.page.file, path) and (page := self._page(link, path)):
            place = find_place(page, anchor, exactly=self.exactly) if anchor else (page, "")
            if not place:
                self._slip(link, _DEAD, shown)
            self._label(link, page, path, anchor, place)
            if place or path:
                link.set("href", _address(*(place or (page, "")), query))
                return
        elif address := self._file(link, path, lack, shown):
            link.text = link.text or ("" if len(link) else path)
            link.set("href", address + f"#{anchor}" * bool(anchor))
            return
        _unlink(link, shown.lstrip("#") if WIKI in link.attrib and not len(link) else "")

    def _page(self, part: Element, path: str) -> Page | None:
        found = self.pages.find(self.page.file, path, exactly=self.exactly) if path else [self.page]
        # Only Obsidian's own links leave the choice between two pages to whoever reads them.
        if len(found) > 1 and WIKI not in part.attrib:
            return None
        if len(found) > 1:
            choice = f"{path} could be {found[1].file} too, and leads to {found[0].file}"
            self._slip(part, "{}", choice)
        return found[0] if found else None

    def _label(
        self, link: Element, page: Page, path: str, anchor: str, place: tuple[Page, str] | None
    ) -> None:
        """What Obsidian shows for a link with no words, but a heading in place of a block's id."""
        if WIKI not in link.attrib or link.text or len(link):
            return
        if anchor.startswith("^"):
            link.text = _heading_over(*place) if place else page.title
        else:
            parts = (posixpath.basename(stem(path)), *anchor.split("#"))
            link.text = " › ".join(filter(None, parts))

    def _file(self, part: Element, path: str, lack: str, shown: str) -> str:
        """The address that the file is published at, or "" after a slip."""
        try:
            if file := self.files.named(self.page.file, path):
                return self.files.publish(file, self.page.game)
            self._slip(part, lack, shown)
        except Refused as refusal:
            self._slip(part, refusal.kind, shown)
        return ""

    def _show(self, parent: Element, part: Element) -> None:
        written = part.attrib["src"]
        path, _, anchor = parts_of(written)
        size = _SIZE.fullmatch(part.get("alt", ""))
        if size and (size[1] is not None or WIKI in part.attrib):
            part.attrib |= {"alt": size[1] or "", "width": size[2]}
        kind = _PLAYED.get(posixpath.splitext(path)[1].lower())
        if written.startswith("data:"):
            return
        if is_elsewhere(written):
            self._slip(part, "{} is on another host, so it is shown as a link", written)
            self._as_link(parent, part, written, written)
        elif part.tag == "img" and is_picture(path):
            self._picture(parent, part, path)
        elif kind:
            part.set("src", self._file(part, path, "missing file {}", path))
            if not part.get("src"):
                _unlink(part, path)
            elif part.tag != "source":
                part.tag = kind
                part.attrib |= {"controls": "", "preload": "none"}
        elif part.tag == "img" and (page := self._page(part, path)):
            if place := find_place(page, anchor) if anchor else (page, ""):
                self.embeds[part] = place
            else:
                self._slip(part, _DEAD, f"{path}#{anchor}")
                self._as_link(parent, part, _address(page, ""), page.title)
        else:
            address = self._file(part, path, _DEAD, path)
            self._as_link(parent, part, address, posixpath.basename(stem(path)))

    def _picture(self, parent: Element, part: Element, path: str) -> None:
        name = part.get("alt") or posixpath.basename(path)
        try:
            file = self.files.named(self.page.file, path)
            picture = self.files.picture(file) if file else None
        except Refused as refusal:
            self._slip(part, refusal.kind, path)
            _unlink(part, name)
            return
        if picture is None:
            self._slip(part, "missing picture {}", path)
            _unlink(part, name)
            return
        part.attrib |= {"src": f"/{picture.name}", "alt": part.get("alt", ""), "loading": "lazy"}
        _give_size(part, picture.size)
        if picture.whole and not self._in_a_link(parent):
            inner = Element("img", part.attrib)
            part.tag, part.attrib = "a", {"href": f"/{picture.whole}", "aria-label": name}
            part.append(inner)

    def _as_link(self, parent: Element, part: Element, address: str, name: str) -> None:
        _unlink(part, part.get("alt") or part.get("title") or name)
        if address and not self._in_a_link(parent):
            part.tag, part.attrib = "a", {"href": address}

    def _in_a_link(self, parent: Element) -> bool:
        return any(parent in link.iter() for link in self.page.body.iter("a"))


def link_by_source(page: Page, places: Container[str]) -> None:
    """A page that we made names others by their sources, which an author's files may not match.

    places: each source from the root, with # and any id that it has.
    """
    for link in page.body.iterfind(f".//a[@{LINE}]"):
        path, _, anchor = parts_of(link.get("href", ""))
        source = posixpath.normpath(posixpath.join(posixpath.dirname(page.source), path))
        if f"/{source}#{anchor}" in places:
            link.attrib["href"] = f"/{quote(markup.address(source))}" + f"#{anchor}" * bool(anchor)
            del link.attrib[LINE]


def _address(page: Page, anchor: str, query: str = "") -> str:
    return f"/{page.address}{query}" + f"#{anchor}" * bool(anchor)


def _unlink(part: Element, text: str) -> None:
    part.text = text if part.tag != "a" else part.text or text
    part.tag, part.attrib = "span", {"id": part.attrib["id"]} if "id" in part.attrib else {}


def _heading_over(page: Page, anchor: str) -> str:
    heading = element("h1", page.title)
    for part in page.body.iter():
        heading = part if part.tag in HEADINGS else heading
        if part.get("id") == anchor:
            break
    return words(heading)


def _give_size(picture: Element, size: Sequence[int] | None) -> None:
    """With both, the text keeps its place while the picture loads."""
    width, height = (picture.get(name, "").removesuffix("px") for name in ("width", "height"))
    if size is None:
        return
    if re.fullmatch(r"\d+%", width):
        picture.set("style", f"width: {width}")
    scale = 1.0
    if width.isdecimal() or height.isdecimal():
        scale = int(width) / size[0] if width.isdecimal() else int(height) / size[1]
    picture.attrib |= {"width": str(round(size[0] * scale)), "height": str(round(size[1] * scale))}
