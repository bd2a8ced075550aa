"""Serves the site on this machine, and builds it again whenever a source file changes."""

import contextlib
import errno
import os
import shutil
import sys
import tempfile
import threading
import time
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from build_tools.cli.builder import Builder
from build_tools.cli.text import printable, warn
from build_tools.errors import BuildError
from build_tools.project import CODE, RECEIPT, SETTINGS, Project

HOST = "127.0.0.1"
LOOK_EVERY_SECONDS = 0.5

_SOURCES = ("docs", "rollers", "build_tools")
_NEVER_READ = ("__pycache__", "node_modules", "_site")
_HIDDEN_AND_READ = (".gitignore", "app.json", "templates.json")


def serve(port: int, project: Project) -> None:
    """Run until interrupted. Port 0 takes any free port."""
    with (
        contextlib.suppress(KeyboardInterrupt),
        _listen(port) as server,
        tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True) as scratch,
        contextlib.closing(_LiveSite(project, Path(scratch), server.server_port)) as site,
    ):
        _say("Building the site…")
        name = site.build()
        server.RequestHandlerClass = partial(_Handler, site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        _say(f"Serving {name} at {site.url} (Ctrl+C stops it)")
        try:
            while True:
                time.sleep(LOOK_EVERY_SECONDS)
                site.catch_up()
        finally:
            server.shutdown()


def _say(line: str) -> None:
    print(printable(line, sys.stdout), flush=True)


class _Server(ThreadingHTTPServer):
    # A page and its service worker ask for more files at once than the default of five.
    request_queue_size = 128
    # On Windows, this would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"


def _listen(port: int) -> _Server:
    try:
        return _Server((HOST, port), SimpleHTTPRequestHandler)
    except (OSError, OverflowError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is in use" if busy else f"cannot be opened ({error})"
        raise BuildError(
            f"Port {port} {cause}. Choose another with --port, or make serve PORT=8001."
        ) from None


def _source_times(project: Project) -> dict[str, int]:
    paths = [str(each) for each in (project.icon, project.root / SETTINGS) if each]
    folders = [project.root] if project.folder else [CODE / name for name in _SOURCES]
    if project.book and project.book.is_file():
        # One file may lie among many thousands, so only its nearest neighbours are watched.
        folders, paths = [], [*paths, *map(str, project.root.glob("*"))]
    paths += [str(project.root / ".obsidian" / name) for name in _HIDDEN_AND_READ]
    paths += [] if project.folder else [str(CODE / "mkdocs.yml")]
    for inner, below, names in (each for folder in folders for each in os.walk(folder)):
        made = RECEIPT in names or "pyvenv.cfg" in names
        below[:] = [] if made else [e for e in below if e[0] != "." and e not in _NEVER_READ]
        read = (name for name in names if name[0] != "." or name in _HIDDEN_AND_READ)
        paths += [] if made else [os.path.join(inner, name) for name in read]
    times = {}
    for path in paths:
        # An editor's scratch file may be gone before it is looked at.
        with contextlib.suppress(OSError):
            times[path] = os.stat(path).st_mtime_ns
    return times


class _LiveSite:
    def __init__(self, project: Project, scratch: Path, port: int) -> None:
        self.project, self.url = project, f"http://{HOST}:{port}/"
        self.folder = scratch / "0"
        self._builder: Builder | None = None
        self._built_from: dict[str, int] = {}
        self._building = threading.Lock()
        self._told: set[str] = set()

    def build(self) -> str:
        """Returns the site's name."""
        before, self._built_from = self._built_from, _source_times(self.project)
        if any(path.endswith(".py") for path, _ in before.items() ^ self._built_from.items()):
            self.close()
        self._builder = self._builder or Builder(self.project.book or self.project.folder, self.url)
        # Each build has a folder of its own: Windows renames none that a request has open.
        number = int(self.folder.name)
        try:
            built = self._builder.build(self.folder.with_name(str(number + 1)))
        except BuildError:
            # A rule that never ends may still be running in it.
            self.close()
            raise
        self.folder = self.folder.with_name(str(number + 1))
        shutil.rmtree(self.folder.with_name(str(number - 1)), ignore_errors=True)
        warn([line for line in built.warnings if line not in self._told])
        for line in (line for line in built.notes if line not in self._told):
            _say(line)
        self._told = {*built.warnings, *built.notes}
        return built.name

    def catch_up(self) -> None:
        with self._building:
            if _source_times(self.project) == self._built_from:
                return
            try:
                self.build()
                _say("Rebuilt. Reload the page to see it.")
            except BuildError as error:
                warn([str(error), "Still serving the last good build."])

    def close(self) -> None:
        if self._builder:
            self._builder.close()
        self._builder = None


class _Handler(SimpleHTTPRequestHandler):
    # Python takes types from the operating system, which may have these wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
        ".webp": "image/webp",
    }

    def __init__(self, site: _LiveSite, *arguments: Any) -> None:
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self) -> None:
        # A page waits for the build, so that a reload straight after a save shows the edit.
        if self.path.partition("?")[0].endswith(("/", ".html")):
            self.site.catch_up()
        self.directory = str(self.site.folder)
        # Dates count whole seconds, and two builds can fall within one.
        del self.headers["If-Modified-Since"]
        with contextlib.suppress(ConnectionError):
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = (self.site.folder / "404.html").read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the build's messages."""
