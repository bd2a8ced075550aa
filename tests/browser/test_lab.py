"""The odds lab, on the built site."""

import pytest
from playwright.sync_api import expect

from rollers.games import find_game, game_ids
from tests.browser.player import Player, select, set_fields, settle

LAB = "tools/odds-lab/"
ACTIONS = {f"{game}/{each.id}": each for game in game_ids() for each in find_game(game).actions}


def visit(page, query=""):
    page.goto(f"{LAB}?{query}")
    settle(page)


def copied_link(page, *, secret=False):
    page.evaluate("() => { navigator.clipboard.writeText = async text => window.copied = text }")
    page.get_by_role("button", name="Copy link").tap()
    if secret:
        anyway = page.get_by_role("button", name="Copy it anyway")
        expect(anyway).to_be_visible()
        assert page.evaluate("() => window.copied") is None
        anyway.tap()
    return page.wait_for_function("() => window.copied").json_value()


def question(page, letter):
    return page.get_by_role("group", name=f"Question {letter}")


def row(page, head):
    settle(page)
    header = page.get_by_role("rowheader", name=head, exact=True)
    return page.locator(".lab tr", has=header).locator("td").all_inner_texts()


def test_dice_get_a_chart_a_table_and_their_mean(page):
    visit(page, "a=2d6%2B3")
    assert row(page, "12") == ["11.11%", "27.78%", "83.33%", "1/9"]
    expect(question(page, "A")).to_contain_text("Mean 10, standard deviation 2.42.")
    expect(page.get_by_role("img", name="highest at 10, with 16.67%")).to_be_visible()
    expect(page.locator(".chart rect")).to_have_count(11)
    question(page, "A").get_by_role("textbox").fill("10d6!")
    expect(question(page, "A")).to_contain_text("left out: a chance of about 1 in")
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def test_four_are_compared_and_the_address_asks_the_same_elsewhere(page, new_context):
    visit(page, "a=d4")
    for letter, dice in zip("BCD", ["d8", "2d", "2d4kh1"], strict=True):
        page.get_by_role("button", name="Compare another").tap()
        question(page, letter).get_by_role("textbox").fill(dice)
    expect(page.get_by_role("button", name="Compare another")).to_be_hidden()
    assert row(page, "4") == ["25.00%", "12.50%", "43.75%"]
    expect(question(page, "C")).to_contain_text("At position 3")
    question(page, "C").get_by_role("button", name="Remove").tap()
    settle(page)
    page.get_by_role("button", name="At least").tap()
    assert row(page, "4") == ["25.00%", "62.50%", "43.75%"]

    other = new_context().new_page()
    other.goto(page.url)
    assert row(other, "4") == ["25.00%", "62.50%", "43.75%"]


@pytest.mark.parametrize("ticked", [False, True])
def test_a_link_about_my_own_character_gives_the_same_odds_elsewhere(page, new_context, ticked):
    game = find_game("badass-city")
    kind = next(each for each in game.sheets if each.examples)
    Player(page, game.id).add_sheet(kind.id, "Zebedee", example=next(iter(kind.examples)))
    visit(page, "a=badass-city/move")
    first = question(page, "A")
    set_fields(first, {"who": "Zebedee", "modifier": -1})
    if ticked:
        first.locator("[data-field=own-swag] .toggle").first.tap()
        settle(page)
    link = copied_link(page, secret=True)
    assert link.partition("#")[0] == page.url
    assert page.url.endswith(LAB)
    assert ("linked-" in link, "Zebedee" in link) == (ticked, False)

    other = new_context().new_page()
    other.goto(link)
    settle(other)
    odds = page.locator(".lab tbody").inner_text()
    expect(other.locator(".lab tbody")).to_have_text(odds, use_inner_text=True)
    expect(other.locator("[data-notice=lab]")).to_have_count(0)
    assert other.url == page.url


@pytest.mark.parametrize("mark", ["?", "#"], ids=["as released", "in the fragment"])
def test_a_link_leaves_the_address_and_its_question_outlasts_a_reload_and_back(page, mark):
    asked = "a=badass-city/move&a.who=&a.hard=d4&a.slick=d10&a-readings=&a-sheets="
    page.goto(f"{LAB}{mark}{asked}")
    assert row(page, "Success")[0] == "25.00%"
    assert page.url.endswith(LAB)
    page.reload()
    assert row(page, "Success")[0] == "25.00%"
    set_fields(question(page, "A"), {"modifier": 1})
    page.get_by_role("main").get_by_role("link", name="dice", exact=True).click()
    expect(page.locator(".lab")).to_have_count(0)
    page.go_back()
    expect(page.locator(".chart")).to_be_visible()
    assert row(page, "Success")[0] == "50.00%"
    page.goto(f"{LAB}#ask-more")
    page.reload()
    assert row(page, "Success")[0] == "50.00%"
    page.goto(f"{LAB}#a=d8")
    expect(question(page, "A")).to_contain_text("Mean 4.5")


def test_hide_in_another_tab_covers_a_question_and_gives_it_back(page, context):
    visit(page, "a=badass-city/move&a.hard=d4&a.slick=d10")
    hide = Player(context.new_page(), "badass-city").go().page.locator("[data-table-view]")
    hide.click()
    expect(question(page, "A")).to_contain_text("Turn Hide off")
    expect(page.locator(".chart, .lab [data-secret]")).to_have_count(0)
    assert copied_link(page).endswith("#a=badass-city/move")
    hide.click()
    expect(page.locator(".chart")).to_be_visible()
    assert row(page, "Success")[0] == "25.00%"


def test_an_input_is_swept(page):
    visit(page, "a=bulletproof-blues/task")
    set_fields(question(page, "A"), {"difficulty": 15})
    select(page.get_by_label("Sweep"), "rank")
    settle(page)
    page.reload()
    settle(page)
    expect(page.locator(".lab tbody th")).to_have_text([str(rank) for rank in range(1, 15)])
    assert row(page, "3")[-1] == "97.22%"
    page.get_by_label("To", exact=True).fill("99")
    expect(page.locator(".lab")).to_contain_text("limit for a sweep is 50")


def test_a_blank_in_dice_is_swept(page):
    visit(page, "a=d6")
    question(page, "A").get_by_role("textbox").fill("?d6")
    assert row(page, "4") == ["14", "3.42"]


def test_rulings_start_as_the_table_reads_them(page):
    page.goto("bastard/rulings/")
    settle(page)
    page.locator("[data-reading='bastard/BA-3']").check()
    settle(page)
    visit(page, "a=bastard/challenge&b=bastard/challenge&b-readings=")
    expect(question(page, "A").locator("[value='BA-3']")).to_be_checked()
    expect(question(page, "B").locator("[value='BA-3']")).not_to_be_checked()
    assert "a-readings=BA-3" in copied_link(page)


def test_a_link_with_a_bad_input_says_so(page):
    visit(page, "a=bulletproof-blues/task&a.rank=99")
    expect(page.locator("[data-notice=lab]")).to_contain_text("from 1 to 14")
    expect(page.locator(".chart")).to_be_visible()


def test_a_long_job_holds_up_no_roll_and_can_be_cancelled(page):
    page.goto(f"{LAB}?a=%3Fd50kh25&sweep=%3F&from=40&to=89")
    cancel = page.get_by_role("button", name="Cancel")
    expect(cancel).to_be_visible()
    page.locator("[data-open-tray]").first.tap()
    page.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).tap()
    expect(page.locator(".tray .die")).to_have_count(1)
    page.keyboard.press("Escape")
    cancel.tap()
    expect(page.locator(".lab")).to_contain_text("Cancelled.")
    question(page, "A").get_by_role("textbox").fill("60d20kh20")
    expect(question(page, "A")).to_contain_text("Mean 340.")


def test_every_action_with_odds_answers_and_every_forecast_is_linked(page):
    visit(page, "a=d6")
    for name, action in ACTIONS.items():
        if action.throws and action.has_odds and not action.tracker:
            question(page, "A").get_by_label("Subject", exact=True).select_option(name)
            assert row(page, action.outcomes[0].label)[0].endswith("%"), name
        if action.forecast:
            expect(page.get_by_role("main").get_by_role("link", name=action.title)).to_be_visible()
