"""Start to first roll, in seconds and as a share of what stock Pyodide takes in the same page."""

from collections.abc import Callable
from functools import partial

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.support.report import ratios, report, take_turns, within
from benchmarks.support.sites import built_site, main_page, stock_site
from benchmarks.support.visits import ThinLine, first_visit, gzipped, return_visits
from tests.browser.server import SiteServer

FIRST_VISIT = 0.14
THIN_VISIT = 0.15
RETURN_VISIT = 0.14
ROUNDS = 7
SLOWED = 4
THIN_LINE_MBITS = 10
THIN_LINE_DELAY_MS = 100


def main() -> bool:
    print(f"Page: {main_page()}")
    with sync_playwright() as playwright:
        met = within("First visit, share of stock", _first_visits(playwright), FIRST_VISIT)
        met &= within("Return visit, share of stock", _return_visits(playwright), RETURN_VISIT)
        line = f"{THIN_LINE_MBITS} Mbit/s and {THIN_LINE_DELAY_MS} ms"
        shares = _first_visits(playwright, throttled=True)
        met &= within(f"First visit at {line}, share of stock", shares, THIN_VISIT)
        report(f"First visit, slowed {SLOWED} times", _slowed_visits(playwright), " s")
    return met


def _slowed_visits(playwright: Playwright) -> list[float]:
    with SiteServer(built_site()) as server:
        visit = partial(first_visit, playwright, server.url + main_page(), slowed=SLOWED)
        return [each / 1000 for each in take_turns({"ours": visit}, ROUNDS)["ours"]]


def _first_visits(playwright: Playwright, *, throttled: bool = False) -> list[float]:
    with SiteServer(built_site()) as ours, SiteServer(stock_site()) as stock:
        for server in (ours, stock) if throttled else ():
            server.fault("*", ThinLine(THIN_LINE_MBITS * 1e6, THIN_LINE_DELAY_MS / 1000))
            for file in server.folder.glob("assets/python/*.*"):
                gzipped(file.read_bytes())  # Ahead of time, as a host would have.
        visits = (
            partial(first_visit, playwright, each.url + main_page()) for each in (ours, stock)
        )
        return _share(*visits, rounds=3 if throttled else ROUNDS)


def _return_visits(playwright: Playwright) -> list[float]:
    with (
        return_visits(playwright, built_site(), main_page()) as ours,
        return_visits(playwright, stock_site(), main_page()) as stock,
    ):
        return _share(ours, stock, rounds=ROUNDS)


def _share(ours: Callable[[], float], stock: Callable[[], float], *, rounds: int) -> list[float]:
    times = take_turns({"ours": ours, "stock": stock}, rounds)
    return ratios(times["ours"], times["stock"])
