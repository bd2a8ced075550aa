"""The game that `tableside new` writes, which has no code, on a phone with no signal."""

import pytest
from playwright.sync_api import expect

from build_tools.publishing.new import new_project
from tests.browser.pinning import my_screen, pin
from tests.browser.player import settle
from tests.browser.server import SiteServer
from tests.browser.storing import store_site
from tests.browser.test_access import AXE, OVERFLOW, RUN_AXE
from tests.builder.checkout import append
from tests.projects import built

MARKUP = "<img src=x onerror=alert(1)>"
LONG = (
    "\n## Flotsam\n\nRoll for each column.\n\n| d20 | Thing | State |\n|---|---|---|\n"
    + "".join(f"| {at} | Crate {at} | \\{MARKUP} {at} |\n" for at in range(1, 21))
    + "\n## Leap\n\nRoll 2d6 + Knack. On a 7+, pick 1:\n\n- Land\n- Deal 1d4\n\nOn a miss, fall.\n"
)


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    new_project(project := tmp_path_factory.mktemp("book") / "storm-watch")
    append(project / "docs/storm-watch/rules.md", LONG)
    settings = project / "tableside.toml"
    settings.write_text(
        settings.read_text().replace("Biscuits =", 'Oil = "2 * Warmth"\nBiscuits =')
    )
    return built(project, "--strict")


@pytest.fixture
def server(own_site):
    with SiteServer(own_site) as running:
        yield running


def with_real_dice(box, faces):
    box.get_by_role("button", name="Real dice").click()
    box.get_by_label("Faces").fill(faces)
    box.get_by_label("Faces").press("Enter")


def test_tables_moves_and_a_sheet_play_offline(storing_page, server):
    page = storing_page
    store_site(page, server)
    server.stop()
    page.goto(f"{server.url}storm-watch/rules/")
    settle(page)
    move, flotsam = page.locator("[data-move]").first, page.locator("#rolling-flotsam")

    move.locator("[data-dice]").click()
    move.get_by_role("button", name="+2").click()
    with_real_dice(move, "4 9")
    expect(move.get_by_role("alert")).to_contain_text("cannot show 9")
    move.get_by_label("Faces").fill("4 4")
    move.get_by_label("Faces").press("Enter")
    expect(move.locator("[data-lit]")).to_contain_text("10+")
    expect(move.locator("li").last).to_have_attribute("data-chance", "17% (6 in 36)")

    page.locator("#rolling-leap [data-dice='1d4']").click()
    expect(page.locator("dialog[open] output[data-outcome]")).to_contain_text("1d4")
    expect(page.locator("#rolling-leap output")).to_have_count(0)
    page.keyboard.press("Escape")

    flotsam.get_by_label("Filter").fill("crate 12")
    expect(flotsam.locator("tbody tr:visible")).to_have_count(1)
    flotsam.locator("[data-first]").click()
    with_real_dice(flotsam, "3, 19")
    expect(flotsam.locator(".rolls-text")).to_have_text(f"Thing: Crate 3 · State: {MARKUP} 19")
    expect(flotsam.locator("[data-lit]:visible")).to_have_text(
        ["3", "Crate 3", "19", f"{MARKUP} 19"]
    )
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(RUN_AXE) == [] and not page.evaluate(OVERFLOW)
    pin(page, "[data-move]")

    page.goto(f"{server.url}storm-watch/")
    page.locator("[data-seat=player]").click()
    name = page.locator(".ready [name=name]").input_value()
    expect(page.locator(".ready-top")).not_to_contain_text("Our suggestions")
    page.locator(".ready [name=warmth]").fill("4")
    page.keyboard.press("Tab")
    expect(page.locator(".ready [name=oil]")).to_have_value("8")
    page.locator("[data-keep]").click()
    page.locator("[data-go]").click()
    expect(page.locator("[data-screen] output[data-outcome]")).to_contain_text("Mend it")

    pinned = my_screen(page)
    pinned.locator("[data-first]").dblclick(delay=60)
    expect(pinned.locator("output")).to_contain_text(f"{name} has Knack")
    page.goto(f"{server.url}storm-watch/random-tables/")
    page.get_by_role("button", name="Roll d4: Visitors").click()
    expect(page.locator("dialog output[data-outcome]")).to_contain_text("25% (1 in 4)")
    expect(page.locator("html")).not_to_have_attribute("data-interpreter", "whole")
    settle(page)
    page.goto(f"{server.url}storm-watch/table/")
    expect(page.locator("[data-log]")).to_contain_text(f"State: {MARKUP} 19")
    expect(page.locator("[data-log]")).to_contain_text("Visitors: a")
    # Two with a stat that was asked for, and one from the pin's double tap.
    expect(page.locator("[data-log] li", has_text="Mend it:")).to_have_count(3)
