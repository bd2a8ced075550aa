"""What a rules page does when it is touched: "Roll it", and words that follow a ruling."""

from playwright.sync_api import expect

from tests.browser.player import Player, settle
from tests.browser.seat import Seat

OPEN = ".roller:not([data-shut])"


def test_roll_it_opens_one_roller_for_the_seat_and_its_result_outlasts_a_restart(page):
    Seat(page, "badass-city").take("player", "Gravel")
    player = Player(page, "badass-city").go("moves")
    assert page.locator("main form").count() == 0
    player.roller("move", nth=0)
    third = player.roller("move", nth=2)
    expect(page.locator(OPEN)).to_have_count(1)
    expect(third.element.locator("[type=submit]")).to_be_focused()
    assert "Gravel" in third.roll().text
    faces, anchor = third.faces, page.locator(OPEN).get_attribute("id")
    player.reload()
    expect(page.locator(OPEN)).to_have_id(anchor)
    assert third.faces == faces


def test_a_link_to_a_shut_roller_opens_it_for_a_guest(page):
    page.goto("badass-city/moves/#roller-move-save-face")
    settle(page)
    expect(page.locator(OPEN)).to_have_id("roller-move-save-face")
    page.locator(f"{OPEN} [type=submit]").click()
    expect(page.locator(f"{OPEN} output[data-outcome]")).to_be_visible()


def test_marked_words_follow_their_rulings_switch(page):
    def seen():
        marked = player.go("cheat-sheet").page.locator("[data-ruled]").first
        return marked.get_attribute("data-ruled"), marked.inner_text()

    player = Player(page, "knight-posse")
    ruling, ours = seen()
    player.go("rulings").page.locator(f"[data-reading='knight-posse/{ruling}']").check()
    assert seen()[1] not in ("", ours)
    player.go("rulings").page.locator(f"[data-reading='knight-posse/{ruling}']").uncheck()
    assert seen() == (ruling, ours)


def test_a_note_opens_under_its_paragraph_on_a_phone_and_stands_beside_it_on_a_laptop(page):
    Player(page, "bastard").go("rolling")
    block = page.locator(".noted:has(> p [data-ruled=BA-1])").first
    rule, note = block.locator("> p"), block.locator("[data-ruling=BA-1]")
    ours = rule.inner_text()
    expect(note).to_be_hidden()
    rule.locator("a.ours[href$=ba-1]").click()
    assert note.bounding_box()["y"] >= rule.bounding_box()["y"] + rule.bounding_box()["height"]
    note.get_by_role("checkbox").check()
    expect(rule).not_to_have_text(ours, use_inner_text=True)
    rule.locator("a.ours[href$=ba-1]").click()
    expect(note).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    text, beside = rule.bounding_box(), note.bounding_box()
    assert text["x"] + text["width"] < beside["x"] < 1280 - beside["width"]
