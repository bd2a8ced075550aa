"""How much there is to download: before a first roll, and in all."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.support.report import within
from benchmarks.support.sites import built_site, main_page, stock_site
from benchmarks.support.visits import first_roll_ms, gzipped
from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import LEAN
from tests.browser.chromium import PHONE, launch_chromium
from tests.browser.server import SiteServer

BEFORE_A_ROLL = 1.15
WHOLE_RUNTIME = 5.3
OFFLINE_COPY = 7.74


def main() -> bool:
    with sync_playwright() as playwright, SiteServer(built_site()) as server:
        page = launch_chromium(playwright).new_page(service_workers="block", **PHONE)
        first_roll_ms(page, server.url + main_page())
        first = {name: _megabytes(built_site() / name) for name in server.requests}
    for name, size in first.items():
        print(f"  {name}: {size:.3f} MB")
    met = within("Before the first roll, gzipped", [sum(first.values())], BEFORE_A_ROLL, " MB")
    print(f"Stock Pyodide, gzipped: {_megabytes(stock_site() / FOLDER):.2f} MB")
    whole = _megabytes(built_site() / FOLDER) - _megabytes(built_site() / FOLDER / LEAN)
    met &= within("The whole runtime with every game, gzipped", [whole], WHOLE_RUNTIME, " MB")
    stored = [_megabytes(built_site())]
    return within("The site, stored for offline use, gzipped", stored, OFFLINE_COPY, " MB") and met


def _megabytes(path: Path) -> float:
    files = (file for file in (path, *path.rglob("*")) if file.is_file())
    return sum(len(gzipped(file.read_bytes())) for file in files) / 1e6
