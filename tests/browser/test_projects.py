"""Authors' projects in a browser, side by side on one origin with Tableside's own site."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from build_tools.assets.offline import list_files_for_worker
from tests.browser.player import Player, settle
from tests.browser.saved import downloaded
from tests.browser.seat import Seat
from tests.browser.server import SiteServer
from tests.browser.storing import page_paths, store_site, stored_keys, wait_for_offline_state
from tests.browser.test_access import AXE, OVERFLOW, RUN_AXE
from tests.builder.checkout import append
from tests.projects import (
    RELEASED_PROJECT,
    built,
    new,
    of_pages_alone,
    with_all_that_the_manual_adds,
)

GAME = "storm-watch"


@pytest.fixture(scope="module")
def account(site, tmp_path_factory):
    """What one account publishes. Two of its projects have the same name and the same game."""
    sources, host = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("host")
    projects = {"": new, "full": with_all_that_the_manual_adds, "plain": of_pages_alone}
    for name, make in projects.items():
        project = make(sources / f"{name}-repository" / GAME)
        shutil.copytree(built(project), host / name, dirs_exist_ok=True)
    released = shutil.copytree(RELEASED_PROJECT, sources / "released")
    shutil.copytree(built(released), host / "released")
    shutil.copytree(site, host / "five")
    return host


@pytest.fixture
def server(account):
    with SiteServer(account, "/") as running:
        yield running


def exported_names(page, root):
    settle(page)
    page.goto(f"{root}tools/saves/")
    settle(page)
    sheets = json.loads(downloaded(page, "Export everything"))["sheets"]
    return [sheet["values"]["name"] for sheet in sheets if "name" in sheet["values"]]


def test_neighbours_keep_their_saves_and_preferences_apart(page):
    Seat(page, "knight-posse", "five/").take("player", "Sir Five")
    Seat(page, GAME, "full/").take("player", "Fay").use_real_dice()
    page.locator("[data-theme-choice]").select_option("dark", force=True)
    top = Seat(page, GAME).take("player", "Tom").go()
    assert len(top.faces) == 3
    expect(page.locator("html")).to_have_attribute("data-theme", "")
    names = {root: exported_names(page, root) for root in ("five/", "", "full/")}
    assert names == {"five/": ["Sir Five"], "": ["Tom"], "full/": ["Fay"]}
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    databases = page.evaluate("async () => (await indexedDB.databases()).map(each => each.name)")
    assert "tableside-tables" in databases


def test_a_link_to_a_site_further_down_leaves_this_ones_storage_behind(page):
    Seat(page, GAME).take("player", "Tom")
    page.evaluate(
        f"""() => document.body.appendChild(
            Object.assign(document.createElement("a"), {{ href: "/full/{GAME}/play/" }})
        ).click()"""
    )
    page.wait_for_url(f"**/full/{GAME}/play/")
    expect(page.locator("[data-seat=player]")).to_be_visible()


def test_neighbours_keep_their_caches_and_updates_apart(storing_page, server, account, tmp_path):
    page, other = storing_page, storing_page.context.new_page()
    store_site(page, server, "full/")
    store_site(other, server, "plain/")
    theirs = [key for key in stored_keys(page) if "/plain/" in key]
    newer = shutil.copytree(account, tmp_path / "newer", ignore=shutil.ignore_patterns("five"))
    append(newer / "full/index.html", "<p>Second edition</p>")
    list_files_for_worker(newer / "full", "")
    server.swap(newer)
    for tab in (other, page):
        tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Update", exact=True).click()
    wait_for_offline_state(page)
    server.stop()
    assert "Second edition" in page.reload().text()
    expect(other.locator("#notices")).to_be_empty()
    assert theirs and theirs == [key for key in stored_keys(page) if "/plain/" in key]
    other.goto("plain/mud/wading/")
    expect(other.locator("h1")).to_have_text("Wading")


def test_a_game_of_pages_alone_has_a_menu_search_and_dice(page, server):
    page.goto("plain/")
    expect(page.locator(".game-cards")).to_contain_text("A game of very bad weather.")
    page.get_by_role("link", name="Mud & Marrow").first.click()
    expect(page.locator("#contents ul").nth(1).locator("a")).to_have_text(["Wading", "Armour"])
    assert page.locator("[data-shortcut]").count() == 0
    page.goto("plain/mud/?q=cafe")
    page.locator("[data-hit]").first.click()
    page.get_by_role("button", name="2d6+1").click()
    expect(page.locator("dialog[open] output")).to_have_attribute("data-outcome", re.compile("."))
    assert not [name for name in server.requests if "games/" in name]


def test_each_part_that_the_manual_adds_plays(page):
    page.goto(f"full/{GAME}/")
    expect(page.locator("h1 .emblem")).to_be_visible()
    page.locator("[data-way-in=practice]").click()
    for words in ("Tap Gale", "Brave the storm", "Eat a Biscuit"):
        expect(page.locator(".coach p")).to_contain_text(words)
        settle(page)
        page.locator("[data-lesson]").click()
    page.get_by_role("link", name="Play for real").click()
    expect(page.locator("[data-line=points]")).to_contain_text(re.compile(r"Knack \d, Biscuits \d"))
    page.locator("[data-keep]").click()
    page.locator("[data-more]").click()
    page.get_by_role("button", name="Trouble").click()
    expect(page.locator("dialog[open] .idea")).not_to_be_empty()
    page.goto(f"full/{GAME}/starter/")
    page.locator(".spoilers > summary").click()
    page.locator("[data-cast] a").click()
    expect(page.locator("[data-scene='1']")).to_contain_text("The relief boat has turned back")
    expect(page.get_by_text("somebody knocks")).to_be_hidden()
    settle(page)
    assert "The castaway" in exported_names(page, "full/")
    Seat(page, GAME, "full/").open()
    page.get_by_role("button", name="End the scene").click()
    expect(page.locator(".scene-closing")).to_contain_text("Who has the most Biscuits?")
    page.get_by_role("button", name="Finish the evening").click()
    expect(page.locator(".recap")).to_contain_text(re.compile(r"ends with .*Biscuits \d"))
    assert page.locator("html").get_attribute("data-interpreter") != "whole"


def test_the_templates_script_plays_on_a_phone_each(new_context):
    maren, pip = (
        Seat(new_context().new_page(), GAME).take(name=name).use_real_dice() for name in "MP"
    )
    maren.set_sheet(knack=1, biscuits=2).tap("Tales with a friend", 5)
    pip.set_sheet(knack=0, biscuits=3).tap("Tales with a friend", 2)
    ours, theirs = maren.said, pip.said
    pip.tap(ours).tap("Give up a Biscuit")
    assert maren.tap(theirs).tap(pip.said).headline == "M wins a Biscuit"
    assert (maren.meters["Biscuits"], pip.meters["Biscuits"]) == ("3", "2")


def test_the_project_that_the_release_wrote_plays_unedited(page):
    keeper = Seat(page, "night-light", "released/").take().use_real_dice()
    assert keeper.set_sheet(knack=1, biscuits=2).tap("Gale").go(2, 3, 6).outcome == "soaked"
    assert keeper.tap("Eat a Biscuit").outcome == "done"
    assert keeper.meters == {"Warmth": "3 of 3", "Biscuits": "1"}


def test_an_invite_opens_on_another_phone(page, new_context):
    Seat(page, GAME).take("player", "Tom")
    Player(page, GAME).go("table")
    page.get_by_role("button", name="Invite", exact=True).click()
    friend = new_context().new_page()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    friend.get_by_role("button", name="Join").click()
    expect(friend.locator("[data-seat=player]")).to_be_visible()


@pytest.mark.parametrize(("root", "scheme"), [("full", "dark"), ("plain", "light")])
def test_every_page_is_accessible_and_fits_a_phone(new_context, account, root, scheme):
    page = new_context(color_scheme=scheme).new_page()
    for path in page_paths(account / root):
        if not path.startswith("manual/"):
            page.goto(f"{root}/{path}")
            settle(page)
            page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
            assert (page.evaluate(RUN_AXE), page.evaluate(OVERFLOW)) == ([], 0), path
