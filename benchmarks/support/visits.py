"""Timing a visit: from opening a game's page to the result of a tap made as early as can be."""

import gzip
import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

from tests.browser.chromium import PHONE, QUIET, find_chromium
from tests.browser.server import Exchange, SiteServer
from tests.browser.storing import wait_for_offline_state

EAGER_THUMB = Path(__file__).with_name("eager-thumb.js")
LOOK_SECONDS = 0.5
IDLE_SHARE_OF_A_CORE = 0.1
MOST_LOOKS = 60
SLICE_SECONDS = 0.002
PATIENCE_MS = 180_000


@contextmanager
def phone(playwright: Playwright, profile: str) -> Iterator[BrowserContext]:
    """A newly started browser, which remembers only what is in its profile folder."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=QUIET, **PHONE
    )
    context.set_default_timeout(PATIENCE_MS)
    try:
        wait_until_idle(context.browser)
        yield context
    finally:
        context.close()


def wait_until_idle(browser: Browser) -> None:
    """The browser's own start-up is not the site's, and can fill two cores for seconds."""
    session = browser.new_browser_cdp_session()

    def seconds_used() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes)

    for _ in range(MOST_LOOKS):
        before = seconds_used()
        time.sleep(LOOK_SECONDS)
        if abs(seconds_used() - before) < LOOK_SECONDS * IDLE_SHARE_OF_A_CORE:
            return session.detach()
    raise RuntimeError("The browser never came to rest. Is the machine idle?")


def first_roll_ms(page: Page, address: str) -> float:
    page.add_init_script(path=EAGER_THUMB)
    page.goto(address, wait_until="commit")
    return float(page.evaluate("() => window.firstRoll"))


def first_visit(playwright: Playwright, address: str, *, slowed: int = 1) -> float:
    with (
        tempfile.TemporaryDirectory() as profile,
        phone(playwright, profile) as context,
        slowed_down(context.browser, slowed) if slowed > 1 else nullcontext(),
    ):
        return first_roll_ms(context.pages[0], address)


@contextmanager
def slowed_down(browser: Browser, times: int) -> Iterator[None]:
    """Let all of the browser's processes run for only one part in so many of the time.

    The browser's own throttle slows the page's thread alone, and Python is in a worker.
    """
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Playwright starts a browser as the leader of a new group.
    [group] = (each["id"] for each in processes if each["type"] == "browser")
    done = threading.Event()

    def ration() -> None:
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(SLICE_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - began) * (times - 1))
            os.killpg(group, signal.SIGCONT)

    with ThreadPoolExecutor(1) as pool:
        rationing = pool.submit(ration)
        try:
            yield
        finally:
            done.set()
            rationing.result()


@contextmanager
def return_visits(playwright: Playwright, site: Path, page: str) -> Iterator[Callable[[], float]]:
    """Roll, store the site and stop its server. Each call starts the browser again, and rolls."""
    with tempfile.TemporaryDirectory() as profile, SiteServer(site) as server:
        with phone(playwright, profile) as context:
            first_roll_ms(context.pages[0], server.url + page)
            wait_for_offline_state(context.pages[0])
        server.stop()

        def visit() -> float:
            with phone(playwright, profile) as context:
                return first_roll_ms(context.pages[0], server.url + page)

        yield visit


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class ThinLine:
    """A fault for `SiteServer`: gzip, a delay on each request, and one line that all must share.

    The browser's own throttle misses the requests of workers.
    """

    CHUNK = 16_384

    def __init__(self, bits_per_second: float, delay_seconds: float) -> None:
        self._bits_per_second, self._delay_seconds = bits_per_second, delay_seconds
        self._lock = threading.Lock()
        self._free_at = 0.0

    def __call__(self, exchange: Exchange) -> None:
        time.sleep(self._delay_seconds)
        exchange.body = gzipped(exchange.body)
        exchange.headers_out |= {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}
        exchange.reply(only_bytes=0)
        for start in range(0, len(exchange.body), self.CHUNK):
            chunk = exchange.body[start : start + self.CHUNK]
            with self._lock:
                seconds = len(chunk) * 8 / self._bits_per_second
                due = self._free_at = max(self._free_at, time.monotonic()) + seconds
            time.sleep(max(0, due - time.monotonic()))
            exchange.wfile.write(chunk)
