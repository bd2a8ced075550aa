"""Books of 100 and 1,000 plain pages: the build beside stock Material's, an edit, and search."""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.support.report import within
from tests.browser.chromium import PHONE, launch_chromium
from tests.browser.server import SiteServer
from tests.builder.checkout import COMMAND, append, get, serving

SMALL, LARGE = 100, 1000
GROWTH, SHARE_OF_MATERIAL, MEGABYTES = 12, 0.5, 1000
EDIT_SECONDS, FIRST_HITS_SECONDS, KEYSTROKE_MS = 5, 2, 200
PHONE_SLOWDOWN = 4

_SEARCH = """async (query) => {
    const [box, list] = ["input", "ol"].map((part) => document.querySelector(`#search ${part}`));
    const start = performance.now();
    document.querySelector("[data-open-search]").click();
    box.value = query;
    box.dispatchEvent(new Event("input"));
    while (list.dataset.query !== query || !list.children.length)
        await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (_write_book(Path(scratch, str(size)), size) for size in (SMALL, LARGE))
        _ours(small)  # The first build of all also fills the cache.
        (few, _), (many, megabytes) = _ours(small), _ours(large)
        stock_few, stock_many = _material(small), _material(large)
        print(f"  {SMALL} pages: {few:.1f} s against Material's {stock_few:.1f} s")
        print(f"  {LARGE:,} pages: {many:.1f} s against Material's {stock_many:.1f} s")
        first, *later = _search(large / "site", (large / "docs/page-7.md").read_text().split())
        met = [
            within("Growth in processor time", [many / few], GROWTH),
            within("Share of Material's time", [many / stock_many], SHARE_OF_MATERIAL),
            within("Memory", [megabytes], MEGABYTES, " MB"),
            within("From a save to its page", _edits(large / "docs"), EDIT_SECONDS, " s"),
            within("First search on a phone", [first / 1000], FIRST_HITS_SECONDS, " s"),
            within("Each later search", later, KEYSTROKE_MS, " ms"),
        ]
    return all(met)


def _write_book(folder: Path, size: int) -> Path:
    """Pages of about 350 words, whose frequencies fall away as a language's do."""
    luck = random.Random(0)
    sounds = [one + other for one in "bdfgklmnprstvz" for other in "aeiou"]
    words = ["".join(luck.choices(sounds, k=luck.randint(1, 4))) for _ in range(12_000)]
    weights = [*accumulate(1 / rank for rank in range(1, len(words) + 1))]

    def some(count: int) -> str:
        return " ".join(luck.choices(words, cum_weights=weights, k=count)).capitalize()

    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text("site_name: Book\ntheme:\n  name: material\n")
    for number in range(size):
        sections = (f"## {some(2)}\n\n{some(50)}.\n\n- {some(30)}\n- {some(30)}" for _ in range(3))
        link = f"See [{some(2)}](page-{luck.randrange(1, size)}.md), and roll 2d6."
        name = f"page-{number}.md" if number else "index.md"
        (folder / "docs" / name).write_text("\n\n".join([f"# {some(3)}", link, *sections]) + "\n")
    return folder


def _ours(book: Path) -> tuple[float, float]:
    return _cost([*COMMAND, "build", "--project", f"{book}/docs", "--out", f"{book}/site"], book)


def _material(book: Path) -> float:
    return _cost([sys.executable, "-m", "mkdocs", "build", "--quiet", "-d", "stock"], book)[0]


def _cost(command: list[str], folder: Path) -> tuple[float, float]:
    """Seconds of processor time, and the most megabytes of memory."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def _edits(book: Path) -> list[float]:
    (book / "tableside.toml").touch()
    seconds = []
    with serving(book) as url:
        for edit in range(5):
            append(book / "page-7.md", f"\nEdit {edit}.\n")
            start = time.perf_counter()
            if f"Edit {edit}.".encode() not in get(f"{url}game-{LARGE}/page-7/"):
                raise RuntimeError("the edit does not show")
            seconds.append(time.perf_counter() - start)
    return seconds


def _search(site: Path, words: list[str]) -> list[float]:
    """Milliseconds from typing to hits, on a processor slowed to a phone's."""
    plain = [word for word in words if word.isalpha()]
    with sync_playwright() as playwright, SiteServer(site) as server:
        page = launch_chromium(playwright).new_context(**PHONE, service_workers="block").new_page()
        page.goto(server.url)
        page.wait_for_selector("html[data-python=ready]")
        slower = page.context.new_cdp_session(page)
        slower.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
        return [page.evaluate(_SEARCH, " ".join(plain[at : at + 2])) for at in range(20, 60, 4)]
