"""Tap to result once Python is warm, on each game's main roller."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.support.report import within
from benchmarks.support.sites import built_site
from benchmarks.support.visits import first_roll_ms, phone
from rollers.games import game_ids
from tests.browser.server import SiteServer
from tests.browser.storing import wait_for_offline_state

FRAME_MS = 16.7
TAPS = 15
# Longer than the page's guard against a double tap.
PAUSE_MS = 600
# From the click until the result is in the page and laid out.
TIME_A_TAP = """() => new Promise((resolve) => {
  const form = document.querySelector("[data-roller] form");
  const watcher = new MutationObserver(() => {
    if (!form.matches(":not([data-waiting]):has(output[data-outcome])")) return;
    watcher.disconnect();
    form.getBoundingClientRect();
    resolve(performance.now() - start);
  });
  watcher.observe(form, { subtree: true, attributeFilter: ["data-outcome"] });
  const start = performance.now();
  form.querySelector("button[type=submit]").click();
})"""


def main() -> bool:
    met = True
    with (
        sync_playwright() as playwright,
        SiteServer(built_site()) as server,
        tempfile.TemporaryDirectory() as profile,
        phone(playwright, profile) as context,
    ):
        for game in game_ids():
            page = context.new_page()
            first_roll_ms(page, f"{server.url}{game}/")
            wait_for_offline_state(page)
            times = []
            for _ in range(TAPS):
                page.wait_for_timeout(PAUSE_MS)
                times.append(page.evaluate(TIME_A_TAP))
            met &= within(f"Tap to result, {game}", median(times), FRAME_MS, " ms")
            page.close()
    return met
