"""What is left of a page on paper."""

import re

import pytest
from playwright.sync_api import expect

from rollers.games import find_game, game_ids
from rollers.saves.invites import player_kinds
from tests.browser.leaves import faults_of_booklet
from tests.browser.pinning import my_screen, pin, pin_roller, roller_address
from tests.browser.player import Player, settle

GAME = "bulletproof-blues"
# What a browser does at print(), without its dialog.
PRINTER = "window.print = () => window.printed = dispatchEvent(new Event('beforeprint'))"


def send_to_printer(button):
    button.evaluate("() => delete window.printed")
    button.click()
    button.page.wait_for_function("() => window.printed")


def sides(page):
    """How many it takes of A4, and of Letter."""
    papers = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", each)) for each in papers]


def visible(page, selector):
    return page.locator(selector).filter(visible=True)


def on_paper(page):
    """The names on the sheets that print, and all the words."""
    page.emulate_media(media="print")
    titles = ".card:not([data-sheet=table]) .card-title strong, .sheet .name .slot"
    names = [each.strip() or "Unnamed" for each in visible(page, titles).all_inner_texts()]
    printed = names, page.locator("body").inner_text()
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
        send_to_printer(page.locator(".card").last.get_by_role("button", name="Print"))
    names, words = on_paper(page)
    assert names == ["Unnamed"]
    assert [foe for foe in foes if foe in words] == []
    assert "My screen" not in words

    send_to_printer(page.get_by_role("button", name="Print all sheets"))
    assert on_paper(page)[0] == ["Unnamed", *foes]


@pytest.mark.parametrize("game", game_ids())
def test_a_sheet_takes_one_side_whether_blank_or_filled_in(page, game):
    page.add_init_script(PRINTER)
    player = Player(page, game).go("blank-sheet")
    assert sides(page) == [1, 1]
    [kind] = (e for e in find_game(game).sheets if e.id in player_kinds(find_game(game)))
    card = player.add_sheet(kind.id, "<b>Ada</b>", example=next(iter(kind.examples)))
    card.element.locator("summary").click()
    send_to_printer(card.element.get_by_role("button", name="Print"))
    assert sides(page) == [1, 1]
    assert on_paper(page)[0] == ["<b>Ada</b>"]


@pytest.mark.parametrize("game", game_ids())
def test_a_booklet_that_a_phone_laid_out_prints_whole_with_true_page_numbers(page, game):
    Player(page, game).go("booklet")
    assert faults_of_booklet(page) == []
    assert sides(page) == [page.locator(".leaf").count()] * 2
    assert page.locator("[data-tall]").count() == 0
    printed = page.locator(".booklet").inner_text()
    assert [e.id for e in find_game(game).rulings if f"ruling {e.id}." not in printed] == []


def test_a_filled_sheet_has_its_values_and_no_secret_that_is_hidden(page):
    page.add_init_script(PRINTER)
    card = Player(page, "badass-city").add_sheet("badass", example="fire-chief-hank")
    card.set(score=-2).element.locator("details").evaluate("more => more.open = true")
    send_to_printer(card.element.get_by_role("button", name="Print"))
    expect(page.locator("[data-for=score] .slot")).to_have_text("−2")
    expect(page.locator(".sheet [data-chosen]")).to_have_text(["d10", "d4", "d8", "d6"])
    style = page.locator("[data-for=styles] .written").first.locator("span")
    expect(style).to_have_text(["+1", "Bring the Pain", "with the fire ax"])

    page.locator("[data-table-view]").click()
    expect(page.locator(".sheet")).to_have_count(0)
    send_to_printer(card.element.get_by_role("button", name="Print"))
    expect(page.locator("[data-for=score] .slot")).to_have_text("−2")
    expect(page.locator(".sheet :is([data-chosen], .written)")).to_have_count(0)


def test_a_starter_prints_its_spoilers_only_once_they_are_unfolded(page):
    page.add_init_script(PRINTER)
    Player(page, GAME).go("starter")
    secret = page.locator(".spoilers > p").first.text_content().split()[:5]
    for unfolded in (False, True):
        send_to_printer(page.locator("[data-print]"))
        assert (" ".join(secret) in on_paper(page)[1]) == unfolded
        page.locator(".spoilers > summary").click()


def test_a_pinned_cheat_sheet_prints_alone(page):
    page.add_init_script(PRINTER)
    for name in ("tasks", "cheat-sheet"):
        Player(page, "badass-city" if name == "cheat-sheet" else GAME).go(name)
        pin(page, "h1")
    tasks, cheat_sheet = my_screen(page).all()
    send_to_printer(cheat_sheet.locator("[data-print]"))
    assert max(sides(page)) <= 2
    page.emulate_media(media="print")
    expect(cheat_sheet.locator(".cheat-sheet")).to_be_visible()
    expect(tasks).to_be_hidden()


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
