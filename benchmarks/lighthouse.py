"""Lighthouse's mobile run on a rules page of each game, served gzipped as a host would."""

import json
import os
import subprocess
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.support.sites import built_site
from benchmarks.support.visits import gzipped
from build_tools.catalog import load_books
from build_tools.pages.markup import address
from build_tools.project import CODE
from build_tools.toolchain.packages import node_program
from tests.browser.chromium import QUIET, find_chromium
from tests.browser.server import Exchange, SiteServer

LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100}
RUNS = 3


def main() -> bool:
    with sync_playwright() as playwright:
        chromium = find_chromium() or playwright.chromium.executable_path
    for file in built_site().glob("assets/python/*.*"):
        gzipped(file.read_bytes())
    met = True
    with SiteServer(built_site()) as server:
        server.fault("*", _like_a_host)
        for book in load_books():
            page = address(book.source(book.game.actions[0].at.partition("#")[0]))
            runs = [_scores(server.url + page, chromium) for _ in range(RUNS)]
            scores = {name: median(run[name] for run in runs) for name in LEAST}
            enough = all(scores[name] >= least for name, least in LEAST.items())
            figures = ", ".join(f"{name} {score}" for name, score in scores.items())
            print(f"{page}: {figures} ({'met' if enough else 'MISSED'})", flush=True)
            met &= enough
    return met


def _like_a_host(exchange: Exchange) -> None:
    exchange.body = gzipped(exchange.body)
    exchange.headers_out |= {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}
    exchange.reply()


def _scores(url: str, chromium: str) -> dict[str, int]:
    command = [
        node_program("node"),
        str(CODE / "node_modules/lighthouse/cli/index.js"),
        url,
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        f"--only-categories={','.join(LEAST)}",
        f"--chrome-flags=--headless --no-sandbox {' '.join(QUIET)}",
    ]
    report = subprocess.check_output(command, env=os.environ | {"CHROME_PATH": chromium})
    categories = json.loads(report)["categories"]
    return {name: round(100 * categories[name]["score"]) for name in LEAST}
