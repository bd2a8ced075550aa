"""A whole sheet on a phone: how tall it is, its pickers and rows, refused values, and paper."""

import pytest
from playwright.sync_api import expect

from rollers.fields import Number, Rows, Values, Who
from rollers.frame.controls import control
from rollers.games import find_game, game_ids
from rollers.sheets import NAME, TABLE, Table
from tests.browser.player import Card, Form, Player, pick, settle, unfold
from tests.browser.saved import stored
from tests.browser.seat import Seat
from tests.browser.test_access import SMALL_TARGETS, axe_faults

SCREEN = {"width": 360, "height": 640}
ABOUT_TWO_SCREENS = 2.2 * SCREEN["height"]
HANK = "Fire Chief Hank"


def fullest_example(kind):
    if not kind.examples:
        return ""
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


def test_the_play_screen_opens_the_whole_sheet_where_plus_is_the_rule(new_context):
    page = new_context(viewport=SCREEN, reduced_motion="reduce").new_page()
    player = Player(page, "badass-city")
    player.add_sheet("badass", example=HANK)
    player.go("play").page.locator(".seat-title").tap()
    dialog = page.get_by_role("dialog")
    card = Card(dialog.locator(".card")).plus("Harm")
    assert (saved(page, "harm"), saved(page, "scene-harm")) == (1, 1)
    page.locator(".seat-title").tap()
    assert dialog.evaluate("dialog => dialog.scrollHeight") <= ABOUT_TWO_SCREENS
    card.set(hard="d4").row("styles", 0).set(move="Look Sharp", bonus=11)
    expect(dialog.locator(".notes")).to_contain_text("no stat has the d10")

    unfold(card.row("swag", 0).element.locator("[data-field=tags]"))
    unfold(dialog.locator("[data-field=cool]"))
    assert page.evaluate(SMALL_TARGETS) + axe_faults(page) == []
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("() => document.documentElement.style.fontSize = '200%'")
    assert dialog.evaluate("dialog => dialog.scrollWidth - dialog.clientWidth") == 0

    card.press("Copy")
    expect(dialog).to_have_accessible_name(f"{HANK} (2)")
    expect(page.locator(".seat-name")).to_have_text(HANK)
    card.press("Delete")
    expect(dialog).to_have_count(0)
    assert saved(page, "hard") == "d4"


def test_named_chips_and_their_number_follow_each_other_in_each_form(page, server):
    field = Number("difficulty", "Difficulty", 9, low=0, high=30, names={"easy": 9, "hard": 15})
    tree = control(field, Values(), Table(()), chips=True)
    for module in ("ui/controls.js", "ui/dom.js"):
        server.add_module(module)
    page.goto("")
    page.evaluate(
        """async tree => {
            const { operate } = await import("./assets/js/controls.js");
            const { el, fromTree } = await import("./assets/js/dom.js");
            for (const form of [0, 1].map(() => el("div", { class: "asked" }))) {
                operate(form, () => undefined);
                form.append(fromTree(tree));
                document.querySelector("main").prepend(form);
            }
        }""",
        tree,
    )
    one, other = (Form(each) for each in page.locator(".asked").all())
    chosen = page.locator(".asked .toggle:has(:checked)")
    pick(one.element, "Hard")
    assert (one.read("difficulty"), other.read("difficulty")) == (15, 9)
    assert chosen.all_inner_texts() == ["Hard", "Easy"]
    one.set(difficulty=14)
    other.set(difficulty=15)
    assert chosen.all_inner_texts() == ["Hard"]


def test_a_field_that_names_a_sheet_lists_them_as_they_come_and_go(page, server):
    # No game of ours draws such a field, so one is added to a card's template.
    ally = Who("ally", "Ally", kinds=["character"], examples=False)
    fields = (ally, Rows("debts", "Debts", [ally], noun="debt"))
    server.add_module("ui/dom.js")
    player = Player(page, "bastard").go("table")
    page.evaluate(
        """async trees => {
            const { fromTree } = await import("../../assets/js/dom.js");
            const { content } = document.querySelector("template[data-card=character]");
            content.querySelector(".counters").append(...trees.map(fromTree));
        }""",
        [control(field, Values(), Table(()), chips=True) for field in fields],
    )
    soot, rivet = (player.add_sheet("character", name) for name in ("Soot", "Rivet"))
    soot.set(ally="Rivet", debts=[{"ally": "Rivet"}])
    chosen = soot.element.locator(".toggle:has(:checked)")
    rivet.set(name="Bolt")
    assert chosen.all_text_contents() == ["Bolt", "Bolt"]
    rivet.press("Delete")
    assert "Bolt" not in soot.element.text_content()
    player.undo()
    assert chosen.all_text_contents() == ["Bolt", "Bolt"]


def test_the_sheet_dialog_leaves_no_nodes_behind(page):
    seat = Seat(page, "badass-city").take()
    devtools = page.context.new_cdp_session(page)

    def nodes_after(openings):
        for _ in range(openings):
            seat.tap("sheet").page.keyboard.press("Escape")
            expect(page.locator("dialog.whole-sheet")).to_have_count(0)
        for _ in range(2):
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    one_sheet = page.evaluate(
        "() => document.querySelector('template[data-card=badass]').content"
        ".querySelectorAll('*').length"
    )
    before = nodes_after(2)
    assert nodes_after(6) - before < one_sheet
