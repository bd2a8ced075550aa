"""An adventure on the play screen, from its first scene to its recap."""

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from tests.browser.player import Player, settle
from tests.browser.seat import Seat
from tests.browser.test_access import AXE, RUN_AXE

BOOKS = load_books()
every_game = pytest.mark.parametrize("book", BOOKS, ids=[book.game.id for book in BOOKS])
ONWARD = ".scene-foot [data-key=onward]"


def barriers(page):
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(RUN_AXE)


def press(page, selector):
    settle(page)
    page.locator(selector).first.click()
    settle(page)


def choose_outcome(page, fork):
    asking = page.get_by_role("dialog", name=fork["question"], exact=True)
    asking.locator(".choice").first.click()
    if "{who}" in fork["choices"][0]:
        asking.locator("input").fill("<b>Al")
        asking.locator("input").press("Enter")
    settle(page)
    return fork["choices"][0].replace("{who}", "<b>Al")


@every_game
def test_a_starters_page_hides_its_spoilers_and_leads_to_the_scene_in_play(page, book):
    player = Player(page, book.game.id)
    for _ in range(2):
        player.go("starter")
        expect(page.get_by_text("We wrote this starter")).to_be_visible()
        expect(page.locator("#table-cast")).to_be_hidden()
        assert page.locator("#contents [aria-current] + ul").count() == 0
        page.locator(".spoilers > summary").click()
        page.locator("[data-cast] a").click()
        expect(page.locator("[data-scene='1']")).to_contain_text("Read aloud")
        settle(page)
    assert sum("begins" in entry for entry in player.log()) == 1


@every_game
def test_a_starter_runs_from_its_screen_to_a_recap_that_opens_the_next_evening(new_context, book):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    has_gm = any(seat.id == "gm" for seat in book.game.seats)
    seat = Seat(page, book.game.id).take("gm" if has_gm else "player")
    story = page.request.get(f"assets/starters/{book.game.id}.json").json()
    if not has_gm:
        page.locator("[data-more]").click()
        page.get_by_role("button", name="The evening").click()
    press(page, "[data-run-starter]")
    if page.locator("[data-players]").count():
        press(page, "[data-players='4']")
    happened = []
    for number, scene in enumerate(story["scenes"], 1):
        if number == 2:
            seat.restart()
            assert not (has_gm and barriers(page))
        expect(page.locator(f"[data-scene='{number}'] h2")).to_have_text(scene["title"])
        cast = page.locator(".cast-card .card-piece").all_inner_texts()
        assert bool(cast) == bool(scene["cast"])
        assert all(any(role["name"] in each for role in scene["cast"]) for each in cast)
        press(page, ONWARD)
        happened += [choose_outcome(page, fork) for fork in scene["forks"]]
        if page.locator("[data-screen=result]").count():
            press(page, ".screen-body .choice")
    expect(page.locator(".scene-happened li")).to_have_text(happened)
    ending = story["endings"][0]["title"]
    press(page, ".scene-endings button")
    if page.locator(ONWARD).inner_text() != "Finish the evening":
        for each in (ONWARD, "[data-heard='3']", "[data-back]"):
            press(page, each)
    press(page, ONWARD)
    seat.restart()
    expect(page.locator("[data-recap]")).to_be_visible()
    assert not barriers(page)
    page.get_by_role("button", name="Copy the recap").click()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied.startswith(story["title"]) and ending in copied and " ".join(happened) in copied
    press(page, ".top [data-undo]")
    expect(page.locator(".scene-endings [aria-pressed=true]")).to_have_text(ending)
    press(page, ONWARD)
    press(page, "[data-key='next evening']")
    expect(page.locator(".scene .recap")).to_contain_text("Last time")


def test_a_link_to_a_rule_opens_over_the_scene(page):
    Seat(page, "knight-posse").take("gm").open("#run-starter")
    press(page, "[data-key=scenes]")
    press(page, "dialog [data-jump='4']")
    page.get_by_role("link", name="class skills").click()
    expect(page.locator("dialog .rule-text")).to_contain_text("Read it in the rules")
    page.keyboard.press("Escape")
    expect(page.locator("[data-scene='4']")).to_be_visible()


def test_a_result_leads_back_to_the_scene_and_a_selection_opens_the_whole_screen(page):
    gm = Seat(page, "bulletproof-blues").take("gm").open("#run-starter")
    press(page, "[data-players='3']")
    expect(page.locator("[data-go]")).to_be_hidden()
    press(page, ".scene-moves button")
    expect(page.locator(".screen-onward .primary")).to_have_text("Scene 1")
    press(page, ".screen-onward button")
    press(page, "[data-key=scenes]")
    press(page, "dialog [data-jump='3']")
    press(page, ".scene-moves button")
    expect(page.locator(".screen-onward button")).not_to_have_class("primary")
    gm.restart().tap("is hit")
    expect(page.locator(".scene")).to_be_hidden()
    expect(page.locator(".screen-body")).to_be_visible()


def test_the_games_own_end_of_scene_asks_what_happened_too(page):
    gm = Seat(page, "knight-posse").take("gm")
    press(page, "[data-key=prep]")
    page.get_by_role("button", name="New page").click()
    story = "## Gate\n\nOutcome: Who paid?\n\n- {who} paid.\n\n## Yard\n\nMud."
    page.get_by_label("Markdown", exact=True).fill(story)
    settle(page)
    page.get_by_role("button", name="Run it").click()
    press(page, "[data-players='3']")
    press(page, ".scene-foot [data-key=scene]")
    gm.screen.get_by_role("button", name="End scene").click()
    paid = choose_outcome(page, {"question": "Who paid?", "choices": ["{who} paid."]})
    expect(page.locator("[data-scene='2'] .scene-happened li")).to_have_text(paid)
    for _ in range(2):
        press(page, ".top [data-undo]")
    expect(page.locator("[data-scene='1']")).to_be_visible()
    expect(page.locator(".scene-happened")).to_be_empty()


def test_no_player_sees_or_fetches_a_spoiler(page, server):
    knight = Seat(page, "knight-posse").take("player", "Sir Loin").go()
    assert not [path for path in server.requests if "evening" in path or "starters" in path]
    knight.open("#run-starter")
    expect(page.locator("[data-scene='1']")).to_be_visible()
    # Another seat is on this device, so the notes wait behind a tap.
    expect(page.locator(".scene-words > .scene-notes")).to_have_count(0)
    page.get_by_role("button", name="Switch to Sir Loin").click()
    expect(page.locator(".scene")).to_have_count(0)

    Seat(page, "badass-city").take().open("#run-starter")
    press(page, "[data-key=scenes]")
    story = page.request.get("assets/starters/badass-city.json").json()
    later = [each["title"] for each in (*story["scenes"][1:], story["ending"], *story["endings"])]
    shown = page.locator("body").text_content()
    assert story["scenes"][0]["title"] in shown and not [e for e in later if e in shown]
