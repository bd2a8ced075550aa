"""Finds and starts Chromium. Run as a script, it installs one if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_SHELL = "chromium-headless-shell"
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def find_chromium() -> str | None:
    """The browser named in TABLESIDE_CHROMIUM, or else one on PATH."""
    return os.environ.get("TABLESIDE_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


def launch_chromium(playwright: Playwright) -> Browser:
    """A whole browser draws a window for each new context, which its headless shell does not."""
    shell = None if os.environ.get("TABLESIDE_CHROMIUM") else shutil.which(_SHELL)
    # Optimising the interpreter would take longer than most tests keep a page open.
    flags = [*QUIET, "--js-flags=--liftoff-only"]
    return playwright.chromium.launch(executable_path=shell or find_chromium(), args=flags)


def install_if_missing() -> None:
    if os.environ.get("TABLESIDE_CHROMIUM") or (find_chromium() and shutil.which(_SHELL)):
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and _is_debian():
        subprocess.run(["apt-get", "update", "-q"], check=True)
        subprocess.run(["apt-get", "install", "-qy", "chromium", _SHELL], check=True)
        return
    with sync_playwright() as playwright:
        found = find_chromium() or Path(playwright.chromium.executable_path).exists()
    if not found:
        install = ["playwright", "install", "--with-deps", "chromium"]
        subprocess.run([sys.executable, "-m", *install], check=True)


def _is_debian() -> bool:
    # Ubuntu's package of the same name only points at a snap.
    return "ID=debian" in Path("/etc/os-release").read_text().splitlines()


if __name__ == "__main__":
    install_if_missing()
