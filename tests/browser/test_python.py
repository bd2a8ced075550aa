"""Python in the page: when it starts, what it fetches, and what a player sees when it cannot."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Roller, settle

GAME, OTHER_GAME = "bulletproof-blues", "bastard"
WASM = "assets/python/lean.wasm"
# A front page's roller is a sample, which logs nothing.
RULE = f"{GAME}/tasks/"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def tap(page):
    page.locator("[data-roller] button[type=submit]").first.click()


def expect_python(page, state):
    expect(page.locator("html")).to_have_attribute("data-python", state)


def expect_one_roll(page):
    expect(page.locator("[data-roller] output").first).to_have_attribute(
        "data-outcome", re.compile(".")
    )
    settle(page)
    page.locator("[data-shortcut=table]").click()
    expect(page.locator("[data-log] li")).to_have_count(1)


def parts_fetched(server):
    return {name.removeprefix("assets/python/") for name in server.requests if ".bin" in name}


def follow(page, path):
    page.locator(f"a[href$='{path}']").first.evaluate("link => link.click()")
    page.wait_for_url(f"**/{path}")
    settle(page)


def test_python_starts_once_over_five_pages_and_fetches_only_games_in_use(page, server):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("")
    expect_python(page, "ready")
    assert parts_fetched(server) == {"core.bin"}
    for game in (GAME, OTHER_GAME):
        follow(page, f"{game}/")
        assert Roller(page.locator("[data-roller]").first).roll().outcome
        follow(page, "credits/")
    assert len(workers) == server.requests.count(WASM) == 1
    games = {f"games/{GAME}.bin", f"games/{OTHER_GAME}.bin"}
    assert parts_fetched(server) == {"core.bin", *games}


def test_a_first_visit_to_a_rules_page_mounts_it_before_python_is_started(page):
    page.add_init_script(
        """window.Worker = class extends Worker {
            constructor(...given) {
                super(...given);
                window.mountedFirst ??= !!document.querySelector("#page:not([data-mounting])");
            }
        }"""
    )
    page.goto(f"{GAME}/rulings/")
    expect_python(page, "ready")
    assert page.evaluate("mountedFirst") is True


def test_a_summary_starts_python_before_any_module_has_come(page, server):
    server.stall("assets/js/main.js")
    with page.expect_worker():
        page.goto(f"{GAME}/", wait_until="commit")


def test_nothing_that_a_newcomer_sees_first_waits_for_python(page, server):
    server.stall(WASM)
    page.goto(f"{GAME}/")
    expect(page.locator("[data-roller] .odds li").first).to_contain_text("%")
    page.goto(f"{GAME}/play/")
    expect(page.locator("[data-screen] [data-seat]").first).to_be_visible()
    expect_python(page, "loading")


def test_taps_before_python_is_ready_show_progress_and_get_one_answer(page, server):
    server.stall(WASM)
    page.goto(RULE)
    for _ in range(3):
        tap(page)
    output = page.locator("[data-roller] output").first
    assert "Starting" in output.evaluate("box => getComputedStyle(box, '::before').content")
    server.heal()
    expect_one_roll(page)


@pytest.mark.parametrize(
    ("fault", "path", "cause"),
    [
        ("corrupt", WASM, "damaged"),
        ("drop", "*/contents.json", "could not be downloaded"),
        ("cut", WASM, "could not be downloaded"),
        ("drop", WASM, "could not be downloaded"),
        ("corrupt", "*/core.bin", "could not be downloaded"),
        ("drop", f"*/{GAME}.bin", "could not be downloaded"),
        ("drop", "assets/js/worker.js", "could not be downloaded"),
    ],
)
def test_a_bad_download_says_so_and_retry_answers_the_waiting_tap(page, server, fault, path, cause):
    getattr(server, fault)(path)
    page.goto(RULE)
    tap(page)
    expect(page.locator("[data-notice=python]")).to_contain_text(cause)
    server.heal()
    page.get_by_role("button", name="Retry").click()
    expect_one_roll(page)
    expect(page.locator("[data-notice=python]")).to_have_count(0)


def test_a_stalled_download_times_out_and_can_be_retried(page, server):
    server.stall(WASM)
    page.clock.install()
    page.goto(RULE)
    expect_python(page, "loading")
    tap(page)
    page.clock.run_for(31_000)
    expect(page.locator("[data-notice=python]")).to_contain_text("too long")
    server.heal()
    page.get_by_role("button", name="Retry").click()
    expect_one_roll(page)


def test_too_little_memory_says_so_while_rules_and_sheets_still_read(page, server, site):
    refuse = b"WebAssembly.instantiate = async () => { throw new RangeError('Out of memory'); };"
    worker = (site / "assets/js/worker.js").read_bytes()
    server.replace("assets/js/worker.js", refuse + worker, "text/javascript")
    page.goto(f"{GAME}/table/")
    expect(page.locator("[data-notice=python]")).to_contain_text("memory")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    expect(page.locator("[data-sheets]")).to_have_attribute("data-live", "yes")


def test_a_host_with_the_wrong_type_for_wasm_still_rolls(page, server, site):
    server.replace(WASM, (site / WASM).read_bytes(), "application/octet-stream")
    page.goto(RULE)
    tap(page)
    expect_one_roll(page)


def test_with_data_saver_on_python_waits_for_the_first_tap(page, server):
    page.add_init_script(SAVE_DATA)
    page.goto(RULE, wait_until="networkidle")
    assert WASM not in server.requests
    tap(page)
    expect_one_roll(page)


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false"]
)
def test_a_browser_without_the_webassembly_we_need_is_told_why(page, lack):
    page.add_init_script(lack)
    page.goto(f"{GAME}/")
    expect(page.locator("[data-notice=python]")).to_contain_text("too old")
    assert "too old" in Roller(page.locator("[data-roller]").first).roll().problem
    expect(page.get_by_role("button", name="Retry")).to_have_count(0)


def test_a_browser_that_cannot_parse_the_scripts_reads_and_is_told_why(page, server, problems):
    server.replace("assets/js/main.js", b"syntax of the future", "text/javascript")
    page.goto(f"{GAME}/")
    expect(page.locator(".needs-scripts").first).to_contain_text("a recent browser")
    expect(page.locator(".needs-scripts").first).to_be_visible()
    problems.clear()


def test_opened_from_disk_the_text_reads_and_tools_say_what_they_need(page, site):
    page.goto((site / GAME / "index.html").as_uri())
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator(".needs-scripts").first).to_be_visible()
    expect(page.locator(".needs-scripts").first).to_contain_text("opened from a web address")
    expect(page.locator("[data-roller] button[type=submit]").first).to_be_hidden()


def test_opened_from_disk_links_lead_to_pages_which_say_how_to_serve_them(page, site):
    page.goto((site / "index.html").as_uri())
    page.locator(f".game-name[href*='{GAME}/']").click()
    expect(page).to_have_url((site / GAME / "index.html").as_uri())
    expect(page.locator("#from-disk")).to_be_in_viewport()
    expect(page.locator("#from-disk")).to_contain_text("search and dice are off")
    page.goto(f"{GAME}/")
    expect(page.locator("#from-disk")).to_be_hidden()


def test_a_cancelled_job_ends_its_worker_and_the_next_is_answered(page, server):
    server.add_module("python/python.js")
    page.goto(f"{GAME}/")
    expect_python(page, "ready")
    answers = page.evaluate(
        """async (game) => {
            const main = document.querySelector("script[type=module]").src;
            delete window.earlyPython; // It belongs to the page's own copy of the module.
            const { askDisposable } = await import(new URL("python.js", main));
            const request = ["play.notes", { game, ids: [] }];
            const cancelled = askDisposable(...request);
            cancelled.cancel();
            const finished = askDisposable(...request);
            await finished.answer;
            const reusing = askDisposable(...request);
            finished.cancel();
            return Promise.all([cancelled.answer, finished.answer, reusing.answer]);
        }""",
        GAME,
    )
    assert answers == [None, {"notes": []}, {"notes": []}]
    assert len(page.workers) == 2
