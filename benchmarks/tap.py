"""Tap to answer once Python is warm: each game's main roller, and each seat's screen."""

import tempfile

from playwright.sync_api import Page, sync_playwright

from benchmarks.support.report import within
from benchmarks.support.sites import built_site
from benchmarks.support.visits import first_roll_ms, phone
from rollers.frame.screens import seats_of
from rollers.games import find_game, game_ids
from tests.browser.player import settle
from tests.browser.seat import Seat
from tests.browser.server import SiteServer
from tests.browser.storing import wait_for_offline_state

FRAME_MS = 16.7
TAPS = 15
# Longer than the page's guard against a double tap.
PAUSE_MS = 600
# From the click until the answer is in the page and laid out.
TIME_A_TAP = """([within, button, answered]) => new Promise((resolve) => {
  const part = document.querySelector(within);
  const watcher = new MutationObserver(() => {
    if (!part.matches(answered)) return;
    watcher.disconnect();
    part.getBoundingClientRect();
    resolve(performance.now() - start);
  });
  watcher.observe(part, { subtree: true, attributeFilter: ["data-outcome", "data-updating"] });
  const start = performance.now();
  part.querySelector(button).click();
})"""
_ROLLED = ":not([data-waiting]):has(output[data-outcome])"
ROLLER = ["[data-roller] form", "button[type=submit]", _ROLLED]
MAIN_BUTTON = ["[data-screen]", "[data-go]", _ROLLED]
SELECTION = ["[data-screen]", ".piece[data-step][aria-pressed=false]", ":not([data-updating])"]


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
            met &= within(f"Roller, {game}", _times(page, ROLLER), FRAME_MS, " ms")
            page.close()
            page = context.new_page()
            for seat in seats_of(find_game(game)):
                Seat(page, game, server.url).take(seat.id)
                for name, tap in (("Main button", MAIN_BUTTON), ("Selection", SELECTION)):
                    if page.locator(tap[0]).locator(tap[1]).count():
                        times = _times(page, tap)
                        met &= within(f"{name}, {game}, {seat.id}", times, FRAME_MS, " ms")
            page.close()
    return met


def main_button_ms(page: Page) -> float:
    """It is undone afterwards, or the seat would soon run out of dice."""
    taken = float(page.evaluate(TIME_A_TAP, MAIN_BUTTON))
    page.locator(".top [data-undo]").click()
    settle(page)
    return taken


def _times(page: Page, tap: list[str]) -> list[float]:
    times = []
    for _ in range(TAPS):
        page.wait_for_timeout(PAUSE_MS)
        if not page.locator(tap[0]).locator(tap[1]).count():
            break
        times.append(main_button_ms(page) if tap is MAIN_BUTTON else page.evaluate(TIME_A_TAP, tap))
    return times
