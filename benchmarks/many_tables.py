"""A page of 100 random tables against the longest rules page of ours, and a warm tap on one."""

import random
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.support.report import ratios, take_turns, within
from benchmarks.support.sites import built_site
from benchmarks.support.visits import phone
from benchmarks.tap import FRAME_MS, PAUSE_MS, TAPS, TIME_A_TAP
from rollers.games import game_ids
from tests.browser.server import SiteServer
from tests.projects import built

TABLES, ROWS, ROUNDS = 100, 20, 15
# From the start of navigation until the page's parts are alive and laid out.
LOADED = """() => new Promise((resolve) => {
  const look = () => document.querySelector("#page:not([data-mounting])")
    ? resolve((document.body.getBoundingClientRect(), performance.now()))
    : setTimeout(look);
  look();
})"""


def main() -> bool:
    pages = (each for game in game_ids() for each in (built_site() / game).glob("*/index.html"))
    rules = (each for each in pages if b'data-roller="' in each.read_bytes())
    longest = max(rules, key=lambda each: each.stat().st_size).parent.relative_to(built_site())
    with (
        tempfile.TemporaryDirectory() as folder,
        SiteServer(built(_book(Path(folder, "book")))) as theirs,
        SiteServer(built_site()) as ours,
        sync_playwright() as playwright,
        phone(playwright, str(Path(folder, "profile"))) as context,
    ):
        addresses = {
            "tables": f"{theirs.url}book/tables/",
            "ours": f"{ours.url}{longest.as_posix()}/",
        }
        times = take_turns({k: partial(_load, context, v) for k, v in addresses.items()}, ROUNDS)
        met = within(f"{TABLES} tables, against {longest}", ratios(*times.values()), 1.1, " times")
        page, taps = context.new_page(), []
        page.goto(addresses["tables"])
        assert page.locator("[data-first]").count() == TABLES
        page.locator("[data-first]").first.click()
        page.wait_for_selector("output[data-outcome]")
        for _ in range(TAPS):
            page.wait_for_timeout(PAUSE_MS)
            taps.append(page.evaluate(TIME_A_TAP, [".rolls", "button", ":has([data-outcome])"]))
        return within("A warm tap on a table", taps, FRAME_MS, " ms") and met


def _book(folder: Path) -> Path:
    luck, words = random.Random(0), ("moth", "lamp", "stall", "debt", "candle", "widow", "coin")
    lines = ["# Tables"]
    for table in range(TABLES):
        lines += ["", f"## Table {table}", "", f"| d{ROWS} | Result |", "|---|---|"]
        lines += [f"| {at + 1} | {' '.join(luck.choices(words, k=6))} |" for at in range(ROWS)]
    folder.mkdir()
    # A book of one file would be cut into a page for each table.
    (folder / "index.md").write_text("# Book", encoding="utf-8")
    (folder / "tables.md").write_text("\n".join(lines), encoding="utf-8")
    return folder


def _load(context: BrowserContext, address: str) -> float:
    with context.new_page() as page:
        page.goto(address, wait_until="commit")
        return float(page.evaluate(LOADED))
