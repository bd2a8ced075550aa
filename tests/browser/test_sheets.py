"""A whole sheet on a phone: how tall it is, its pickers and rows, refused values, and paper."""

import pytest
from playwright.sync_api import expect

from rollers.fields import Rows
from rollers.games import find_game, game_ids
from rollers.sheets import NAME, TABLE
from tests.browser.player import Player, settle
from tests.browser.saved import stored

SCREEN = {"width": 360, "height": 640}
ABOUT_TWO_SCREENS = 2.2 * SCREEN["height"]
HANK = "Fire Chief Hank"


def fullest_example(kind):
    lists = [field for field in kind.fields if isinstance(field, Rows)]
    return max(
        kind.examples.values(),
        key=lambda values: (sum(len(values[each]) for each in lists), len(repr(values))),
    )[NAME]


def saved(page, name):
    (sheet,) = stored(page)["sheets"]
    return sheet["values"][name]


@pytest.fixture
def hank(page):
    card = Player(page, "badass-city").add_sheet("badass", example=HANK)
    card.element.locator("summary").click()
    return card


@pytest.mark.parametrize("game", game_ids())
def test_every_whole_sheet_fits_about_two_screens_and_has_no_drop_down(new_context, game):
    page = new_context(viewport=SCREEN).new_page()
    player = Player(page, game)
    for kind in find_game(game).sheets:
        if kind.id != TABLE:
            card = player.add_sheet(kind.id, example=fullest_example(kind)).element
            card.locator("summary").click()
            assert card.bounding_box()["height"] <= ABOUT_TWO_SCREENS
    assert page.locator(".card select, [data-add] select").count() == 0


def test_a_row_is_one_line_and_its_tags_open_on_a_tap(page, hank):
    tags = hank.element.locator("[data-field=tags] .toggle:visible")
    hank.element.get_by_role("button", name="fire ax · sharp, sturdy").tap()
    assert tags.count() == 0
    hank.element.get_by_role("button", name="Tags sharp, sturdy").tap()
    tags.get_by_text("hot", exact=True).tap()
    expect(hank.element.get_by_role("button", name="fire ax · hot, sharp, sturdy")).to_be_visible()
    assert saved(page, "swag")[0]["tags"] == ["hot", "sharp", "sturdy"]


def test_a_picker_closes_on_a_tap_or_on_enter_but_not_on_an_arrow_key(page, hank):
    hard = hank.element.locator("[data-field=hard]")
    hard.get_by_role("button", name="Hard d10").tap()
    hard.get_by_role("radio", name="d4").tap()
    expect(hard.get_by_role("button", name="Hard d4", expanded=False)).to_be_focused()
    for key in ("Enter", "Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(hard.get_by_role("button", name="Hard d8", expanded=False)).to_be_focused()
    assert saved(page, "hard") == "d8"


def test_chips_of_one_name_stay_apart_between_rows_and_between_cards(page, hank):
    hank.press("Copy")
    twin = Player(page, "badass-city").sheet(f"{HANK} (2)")
    moves = [style["move"] for style in hank.read("styles")]
    twin.set(hard="d4").row("styles", 1).set(move="Look Sharp")
    assert (hank.read("hard"), twin.read("hard")) == ("d10", "d4")
    assert [style["move"] for style in hank.read("styles")] == moves
    assert [style["move"] for style in twin.read("styles")] == [moves[0], "look-sharp", *moves[2:]]


def test_a_refused_value_is_marked_by_its_field_and_every_other_edit_is_saved(page, hank):
    styles = saved(page, "styles")
    first = hank.row("styles", 0)
    bonus = first.element.get_by_role("textbox", name="Bonus")
    bonus.select_text()
    bonus.press_sequentially("21")
    first.set(when="with a hose")
    hank.row("styles", 3).set(bonus=-1, when="in smoke")
    hank.set(score=4)
    refusal = "Bonus takes a whole number from −5 to 5. It was not saved."
    expect(bonus).to_have_accessible_description(refusal)
    first.element.locator(":scope > .fold").click()
    assert hank.element.locator(".problem:visible").all_inner_texts() == [refusal]
    styles[0] |= {"when": "with a hose"}
    styles[3] |= {"bonus": -1, "when": "in smoke"}
    assert (saved(page, "styles"), saved(page, "score")) == (styles, 4)

    hank.row("styles", 0).set(bonus=2)
    assert hank.element.locator(".problem:visible, [aria-invalid]").count() == 0
    assert saved(page, "styles")[0]["bonus"] == 2


def test_undo_takes_the_mark_off_a_box_that_it_refills(page, hank):
    hank.set(score=4, support=1).element.locator("[name=score]").fill("many")
    expect(hank.element.locator("[data-field=score] .problem")).to_be_visible()
    for _ in range(2):
        Player(page, "badass-city").undo()
    assert hank.read("score") == 0
    assert hank.element.locator(".problem:visible").count() == 0


def test_paper_shows_all_that_is_folded_and_only_what_is_chosen(page, hank):
    hank.element.locator("summary").click()
    settle(page)
    page.evaluate("() => dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert hank.element.locator("input[type=text]:not(:visible)").count() == 0
    printed = hank.element.locator(".toggle:visible").all_inner_texts()
    assert printed[:5] == ["d10", "d4", "d8", "d6", "Bring the Pain"]
    assert printed[-5:] == ["big", "heavy", "loud", "moving", "sturdy"]
