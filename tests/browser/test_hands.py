"""Thumbs, phone keyboards, odd names, secrets and the Back button."""

import re

import pytest
from playwright.sync_api import expect

from rollers.games import find_game, game_ids
from tests.browser.player import Card, Player, settle, tap_twice
from tests.browser.saved import choose_file, confirm_import, downloaded, export, stored

MARKUP = '"></textarea><img src=x onerror="window.hit=1"><b>x'
FITS = "() => document.documentElement.scrollWidth <= document.documentElement.clientWidth"


@pytest.mark.parametrize("game", game_ids())
def test_with_its_defaults_every_roller_answers_the_first_tap(page, site, game):
    tapped = set()
    for file in sorted((site / game).rglob("index.html")):
        if "data-roller" not in file.read_text(encoding="utf-8"):
            continue
        page.goto(f"{file.parent.relative_to(site).as_posix()}/")
        for roller in page.locator("[data-roller]").all():
            if roller.get_attribute("id") not in tapped:
                tapped.add(roller.get_attribute("id"))
                roller.locator("button[type=submit]").click()
                settle(page)
                assert roller.locator("form > .problem").inner_text() == ""
                assert roller.locator("output").get_attribute("data-outcome")
                assert not re.search("NaN|undefined|null", roller.inner_text())
    assert f"roller-{find_game(game).actions[0].id}" in tapped


def test_a_double_tap_rolls_once_but_plus_counts_every_tap(page):
    player = Player(page, "knight-posse")
    card = player.add_sheet("knight", "Sir Anvil", health=0)
    for _ in range(3):
        page.get_by_role("button", name="Sir Anvil: Health plus 1").tap()
    settle(page)
    assert card.read("health") == 3
    rows = len(player.log())
    tap_twice(page, player.roller("fight", "dice").element.locator("[type=submit]"))
    assert (len(player.log()), card.read("dice")) == (rows + 1, 2)
    tap_twice(page, player.roller("end-scene", "dice").element.locator("[type=submit]"))
    assert player.sheet().read("scene") == 2


def test_odd_numbers_are_read_or_refused_by_their_field(page):
    player = Player(page, "badass-city")
    card = player.add_sheet("badass", "Gravel").set(score=" −3 ")
    for typed in ("6", "1,5", "1e3", ""):
        card.set(support=typed)
        expect(card.element.locator("[data-field=support] .problem")).to_contain_text(
            "Support takes"
        )
    card.element.locator("[name=support]").press_sequentially("16")
    values = stored(page)["sheets"][0]["values"]
    assert (values["score"], values["support"]) == (-3, 0)

    roller = player.roller("move", "rule")
    assert "cannot show 7" in roller.roll("1 7 1 1").problem
    assert "“1,5”" in roller.set(modifier="1,5").roll("4 4 4 4").problem
    assert roller.outcome is None
    roller.set(modifier=0).element.get_by_role("button", name="Modifier minus 1").tap()
    assert roller.roll("4 4 4 4").outcome == "failure"


@pytest.mark.parametrize("game", game_ids())
def test_markup_in_every_text_field_stays_text(page, new_context, server, game):
    player = Player(page, game)
    for kind in (kind for kind in find_game(game).sheets if kind.id != "table"):
        card = player.add_sheet(kind.id, MARKUP).element
        card.locator("summary").click()
        for add in card.locator("[data-add-row]").all():
            add.click()
        for box in card.locator("[data-kind=text] [name]").all():
            box.fill(MARKUP)
    backup = export(page)
    other = new_context().new_page()
    choose_file(other, backup)
    expect(other.locator(".import")).to_contain_text(MARKUP)
    confirm_import(other)
    for tab in (page, other):
        player = Player(tab, game)
        player.roller(find_game(game).actions[0].id, "rule").roll()
        assert any(MARKUP in row for row in player.log())
        tab.get_by_role("button", name="Search").click()
        tab.get_by_role("searchbox", name="Search the rules").fill(MARKUP)
        expect(tab.locator("#search ol")).to_have_attribute("data-query", MARKUP)
        assert tab.locator("main img, dialog img").count() == 0
        assert tab.evaluate("() => window.hit") is None
    assert not [request for request in server.requests if request.endswith("/x")]


def test_long_blank_twin_and_foreign_names_wrap_and_stay_apart(page):
    player = Player(page, "bastard")
    names = ["W" * 300, "   ", "🎲🐉", "سخام", "Gravel", "Gravel", "__proto__"]
    for name in names:
        player.add_sheet("character", name)
    player.sheet("Gravel (2)").set(luck=4)
    player.reload()
    assert page.evaluate(FITS)
    cards = page.locator(".card:not([data-sheet=table])").all()
    lucks = [0, 0, 0, 0, 0, 4, 0]
    assert [Card(card).read("name", "luck") for card in cards] == [*zip(names, lucks, strict=True)]
    player.roller("challenge", "rule").set(who=names[0]).set(pool=1).roll("4")
    assert page.evaluate(FITS)
    assert [sheet["values"]["name"] for sheet in export(page)["sheets"]] == names


def test_the_table_view_is_the_same_whatever_the_secret_stats(new_context):
    def public_side(style, **stats):
        page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        player = Player(page, "badass-city")
        player.add_sheet("badass", "Gravel", occupation="Tow driver", styles=[style], **stats)
        player.roller("move", "rule").set(move="Bring the Pain").roll("4 5 6 7")
        page.get_by_role("button", name="Copy", exact=True).click()
        copied = page.evaluate("() => navigator.clipboard.readText()")
        page.get_by_role("button", name="Hide").click()
        player.reload()
        roller = page.locator(".roller").evaluate_all("all => all.map(e => e.outerHTML).join()")
        seen = [copied, roller, page.locator("main").aria_snapshot(), page.title()]
        player.go("table")
        seen += [page.locator(".cards, .log").nth(at).text_content() for at in range(2)]
        seen.append(downloaded(page, "Export as CSV").decode())
        times_and_ids = r"\d{4}-[\dT:.-]+Z|\d+:\d\d\s?[AP]M|\b0\w{8}-\w+"
        return [re.sub(times_and_ids, "", each) for each in seen]

    one = public_side({"when": "with a chain"}, hard="d10", slick="d4", cool="d6", fucked_up="d8")
    other = public_side({"when": "in the rain"}, hard="d6", slick="d8", cool="d10", fucked_up="d4")
    assert one == other
    assert "d4: 4, d6: 5, d8: 6, d10: 7" in one[0]


def test_back_returns_to_the_same_roll_inputs_and_place_and_a_tap_still_rolls_once(page):
    player = Player(page, "badass-city")
    roller = player.roller("move", "rule").set(move="Suck It Up", modifier=-9).roll("4 6 7 2")
    rule = roller.output.get_by_role("link", name="Read the rule")
    for turn in range(5):
        if turn == 3:
            page.set_viewport_size({"width": 640, "height": 360})
        rule.scroll_into_view_if_needed()
        rule.evaluate("link => link.scrollIntoView({ block: 'center' })")
        place = page.evaluate("() => scrollY")
        rule.click()
        expect(page).to_have_url(re.compile("rolling/#"))
        page.go_back()
        expect(page).to_have_url(re.compile("rolling/$"))
        settle(page)
        page.wait_for_function("place => Math.abs(scrollY - place) < 30", arg=place)
    assert roller.faces == [4, 6, 7, 2]
    expect(page.locator("[name=move]")).to_have_value("suck-it-up")
    roller.roll()
    assert len(player.log()) == 2


def test_a_long_look_up_can_be_cancelled_and_then_asked_again(page, server):
    player = Player(page, "freebooters")
    outlook = player.roller("outlook", "odds")
    page.locator("html[data-python=ready]").wait_for()
    server.stall("*.wasm")
    outlook.element.locator("[type=submit]").click()
    outlook.element.get_by_role("button", name="Cancel").click()
    settle(page)
    assert (outlook.outcome, outlook.problem) == (None, "")
    server.heal()
    assert outlook.roll().outcome == "outlook"
