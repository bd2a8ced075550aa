"""What is left of a page on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.pinning import my_screen, pin, pin_roller, roller_address
from tests.browser.player import Player, settle

GAME = "bulletproof-blues"
# What a browser does at print(), without its dialog.
PRINTER = "window.print = () => dispatchEvent(new Event('beforeprint'))"


def on_paper(page):
    """The names on the sheets that print, and all the words."""
    page.emulate_media(media="print")
    names = page.locator(".card:not([data-sheet=table]) .card-title strong:visible")
    printed = names.all_inner_texts(), page.locator("body").inner_text()
    page.emulate_media(media="screen")
    page.evaluate("() => dispatchEvent(new Event('afterprint'))")
    return printed


@pytest.mark.parametrize("way", ["the browser's Print", "its own Print", "on My screen"])
def test_a_blank_sheet_prints_without_the_foes(page, way):
    page.add_init_script(PRINTER)
    player = Player(page, GAME).go("starter")
    page.locator(".spoilers > summary").click()
    page.locator("[data-cast] a").click()
    page.get_by_role("button", name="Scenes").click()
    page.locator("[data-jump='3']").click()
    page.locator("[data-scene='3'] .cast-card").first.wait_for()
    player.dismiss_notices()
    player.go("table")
    foes = on_paper(page)[0]
    assert foes
    if way == "on My screen":
        pin(page, "#sheets")
        player.go("tasks")
        pin(page, ".tables")
        my_screen(page)
    page.locator("[data-add=character] > button").click()
    expect(page.locator(".card [name=name]:focus")).to_be_visible()
    settle(page)
    if way == "the browser's Print":
        page.evaluate("() => print()")
    else:
        page.locator(".card summary").first.click()
        page.locator(".card").last.get_by_role("button", name="Print").click()
    names, words = on_paper(page)
    assert names == ["Unnamed"]
    assert [foe for foe in foes if foe in words] == []
    assert "My screen" not in words

    page.get_by_role("button", name="Print all sheets").click()
    assert on_paper(page)[0] == [*foes, "Unnamed"]


def test_a_cheat_sheet_prints_the_one_view_of_a_table_that_is_chosen(page):
    Player(page, GAME).go("cheat-sheet")
    table = page.locator(".tables:has([data-view-choice])").first
    for view in (1, 0):
        page.emulate_media(media="screen")
        table.get_by_label("Show").select_option(index=view)
        page.emulate_media(media="print")
        expect(table.locator("figure:visible")).to_have_count(1)
        expect(table.locator("figure").nth(view)).to_be_visible()


def test_without_scripts_a_cheat_sheet_prints_a_tables_first_view(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{GAME}/cheat-sheet/")
    page.emulate_media(media="print")
    table = page.locator(".tables:has([data-view-choice])").first
    expect(table.locator("figure:visible")).to_have_count(1)


def test_my_screen_prints_pinned_sheets_with_the_rest_and_no_bare_heading(page):
    player = Player(page, "knight-posse")
    player.add_sheet("knight", "Sir Anvil")
    pin(page, "#sheets", "#log")
    Player(page, GAME).go("tasks")
    pin(page, ".tables")
    sheets, log, table = my_screen(page).all()
    page.emulate_media(media="print")
    expect(sheets.get_by_role("region", name="Sir Anvil")).to_be_visible()
    expect(table.locator("table")).to_be_visible()
    expect(log).to_be_hidden()


@pytest.mark.parametrize("shut", [True, False], ids=["shut", "open"])
def test_a_pinned_roller_prints_its_title_its_odds_and_its_rule(page, site, shut):
    pin_roller(page, roller_address(site, GAME, shut=shut))
    panel = my_screen(page)
    page.emulate_media(media="print")
    for part in ("h2", ".odds li", ".on-paper :is(p, li)"):
        expect(panel.locator(part).first).to_be_visible()
    expect(page.locator("button:visible:not([data-dice])")).to_have_count(0)
