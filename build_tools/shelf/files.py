"""Which of an author's files are pages, which a page may link to, and which stay private."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from build_tools.errors import BuildError
from build_tools.project import MARKDOWN, RECEIPT, SETTINGS, Project
from build_tools.shelf import limits
from build_tools.shelf.text import read_text
from build_tools.shelf.tools import left_out_by_tools

_BACKUP = re.compile(
    r"^[~#]|[~#]$|\.(bak|backup|old|orig|rej|save|sw[op]|tmp|excalidraw)(\.\w+)?$"
    r"|conflicted copy|\.sync-conflict-",
    re.IGNORECASE,
)
_COPY = re.compile(r"(?: - Copy| copy| \(copy\))(?: \(?\d+\)?)?(?=\.\w+$)|^Copy of ")
_PRIVATE = re.compile(r"_?(drafts?|private)", re.IGNORECASE)
_NOT_THE_BOOKS = re.compile(
    r"node_modules|__pycache__|__MACOSX|_site|_templates"
    r"|(AGENTS|CLAUDE|CODE_OF_CONDUCT|CONTRIBUTING|SECURITY)\.md"
)
_NOT_WORTH_NAMING = re.compile(rf"\.git\w*|\.DS_Store|\._.*|Thumbs\.db|_config\.yml|{SETTINGS}")
# How Python keeps the bytes of a name that it cannot decode, as in a zip from another system.
_UNREAD = re.compile(r"[\udc80-\udcff]")
# A folder that holds one of these was made by a program.
_MADE = (RECEIPT, "pyvenv.cfg")

_Ignored = Sequence[tuple[str, GitIgnoreSpec, str]]
"""Each list of patterns, between the folder that it applies to and the reason that it gives."""


class Files(NamedTuple):
    """By their paths from the project's root. `left_out` has the reason for each."""

    pages: list[str]
    others: list[str]
    left_out: dict[str, str]


def is_markdown(name: str) -> bool:
    return name.lower().endswith(MARKDOWN)


def list_files(project: Project) -> Files:
    """Raises BuildError past a limit."""
    files = Files([], [], {})
    if _UNREAD.search(name := (project.book or project.root).name):
        raise BuildError(f"The name {name!a} is not in this system's encoding. Rename it.")
    if project.book and project.book.is_file():
        files.pages.append(project.book.name)
    else:
        ignored = [
            ("", _patterns(project.leave_out, f"{SETTINGS}:1"), f"by {SETTINGS}"),
            *(_ignored_by_git(project.root, "") if project.top and project.folder else ()),
        ]
        for count, (path, reason) in enumerate(_walk(project.root, project.top, ignored)):
            if reason:
                files.left_out[path] = reason
            else:
                (files.pages if is_markdown(path) else files.others).append(path)
            _at_most(count + 1, limits.FILES, "files", project)
            _at_most(len(files.pages), limits.PAGES, "pages", project)
    sizes = [check_size(project.root, page, limits.PAGE_BYTES) for page in files.pages]
    _at_most(sum(sizes), limits.TEXT_BYTES, "bytes of text", project)
    return files


def check_size(root: Path, path: str, most: int) -> int:
    if (size := (root / path).stat().st_size) > most:
        raise BuildError(
            f"{path} is {size / limits.MEGABYTE:.1f} MB, and the limit for such a file is "
            f"{most // limits.MEGABYTE} MB. Split it, or leave it out."
        )
    return size


def _at_most(count: int, most: int, what: str, project: Project) -> None:
    if count > most:
        raise BuildError(
            f"{project.root.name} holds more than {most:,} {what}, which is the limit. "
            "Name the book's own folder, or publish it in parts."
        )


def _walk(root: Path, folder: str, ignored: _Ignored) -> Iterator[tuple[str, str]]:
    """Each file, and each folder that is left out, with the reason if it is."""
    if folder.count("/") > limits.FOLDERS_DEEP:
        raise BuildError(f"{folder} is more than {limits.FOLDERS_DEEP} folders deep: the limit.")
    ignored = [*ignored, *_ignored_by_git(root, folder), *_ignored_by_tools(root, folder)]
    entries = {entry.name: entry for entry in os.scandir(root / folder)}
    for name, entry in sorted(entries.items()):
        if _NOT_WORTH_NAMING.fullmatch(name):
            continue
        path = folder + name + "/" * entry.is_dir()
        below = (each for each in ignored if path.startswith(each[0]))
        by_pattern = (why for at, spec, why in below if spec.match_file(path.removeprefix(at)))
        original = _COPY.sub("", name)
        is_copy = original != name and original in entries
        reason = "as backups" if is_copy else _reason(entry, root) or next(by_pattern, "")
        if entry.is_dir() and not reason:
            yield from _walk(root, path, ignored)
        else:
            yield path, reason


def _reason(entry: os.DirEntry[str], root: Path) -> str:
    if entry.name.startswith("."):
        return "as hidden"
    if _UNREAD.search(entry.name):
        return "as their names are not in this system's encoding"
    if _BACKUP.search(entry.name) and not (entry.name[0] == "#" and is_markdown(entry.name)):
        return "as backups"
    if entry.is_symlink() and not (entry.is_file() and Path(entry).resolve().is_relative_to(root)):
        return "as links to elsewhere"
    if entry.is_dir() and _PRIVATE.fullmatch(entry.name):
        return "as drafts or private"
    made = entry.is_dir() and any(os.path.exists(os.path.join(entry, each)) for each in _MADE)
    if made or _NOT_THE_BOOKS.fullmatch(entry.name) or not (entry.is_dir() or entry.is_file()):
        return "as no part of the book"
    return ""


def _ignored_by_git(root: Path, folder: str) -> _Ignored:
    file = root / folder / ".gitignore"
    lines = read_text(file).text.splitlines() if file.is_file() else []
    return [(folder, _patterns(lines, f"{folder}.gitignore:1"), "by .gitignore")] if lines else []


def _ignored_by_tools(root: Path, folder: str) -> _Ignored:
    return [
        (folder + below, _patterns(lines, f"{tool}'s settings"), f"by {tool}'s settings")
        for below, lines, tool in left_out_by_tools(root / folder)
    ]


def _patterns(lines: Sequence[str], where: str) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError as error:
        raise BuildError(f"{where}: {error}") from None
