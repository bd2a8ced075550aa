"""Makes a game's pages from a manuscript: a front page, and a file for each chapter."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from build_tools.dialect.front_matter import split
from build_tools.dialect.tree import line_of, words
from build_tools.errors import BuildError
from build_tools.pages.anchors import find_place, name_places
from build_tools.pages.markup import as_text
from build_tools.project import MARKDOWN
from build_tools.publishing import plain_text
from build_tools.report import Report
from build_tools.shelf import chapters, limits
from build_tools.shelf.files import check_size
from build_tools.shelf.finder import is_elsewhere, parts_of
from build_tools.shelf.names import address_part
from build_tools.shelf.page import Page
from build_tools.shelf.reading import tree_from
from build_tools.shelf.text import NOT_UTF_8, read_text
from rollers.words import InputError

_SAVE_AS = "Open it in Word, Google Docs or LibreOffice, save it as .docx, and name that file."
_PDF = (
    "a PDF keeps the look of its pages, and loses their headings and tables. Name the document "
    f"that it was made from. If that is gone: {_SAVE_AS}"
)
# A reference or a footnote, which must go with each chapter that uses it.
_DEFINITION = re.compile(r"^(\[[^\]\n]+\]):.*(?:\n+(?: {4}|\t).*)*", re.MULTILINE)
# The site would take a page by one of these names for its own.
_TAKEN = {"a-z", "cheat-sheet", "index", "play", "practice", "rulings", "starter", "table"}


class Manuscript(NamedTuple):
    """files: by their paths in the game's folder."""

    title: str
    files: dict[str, bytes]


def read_manuscript(file: Path, name: str) -> Manuscript:
    """Raises InputError. name: the title, if the manuscript starts with none."""
    text, has_title, files = _markdown(file)
    if not text.strip():
        raise InputError(f"{file} holds no text.")
    front = Page(file.name, tree_from(text, trusted=False))
    chapters.cut(front, name, alone=True, has_title=has_title)
    titled = front.body.find("h1") is not None
    chapters.give_title(front, name)
    name_places(front, Report())
    files |= _pictures_beside(file, front)
    names = {front: "index.md"}
    for chapter in front.chapters:
        stem = address_part(chapter.title)
        free = (f"{stem}-{n}" if n > 1 else stem for n in range(1 + (stem in _TAKEN), limits.PAGES))
        names[chapter] = next(f"{each}.md" for each in free if f"{each}.md" not in names.values())
    lines, defined = text.split("\n"), {e[1].lower(): e[0] for e in _DEFINITION.finditer(text)}
    starts = [0, *(line_of(chapter.body[0]) - 1 for chapter in front.chapters), len(lines)]
    for page, start, end in zip(names, starts, starts[1:], strict=False):
        own = _DEFINITION.sub("", "\n".join(lines[start:end])).strip()
        parts = [_relinked(own, page, names)]
        if page is front:
            parts[:0] = [] if titled else [f"# {as_text(front.title)}"]
            parts.append("\n".join(f"- [{as_text(e.title)}]({names[e]})" for e in front.chapters))
        elif own.startswith("## "):
            parts[0] = re.sub(r"^#(?=#+ )", "", parts[0], flags=re.MULTILINE)
        parts += [
            _relinked(line, page, names) for label, line in defined.items() if label in own.lower()
        ]
        files[names[page]] = ("\n\n".join(filter(None, parts)) + "\n").encode()
    return Manuscript(words(next(front.body.iter("h1"))), files)


def _markdown(file: Path) -> tuple[str, bool, dict[str, bytes]]:
    """The text, whether it starts with its title, and its pictures."""
    kind = file.suffix.lower()
    if not file.is_file():
        raise InputError(f"--from takes a .docx, .txt or .md file, and there is no file {file}.")
    try:
        check_size(Path(), str(file), limits.FILE_BYTES if kind != ".txt" else limits.PAGE_BYTES)
    except BuildError as error:
        raise InputError(str(error)) from None
    with file.open("rb") as opened:
        start = opened.read(5)
    if kind == ".pdf" or start == b"%PDF-":
        raise InputError(f"{file} cannot be used: {_PDF}")
    if kind == ".docx":
        from build_tools.publishing.word import markdown_from

        return markdown_from(file)
    text, odd_line = read_text(file)
    if kind not in ("", ".txt", ".text", *MARKDOWN) or "\0" in text or start == b"{\\rtf":
        raise InputError(f"--from takes a .docx, .txt or .md file, and {file} is none. {_SAVE_AS}")
    if odd_line:
        raise InputError(f"{file}:{odd_line}: {NOT_UTF_8}.")
    if kind in MARKDOWN:
        return split(text).rest, False, {}
    text = plain_text.markdown_from(text) if text.strip() else ""
    return text, text.startswith("# "), {}


def _pictures_beside(file: Path, front: Page) -> dict[str, bytes]:
    folder = file.resolve().parent
    shown = (
        each.get("src", "") for page in (front, *front.chapters) for each in page.body.iter("img")
    )
    paths = {(folder / parts_of(each)[0]).resolve() for each in shown if not is_elsewhere(each)}
    inside = (path for path in paths if path.is_file() and path.is_relative_to(folder))
    wanted = inside if file.suffix.lower() in MARKDOWN else ()
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in wanted}


def _relinked(text: str, page: Page, names: dict[Page, str]) -> str:
    """A link to a place in the manuscript must now name its chapter's file."""

    def moved(link: re.Match[str]) -> str:
        there, anchor = find_place(page, unquote(link[0][1:])) or (page, link[0][1:])
        return f"{names[there] if there is not page else ''}#{anchor}"

    return re.sub(r"(?:(?<=\]\()|(?<=\]: ))#[^)\s]+", moved, text)
