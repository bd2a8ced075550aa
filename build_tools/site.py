"""Builds the whole site, and replaces the last build only once the new one is complete."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from build_tools.assets.faces import font_files
from build_tools.assets.icons import add_icons
from build_tools.assets.identity import identity
from build_tools.assets.notices import NOTICES, notices
from build_tools.assets.offline import WORKER, list_files_for_worker
from build_tools.assets.policy import add_policy
from build_tools.assets.scripts import scripts
from build_tools.catalog import load_books
from build_tools.errors import BuildError
from build_tools.folders import files_in
from build_tools.hooks import STYLES, run_mkdocs
from build_tools.pages.collection import Pages
from build_tools.pages.frame import Frame
from build_tools.pages.site_pages import joined_styles, stylesheet
from build_tools.project import BUNDLED, CONTENT, RECEIPT, Project
from build_tools.publishing import itch
from build_tools.publishing.trial import try_rules
from build_tools.report import Report
from build_tools.rolling.package import make_playable
from build_tools.runtime.bundle import add_runtime
from build_tools.shelf.reading import read_shelf

_OURS = CONTENT / "docs"


class Built(NamedTuple):
    """What to tell the author. notes: what was left out, and the like."""

    name: str
    warnings: list[str]
    notes: list[str]


def build_site(
    out: Path,
    site_url: str,
    project: Project = BUNDLED,
    *,
    strict: bool = False,
    live: bool = False,
) -> Built:
    """Put the site in a folder or a .zip, or raise BuildError and leave `out` as it was.

    strict: any slip in a page is an error, as it always is in Tableside's own.
    live: it is for `tableside serve`.
    """
    out, report = out.resolve(), Report()
    sources = ("docs", "games") if project.folder and not project.book else ()
    if any(out.is_relative_to(project.root / each) for each in sources):
        raise BuildError(f"{out} is among the project's sources. Choose another folder.")
    refuse = itch.refuse_another_file if itch.is_zip(out) else _refuse_other_files
    try:
        refuse(out)
        pages = _read(project, report)
        if report.slips and (strict or not project.folder):
            raise BuildError("\n".join(report.every_slip()))
        out.parent.mkdir(parents=True, exist_ok=True)
        # Beside `out`, because a rename cannot cross file systems.
        with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
            fresh = Path(scratch, "new")
            _write(pages, fresh, report, site_url, for_itch=itch.is_zip(out), live=live)
            names = files_in(fresh)
            if itch.is_zip(out):
                itch.pack(fresh, names, fresh := Path(scratch, "new.zip"))
            else:
                (fresh / RECEIPT).write_bytes("".join(f"{name}\n" for name in names).encode())
            refuse(out)
            _swap(fresh, out, Path(scratch, "old"))
    except OSError as error:
        raise BuildError(f"Cannot build the site in {out}: {error}") from error
    notes = [*report.omissions(), *report.notes, *map(str, sorted(report.near_misses))]
    return Built(pages.project.name, report.warnings(), notes)


def _read(project: Project, report: Report) -> Pages:
    shelf = read_shelf(project, report)
    rolls = make_playable(shelf, report) if project.folder else {}
    books = load_books(shelf.fronts if project.folder else None)
    if project.folder:
        # A game with no Python of its own plays by ours, which has its tests.
        own = project.root / "games"
        try_rules([each for each in books if (own / each.game.id.replace("-", "_")).is_dir()])
    return Pages(shelf, books, report, rolls)


def _write(
    pages: Pages, site: Path, report: Report, site_url: str, *, for_itch: bool, live: bool
) -> None:
    project, attachments, files = pages.project, pages.attachments, _files_of_every_site(pages)
    run_mkdocs(Frame(pages), files, site, site_url)
    # It holds the date, and two builds of one commit must match.
    (site / "sitemap.xml.gz").unlink(missing_ok=True)
    add_runtime(site, project)
    add_icons(site, project.icon)
    if for_itch:
        itch.adapt(site, project.name)
    add_policy(site)
    for name, file in attachments.published.items():
        if not (copy := site / name).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file) if isinstance(file, bytes) else shutil.copyfile(file, copy)
    once_seen = attachments.not_for_every_phone()
    list_files_for_worker(site, site_url, live=live, once_seen=once_seen)
    if project.folder:
        attachments.tell(report, files)


def _files_of_every_site(pages: Pages) -> dict[str, bytes]:
    project, books = pages.project, [*pages.books.values()]
    fonts = font_files(books, project.root / "docs")
    texts = {
        **{f"assets/js/{name}": text for name, text in scripts(_OURS / "assets/js").items()},
        STYLES: stylesheet(_OURS / "assets/css", books, project.colours),
        **{f"assets/{e.name}": e.read_text("utf-8") for e in _OURS.glob("assets/css/later/*.css")},
        **{f"assets/manual/{e.name}": e.read_text("utf-8") for e in _OURS.glob("assets/manual/*")},
        **{f"assets/starters/{game}.json": text for game, text in pages.adventures.items()},
        "assets/paper.css": joined_styles(_OURS / "assets/css/paper"),
        NOTICES: notices(fonts),
        "assets/search.json": pages.search_index(),
        WORKER: (_OURS / WORKER).read_text(encoding="utf-8"),
    }
    named = identity(project, pages.by_source["index.md"].language)
    return {name: text.encode() for name, text in texts.items()} | fonts | named


def _refuse_other_files(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is a file. Choose a new or empty folder for the site.")
    receipt = out / RECEIPT
    ours = {*receipt.read_text(encoding="utf-8").splitlines()} if receipt.is_file() else set()
    # The Finder leaves a .DS_Store in every folder that it has shown.
    others = [
        name
        for name in files_in(out)
        if name not in ours and Path(name).name not in (RECEIPT, ".DS_Store")
    ]
    if others:
        raise BuildError(
            f"{out} holds other files, such as {others[0]}. Choose a new or empty folder."
        )


def _swap(fresh: Path, out: Path, old: Path) -> None:
    if out.exists():
        out.rename(old)
    try:
        fresh.rename(out)
    except BaseException:
        if old.exists():
            old.rename(out)
        raise
