"""An update is all or nothing, and waits for the player."""

import shutil

import pytest
from playwright.sync_api import expect

from build_tools.assets.offline import list_files_for_worker
from tests.browser.player import Player, settle
from tests.browser.saved import FILL_STORAGE, FREE_STORAGE
from tests.browser.server import BUILT_FOR
from tests.browser.storing import (
    roll_main_roller,
    store_site,
    stored_keys,
    wait_for_offline_state,
    wait_for_quiet_tabs,
)

GAME = "bulletproof-blues/"
CHANGED = (f"{GAME}index.html", "assets/js/main.js", "assets/search.json")
# Build B's files end in this white space, which every kind of file allows.
MARK = "\n\t \t\n"

# Resolves with the state that the new worker ends in.
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const found = new Promise((resolve) => {
    registration.addEventListener("updatefound", () => resolve(registration.installing));
  });
  await registration.update();
  // The browser looks for updates by itself too, and may have found this one already.
  const worker = registration.installing ?? registration.waiting ?? (await found);
  if (worker.state === "installing") await new Promise((end) => (worker.onstatechange = end));
  return worker.state;
}"""


@pytest.fixture(scope="module")
def build_b(site, tmp_path_factory):
    folder = shutil.copytree(site, tmp_path_factory.mktemp("update") / "b")
    for file in (folder / name for name in CHANGED):
        file.write_bytes(file.read_bytes() + MARK.encode())
    list_files_for_worker(folder, BUILT_FOR)
    return folder


@pytest.fixture
def page(storing_page, server):
    """A tab that has build A stored."""
    store_site(storing_page, server, GAME)
    return storing_page


def builds_seen(page, server):
    texts = page.evaluate(
        "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).text()))",
        [server.url + name for name in CHANGED],
    )
    return {"B" if text.endswith(MARK) else "A" for text in texts}


def button(page, name):
    return page.locator("#notices").get_by_role("button", name=name, exact=True)


def accept_update(page):
    wait_for_quiet_tabs(page.context)
    with page.expect_navigation():
        button(page, "Update").click()
    wait_for_offline_state(page)
    settle(page)


def test_an_update_downloads_only_what_changed_and_drops_the_rest(page, server, build_b):
    page.evaluate("async () => (await caches.open('tableside:/other/')).put('/x', new Response())")
    before = stored_keys(page)
    server.swap(build_b)
    server.requests.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(page, "Update")).to_be_visible()
    assert set(server.requests) == {"service-worker.js", *CHANGED}

    server.stop()
    accept_update(page)
    assert builds_seen(page, server) == {"B"}
    after = stored_keys(page)
    assert len(after) == len(before)
    assert len(set(after) - set(before)) == len(CHANGED)
    assert f"{server.origin}/x" in after
    roll_main_roller(page)


def login_page(server):
    server.replace("*", b"<h1>Buy a coffee to get online</h1>")
    server.spare("service-worker.js")


@pytest.mark.parametrize(
    "fault",
    [
        login_page,
        lambda server: server.cut(CHANGED[1]),
        lambda server: server.corrupt(CHANGED[1]),
        lambda server: server.drop(CHANGED[1]),
    ],
    ids=["login page", "cut", "corrupt", "missing"],
)
def test_a_broken_update_leaves_the_old_build_whole(page, server, build_b, fault):
    server.swap(build_b)
    fault(server)
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    server.stop()
    page.reload()
    wait_for_offline_state(page)
    assert builds_seen(page, server) == {"A"}
    expect(button(page, "Update")).to_have_count(0)
    roll_main_roller(page)

    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    accept_update(page)
    assert builds_seen(page, server) == {"B"}


def test_an_update_during_a_roll_waits_and_the_roll_ends_on_the_new_build(page, server, build_b):
    player = Player(page, "bastard")
    player.add_sheet("character", "Soot", luck=1)
    roller = player.roller("challenge", "rule").set(who="Soot", pool=2, needed=2).roll("5 2")
    assert roller.outcome == "failure"
    page.evaluate("window.samePage = true")
    server.swap(build_b)
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    expect(button(page, "Update")).to_be_visible()
    assert page.evaluate("window.samePage")

    player.reload()
    expect(button(page, "Update")).to_be_visible()
    assert builds_seen(page, server) == {"A"}

    accept_update(page)
    assert builds_seen(page, server) == {"B"}
    roller.take("Spend 1 Luck")
    assert (roller.outcome, roller.faces) == ("success", [5, 2])
    assert player.sheet("Soot").read("luck") == 0


def test_updating_in_one_tab_does_not_reload_another(page, server, build_b):
    other = page.context.new_page()
    store_site(other, server, GAME)
    other.evaluate("window.samePage = true")
    server.swap(build_b)
    page.evaluate(TRY_TO_UPDATE)
    accept_update(page)
    expect(button(other, "Reload")).to_be_visible()
    assert other.evaluate("window.samePage")
    roll_main_roller(other)

    with other.expect_event("load"):
        other.get_by_role("link", name="Credits and licences").click()
    assert other.evaluate("window.samePage") is None


def test_nothing_reloads_over_unsaved_work(page, server, build_b):
    player = Player(page, "bastard")
    card = player.add_sheet("character", "Soot")
    other = page.context.new_page()
    store_site(other, server, GAME)
    page.evaluate(FILL_STORAGE)
    card.set(luck=4)
    server.swap(build_b)
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    # Asking again finds it waiting, as when the browser's own check came first.
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    stayed = page.locator("[data-notice=stayed]")

    button(page, "Update").click()
    stayed.get_by_role("button", name="Dismiss").click()
    accept_update(other)
    expect(button(page, "Reload")).to_be_visible()
    page.get_by_role("link", name="Credits and licences").click()
    expect(stayed).to_contain_text("not saved")
    assert card.read("luck") == 4

    page.evaluate(FREE_STORAGE)
    with page.expect_navigation():
        button(page, "Reload").click()
    assert builds_seen(page, server) == {"B"}
    assert player.sheet("Soot").read("luck") == 4
