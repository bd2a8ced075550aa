"""One visit stores the whole site, and the page claims so only when it is true."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.storing import (
    page_paths,
    roll_main_roller,
    store_site,
    stored_keys,
    wait_for_offline_state,
)

EVICT = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
GAME = "bulletproof-blues/"


def status(page):
    return page.locator("[data-offline-status]").first


def game_paths(site):
    home = (site / "index.html").read_text(encoding="utf-8")
    games = sorted(set(re.findall(r'data-game="([\w-]+)"', home)))
    assert len(games) >= 2
    return [f"{game}/" for game in games]


def test_after_one_visit_every_page_search_and_game_works(storing_page, server, site):
    page = storing_page
    store_site(page, server, "credits/")
    server.stop()
    failed = []
    page.on("response", lambda response: response.ok or failed.append(response.url))
    for path in page_paths(site):
        response = page.goto(server.url + path)
        assert response.body() == (site / path / "index.html").read_bytes()
    for path in game_paths(site):
        page.goto(path)
        roll_main_roller(page)
    page.goto(f"{GAME}?q=expertise")
    expect(page.locator("a[data-hit]").first).to_contain_text("expertise", ignore_case=True)
    assert failed == []
    expect(status(page)).to_have_text("Ready offline")


def test_every_spelling_of_an_address_works_offline(offline_page, server, site):
    spellings = {
        f"{path.rstrip('/')}{ending}": f"{path}{arrives}"
        for path in page_paths(site)[1:]
        for ending, arrives in [("/?x=1", "?x=1"), ("/index.html", "index.html"), ("?x=1", "?x=1")]
    }
    arrivals = offline_page.evaluate(
        """(paths) => Promise.all(paths.map(async (path) => {
          const response = await fetch(path);
          return response.ok && response.url;
        }))""",
        list(spellings),
    )
    assert arrivals == [server.url + path for path in spellings.values()]
    offline_page.goto(f"{GAME.rstrip('/')}?x=1#content")
    assert offline_page.url == f"{server.url}{GAME}?x=1#content"
    roll_main_roller(offline_page)


def test_the_first_visit_carries_on_when_the_signal_goes(offline_page):
    offline_page.locator(f"main a[href*='{GAME}']").first.click()
    expect(offline_page).to_have_url(re.compile(GAME))
    roll_main_roller(offline_page)
    expect(status(offline_page)).to_have_text("Ready offline")


@pytest.fixture(params=["/tableside/", "/", "/moved/far away/"])
def moved(request, server):
    server.base = request.param
    server.url = server.origin + request.param.replace(" ", "%20")
    return server


def test_an_unknown_address_leads_back_to_a_game_wherever_the_site_is(storing_page, moved):
    page = storing_page
    store_site(page, moved)
    font = page.evaluate("getComputedStyle(document.body).fontFamily")
    moved.stop()
    for path in ("nowhere", "no/such/page/"):
        assert page.goto(moved.url + path).status == 404
        expect(page.locator("h1")).to_have_text("No such page")
        assert page.evaluate("getComputedStyle(document.body).fontFamily") == font
    page.locator(f"main a[href$='{GAME}']").click()
    expect(page).to_have_url(moved.url + GAME)
    roll_main_roller(page)


def test_a_first_download_that_is_cut_off_claims_nothing_and_resumes(storing_page, server, site):
    page = storing_page
    server.cut(f"{GAME}index.html")
    page.goto(server.url)
    wait_for_offline_state(page, "failed")
    expect(status(page)).to_contain_text("Not stored")
    kept = {key.removeprefix(server.url).partition("?")[0] for key in stored_keys(page)}
    assert kept

    server.requests.clear()
    server.heal()
    wait_for_offline_state(page)
    assert not kept & set(server.requests)
    server.stop()
    page.goto(GAME)
    roll_main_roller(page)


def test_a_network_that_never_answers_holds_nothing_up(storing_page, server):
    store_site(storing_page, server)
    server.stall("*")
    storing_page.goto(GAME)
    roll_main_roller(storing_page)
    wait_for_offline_state(storing_page)
    assert storing_page.goto("nowhere/").status == 404


def test_an_evicted_store_is_noticed_and_filled_again(storing_page, server):
    page = storing_page
    store_site(page, server)
    whole = stored_keys(page)
    page.evaluate(EVICT)
    server.cut("credits/index.html")
    page.reload()
    wait_for_offline_state(page, "failed")

    server.heal()
    page.reload()
    wait_for_offline_state(page)
    assert stored_keys(page) == whole
    server.stop()
    page.goto(GAME)
    roll_main_roller(page)


def test_eviction_under_an_open_page_takes_the_claim_back(offline_page):
    offline_page.evaluate(EVICT)
    offline_page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_offline_state(offline_page, "failed")


@pytest.mark.parametrize("script", ["", "delete Navigator.prototype.serviceWorker"])
def test_without_a_service_worker_it_rolls_and_claims_nothing(page, script):
    page.add_init_script(script)
    page.goto(GAME)
    roll_main_roller(page)
    wait_for_offline_state(page, "unavailable")
    expect(status(page)).to_contain_text("cannot keep the site")


def test_the_download_waits_for_python(storing_page, server):
    server.stall("*.wasm")
    storing_page.goto(GAME)
    wait_for_offline_state(storing_page, "storing")
    storing_page.wait_for_load_state("load")
    assert storing_page.evaluate("async () => !(await navigator.serviceWorker.getRegistration())")
    assert "service-worker.js" not in server.requests
    server.heal()
    wait_for_offline_state(storing_page)


def test_data_saver_asks_first_and_only_once(storing_page, server):
    page = storing_page
    page.add_init_script(SAVE_DATA)
    page.goto(server.url)
    wait_for_offline_state(page, "asking")
    assert "service-worker.js" not in server.requests
    page.locator("#notices").get_by_role("button", name="Download").click()
    wait_for_offline_state(page)
    page.reload()
    wait_for_offline_state(page)
    expect(page.locator("#notices")).not_to_contain_text("Data saver")


def test_the_browser_would_install_it_as_an_app(storing_page, server):
    storing_page.goto(GAME)
    devtools = storing_page.context.new_cdp_session(storing_page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == server.url


def test_an_inline_script_without_a_hash_does_not_run(page, problems):
    page.goto(GAME)
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate(
            """() => document.head.append(
              Object.assign(document.createElement("script"), { text: "window.hit = 1" }))"""
        )
    assert page.evaluate("window.hit") is None
    problems.clear()
