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
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def install_if_missing() -> None:
    if find_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and os.geteuid() == 0 and _is_debian():
        subprocess.run(["apt-get", "update", "-q"], check=True)
        subprocess.run(["apt-get", "install", "-qy", "chromium"], check=True)
    else:
        install = ["playwright", "install", "--with-deps", "chromium"]
        subprocess.run([sys.executable, "-m", *install], check=True)


def _is_debian() -> bool:
    # Ubuntu's package of the same name only points at a snap.
    return "ID=debian" in Path("/etc/os-release").read_text().splitlines()


if __name__ == "__main__":
    install_if_missing()
