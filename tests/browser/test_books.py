"""A rulebook as its author keeps it, on a phone: built once, as a zip for itch.io."""

import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.leaves import faults_of_booklet
from tests.browser.pinning import pin
from tests.browser.player import settle
from tests.browser.server import SiteServer
from tests.browser.storing import store_site, stored_keys, wait_for_offline_state
from tests.browser.test_access import AXE, OVERFLOW, RUN_AXE
from tests.builder.books import picture, write
from tests.builder.checkout import contents, run

HABITS = """---
lang: en
---
# Habits

## Search

> [!tip]- A fold
> With ==bright== words.[^a] <script>document.title = "Ran"</script>

- [x] Bring a pencil

```beast
name: Moth
hp: 3
```

![A map](map.png) [The bell](bell.mp3) [Lost](gone.md)

[^a]: A note.
"""
# Each of these is too long or too wide for a printed page.
LONG = "\n\n".join(
    [
        "# Long",
        "| Item | Price |\n|---|---|\n" + "".join(f"| Lamp {n} | {n} |\n" for n in range(150)),
        "".join(f"1. Step {n}\n" for n in range(1, 200)),
        '<div style="height: 90vh">A tall box</div>',
        "Moths gather at dusk. " * 700,
        "```\n" + "wick and wax\n" * 200 + "```",
        "\n".join("|" + f" {cell} |" * 20 for cell in ("Candlestick", "---", "Tallowmaker")),
    ]
)
BOOK = {
    "README.md": "# سوق العث\n\nيبيع التجار ما تجلبه العثة. [القواعد](القواعد.md#رمي-النرد).",
    "القواعد.md": "# القواعد\n\n"
    + "نص طويل هنا.\n\n" * 40
    + "## رمي النرد\n\nارم 2d6 في المساومة.",
    "ru.md": "# Рынок\n\n## Лампы\n\nКупец торгует свечами.",
    "habits.md": HABITS,
    "long.md": LONG,
    "map.png": picture(2000, 1000),
    "bell.mp3": "0123456789",
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Two uploads of one zip."""
    folder = tmp_path_factory.mktemp("itch")
    book = write(folder / "moths", BOOK)
    before = contents(book)
    done = run("build", "--project", book, "--out", folder / "game.zip")
    assert done.returncode == 0 and "dead link to gone.md" in done.stderr, done.stderr
    assert contents(book) == before
    zipfile.ZipFile(folder / "game.zip").extractall(folder / "html/1")
    shutil.copytree(folder / "html/1", folder / "html/2")
    return folder / "html"


@pytest.fixture
def server(host, problems):
    def refuse_folders(exchange):
        if exchange.path.partition("?")[0].endswith("/"):
            problems.append(f"A folder's address: {exchange.path}")
            exchange.status = 403
        exchange.reply()

    with SiteServer(host, "/html/") as running:
        running.fault("*", refuse_folders)
        yield running


def test_a_book_from_the_right_is_read_searched_and_pinned_over_an_upload(page):
    page.goto("1/index.html")
    expect(page.locator("main")).to_have_css("direction", "rtl")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    page.locator("main p").get_by_role("link", name="القواعد").click()
    expect(page.locator("h2:target")).to_be_in_viewport()
    pin(page, "h2:target")
    for query, title in [("مساومة", "رمي النرد"), ("свечи", "Лампы"), ("pencil", "Search")]:
        page.locator("[data-open-search]").click()
        page.locator("#search input").fill(query)
        page.locator("[data-hit]").first.filter(has_text=title).click()
        expect(page.locator("h2:target")).to_have_text(title)
    page.goto("2/tools/my-screen/index.html")
    expect(page.locator(".pinned")).to_contain_text("في المساومة")


def test_pictures_and_sound_work_offline_and_an_old_upload_is_dropped(storing_page, server):
    page = storing_page
    store_site(page, server, "1/index.html")
    page.goto("2/index.html")
    wait_for_offline_state(page)
    assert not [key for key in stored_keys(page) if "/html/1/" in key or ".whole." in key]
    server.stop()
    page.goto("2/moths/habits/index.html")
    ranges = page.evaluate(
        """() => Promise.all(["2-4", "7-", "-2", "10-"].map(async (range) => {
            const part = await fetch("../bell.mp3", { headers: { Range: `bytes=${range}` } });
            return [part.status, part.headers.get("Content-Range"), await part.text()].join(" ");
        }))"""
    )
    parts = ["206 bytes 2-4/10 234", "206 bytes 7-9/10 789", "206 bytes 8-9/10 89"]
    assert ranges == [*parts, "416 bytes */10 "]
    page.get_by_role("link", name="A map").click()
    expect(page.locator("body > img")).to_have_js_property("naturalWidth", 1000)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_habit_is_accessible_and_fits_a_phone(new_context, scheme):
    page = new_context(color_scheme=scheme).new_page()
    page.goto("1/moths/habits/index.html")
    settle(page)
    page.locator("summary").click()
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    assert (page.evaluate(RUN_AXE), page.evaluate(OVERFLOW)) == ([], 0)
    expect(page).to_have_title(re.compile("^Habits"))
    expect(page.locator("#too-old")).to_be_hidden()


def test_a_booklet_cuts_what_no_page_would_hold_and_loses_none_of_it(page):
    page.goto("1/moths/booklet/index.html")
    assert faults_of_booklet(page) == []
    assert page.locator("[data-tall]").count() == 0
    tables = page.locator("table", has_text="Lamp")
    expect(tables.nth(1).locator("thead")).to_have_text("Item Price")
    steps = page.locator("ol", has_text="Step").nth(1)
    expect(steps.locator("li").first).to_have_text(f"Step {steps.get_attribute('start')}")


def test_an_old_browser_is_told_so(page):
    page.add_init_script("delete window.DecompressionStream")
    page.goto("1/index.html")
    expect(page.locator("#too-old")).to_contain_text("Safari 16.4")
    expect(page.locator("#too-old")).to_be_visible()
