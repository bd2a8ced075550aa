"""The npm packages that the build uses: pinned, checked, and kept in the user's cache."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from typing import NamedTuple

from build_tools.errors import BuildError
from build_tools.toolchain.cache import cached

FETCH_SECONDS = 300


class Pin(NamedTuple):
    version: str
    sha512: str


PINS = {
    "@fontsource-variable/figtree": Pin(
        "5.3.0",
        "VRVodD7OiG7apQwE8/2fMjaqpY/a0qRJqL5HtYj8CKIVps+9amaFcdfKmDIf7iqYQx6iPLlArVXAfKeIZmVcNQ==",
    ),
    "@fontsource/anton": Pin(
        "5.3.0",
        "OR1D5n124n2XRs66SbX7IjcOSptljEJE8FcDNnlni2y1/M6KpTx7cU2PIWzTSsBj4WFkHPw24On8qw3qkQZuTw==",
    ),
    "@fontsource/bangers": Pin(
        "5.3.0",
        "tSRpmWwkqrO9PCqo9wjA/99/5sLOIWm5cf51G3ooEHd8qZus8sVSSJoWp/7EvM5rIgZMjKRG6XtY9yeisKxE7g==",
    ),
    "@fontsource/grenze-gotisch": Pin(
        "5.3.0",
        "hIgb3TJWnwjiaf8FWMYfPe5PvHHnSv+VYUJI40Fj0KhjWhBhBl4LTsGrkr4MSjo6mG+znR2tBz5L++4wkEgI1A==",
    ),
    "@fontsource/jersey-10": Pin(
        "5.3.0",
        "1dOTUg3JXm/Ls6j4BEPLRF5DHGadCGQy/sIHS7L0SWauB2rEd2W6614Xufxoc+TVXtrt8kVR6IWh3RFkXmy/Cw==",
    ),
    "@fontsource/saira-stencil-one": Pin(
        "5.3.0",
        "b7ILM7KrAWTIUSWKuzV29lTQZV5QOGhlmXXEt3Dsg/rJ4lo1kjUjuo6dBG9Iq+pR7wRZCVXftinVHDof+i9nSA==",
    ),
    "@iconify-json/game-icons": Pin(
        "1.2.4",
        "/HDDZxowXgDJcOEwPspUCq5RuDdl25OyZKdtxqqiPJQNTrWIym7r4StLzIVs77DyNzOWWhH5wDqwYR3WHeDfkg==",
    ),
    "@resvg/resvg-wasm": Pin(
        "2.6.2",
        "FqALmHI8D4o6lk/LRWDnhw95z5eO+eAa6ORjVg09YRR7BkcM6oPHU9uyC0gtQG5vpFLvgpeU4+zEAz2H8APHNw==",
    ),
    "esbuild-wasm": Pin(
        "0.28.2",
        "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
    ),
    "markdown-it": Pin(
        "15.2.2",
        "pGN/uzpFJntXypDJ9SCeQaeDqppePXLyoXEjLWG1d0M5HEkMWCXyAG41SDoWZN80alIzb7HnbURo4ixRWiV32A==",
    ),
    "minisearch": Pin(
        "7.2.0",
        "dqT2XBYUOZOiC5t2HRnwADjhNS2cecp9u+TJRiJ1Qp/f5qjkeT5APcGPjHw+bz89Ms8Jp+cG4AlE+QZ/QnDglg==",
    ),
    "pyodide": Pin(
        "314.0.8",
        "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    ),
    "uqr": Pin(
        "0.1.3",
        "0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
    ),
}


def package_folder(name: str) -> Path:
    """The folder that holds a pinned package's files, fetched the first time it is needed."""
    return cached(f"packages/{name}-{PINS[name].version}", lambda folder: _fetch(name, folder))


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    program = shutil.which(name)
    if program is None:
        raise BuildError(f"Building the site needs Node 20 or later, and {name} is not on PATH.")
    return program


def _fetch(name: str, folder: Path) -> None:
    pin = PINS[name]
    archive = _pack(f"{name}@{pin.version}", folder.parent)
    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(pin.sha512):
        raise BuildError(f"The download of {name} {pin.version} does not match its pinned hash.")
    # Unpacking file by file behaves alike on every supported Python; extractall does not.
    with tarfile.open(archive) as files:
        for member in files:
            if content := files.extractfile(member):
                path = folder / member.name.removeprefix("package/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def _pack(package: str, scratch: Path) -> Path:
    """npm does the download, so that the user's own registry and proxy settings apply."""
    # By default npm retries a dead network for over a minute without a word.
    patience = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
    command = [node_program("npm"), "pack", package, *patience]
    try:
        subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=FETCH_SECONDS)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise BuildError(
            f"npm could not download {package}: the first build needs a network connection."
        ) from None
    return next(scratch.glob("*.tgz"))
