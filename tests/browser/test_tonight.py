"""From a link to a first scene: a new character, the practice, the starter, and coming back."""

import re

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from rollers.reference import GO
from tests.browser.player import Player, settle
from tests.browser.seat import Seat
from tests.browser.test_access import AXE, RUN_AXE
from tests.browser.test_table_page import name_box

BOOKS = load_books()
every_game = pytest.mark.parametrize("book", BOOKS, ids=[book.game.id for book in BOOKS])
STORED = """async () => {
    const opening = indexedDB.open("tableside-tables");
    const { result } = await new Promise(done => opening.onsuccess = () => done(opening));
    const count = name => new Promise(done => {
        result.transaction(name).objectStore(name).count().onsuccess = e => done(e.target.result);
    });
    const counts = await Promise.all([...result.objectStoreNames].map(count));
    const screens = Object.keys(localStorage).filter(key => key.includes("screen:"));
    return counts.reduce((sum, each) => sum + each, screens.length);
}"""


def lines(page):
    settle(page)
    return dict(
        page.locator("[data-line]").evaluate_all(
            """all => all.map(line => [line.dataset.line,
                line.querySelector("textarea")?.value
                ?? line.querySelector("[aria-pressed=true], .ready-words").textContent])"""
        )
    )


@every_game
def test_three_taps_with_no_scrolling_lead_from_the_front_page_to_a_result(page, book):
    page.goto(f"{book.game.id}/")
    for seat in page.locator("[data-seat]").all():
        expect(seat).to_be_in_viewport(ratio=1)
    for wanted in ("[data-seat=player]", "[data-keep]", "[data-go]"):
        button = page.locator(wanted)
        expect(button).to_be_visible()
        expect(button).to_be_enabled()
        box = button.bounding_box()
        # By its place on the glass, since a tap on an element would scroll to it first.
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("[data-screen] output")).to_have_attribute("data-outcome", re.compile("."))


def test_one_line_is_rolled_chosen_or_typed_over_and_the_rest_stay(page):
    seat = Seat(page, "knight-posse").open("#seat-player")
    page.locator("[data-line=name] textarea").fill("Sir <b>Zoë</b>")
    first, facts = lines(page), set()
    for _ in range(6):
        page.get_by_role("button", name="Roll Fact again").click()
        facts.add(lines(page)["fact"])
    assert len(facts) > 1
    assert lines(page) | {"fact": ""} == first | {"fact": ""}
    page.locator("[data-line=knight]").get_by_role("button", name="Blue").click()
    expect(page.locator("[data-line=knight] small")).to_contain_text("swimming")
    page.locator("[data-line=fact] textarea").fill("Owns a goat")
    page.locator("[data-keep]").click()
    expect(page.locator(".seat-name")).to_have_text("Sir <b>Zoë</b>")
    card = Player(page, "knight-posse").sheet("Sir <b>Zoë</b>")
    assert card.read("fact", "knight") == ("Owns a goat", "blue-knight")
    assert seat.open().meters["Health"] == "3 of 3"


def test_a_new_character_waits_as_it_was_left_until_it_is_played(page):
    seat = Seat(page, "bulletproof-blues").open("#seat-player")
    page.locator("[data-line=name] textarea").fill("Half Typed")
    made = lines(page)
    page.get_by_role("link", name="our method").click()
    expect(seat.screen).to_have_count(0)
    for come_back in (page.go_back, page.reload, lambda: seat.open().open("#seat-player")):
        come_back()
        expect(page.locator("[data-line=name] textarea")).to_have_value("Half Typed")
        assert lines(page) == made
    page.locator("[data-keep]").click()
    expect(seat.restart().screen.locator(".seat-name")).to_have_text("Half Typed")
    page.locator("[data-more]").click()
    page.get_by_role("button", name="Add a seat").click()
    page.locator("[data-seat=player]").click()
    assert lines(page)["name"] != "Half Typed"


def test_makers_are_fetched_only_when_a_seat_is_taken(page, server):
    fetched = server.requests
    Player(page, "bastard").roller("challenge", "rule").roll()
    assert fetched and not [path for path in fetched if "makers" in path]
    Seat(page, "bastard").take()
    assert [path.rpartition("python/")[2] for path in fetched if "makers" in path] == [
        "makers/bastard.bin"
    ]


def test_a_gm_gets_a_foe_or_a_place_in_one_tap_and_a_table_with_no_gm_under_more(page):
    gm = Seat(page, "bulletproof-blues").take("gm")
    gm.tap("Place")
    expect(page.locator("dialog[open]")).to_contain_text("Our suggestion")
    page.keyboard.press("Escape")
    gm.tap("Foe")
    assert "added" in Player(page, "bulletproof-blues").log()[0]
    Seat(page, "freebooters").take().screen.locator("[data-more]").click()
    page.get_by_role("button", name="Complication").click()
    expect(page.locator("dialog[open] .idea")).not_to_be_empty()


@every_game
def test_the_practice_plays_on_the_real_screen_and_stores_nothing(new_context, book):
    page, practice = new_context(reduced_motion="reduce").new_page(), book.reference.practice
    page.goto(f"{book.game.id}/")
    # Real dice left on from another evening must not stop it.
    page.evaluate("() => localStorage['tableside:real-dice'] = 'true'")
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    page.locator("[data-way-in=practice]").click()
    for lesson in practice.lessons:
        expect(page.locator(".coach p")).to_have_text(lesson.say)
        settle(page)
        expect(page.locator("[data-lesson]")).to_be_in_viewport(ratio=0.9)
        if lesson.tap != GO:
            page.locator("[data-go]").click()
            settle(page)
            expect(page.locator(".coach p")).to_have_text(lesson.say)
        page.locator("[data-lesson]").click()
        settle(page)
        expect(page.locator(".screen-problem")).to_be_empty()
        if lesson.faces:
            shown = Seat(page, book.game.id).faces
            assert shown[-len(lesson.faces) :] == [*lesson.faces]
    expect(page.locator(".coach p")).to_have_text(practice.ending)
    assert page.evaluate(RUN_AXE) == []
    page.get_by_role("link", name="Play for real").click()
    page.locator("[data-line=name]").wait_for()
    assert page.evaluate(STORED) == 0
    page.locator("[data-keep]").click()
    page.locator(".seat-name").wait_for()
    settle(page)
    assert page.evaluate(STORED) > 0


def test_the_home_page_labels_each_game_and_leads_back_to_where_play_stopped(page):
    page.goto("")
    settle(page)
    assert page.locator(".carry-on a").count() == 0
    whole = page.locator("h3:text('Whole games') + ul .game-name")
    expect(whole).to_have_text(["Badass City", "Badass Knight Posse"])
    Seat(page, "knight-posse").take("player", "Sir Loin").tap("New scene").done()
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Scene 2')")
    page.goto("")
    expect(page.locator(".carry-on a")).to_contain_text(re.compile("Sir Loin.*Scene 2"))
    page.locator(".carry-on a").click()
    expect(page.locator(".seat-name")).to_have_text("Sir Loin")


def test_carry_on_lists_several_tables_and_leads_to_the_one_that_is_tapped(page):
    Seat(page, "bastard").take("player", "Soot")
    Seat(page, "knight-posse").take("player", "Sir Loin")
    Player(page, "bastard").go("table").page.get_by_role("button", name="New table").click()
    expect(name_box(page)).to_have_value("Table 2")
    Seat(page, "bastard").take("player", "Rivet")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Rivet')")
    page.goto("")
    links = page.locator(".carry-on a")
    expect(links).to_contain_text(["Rivet", "Sir Loin", "Soot"])
    links.last.click()
    expect(page.locator(".seat-name")).to_have_text("Soot")
