"""Everything that touches MkDocs, so that a move to another site generator stays in this file.

The pages arrive drawn. MkDocs puts each in the theme, and writes the site.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from build_tools.assets.identity import ICON
from build_tools.assets.material import trimmed
from build_tools.errors import BuildError
from build_tools.pages.frame import Frame
from build_tools.pages.markup import relative
from build_tools.project import CODE, CONTENT
from build_tools.report import counted

STYLES = "assets/site.css"


def run_mkdocs(frame: Frame, files: Mapping[str, bytes], site_dir: Path, site_url: str) -> None:
    """Write the pages and these files into `site_dir`."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    # Written into each page: as an image, it would be a request and a document of its own.
    facts = frame.outside_any_page() | {"logo": files[ICON].decode(errors="replace")}
    progress = counted("Writing pages", frame.pages.all)
    try:
        config = load_config(
            str(CONTENT / "mkdocs.yml"),
            # Its paths to the theme and hooks start from the code, which a wheel keeps apart.
            config_file_path=str(CODE / "mkdocs.yml"),
            docs_dir=str(CONTENT / "docs/tools"),
            site_name=frame.project.name,
            extra={"frame": frame, "facts": facts, "files": files, "progress": progress},
            site_dir=str(site_dir),
            site_url=site_url,
        )
        build(config)
    except MkDocsException as error:
        raise BuildError(str(error)) from error
    next(progress, None)


class _DrawnPage(Page):
    """Python-Markdown never sees it."""

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


def on_files(files: Files, config: MkDocsConfig) -> Files:
    generate: Callable[..., File] = partial(File.generated, inclusion=InclusionLevel.INCLUDED)
    [material] = (
        file.content_string
        for file in files.css_files()
        if file.src_uri.startswith("assets/stylesheets/main.")
    )
    ours = dict(config.extra["files"])
    ours[STYLES] = f"{trimmed(material)}\n".encode() + ours[STYLES]
    made = [generate(config, path, content=content) for path, content in ours.items()]
    for page in config.extra["frame"].pages.all:
        made.append(generate(config, page.source, content=""))
        _DrawnPage(page.title, made[-1], config)
    return Files(made)


def on_template_context(
    context: TemplateContext, template_name: str, config: MkDocsConfig
) -> dict[str, Any]:
    """The page for an unknown address shows at any depth, so its links start from the root."""
    root = context["base_url"].rstrip("/")
    return {**context, **config.extra["facts"], "to": lambda address: f"{root}/{address}"}


def on_page_context(
    context: TemplateContext, page: Page, config: MkDocsConfig, nav: object
) -> dict[str, Any]:
    frame: Frame = config.extra["frame"]
    progress: Iterator[object] = config.extra["progress"]
    next(progress)
    own = frame.pages.by_source[page.file.src_uri]
    to = partial(relative, own.address)
    return {**context, **config.extra["facts"], **frame.of(own), "to": to}
