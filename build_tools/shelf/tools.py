"""What an author's other tools have been told about the book: Jekyll, MkDocs and Obsidian."""

import json
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from build_tools.dialect.front_matter import Settings, first, read_settings
from build_tools.errors import BuildError
from build_tools.shelf.text import read_text


class Tools(NamedTuple):
    """base: what starts a link from the root.

    breaks: whether Obsidian shows every line break, or None if there are no settings of its.
    """

    title: str = ""
    description: str = ""
    language: str = ""
    base: str = ""
    breaks: bool | None = None


def read_tools(folder: Path) -> Tools:
    # GitHub Pages builds a repository's root or its docs folder.
    jekyll = _settings(folder / "_config.yml") or _settings(folder / "docs/_config.yml")
    mkdocs, app = _settings(folder / "mkdocs.yml"), _json(folder / ".obsidian/app.json")
    return Tools(
        first(jekyll, "title") or first(mkdocs, "site_name"),
        first(jekyll, "description") or first(mkdocs, "site_description"),
        first(jekyll, "lang", "locale"),
        first(jekyll, "baseurl").strip("/"),
        first(app, "strictlinebreaks") != "true" if (folder / ".obsidian").is_dir() else None,
    )


def left_out_by_tools(folder: Path) -> Iterator[tuple[str, list[str], str]]:
    """For each tool with settings here: a folder below this one, its patterns, and the tool."""
    if (folder / "_config.yml").is_file():
        jekyll = _settings(folder / "_config.yml")
        kept = [f"/_{each}" for each in ("posts", *jekyll.get("collections", ()))]
        patterns = ["_*", *(f"!{each}" for each in (*kept, *jekyll.get("include", ())))]
        named = (each.removeprefix("./").lstrip("/") for each in jekyll.get("exclude", ()))
        yield "", [*patterns, *(f"/{each}" for each in named)], "Jekyll"
    if mkdocs := _settings(folder / "mkdocs.yml"):
        pages = posixpath.normpath(first(mkdocs, "docs_dir") or "docs")
        listed = f"{first(mkdocs, 'exclude_docs')}\n{first(mkdocs, 'draft_docs')}"
        yield f"{pages}/".removeprefix("./"), listed.splitlines(), "MkDocs"
    if (folder / ".obsidian").is_dir():
        app, forms = (_json(folder / f".obsidian/{name}.json") for name in ("app", "templates"))
        ignored = [*app.get("userignorefilters", ()), *forms.get("folder", ())]
        yield "", [f"/{each}" for each in ignored if not each.startswith("/")], "Obsidian"


def _settings(file: Path) -> Settings:
    return _sound(file, read_settings(read_text(file).text)) if file.is_file() else {}


def _json(file: Path) -> Settings:
    try:
        text = json.dumps(json.loads(read_text(file).text or "{}"), ensure_ascii=False)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except ValueError:
        return _sound(file, None)
    return _sound(file, read_settings(text))


def _sound(file: Path, settings: Settings | None) -> Settings:
    if settings is None:
        raise BuildError(
            f"{file}:1: these settings cannot be read, and they may say what is private. "
            "Mend the file, or move it away."
        )
    return settings
