"""Reads a project's files into pages: those of each game in their order, and the site's own."""

import posixpath
import re
import string
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from build_tools.dialect import front_matter
from build_tools.dialect.front_matter import FrontMatter, first
from build_tools.dialect.marks import WIKI_LINK
from build_tools.dialect.parser import read
from build_tools.dialect.tree import LINE, TooDeep, tree_of, words
from build_tools.errors import BuildError
from build_tools.pages.markup import as_text
from build_tools.project import CONTENT, NOT_GAMES, Project
from build_tools.report import Report, counted
from build_tools.shelf import chapters, limits, names
from build_tools.shelf.files import Files, list_files
from build_tools.shelf.finder import FOLDER_PAGES
from build_tools.shelf.language import language_of, tag_in
from build_tools.shelf.outline import Outline, is_small_print
from build_tools.shelf.page import Page
from build_tools.shelf.text import NOT_UTF_8, read_text
from build_tools.shelf.tools import Tools, read_tools
from rollers.words import slug

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_PRIVATE = {"publish": _NO, "published": _NO, "dg-publish": _NO, "draft": _YES, "private": _YES}
_NO_TITLE = re.compile(r"home(page)?|index|readme|welcome|intro(duction)?|(table of )?contents")
_OURS_ALONE = re.compile(r"<!-- not in projects -->(.*?)<!-- end -->", re.DOTALL)
_FOR_PLAYERS = (
    "index",
    "playing",
    "evening",
    "prep",
    "rolling",
    "sheets",
    "finding",
    "paper",
    "offline",
    "trouble",
    "notation",
)
_EVERY_SITE = ("tools/*.md", "credits.md", *(f"manual/{name}.md" for name in _FOR_PLAYERS))
_HOME = """# {name} {{#home}}

<div class="carry-on" data-carry-on></div>

## The games {{#games .unseen}}

::: game-cards

{description}

## Also here {{#also-here}}

- **Dice** rolls any expression from any page.
- [My screen](tools/my-screen.md) holds whatever you pin.
- [Saves](tools/saves.md) exports what this device holds, and takes in a file from another.
- The [manual](manual/index.md) shows how to play, even with no signal.
"""


class Shelf(NamedTuple):
    """project: with whatever its settings left for the pages to tell.

    fronts: each game's front page, with the rest below it. site: the pages of no game.
    base: what the author's links from the root may start with.
    """

    project: Project
    files: Files
    fronts: dict[str, Page]
    site: list[Page]
    base: str = ""


def read_shelf(project: Project, report: Report) -> Shelf:
    tools = read_tools(project.book) if project.book and project.book.is_dir() else Tools()
    files = list_files(project)
    report.left_out |= files.left_out
    texts = dict(_public_texts(project, files.pages, report))
    if not texts:
        raise BuildError(f"{project.root / project.top} holds no page to publish.")
    in_vault = tools.breaks is not None or (bool(project.book) and _looks_like_a_vault(texts))
    breaks = in_vault and tools.breaks is not False
    pages = [
        _page(file, texts[file], report, trusted=project.folder is None, breaks=breaks)
        for file in counted("Reading pages", [*texts])
    ]
    _head(pages, project, in_vault=in_vault)
    if project.book:
        front = _as_one_book(pages, project, tools)
        description = project.description or tools.description or pitch_of(front)
        project = project._replace(name=front.title, description=description)
        fronts, own = {front.game: front}, list[Page]()
    else:
        fronts, own = _as_games(pages)
        only = [front.title for front in fronts.values()] if len(fronts) == 1 else []
        project = project._replace(name=project.name or [*only, project.root.name][0])
    for front in fronts.values() if project.folder else ():
        _give_languages(front, project.language or tools.language)
    site = {page.source: page for page in (*_ours(project), *own)}
    return Shelf(project, files, fronts, [*site.values()], tools.base or project.root.name)


def pitch_of(front: Page) -> str:
    return next(filter(None, map(words, front.body.iterfind("p"))), "")


def tree_from(text: str, *, trusted: bool = True, breaks: bool = False) -> Element:
    return deepcopy(_read(text, trusted, breaks)[0])


# `serve` builds again in the same process, and then reads only what has changed.
@lru_cache(maxsize=2 * limits.PAGES)
def _read(text: str, trusted: bool, breaks: bool) -> tuple[Element, Sequence[tuple[int, str]]]:
    html, slips = read(text, trusted=trusted, breaks=breaks)
    return tree_of(html), slips


_split = lru_cache(maxsize=2 * limits.PAGES)(front_matter.split)


def _public_texts(
    project: Project, files: Sequence[str], report: Report
) -> Iterator[tuple[str, FrontMatter]]:
    for file in files:
        text, odd_line = read_text(project.root / file)
        found = _split(text if project.folder else _OURS_ALONE.sub(r"\1", text))
        if any(first(found.settings, name).lower() in no for name, no in _PRIVATE.items()):
            report.left_out[file] = "as drafts or private"
        elif "\0" in text:
            report.left_out[file] = "as not text"
        else:
            if odd_line:
                report.slip(file, odd_line, NOT_UTF_8)
            if not found.sound:
                report.slip(file, 1, "this front matter has a fault, and is read line by line")
            yield file, found


def _looks_like_a_vault(texts: Mapping[str, FrontMatter]) -> bool:
    """Whether notes link to one another in double brackets."""
    notes = {names.stem(posixpath.basename(file)).casefold() for file in texts}
    links = (link[1] for each in texts.values() for link in WIKI_LINK.finditer(each.rest))
    return any(link.partition("#")[0].rpartition("/")[2].casefold() in notes for link in links)


def _page(file: str, text: FrontMatter, report: Report, *, trusted: bool, breaks: bool) -> Page:
    try:
        body, slips = _read(text.rest, trusted, breaks)
    except TooDeep as error:
        raise BuildError(f"{file}:{error.line}: {error}, which is the limit.") from None
    for line, problem in slips:
        report.slip(file, line, problem)
    return Page(file, deepcopy(body), settings=text.settings)


def _head(pages: Sequence[Page], project: Project, *, in_vault: bool) -> None:
    numbered = names.numbered(page.file for page in pages)
    main = [page for page in pages if not is_small_print(page.file)]
    for page in pages:
        path = page.file
        if names.stem(posixpath.basename(path)).lower() in FOLDER_PAGES:
            path = posixpath.dirname(path)
        name = names.stem(posixpath.basename(path))
        name = names.title_from(names.without_number(name) if path in numbered else name)
        name = name if path and project.root / path != project.book else _title_of(project)
        if project.book:
            chapters.cut(page, name, alone=main == [page])
        chapters.give_title(page, name, by_name=in_vault)
    if sum(1 + len(page.chapters) for page in pages) > limits.PAGES:
        raise BuildError(f"These chapters make more than {limits.PAGES:,} pages: the limit.")


def _name_of(project: Project) -> str:
    path = project.book or project.root
    while names.stem(path.name).lower() in (*FOLDER_PAGES, "docs", "src") and path.parent.name:
        path = path.parent
    return names.stem(path.name)


def _title_of(project: Project) -> str:
    title = names.title_from(name := _name_of(project))
    return string.capwords(title) if name.islower() else title


def _as_one_book(pages: Sequence[Page], project: Project, tools: Tools) -> Page:
    front = Outline(pages, names.game_id(_name_of(project)), "", as_named=False).front
    heading = next(front.body.iter("h1"))
    told = [] if front.made else [front.title, words(heading)]
    own = (each for each in told if not _NO_TITLE.fullmatch(each.lower()))
    front.title = project.name or tools.title or next(own, _title_of(project))
    if front.made or (not heading.attrib and not len(heading)):
        heading.text = front.title
    return front


def _as_games(pages: Sequence[Page]) -> tuple[dict[str, Page], list[Page]]:
    games: dict[str, list[Page]] = {}
    site = []
    for page in pages:
        _, folder, *rest = page.file.split("/")
        if rest and folder not in NOT_GAMES:
            games.setdefault(folder, []).append(page)
        else:
            path = names.stem(page.file.removeprefix("docs/"))
            page.source = f"{'index' if path == 'README' else re.sub(r'[#?%]', '', path)}.md"
            site.append(page)
    for game in games:
        if game != slug(game):
            raise BuildError(f"docs/{game}: a game's folder is its address. Name it {slug(game)}.")
    outlines = (Outline(own, game, f"docs/{game}/", as_named=True) for game, own in games.items())
    return {each.game: each.front for each in outlines}, site


def _give_languages(front: Page, given: str) -> None:
    texts = {page: " ".join(page.body.itertext()) for page in front.and_below()}
    sample = " ".join(text[:400] for text in texts.values())
    usual = tag_in(given) or tag_in(first(front.settings, "lang")) or language_of(sample)
    for page, text in texts.items():
        told = usual if page is front else tag_in(first(page.settings, "lang"))
        page.language = told or language_of(text, usual)


def _ours(project: Project) -> Iterator[Page]:
    """The pages that every author's site has."""
    if project.folder is None:
        return
    docs = CONTENT / "docs"
    texts = {
        file.relative_to(docs).as_posix(): _OURS_ALONE.sub("", read_text(file).text)
        for pattern in _EVERY_SITE
        for file in sorted(docs.glob(pattern))
    }
    plain = {"name": as_text(project.name), "description": as_text(project.description)}
    for source, text in ({"index.md": _HOME.format(**plain)} | texts).items():
        page = Page(f"docs/{source}", tree_from(text), source=source)
        for drawing in page.body.iter("img"):
            # It is none of the author's files. Every site has it, and with no line it is final.
            drawing.set("src", drawing.attrib["src"].removeprefix(".."))
            del drawing.attrib[LINE]
        chapters.give_title(page, project.name)
        yield page
