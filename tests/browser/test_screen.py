"""What every seat's screen must do, whatever the game."""

import json
import re

import pytest
from playwright.sync_api import expect

from build_tools.project import CODE
from rollers.frame.screens import seats_of
from rollers.games import find_game, game_ids
from tests.browser.player import Card, Form, Player, settle, tap_twice
from tests.browser.seat import HIDDEN_HEIGHT, Seat
from tests.browser.test_access import LISTEN, OVERFLOW, SMALL_TARGETS, axe_faults

SEATS = [(name, seat.id) for name in game_ids() for seat in seats_of(find_game(name))]
FIRST_TAP = [
    pytest.param(*each, marks=[pytest.mark.quick] * (each == SEATS[0]), id="-".join(each))
    for each in SEATS
]


# Scrolled to as a thumb would, each is whole on the screen with nothing over it.
OUT_OF_REACH = """async () => {
    await new Promise(requestAnimationFrame);
    const kinds = "button:enabled, .piece, .headline, .say";
    const parts = document.querySelectorAll(`[data-screen] :is(${kinds})`);
    return [...parts].filter(each => each.checkVisibility()).filter(each => {
        each.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
        const { x, y, width, height } = each.getBoundingClientRect();
        const met = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return !met || x < 0 || x + width > innerWidth + 1;
    }).map(each => each.textContent);
}"""
# Each line that goes on after a name, and whether its next word or number stands to the right.
AFTER_A_NAME = """name => {
    const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    for (let text; (text = walker.nextNode()); ) {
        const at = text.data.indexOf(name), next = at + text.data.slice(at).search(/[a-z0-9]/i);
        const [own, after] = [at, next].map(start => {
            const range = new Range();
            if (at < 0 || next < at) return undefined;
            range.setStart(text, start), range.setEnd(text, start + 1);
            return range.getClientRects()[0];
        });
        if (own && after && after.top < own.bottom - 4) found.push([text.data, after.x > own.x]);
    }
    return found;
}"""


def out_of_reach(page):
    settle(page)
    return page.evaluate(OUT_OF_REACH) + ["scrolls sideways"] * (page.evaluate(OVERFLOW) > 0)


def faults(page):
    settle(page)
    found = [*page.evaluate(SMALL_TARGETS), *["a drop-down"] * page.locator("main select").count()]
    found += axe_faults(page)
    hidden = page.evaluate(HIDDEN_HEIGHT)
    return found + [f"scrolls by {hidden}"] * (hidden > 0)


@pytest.mark.parametrize(("game", "seat"), FIRST_TAP)
def test_a_seat_rolls_at_the_first_tap_fits_a_phone_and_passes_axe(new_context, game, seat):
    page = new_context(reduced_motion="reduce").new_page()
    page.goto(f"{game}/")
    page.locator(f"[data-seat={seat}]").click()
    if seat == "player":
        page.locator("[data-line=name]").wait_for()
        # A wordy character may run past the buttons, which stay where they are.
        assert [each for each in faults(page) if not each.startswith("scrolls by")] == []
        expect(page.locator("[data-keep]")).to_be_in_viewport(ratio=1)
        page.locator("[data-keep]").click()
    page.locator(".seat-name").wait_for()
    assert faults(page) == []
    page.locator("[data-go]").click()
    expect(page.locator("[data-screen] output")).to_have_attribute("data-outcome", re.compile("."))
    assert faults(page) == []
    thumb = Seat(page, game)
    for ender in ("[data-heard]", "[data-stand-in]") if thumb.outcome == "waiting" else ():
        page.locator(ender).first.click()
        settle(page)
        assert thumb.outcome not in (None, "waiting")
        thumb.undo()

    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("() => document.documentElement.style.fontSize = '200%'")
    expect(page.locator("[data-go]")).to_be_in_viewport(ratio=0.99)
    assert out_of_reach(page) == []
    page.locator(".top [data-undo]").click()
    expect(thumb.screen).to_have_attribute("data-screen", "pieces")
    assert out_of_reach(page) == []
    thumb.use_real_dice().screen.locator("[data-go]").click()
    highest = page.locator("[data-face]:enabled").last
    expect(highest).to_be_attached()
    while highest.count():
        assert out_of_reach(page) == []
        highest.click()
        settle(page)


def test_the_filled_button_is_the_one_to_tap_next(page):
    teller = Seat(page, "knight-posse").take("gm")
    filled = teller.screen.locator("button.primary")
    teller.tap("3 knights")
    expect(filled).to_have_text(["The foe defends"])
    teller.done().tap("+ Boss").go()
    expect(filled).to_have_count(0)
    teller.tap("0")
    expect(filled).to_have_text([re.compile("The ogre defends")])
    teller.done().use_real_dice().go(1).tap("6!")
    expect(teller.screen.get_by_role("button", name="Call Bullshit")).to_be_visible()
    expect(filled).to_have_count(0)


@pytest.mark.parametrize("touch", [True, False])
def test_only_a_mouse_tints_the_button_that_it_rests_on(new_context, touch):
    page = new_context(has_touch=touch, reduced_motion="reduce").new_page()
    more = Seat(page, "bastard").take("gm").screen.locator("[data-more]")
    colour = "button => getComputedStyle(button).backgroundColor"
    before = more.evaluate(colour)
    more.hover()
    assert (more.evaluate(colour) == before) == touch


def test_after_a_restart_the_screen_and_its_result_are_drawn_before_python(page, server):
    hero = Seat(page, "bulletproof-blues").take_example("character", "Kestrel").go()
    faces, meters = hero.faces, hero.meters
    page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('screen:'))")
    server.stall("*.wasm")
    page.reload()
    expect(page.locator(".seat-name")).to_have_text("Kestrel")
    assert (hero.faces, hero.meters) == (faces, meters)
    page.locator("[data-back]").click()
    expect(page.locator(".tile-piece", has_text="Brawn")).to_be_visible()
    page.locator("[data-go]").click()
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    server.heal()
    expect(hero.output).to_have_attribute("data-outcome", re.compile("."))


def test_real_dice_stay_on_and_their_faces_are_tapped(page):
    hero = (
        Seat(page, "bulletproof-blues").take_example("character", "Kestrel").use_real_dice().go(6)
    )
    page.get_by_role("button", name="Back one die").click()
    assert hero.answer(2, 2).faces == [2, 2]
    assert hero.open().go(5, 1).faces == [5, 1]
    hero.go()
    page.get_by_role("button", name="Cancel").click()
    assert hero.faces == [5, 1]


def test_a_restart_keeps_the_real_dice_that_were_read_until_their_roll_is_over(page):
    hero = Seat(page, "bulletproof-blues").take_example("character", "Kestrel").use_real_dice()
    hero.go(6).restart()
    expect(page.locator(".faces-read .die")).to_have_text(["6", "?"])
    assert hero.answer(2).faces == [6, 2]
    expect(hero.undo().restart().screen).to_have_attribute("data-screen", "pieces")
    expect(page.locator(".faces-read")).to_have_count(0)


def test_undo_steps_back_one_real_die_and_spares_the_roll_before(page):
    hero = Seat(page, "bulletproof-blues").take_example("character", "Kestrel").use_real_dice()
    hero.go(5, 1).go(6).undo()
    expect(page.locator(".faces-read .die")).to_have_text(["?", ""])
    assert hero.answer(2, 3).faces == [2, 3]
    assert hero.go().undo().faces == [2, 3]
    log = Player(page, "bulletproof-blues").log()
    assert ["d6: 2" in log[0], "d6: 5" in log[1]] == [True, True]


def test_undo_before_python_has_asked_for_the_first_real_die_spares_the_roll_before(page, server):
    hero = Seat(page, "bulletproof-blues").take_example("character", "Kestrel").use_real_dice()
    hero.go(5, 1)
    page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('screen:'))")
    server.stall("*.wasm")
    page.reload()
    page.locator("[data-go]").click()
    page.locator(".top [data-undo]").click()
    server.heal()
    page.get_by_role("button", name="Cancel").click()
    assert hero.faces == [5, 1]


def test_a_meter_opens_the_public_side_of_a_sheet_until_its_secrets_are_asked_for(page):
    seat = Seat(page, "badass-city").take().menu("Score", "Correct it")
    page.get_by_role("button", name="Score plus 1").click()
    secrets = page.locator("dialog[open] [data-secret]")
    expect(secrets).to_have_count(0)
    page.get_by_role("button", name="Show secrets").click()
    expect(secrets.first).to_be_attached()
    settle(page)
    assert seat.meters["Score"] == "1"


def test_under_hide_a_sheet_offers_nothing_that_holds_its_secrets(page):
    seat = Seat(page, "badass-city").take()
    page.locator("[data-table-view]").click()
    for opening in (lambda: seat.tap("sheet"), lambda: seat.menu("Score", "Correct it")):
        opening()
        offered = page.locator("dialog[open] .toolbar button:visible")
        expect(offered).to_have_text(["Copy", "Print", "Delete"])
        page.keyboard.press("Escape")


def test_undo_is_no_reroll_and_a_double_tap_rolls_once(page):
    hero = Seat(page, "bulletproof-blues").take_example("character", "Kestrel")
    faces = hero.go().faces
    assert hero.undo().outcome is None
    tap_twice(page, page.locator("[data-go]"))
    assert hero.faces == faces
    assert hero.undo().outcome is None


def test_undo_and_redo_name_what_they_do(page):
    knight = Seat(page, "knight-posse").take("player", "Sir Anvil").use_real_dice().go(2).tap("5")
    undo, redo = page.locator(".top [data-undo]"), page.get_by_role("button", name="Redo")
    expect(undo).to_have_accessible_name("Undo: Sir Anvil loses 1 Health")
    expect(redo).to_be_hidden()
    assert (knight.undo().meters["Health"], knight.outcome) == ("3 of 3", "waiting")
    expect(redo).to_have_accessible_name("Redo: Sir Anvil loses 1 Health")
    redo.click()
    expect(knight.output.locator(".headline")).to_have_text("Sir Anvil loses 1 Health")
    settle(page)
    assert knight.meters["Health"] == "2 of 3"
    expect(redo).to_be_hidden()
    assert knight.done().tap("Just do it").tap("They call Bullshit", 4).said == "4"
    expect(undo).to_have_accessible_name("Undo: They call Bullshit")


def test_a_meter_acts_only_at_a_second_tap_and_plus_on_the_sheet_is_the_same_rule(page):
    badass = Seat(page, "badass-city").take().tap("Harm")
    expect(page.locator("dialog[open] .choice").first).to_be_visible()
    page.keyboard.press("Escape")
    assert (badass.meters["Harm"], badass.outcome) == ("0", None)
    assert badass.menu("Harm", "I’m hit").meters["Harm"] == "1"
    badass.tap("sheet")
    Card(page.locator("dialog[open] .card")).plus("Harm")
    assert badass.meters["Harm"] == "2"
    badass.open("#roller-end-scene").answer()
    assert badass.meters["Harm"] == "1"


def test_a_screen_reader_hears_each_result_once(page):
    knight = Seat(page, "knight-posse").take("player", "Sir Anvil").use_real_dice()
    page.evaluate(LISTEN)
    knight.go(2).tap("5").done()
    waiting, lost = page.evaluate("() => said")
    assert (f"Say: {waiting[-1]}" in waiting, lost.count("Sir Anvil loses 1 Health")) == (True, 1)


def test_a_right_to_left_name_keeps_each_line_in_order(page):
    knight, name = Seat(page, "knight-posse"), "سخام"
    knight.take("player", name).take("gm").use_real_dice().tap("+ Elite")
    lines = page.evaluate(AFTER_A_NAME, name)
    knight.tap("Switch to").go(2, 5)
    lines += page.evaluate(AFTER_A_NAME, name)
    Player(page, "knight-posse").go("table")
    lines += page.evaluate(AFTER_A_NAME, name)
    assert len(lines) >= 4
    assert [text for text, in_order in lines if not in_order] == []


def test_a_front_pages_sample_spends_nothing_of_the_seated_knight(page):
    knight = Seat(page, "knight-posse").take("player", "Sir Anvil")
    player, meters = Player(page, "knight-posse"), knight.meters
    log = player.log()
    assert player.roller("fight", "index").roll("2 5").outcome == "lose"
    assert (player.log(), knight.open().meters) == (log, meters)


def test_the_rule_opens_over_the_screen_and_stands_beside_it_on_a_desktop(page):
    Seat(page, "bulletproof-blues").take_example("character", "Kestrel").tap("The rule for")
    expect(page.locator("dialog[open] .rule-text")).to_contain_text("difficulty")
    assert page.locator("dialog[open] .roller").count() == 0
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator(".play > aside")).to_contain_text("difficulty")
    page.reload()
    expect(page.locator(".play > aside")).to_contain_text("difficulty")
    rule, screen = (page.locator(each).bounding_box() for each in (".play > aside", ".screen"))
    assert rule["x"] + rule["width"] <= screen["x"]


def test_a_secret_shows_only_while_it_is_held_and_hide_clears_them_all(new_context):
    def public_side(name):
        page = new_context().new_page()
        badass = Seat(page, "badass-city").take_example("badass", name).set_sheet(name="Gravel")
        badass.use_real_dice().tap("Bring the Pain").go(4, 6, 8, 10)
        assert "needing" not in page.content()
        page.get_by_role("button", name="Hold to see how").hover()
        page.mouse.down()
        expect(page.locator(".held")).to_contain_text("needing")
        page.mouse.up()
        expect(page.locator(".held")).to_have_count(0)
        page.get_by_role("button", name="Hide").click()
        result = badass.screen.text_content()
        return result, badass.done().screen.text_content()

    assert public_side("Fire Chief Hank") == public_side("Crazy Charlie")


@pytest.mark.parametrize("game", game_ids())
def test_each_anchor_of_the_released_page_leads_to_a_form_with_no_error_or_to_the_table(page, game):
    released = json.loads((CODE / "tests/release/addresses.json").read_text(encoding="utf-8"))
    anchors = set(released[f"{game}/play/index.html"]) - {"content", "sheets-and-trackers"}
    seat = Seat(page, game).take()
    for anchor in sorted(anchors - {"log", "sheets"}):
        seat.open(f"#{anchor}")
        expect(page.locator("dialog[open] .asking")).to_be_visible()
        assert page.locator("dialog[open] select").count() == 0
        form = Form(page.locator("dialog[open] .asking"))
        assert form.problem == ""
        if form.blocked:
            assert form.roll().problem
        page.keyboard.press("Escape")
    seat.open("#log")
    expect(page).to_have_url(re.compile(f"{game}/table/#log$"))


def test_back_puts_away_whatever_is_in_view_around_the_to_do_list(page):
    seat = Seat(page, "badass-city").take("player").use_real_dice()
    to_do = page.get_by_role("button", name="To do: 1")
    seat.tap("Blow Smoke").go(1, 1, 1, 1).done()
    seat.go(4, 6, 8, 10)
    to_do.click()
    expect(seat.screen).to_have_attribute("data-screen", "pieces")
    seat.done()
    assert seat.outcome == "success"

    seat.done()
    to_do.click()
    settle(page)
    seat.tap("Look a fool").done()
    expect(seat.screen).to_have_attribute("data-screen", "pieces")


def test_more_follows_hide_as_soon_as_it_is_switched(page):
    seat = Seat(page, "badass-city").take("player")
    for listed in (0, 1):
        page.locator("[data-table-view]").click()
        seat.screen.locator("[data-more]").click()
        expect(page.get_by_label("Real dice")).to_be_visible()
        assert page.locator(".more-item", has_text="Rank my Moves").count() == listed
        page.keyboard.press("Escape")
