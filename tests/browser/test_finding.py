"""Search, previews, table tools and pins."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from build_tools.catalog import load_books
from build_tools.pages.markup import address
from tests.browser.player import Player, settle
from tests.browser.saved import export

QUERIES = json.loads((Path(__file__).parents[1] / "cases/queries.json").read_text(encoding="utf-8"))


def hits_for(page, query):
    page.get_by_role("searchbox", name="Search the rules").fill(query)
    expect(page.locator("#search ol")).to_have_attribute("data-query", query)
    return page.locator("[data-hit]").evaluate_all("all => all.map(hit => hit.href)")


def test_nine_in_ten_hurried_queries_find_their_rule_in_the_first_three_hits(offline_page):
    page, missed = offline_page, []
    for case in QUERIES:
        if f"/{case['game']}/" not in page.url:
            page.goto(f"{case['game']}/?q=")
        wanted = f"/{case['game']}/{case['defined_at']}"
        if not any(hit.endswith(wanted) for hit in hits_for(page, case["query"])[:3]):
            missed.append(case["query"])
    assert len(missed) <= len(QUERIES) // 10, missed


def test_every_term_finds_its_own_definition_first(page, server):
    terms = [
        [book.game.id, term.name, address(book.home_of(term))]
        for book in load_books()
        for term in book.reference.terms
    ]
    server.add_module("find/search-index.js")
    page.goto("")
    lost = page.evaluate(
        """async terms => {
            const { SearchIndex } = await import("./assets/js/search-index.js");
            const index = new SearchIndex(await (await fetch("assets/search.json")).json());
            const first = (name, game) => index.search(name, game)[0].address;
            return terms.filter(([game, name, home]) => first(name, game) !== home);
        }""",
        terms,
    )
    assert len(terms) > 200
    assert lost == []


def test_search_needs_no_python_and_takes_anything(page, server):
    server.drop("*.wasm")
    page.goto("bulletproof-blues/?q=initiative")
    first = page.locator("[data-hit]").first
    expect(first).to_contain_text("Bulletproof Blues · Not in the text")
    for query, anchor in [("all-out", "benchmarks/"), ("nigh-impossible", "tasks/"), ("2d6", "")]:
        assert f"/bulletproof-blues/{anchor}" in hits_for(page, query)[0]
    for query in ("(", "[", "\\", "x" * 5000, "zzqqj " * 900):
        assert hits_for(page, query) == []
        expect(page.locator("#search [role=status]")).to_contain_text("Nothing found")
    assert hits_for(page, "+1")
    hits_for(page, "BRN")
    page.keyboard.press("Enter")
    expect(page.locator("#search")).to_be_hidden()
    expect(page).to_have_url(re.compile("characters/#"))


def test_a_query_typed_before_the_scripts_arrive_is_kept_and_answered(page, server):
    server.stall("*.js")
    page.goto("bastard/", wait_until="commit")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("owe a die")
    server.heal()
    expect(page.locator("[data-hit] strong").first).to_have_text("Owe a Die")


def test_a_term_shows_its_definition_in_place_by_tap_hover_and_focus(page):
    Player(page, "bastard").go()
    term, preview = page.locator("a[data-term=Brainz]").first, page.locator(".preview")
    term.scroll_into_view_if_needed()
    before = page.url
    term.tap()
    expect(preview).to_contain_text(term.get_attribute("data-definition"))
    expect(preview).to_be_in_viewport(ratio=1)
    assert page.url == before
    for show in (term.hover, lambda: (term.blur(), term.focus())):
        page.keyboard.press("Escape")
        expect(preview).to_have_count(0)
        show()
        expect(preview).to_be_visible()
    page.keyboard.press("Escape")
    term.tap()
    preview.get_by_role("link", name="Read the rule").tap()
    expect(page).to_have_url(re.compile("characters/#"))


def test_long_tables_filter_sort_pick_a_rank_and_switch_units(page):
    Player(page, "badass-city").go("objects")
    tags = page.locator("#table-tags")
    names = tags.locator("tbody tr:visible th")
    tags.locator("thead button").first.click(click_count=2)
    expect(names.first).to_have_text("wet", ignore_case=True)
    tags.get_by_label("Filter").fill("BULLWHIP")
    expect(names).to_have_text(["ranged", "long"], ignore_case=True)

    Player(page, "bulletproof-blues").go("benchmarks")
    ranks = page.locator("#table-benchmarks")
    ranks.get_by_role("combobox", name="Rank").select_option("8")
    expect(ranks.locator(".picked")).to_contain_text("100 tons")
    ranks.get_by_role("combobox", name="Show").select_option(index=1)
    expect(ranks.locator(".picked")).to_contain_text("km")
    expect(ranks.locator("tr[aria-current]:visible th")).to_have_text("8")


def test_pinned_rules_tables_and_rollers_work_on_my_screen_and_are_exported(page):
    player = Player(page, "bulletproof-blues").go("tasks")
    for pin in (".roller > .pin", ".tables > .pin", "h2 + .pin"):
        page.locator(pin).first.click()
    settle(page)
    page.goto("tools/my-screen/")
    settle(page)
    panels = page.locator(".pinned > section")
    expect(panels).to_have_count(3)
    expect(panels.nth(1).locator("table")).to_be_visible()
    assert player.roller("task").roll("6 6").outcome == "success"
    panels.nth(1).get_by_role("button", name="Unpin").click()
    expect(panels).to_have_count(2)
    assert [sheet["kind"] for sheet in export(page)["sheets"]] == ["pin", "pin"]
