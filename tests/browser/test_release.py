"""What each earlier format left in a browser opens whole."""

import json

import pytest
from playwright.sync_api import expect

from build_tools.project import CODE
from tests.browser.player import Player
from tests.browser.saved import FILL_STORAGE, export

RELEASE = CODE / "tests/release"
BROWSER = json.loads((RELEASE / "browser.json").read_text(encoding="utf-8"))
BACKUP = json.loads((CODE / "tests/saves/evening-v1.json").read_text(encoding="utf-8"))
WRITE = """async ([game, batch]) => {
    await (await import("./database.js")).write(game, [{ remove: [], ...batch }]);
}"""

WRITE_FORMAT_2 = """stores => new Promise(resolve => {
    const request = indexedDB.open("tableside-tables");
    request.onupgradeneeded = () => ["heads", "sheets", "log", "carried"].forEach(name => {
        const store = request.result.createObjectStore(name);
        for (const [key, record] of stores[name] ?? []) store.put(record, key);
    });
    request.onsuccess = () => resolve(request.result.close());
})"""


@pytest.fixture
def old_tab(context, server):
    """A tab that stores with format 1's own code, and that has played the recorded evening."""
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
    challenge = Player(page, "bastard").roller("challenge", "rule")
    assert (challenge.faces, challenge.take("Spend 1 Luck").outcome) == ([5, 2], "success")
    page.get_by_role("button", name="Dice", exact=True).click()
    expect(page.locator("[name=expression]")).to_have_value("4d6kh3 # Strength")
    page.goto("badass-city/play/#roller-ledger")
    expect(page.locator("dialog [name=about]")).to_have_value("half a thou")
    expect(page.locator("[data-table-view]")).to_have_attribute("aria-pressed", "true")
    page.goto("tools/my-screen/")
    expect(page.locator(".pinned > section")).to_have_count(1)


def test_format_2_opens_at_the_table_that_was_in_play(page, server):
    server.replace("old.html", b"<title>The release</title>")
    page.goto("old.html")
    stores = json.loads((RELEASE / "browser-v2.json").read_text(encoding="utf-8"))
    page.evaluate(WRITE_FORMAT_2, stores)
    backup = json.loads((CODE / "tests/saves/fridays-v2.json").read_text(encoding="utf-8"))
    assert contents(export(page)) == contents(backup)
    player = Player(page, "bastard")
    assert (player.sheet("Soot").read("luck"), player.sheet().read("bank")) == (2, 4)
    page.goto(stores["links"]["invite"])
    expect(page.locator("[data-invite]")).to_contain_text("You already have this table")
