"""Pins, and My screen."""

import re

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from build_tools.pages.markup import address
from tests.browser.anchors import move
from tests.browser.pinning import my_screen, pin, pin_roller, roller_address
from tests.browser.player import Player, settle
from tests.browser.saved import export

GAME = "bulletproof-blues"


def test_pinned_rules_tables_and_rollers_work_on_my_screen_and_are_exported(page):
    player = Player(page, GAME).go("tasks")
    player.roller("task")
    pin(page, f".roller[data-place^='{GAME}/task?']", ".tables", "h2")
    panels = my_screen(page)
    expect(panels).to_have_count(3)
    expect(panels.nth(1).locator("table")).to_be_visible()
    assert player.roller("task").roll("6 6").outcome == "success"
    panels.nth(1).get_by_role("button", name="Unpin").click()
    expect(panels).to_have_count(2)
    assert [sheet["kind"] for sheet in export(page)["sheets"]] == ["pin", "pin"]


def test_the_list_shows_what_is_pinned_and_gives_no_spoiler_away(page):
    Player(page, GAME).go("starter")
    pin(page, "h1")
    page.locator("[data-open-pins]").click()
    expect(page.locator(".pins :checked")).to_have_count(1)
    assert page.locator(".spoilers #table-cast").count() == 1
    expect(page.locator(".pins [value=table-cast]")).to_have_count(0)
    page.locator(".pins :checked").click()
    settle(page)
    expect(my_screen(page)).to_have_count(0)


def test_a_pinned_title_brings_its_whole_page(page):
    Player(page, GAME).go("cheat-sheet")
    pin(page, "h1")
    Player(page, GAME).go("tasks")
    headings = page.locator("main > h2").all_text_contents()
    pin(page, "h1")
    sheet, rules = my_screen(page).all()
    expect(sheet.locator(".entry").first).to_be_visible()
    expect(rules.locator(":scope > h3")).to_contain_text(headings)
    expect(page.locator(".pinned :is(.credit, .read-next)")).to_have_count(0)


def test_every_title_and_every_terms_home_has_something_to_show(page, server):
    books = load_books()
    titles = [book.source(name) for book in books for name in book.reference.pages]
    homes = [book.home_of(term) for book in books for term in book.reference.terms]
    server.add_module("ui/sections.js")
    page.goto("")
    empty = page.evaluate(
        """async addresses => {
            const { fetchSection } = await import("./assets/js/sections.js");
            const empty = [];
            for (const address of addresses) {
                const section = await fetchSection(new URL(address, location.href));
                if (!section?.parts.some(part => part.textContent.trim())) empty.push(address);
            }
            return empty;
        }""",
        sorted({*map(address, [*titles, *homes])}),
    )
    assert empty == []


@pytest.mark.parametrize("shut", [True, False], ids=["shut", "open"])
def test_a_pinned_roller_is_live_whether_or_not_its_page_opens_it(page, site, shut):
    pin_roller(page, roller_address(site, GAME, shut=shut))
    panel = my_screen(page)
    expect(panel.locator("form[data-live] > .primary")).to_be_visible()
    expect(panel.locator(".roll-it")).to_be_hidden()
    expect(panel.locator(".on-paper")).to_be_hidden()


def test_a_roller_inside_a_pinned_section_opens_on_a_tap_and_shuts_no_other(page, site):
    pin_roller(page, roller_address(site, GAME, shut=True))
    pin(page, "h1")
    alone, section = my_screen(page).all()
    place = section.locator(".roller[data-shut]").first.get_attribute("data-place")
    roller = section.locator(f"[data-place='{place}']").first
    roller.locator(".roll-it").click()
    expect(roller.locator("form[data-live]")).to_be_visible()
    expect(alone.locator("form")).to_be_visible()


def test_an_old_pin_shows_what_its_anchor_has_moved_to(page, server):
    Player(page, GAME).go("tasks")
    anchor = page.locator("main > h2").first.get_attribute("id")
    pin(page, "h2")
    move(server, f"{GAME}/tasks/#{anchor}", "badass-city/moves/#bring-the-pain")
    panel = my_screen(page)
    expect(panel).to_have_attribute("data-game", "badass-city")
    expect(panel).not_to_contain_text("no longer")
    panel.locator("h2 a").click()
    settle(page)
    expect(page).to_have_url(re.compile("badass-city/.*#bring-the-pain$"))
