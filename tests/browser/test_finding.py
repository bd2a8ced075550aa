"""Search, previews, table tools and Copy."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from build_tools.pages.markup import address
from tests.browser.player import Player

QUERIES = json.loads((Path(__file__).parents[1] / "cases/queries.json").read_text(encoding="utf-8"))


def hits_for(page, query):
    page.get_by_role("searchbox", name="Search the rules").fill(query)
    expect(page.locator("#search ol")).to_have_attribute("data-query", query)
    return page.locator("[data-hit]").evaluate_all("all => all.map(hit => hit.href)")


def not_found_first(page, server, cases):
    """Each [game, query, address] whose first hit is elsewhere, with the address of that hit."""
    server.add_module("find/search-index.js")
    page.goto("")
    return page.evaluate(
        """async cases => {
            const { SearchIndex } = await import("./assets/js/search-index.js");
            const data = await (await fetch("assets/search.json")).json();
            const index = await new SearchIndex(data).fill();
            const first = (query, game) => index.search(query, game)[0]?.address;
            return cases.map(([game, query, home]) => [query, home, first(query, game)])
                .filter(([, home, found]) => found !== home);
        }""",
        cases,
    )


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
    lost = not_found_first(page, server, terms)
    assert len(terms) > 200
    assert lost == []


def test_each_games_pages_are_found_by_name(page, server, site):
    names = {name: name for name in ("rulings", "practice", "starter", "play", "table")}
    names |= {"cheat sheet": "cheat-sheet", "cheatsheet": "cheat-sheet"}
    names |= {"a to z": "a-z", "A-Z": "a-z", "glossary": "a-z"}
    cases = [
        [book.game.id, query, f"{book.game.id}/{name}/"]
        for book in load_books()
        for query, name in names.items()
        if (site / book.game.id / name).exists()
    ]
    assert {query for _, query, _ in cases} == {*names}
    assert not_found_first(page, server, cases) == []


def test_the_sites_own_pages_are_found_from_inside_any_game(page, server):
    wanted = dict.fromkeys(("backup", "import", "export", "new phone", "transfer"), "tools/saves/")
    wanted |= {"bookmark": "tools/my-screen/", "odds lab": "tools/odds-lab/"}
    wanted |= {"no signal": "manual/offline/", "install": "manual/offline/"}
    games = [book.game.id for book in load_books()]
    cases = [[game, *each] for game in ("", *games) for each in wanted.items()]
    assert not_found_first(page, server, cases) == []


def test_words_that_stand_together_outrank_the_same_words_apart(page, server):
    hits = [
        {"kind": "term", "address": "name", "title": "Roll", "text": "Shrug it off, then roll."},
        {
            "kind": "term",
            "address": "apart",
            "title": "Luck",
            "text": "Roll to pay a roll's debt off.",
        },
        {"kind": "ruling", "address": "together", "title": "Who wins?", "text": "They roll off."},
    ]
    index = json.dumps({"hits": hits, "synonyms": []}).encode()
    server.replace("assets/search.json", index, "application/json")
    assert not_found_first(page, server, [["", "roll-off", "together"]]) == []


def test_roll_off_finds_the_rule_for_a_dead_heat(page):
    page.goto("badass-city/?q=")
    hits_for(page, "roll-off")
    expect(page.locator("[data-hit]").first).to_contain_text(re.compile("roll.off", re.IGNORECASE))


def test_a_hit_words_a_ruled_definition_and_shows_none_of_its_marks(page, site):
    hits = json.loads((site / "assets/search.json").read_text(encoding="utf-8"))["hits"]
    hit = next(each for each in hits if each["kind"] == "term" and "ruled" in each)
    page.goto(f"{hit['game']}/?q=")
    hits_for(page, hit["title"])
    expect(page.locator("[data-hit]").first).to_contain_text("(our ruling)")
    expect(page.locator("#search ol")).not_to_contain_text(re.compile(r"\{\{|\}\}| // "))


@pytest.mark.parametrize("late", ["*.js", "*minisearch.js", "*search.json"])
def test_enter_opens_the_first_hit_however_late_search_arrives(page, server, late):
    server.stall(late)
    page.goto("bastard/", wait_until="commit")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("cheat sheet\n")
    server.heal()
    expect(page).to_have_url(re.compile("bastard/cheat-sheet/$"))
    expect(page.locator("#search")).to_be_hidden()


@pytest.mark.parametrize("opener", ["Search", "Rules", "Dice"])
def test_back_leaves_nothing_open_over_the_page_before(page, opener):
    Player(page, "bastard").go("rulings")
    page.locator(".top-game").click()
    expect(page.locator("#page.front")).to_be_visible()
    page.locator(".bar").get_by_role("button", name=opener).click()
    overlays = page.locator("dialog[open], :popover-open")
    expect(overlays).to_have_count(1)
    page.go_back()
    expect(page.locator("h1#rulings")).to_be_visible()
    expect(overlays).to_have_count(0)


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


def test_a_table_of_sentences_is_read_down_a_phone_and_still_filters(page):
    Player(page, "badass-city").go("cheat-sheet")
    moves = page.locator(".tables", has_text="The twelve Moves")
    moves.get_by_label("Filter").fill("bring the pain")
    cells = moves.locator("td:visible")
    expect(cells).to_have_count(3)
    assert all(cell.bounding_box()["width"] > 300 for cell in cells.all())
    assert "3 or less" in cells.last.evaluate("cell => getComputedStyle(cell, '::before').content")


def test_copy_takes_a_look_ups_figures(new_context):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    output = Player(page, "bulletproof-blues").roller("benchmarks", "benchmarks").roll().output
    output.get_by_role("button", name="Copy", exact=True).click()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    figures = output.locator("tbody :is(th, td)").all_text_contents()
    assert figures
    assert not [each for each in figures if each not in copied]
