"""`tableside new`: writes a working project, named after its folder."""

import json
import os
import re
import shlex
import subprocess
import unicodedata
from pathlib import Path

from build_tools.project import CONTENT, SETTINGS
from build_tools.publishing.workflow import add_workflow
from build_tools.shelf.names import game_id
from rollers.words import InputError, slug

TEMPLATE = CONTENT / "template"
_OWN_TITLE = "Storm Watch"
_KINDS = ("pages", "python")
_WITH_NO_CODE = (".gitignore", "icon.svg", SETTINGS)


def new_project(folder: Path, manuscript: Path | None = None, *, python: bool = False) -> str:
    """Returns what to do next. python: its rules are in Python, and not in its pages alone."""
    _refuse_files(folder)
    title, game = _names(folder.resolve().name)
    # A manuscript has no use for the settings that declare the template's sheet.
    files, then = _template(title, game, "python" if python or manuscript else "pages"), ""
    if manuscript:
        from build_tools.publishing.manuscript import read_manuscript

        own_title, pages = read_manuscript(manuscript, title)
        files = {name: files[name] for name in _WITH_NO_CODE}
        name = json.dumps(own_title, ensure_ascii=False)
        files[SETTINGS] = files[SETTINGS].replace(f'"{title}"'.encode(), name.encode())
        files |= {f"docs/{game}/{name}": content for name, content in pages.items()}
        title, then = (
            own_title,
            f"\n\nIts pages are in docs/{game}. Read them against the manuscript.",
        )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    add_workflow(folder)
    path = subprocess.list2cmdline([folder]) if os.name == "nt" else shlex.quote(str(folder))
    return f"Wrote {title} in {folder}. To play it:\n\n  cd {path}\n  tableside serve{then}"


def _template(title: str, game: str, kind: str) -> dict[str, bytes]:
    names = {
        _OWN_TITLE: title,
        slug(_OWN_TITLE): game,
        slug(_OWN_TITLE).replace("-", "_"): game.replace("-", "_"),
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda found: names[found[0]], text)

    texts: dict[str, str] = {}
    for folder in (TEMPLATE / kind, TEMPLATE):
        for file in (each for each in folder.rglob("*") if each.is_file()):
            path = file.relative_to(folder)
            if "__pycache__" not in path.parts and path.parts[0] not in _KINDS:
                # Both kinds of README end in the same words.
                before = texts.get(name := path.as_posix(), "")
                texts[name] = before + "\n" * bool(before) + file.read_text("utf-8")
    return {renamed(name): renamed(text).encode() for name, text in texts.items()}


def _refuse_files(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Choose a new or empty folder.")
    # A repository that was just cloned, or a folder that the Finder has shown, is empty enough.
    others = sorted({each.name for each in folder.glob("*")} - {".git", ".DS_Store"})
    if others:
        raise InputError(
            f"{folder} holds files, such as {others[0]}. Choose a new or empty folder."
        )


def _names(folder: str) -> tuple[str, str]:
    """The game's title, and its id."""
    words = re.findall(r"[^\W_]+(?:['’][^\W_]+)?", unicodedata.normalize("NFC", folder))
    title = " ".join(word[0].upper() + word[1:] for word in words).replace("'", "’")
    return title or _OWN_TITLE, game_id(title)
