"""Everything that touches MkDocs, so that a move to another site generator stays in this file."""

import logging
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from build_tools.assets.faces import emblem, first_fonts
from build_tools.errors import BuildError
from build_tools.pages.collection import Pages
from build_tools.pages.grid_roles import TableRoles
from build_tools.pages.tonight import PRACTICE, SPOILERS
from build_tools.project import CODE, CONTENT

_KEY = "tableside"


def run_mkdocs(pages: Pages, site_dir: Path, site_url: str) -> None:
    """Render the pages into `site_dir`. Any warning fails the build."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    warnings = _Warnings(logging.WARNING)
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        config = load_config(
            str(CONTENT / "mkdocs.yml"),
            # Its paths to the theme and hooks start from the code, which a wheel keeps apart.
            config_file_path=str(CODE / "mkdocs.yml"),
            docs_dir=str(pages.docs),
            site_name=pages.project.name,
            extra={_KEY: pages},
            site_dir=str(site_dir),
            site_url=site_url,
        )
        build(config)
    except MkDocsException as error:
        faults = (_with_its_line(warning, pages.docs) for warning in warnings.lines)
        raise BuildError("\n".join(faults) or str(error)) from error
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)


def _with_its_line(warning: str, docs: Path) -> str:
    """MkDocs finds the dead links that are not to a page, but does not say on which line."""
    found = re.match(r"Doc file '(.+?)' contains [\w ]*link '(.+?)'", warning)
    if not found or not (docs / found[1]).is_file():
        return warning
    lines = (docs / found[1]).read_text(encoding="utf-8-sig").splitlines()
    written = re.compile(rf"(\]\(|\]:|<)\s*{re.escape(found[2])}")
    number = next((at for at, line in enumerate(lines, 1) if written.search(line)), 1)
    return f"docs/{found[1]}:{number}: dead link to {found[2]}"


def on_config(config: MkDocsConfig) -> None:
    pages = _pages(config)
    # Written into each page: as an image, it would be a request and a document of its own.
    config.extra["logo"] = Path(config.docs_dir, "assets/icon.svg").read_text(encoding="utf-8")
    config.nav = pages.navigation()
    extensions: list[Any] = config.markdown_extensions
    extensions += [pages.linker, TableRoles()]


def on_files(files: Files, config: MkDocsConfig) -> None:
    generate: Callable[..., File] = File.generated
    [material] = (
        file.content_string
        for file in files.css_files()
        if file.src_uri.startswith("assets/stylesheets/main.")
    )
    for file in list(files):
        if file.src_uri.startswith(_NEVER_LOADED):
            files.remove(file)
    for path, content in _pages(config).generated_files(material).items():
        files.append(generate(config, path, content=content))


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    return _pages(config).markdown(page.file.src_uri)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    _pages(config).note_rendered(page.file.src_uri, html)


def on_post_build(config: MkDocsConfig) -> None:
    index = _pages(config).search_index()
    Path(config.site_dir, "assets/search.json").write_text(index, encoding="utf-8")


def on_page_context(
    context: TemplateContext, page: Page, config: MkDocsConfig, nav: object
) -> dict[str, Any]:
    pages, source = _pages(config), page.file.src_uri
    book = pages.book_of(source)
    if book is None:
        return {**context, "fonts": first_fonts(None)}
    front, play, table = map(book.source, ("index", "play", "table"))
    after = pages.read_after(book, source)
    return {
        **context,
        "book": book,
        "fonts": first_fonts(book),
        "menu": pages.menu(book),
        "read_next": next((file.page for file in context["pages"] if file.src_uri == after), None),
        "spoils": SPOILERS in pages.sources[source].markdown,
        "tab": {play: "play", table: "table"}.get(source, "rules"),
        "for_rolling": book.has_table
        and source in (front, play, book.source(PRACTICE), pages.sheets_page(book)),
        "practising": source == book.source(PRACTICE),
        "has_screen": "data-play=" in pages.sources[source].markdown,
        "emblem": emblem(book) if source == front else "",
    }


# Material's scripts, source maps and logo, and all styles and modules before they are joined.
_NEVER_LOADED = (
    "assets/javascripts/",
    "assets/stylesheets/",
    "assets/images/favicon",
    "assets/css/",
    "assets/js/",
    "boot.js",  # These two are written into each page.
    "first.js",
)


def _pages(config: MkDocsConfig) -> Pages:
    pages: Pages = config.extra[_KEY]
    return pages


class _Warnings(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())
