"""The dice tray, on the built site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import settle


def open_tray(page, address=""):
    page.goto(address)
    page.locator("[data-open-tray]").first.tap()
    return page.get_by_role("dialog", name="Dice")


def roll(tray, expression, faces=None):
    tray.get_by_label("Dice to roll").fill(expression)
    if faces:
        tray.locator("details:has([name=dice])").evaluate("details => details.open = true")
        tray.get_by_role("textbox", name="Real dice").fill(faces)
    tray.get_by_role("button", name="Roll", exact=True).tap()
    settle(tray.page)


def logged(tray):
    return tray.locator(".entries li")


def test_keys_build_a_roll_that_is_logged_and_can_be_rolled_again(page):
    tray = open_tray(page)
    for key in ("d6", "d6", "d8", "+1", "+1", "+1", "−1"):
        tray.get_by_role("button", name=key, exact=True).tap()
    expect(tray.get_by_label("Dice to roll")).to_have_value("2d6+d8+2")
    button = tray.get_by_role("button", name="Roll", exact=True)
    place = button.bounding_box()
    button.tap()
    expect(tray.locator(".die")).to_have_count(3)
    total = sum(map(int, tray.locator(".die").all_inner_texts())) + 2
    expect(tray.locator(".headline")).to_have_text(str(total))
    expect(page.locator("#announcer")).to_contain_text(f"2d6+d8+2: {total}")
    assert button.bounding_box() == place

    settle(page)
    tray = open_tray(page, "credits/")
    expect(tray.locator(".headline")).to_have_text(str(total))
    tray.get_by_role("button", name="2d6+d8+2").tap()
    expect(logged(tray)).to_have_count(2)


def test_real_dice_show_the_reading_and_a_comment_stays_text(page):
    tray = open_tray(page)
    roll(tray, " 4D6kh3 − 1 # <img src=x>", "2 6 3 5")
    expect(tray.locator("output")).to_have_attribute("data-outcome", "13")
    expect(tray.locator("output")).to_contain_text("Read as: (4d6, keep the highest 3) − 1")
    expect(tray.locator(".result-title")).to_contain_text("<img src=x>")
    expect(tray.locator(".die-note")).to_have_text(["dropped"])


def test_real_dice_that_are_folded_away_are_not_used(page):
    tray = open_tray(page)
    fold, box = tray.locator("summary", has_text="Real dice"), tray.locator("[name=dice]")
    fold.tap()
    box.fill("6")
    fold.tap()
    roll(tray, "2d4")
    expect(tray.get_by_role("alert")).to_be_empty()
    expect(tray.locator(".die")).to_have_count(2)
    fold.tap()
    box.fill("3")
    fold.tap()
    expect(box).to_have_value("")


def test_a_list_in_another_language_rolls_each_total(page):
    tray = open_tray(page)
    roll(tray, "1W6x5, d666, 2-in-6", "5 2 6 1 2")
    expect(tray.locator(".headline")).to_have_text("25, 261, 1")


def test_bad_and_huge_input_is_refused_and_nothing_is_logged(page):
    tray = open_tray(page)
    for expression, faces, message in [
        ("999999999d6", None, "1,000 dice"),
        ("1d99999999999999999999", None, "1,000,000"),
        ("1+" * 5000, None, "limit is 500"),
        ("", None, "Type some dice"),
        ("d0", None, "position 2"),
        ("2d", None, "position 3"),
        ("1,5", None, "position 2"),
        ("1e3", None, "position 2"),
        ("d6", "7", "cannot show 7"),
    ]:
        roll(tray, expression, faces)
        expect(tray.get_by_role("alert")).to_contain_text(message)
    expect(logged(tray)).to_have_count(0)
    roll(tray, "2d6+*3", "1 2")
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert tray.get_by_label("Dice to roll").evaluate(selected) == "*3"
    roll(tray, "2d6")
    expect(tray.locator(".headline")).to_have_text("3")


def test_dice_in_the_text_roll_once_on_a_double_tap(page, site):
    plain = re.compile(r'<span data-dice="[^"]+">')
    source = next(each for each in sorted(site.rglob("*.html")) if plain.search(each.read_text()))
    page.goto(f"{source.parent.relative_to(site)}/")
    dice = page.locator("[data-dice]:not([data-rolls]):visible").first
    dice.dblclick(delay=40)
    tray = page.get_by_role("dialog", name="Dice")
    expect(tray.locator(".result-title")).to_have_text(dice.inner_text())
    settle(page)
    expect(logged(tray)).to_have_count(1)
    page.keyboard.press("Escape")
    expect(tray).to_have_count(0)


def test_a_tap_before_the_scripts_arrive_still_opens_it(page):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    with page.expect_request("**/main.js"):
        page.goto("", wait_until="commit")
    page.locator("[data-open-tray]").first.tap()
    held[0].continue_()
    expect(page.get_by_role("dialog", name="Dice")).to_be_visible()


def test_the_tray_and_the_lab_load_only_when_used(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("")
    settle(page)
    assert not [url for url in fetched if "/tray" in url or "/lab" in url or "/chart" in url]
    page.locator("[data-open-tray]").first.tap()
    page.get_by_role("dialog").get_by_label("Dice to roll").fill("2d4")
    page.get_by_role("dialog").get_by_role("link", name="Odds").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".lab")).to_contain_text("Mean 5,")


@pytest.mark.parametrize("height", [568, 280])
def test_it_fits_a_small_screen(new_context, height):
    page = new_context(viewport={"width": 320, "height": height}).new_page()
    tray = open_tray(page)
    roll(tray, "40d6")
    expect(tray.locator(".die")).to_have_count(40)
    assert tray.evaluate("tray => tray.scrollWidth <= tray.clientWidth")
    for key in tray.locator(".tray-keys button").all():
        assert min(key.bounding_box()[side] for side in ("width", "height")) >= 44


def test_roll_waits_for_the_keys_which_add_to_the_roll_and_the_hint_follows(page):
    tray = open_tray(page)
    tray.get_by_label("Dice to roll").fill("d20+5 adv")
    for key in ("+1", "d4", "Roll"):
        tray.get_by_role("button", name=key, exact=True).tap()
    expect(tray.locator(".result-title")).to_have_text("d20+6+d4 adv")
    tray.get_by_text("Real dice").tap()
    expect(tray.locator("#tray-hint")).to_contain_text("2d20, then d4")


@pytest.mark.parametrize("size", [(740, 340), (568, 320), (320, 568)])
def test_roll_stays_on_screen_and_roll_again_buttons_stay_readable(new_context, size):
    page = new_context(viewport={"width": size[0], "height": size[1]}).new_page()
    tray = open_tray(page)
    for expression in (
        "2d6+3",
        "d20+7 # initiative",
        "2d20kh1+5 # longsword",
        "8d6 # fireball",
        "2d",
    ):
        roll(tray, expression)
    for each in tray.locator(".tray-keys button, .primary, .problem, .headline").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    again = tray.locator(".tray-recent button")
    assert again.evaluate_all("all => all.map(e => e.scrollWidth <= e.clientWidth)") == [True] * 4
