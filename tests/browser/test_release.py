"""What the release left in a browser opens whole, even while one of its tabs is still open."""

import json

import pytest
from playwright.sync_api import expect

from build_tools.project import CODE
from tests.browser.player import Player, settle
from tests.browser.saved import FILL_STORAGE, export

RELEASE = CODE / "tests/release"
BROWSER = json.loads((RELEASE / "browser.json").read_text(encoding="utf-8"))
BACKUP = json.loads((CODE / "tests/saves/evening-v1.json").read_text(encoding="utf-8"))
WRITE = """async ([game, batch]) => {
    await (await import("./database.js")).write(game, [{ remove: [], ...batch }]);
    new BroadcastChannel("tableside").postMessage(game);
}"""


@pytest.fixture
def old_tab(context, server):
    """A tab that stores with the release's own code, and that has played the recorded evening."""
    server.replace("old.html", b"<title>The release</title>")
    server.replace("database.js", (RELEASE / "database.js").read_bytes(), "text/javascript")
    tab = context.new_page()
    tab.goto("old.html")
    tab.evaluate("stored => Object.assign(localStorage, stored)", BROWSER["localStorage"])
    for game in {entry["game"] for entry in BROWSER["log"]}:
        sheets, log = (
            [each for each in BROWSER[name] if each["game"] == game] for name in ("sheets", "log")
        )
        changes = [{"sheet": each["id"], "key": None, "after": each} for each in sheets]
        tab.evaluate(WRITE, [game, {"changes": changes, "add": log}])
    return tab


def contents(save):
    sheets = {(each["game"], each["id"]): each["values"] for each in save["sheets"]}
    return sheets, {each["id"]: each | {"table": None} for each in save["log"]}


@pytest.mark.quick
def test_the_evening_carries_on_after_a_migration_that_was_cut_off(old_tab, context):
    cut_off = context.new_page()
    cut_off.add_init_script(f"({FILL_STORAGE})()")
    assert Player(cut_off, "bastard").sheet("Soot").read("luck") == 1
    cut_off.close()

    page = context.new_page()
    assert contents(export(page)) == contents(BACKUP)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    challenge = Player(page, "bastard").roller("challenge", "index")
    assert (challenge.faces, challenge.take("Spend 1 Luck").outcome) == ([5, 2], "success")
    page.get_by_role("button", name="Dice", exact=True).click()
    expect(page.locator("[name=expression]")).to_have_value("4d6kh3 # Strength")
    page.goto("badass-city/play/#roller-ledger")
    expect(page.locator("dialog [name=about]")).to_have_value("half a thou")
    expect(page.locator("[data-table-view]")).to_have_attribute("aria-pressed", "true")
    page.goto("tools/my-screen/")
    expect(page.locator(".pinned > section")).to_have_count(1)


def test_an_old_tab_plays_on_and_the_new_one_follows(old_tab, page):
    player = Player(page, "bastard")
    card = player.sheet("Soot").set(notes="From the new tab")
    soot = next(each["id"] for each in BROWSER["sheets"] if each["values"].get("name") == "Soot")
    change = {"sheet": soot, "key": "luck", "before": 1, "after": 6}
    old_tab.evaluate(WRITE, ["bastard", {"changes": [change], "add": []}])
    expect(card.element.locator("[name=luck]")).to_have_value("6")
    player.reload()
    assert card.read("luck", "notes") == (6, "From the new tab")


def test_a_new_tab_leaves_an_old_one_free_to_make_its_database(page, request):
    Player(page, "bastard").add_sheet("character", "Rivet")
    request.getfixturevalue("old_tab")
    settle(page)
    expect(page.get_by_role("region", name="Soot")).to_be_visible()
    expect(page.get_by_role("region", name="Rivet")).to_be_visible()
