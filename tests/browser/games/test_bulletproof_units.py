"""Bulletproof Blues has one choice of units, which its tables, sheets and look-ups all follow."""

from playwright.sync_api import expect

from tests.browser.pinning import my_screen, pin
from tests.browser.player import Player, settle

GAME = "bulletproof-blues"


def show(page, units):
    page.locator("#table-benchmarks").get_by_label("Show").select_option(label=units)
    settle(page)


def test_with_the_page_on_metric_a_bare_weight_is_in_kilograms(page):
    player = Player(page, GAME).go("benchmarks")
    show(page, "Metric")
    expect(page.locator("#table-things figure:visible")).to_contain_text("kg")
    assert "throws 12000 kg" in player.roller("throw").set(weight="12000").roll().text
    assert player.sheet().read("units") == "metric"

    player.sheet().set(units="US")
    throw = player.roller("throw", "benchmarks")
    expect(page.locator("#table-benchmarks figure:visible")).to_contain_text("pounds")
    assert "throws 12000 lb" in throw.set(weight="12000").roll().text


def test_a_link_to_a_row_keeps_the_units(page):
    Player(page, GAME).sheet().set(units="Metric")
    page.goto(f"{GAME}/benchmarks/#rank-8")
    settle(page)
    row = page.locator("tr:has(:target)")
    expect(row).to_contain_text("tonnes")
    expect(row).to_be_in_viewport()
    page.evaluate("() => { location.hash = 'rank-4' }")
    expect(row).to_contain_text("400 kg")
    expect(row).to_be_in_viewport()


def test_a_pinned_metric_table_says_nothing_of_us_units(page):
    Player(page, GAME).go("benchmarks")
    show(page, "Metric")
    pin(page, "#table-benchmarks")
    panel = my_screen(page)
    expect(panel.locator("figure:visible")).to_contain_text("tonnes")
    expect(panel.locator("h2")).to_contain_text("Benchmarks")
    expect(panel.locator("h2")).not_to_contain_text("US")
