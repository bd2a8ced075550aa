"""A loopback host for a built site, under a sub-path, with switches for network faults.

A switch takes a glob of paths inside the site, such as "*.wasm" or "*". The newest match wins.
Faults live here because Playwright's routing misses the requests of a service worker.
"""

import contextlib
import mimetypes
import socket
import threading
from collections.abc import Callable
from fnmatch import fnmatchcase
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from build_tools.assets.scripts import joined
from build_tools.project import CONTENT

BASE = "/tableside/"
# Servers take any free port, so every test also runs at an address that the build did not know.
BUILT_FOR = f"https://example.org{BASE}"

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_LONGEST_STALL = 300


class Exchange(BaseHTTPRequestHandler):
    """One request. A fault changes `status`, `body` or `headers_out`, then calls `reply`."""

    server: "_Listener"

    def do_GET(self) -> None:
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(host.base) + ("index.html" if path.endswith("/") else "")
        host.requests.append(name)
        self._look_up(host.folder.resolve(), name, path)
        faults = [fault for pattern, fault in host.faults if fnmatchcase(name, pattern)]
        with contextlib.suppress(ConnectionError):
            (faults[-1] if faults else Exchange.reply)(self)

    def _look_up(self, folder: Path, name: str, path: str) -> None:
        file = (folder / name).resolve()
        self.status, self.body = 200, b""
        self.headers_out = {"Cache-Control": "no-store"}
        if file.is_relative_to(folder) and file.is_dir():
            self.status = 301
            self.headers_out["Location"] = f"{path}/"
            return
        if not (file.is_relative_to(folder) and file.is_file()):
            self.status, file = 404, folder / "404.html"
        if file.is_file():
            self.body = file.read_bytes()
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.headers_out["Content-Type"] = kind or "application/octet-stream"

    def reply(self, only_bytes: int | None = None) -> None:
        self.send_response(self.status)
        for header, value in {**self.headers_out, "Content-Length": len(self.body)}.items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(self.body[:only_bytes])

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: `SiteServer.requests` is the log."""


class _Listener(ThreadingHTTPServer):
    request_queue_size = 256
    host: "SiteServer"


class SiteServer:
    """Serves `folder` at `url`, with HTTP caching off. `requests` lists the paths asked for."""

    def __init__(self, folder: Path, base: str = BASE) -> None:
        self.folder = folder
        self.base = base
        self.requests: list[str] = []
        self.faults: list[tuple[str, Callable[[Exchange], None]]] = []
        self._healed = threading.Event()
        self._listener: _Listener | None = None
        self._placeholder = socket.socket()
        self.port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + base

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._placeholder.close()

    def start(self) -> None:
        """Come back online, at the same address."""
        self._placeholder.close()
        self._listener = _Listener(("127.0.0.1", self.port), Exchange)
        self._listener.host = self
        self.port = self._listener.server_port
        threading.Thread(target=self._listener.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        """Go offline: connections are refused."""
        if self._listener is None:
            return
        self._listener.shutdown()
        self._listener.server_close()
        self._listener = None
        # Bound but deaf, so that no other program is given the port meanwhile.
        self._placeholder = socket.socket()
        self._placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._placeholder.bind(("127.0.0.1", self.port))
        self.heal()

    def swap(self, folder: Path) -> None:
        """Deploy another build at the same address."""
        self.folder = folder

    def heal(self) -> None:
        """Switch every fault off, and answer the requests that were held."""
        self.faults = []
        healed, self._healed = self._healed, threading.Event()
        healed.set()

    def fault(self, pattern: str, answer: Callable[[Exchange], None]) -> None:
        self.faults = [*self.faults, (pattern, answer)]

    def delay(self, pattern: str, seconds: float) -> None:
        healed = self._healed

        def late(exchange: Exchange) -> None:
            healed.wait(seconds)
            if self._listener:
                exchange.reply()

        self.fault(pattern, late)

    def stall(self, pattern: str) -> None:
        """Accept the request and say nothing until `heal`."""
        self.delay(pattern, _LONGEST_STALL)

    def cut(self, pattern: str) -> None:
        """Hang up halfway through the file."""
        self.fault(pattern, lambda exchange: exchange.reply(len(exchange.body) // 2))

    def corrupt(self, pattern: str) -> None:
        """Send the right length and type, with the wrong bytes."""

        def backwards(exchange: Exchange) -> None:
            exchange.body = exchange.body[::-1]
            exchange.reply()

        self.fault(pattern, backwards)

    def replace(self, pattern: str, body: bytes, kind: str = "text/html", code: int = 200) -> None:
        def other(exchange: Exchange) -> None:
            exchange.status, exchange.body = code, body
            exchange.headers_out["Content-Type"] = kind
            exchange.reply()

        self.fault(pattern, other)

    def add_module(self, name: str) -> None:
        """Serve one of the page's modules beside main.js, so that a test can call it."""
        script = joined(CONTENT / "docs/assets/js", name)
        self.replace(f"assets/js/{Path(name).name}", script.encode(), "text/javascript")

    def drop(self, pattern: str) -> None:
        """Answer 404."""
        self.replace(pattern, b"Not found", "text/plain", 404)

    def spare(self, pattern: str) -> None:
        """Exempt these paths from the faults switched on so far."""
        self.fault(pattern, Exchange.reply)
