"""What an iPhone does differently, imitated in Chromium. None of it has been seen on a device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import iphone
from tests.browser.player import Player, settle
from tests.browser.saved import confirm_import, downloaded, open_saves, stored
from tests.browser.test_lean import expect_start
from tests.browser.test_table_page import name_box, tap
from tests.browser.trapping import GAME

COUNT_SLOW_CALLS = """{
    globalThis.slowCalls = 0;
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (code, imports) => {
        const call = imports.env._PyEM_TrampolineCall_JS;
        imports.env._PyEM_TrampolineCall_JS = (...given) => (slowCalls++, call(...given));
        return instantiate(code, imports);
    };
}"""
NOTCH = 59
UNDER_THE_NOTCH = """([parts, notch]) => [...document.querySelectorAll(parts)].filter(each => {
    const { left, right, width } = each.getBoundingClientRect();
    return width > 1 && (left < notch || right > innerWidth - notch);
}).map(each => each.outerHTML.slice(0, 80))"""


def test_both_interpreters_call_c_through_javascript(page, server, trapping_site):
    """Pyodide's quicker way crashes iOS, and an iPad cannot be told from a Mac."""
    server.swap(trapping_site)
    script = COUNT_SLOW_CALLS.encode() + (trapping_site / "assets/js/worker.js").read_bytes()
    server.replace("assets/js/worker.js", script, "text/javascript")
    task = Player(page, GAME).go("tasks").roller("task")
    for interpreter in ("lean", "whole"):
        expect_start(page, interpreter)
        before = page.workers[-1].evaluate("slowCalls")
        assert task.roll("3 4").faces == [3, 4]
        assert page.workers[-1].evaluate("slowCalls") > before
        task.roll("")


@pytest.fixture
def soot(page):
    page.add_init_script(iphone.LOSABLE_STORAGE)
    return Player(page, "bastard").add_sheet("character", "Soot", luck=1)


def test_a_connection_that_closes_without_a_word_is_opened_again(page, soot):
    page.evaluate("dropConnections({ forGood: false, silently: true })")
    soot.set(luck=2)
    assert stored(page)["sheets"][0]["values"]["luck"] == 2
    assert page.locator("[data-notice]").count() == 0


@pytest.mark.parametrize("way_back", ["Reload", "a link"])
def test_a_lost_connection_is_noticed_on_waking_and_loses_nothing(page, soot, way_back):
    page.evaluate("dropConnections({ forGood: true })")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    notice = page.locator("[data-notice]")
    expect(notice).to_contain_text("nothing is lost")
    soot.set(luck=7, name="Soot the Later")
    expect(notice).to_contain_text("nothing is lost")
    with page.expect_event("load"):
        (notice.get_by_role("button") if way_back == "Reload" else page.locator(".top-game")).tap()
    assert Player(page, "bastard").sheet("Soot the Later").read("luck") == 7
    assert stored(page)["sheets"][0]["values"]["luck"] == 7
    assert page.locator("[data-notice=cut-off], [data-notice=stale]").count() == 0
    assert "unsaved" not in page.evaluate("Object.keys(localStorage).join()")


def test_a_lost_connection_with_no_room_for_the_changes_says_to_export_first(page, soot):
    page.evaluate("dropConnections({ forGood: true, silently: true })")
    soot.set(luck=2)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    soot.set(luck=3)
    expect(page.locator("[data-notice=cut-off]")).to_contain_text("Export first")
    page.locator("[data-notice=cut-off]").get_by_role("button", name="Export").tap()
    (sheet,) = json.loads(downloaded(page, "Export only what is open"))["sheets"]
    assert sheet["values"]["luck"] == 3
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload anyway").tap()
    assert Player(page, "bastard").sheet("Soot").read("luck") == 2


def test_a_page_that_comes_back_catches_up_without_a_resume_event(context):
    one, other = (Player(context.new_page(), "bastard") for _ in range(2))
    other.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.go("table")
    for bank, wake in [
        ("7", "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"),
        ("8", "document.dispatchEvent(new Event('visibilitychange'))"),
    ]:
        one.sheet().set(bank=bank)
        assert other.page.locator(".card [name=bank]").input_value() != bank
        other.page.evaluate(wake)
        expect(other.page.locator(".card [name=bank]")).to_have_value(bank)


@pytest.mark.parametrize("touch", [True, False])
def test_safari_on_a_mac_is_not_taken_for_an_iphone(new_context, server, touch):
    page = new_context(has_touch=touch, is_mobile=touch).new_page()
    page.add_init_script(iphone.IN_SAFARI)
    server.add_module("saves/storage-notices.js")
    page.goto("")
    asked = "async () => (await import('./assets/js/storage-notices.js')).inSafariTab()"
    assert page.evaluate(asked) is touch


def test_links_that_open_in_safari_are_copied_and_pasted_into_the_installed_site(
    page, new_context, server
):
    def paste(text):
        app.get_by_label("Paste a link").fill(text)
        tap(app, "Open link")

    def copied_in_safari():
        safari.goto(page.get_by_label("Link", exact=True).input_value())
        tap(page, "Close")
        tap(safari, "Copy link")
        return safari.evaluate("navigator.clipboard.readText()")

    safari = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    safari.add_init_script(iphone.IN_SAFARI)
    Player(page, "bastard").add_sheet("character", "Soot", luck=3).press("Share")
    sheet = copied_in_safari()
    name_box(page).fill("Fridays")
    tap(page, "Invite")
    invite = copied_in_safari()

    app = new_context().new_page()
    app.add_init_script(iphone.INSTALLED)
    app.goto("")
    app.get_by_role("button", name="Rules").tap()
    app.locator("#contents").get_by_role("link", name="Saves").tap()
    for text, said in [("hello", "not an invite"), (sheet[:-20], "cut short")]:
        paste(text)
        expect(app.get_by_text(said)).to_be_in_viewport()
    paste(f"Come and play: {invite}. See you at 8")
    tap(app, "Join and play")
    app.wait_for_url("**/bastard/play/")
    open_saves(app)
    paste(f" {sheet} ")
    expect(app.get_by_role("button", name="Import", exact=True)).to_be_in_viewport()
    assert app.get_by_role("button", name="Copy link").count() == 0
    confirm_import(app)
    paste(f"{server.url}bastard/table/")
    expect(name_box(app)).to_have_value("Fridays")
    assert Player(app, "bastard").sheet("Soot").read("luck") == 3


def test_the_installed_site_exports_through_the_share_sheet(page):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.add_init_script(iphone.INSTALLED + iphone.SHARE_SHEET)
    Player(page, "bastard").add_sheet("character", "Soot").press("Export")
    page.wait_for_function("() => sent.length === 1")
    tap(page, "Export as CSV")
    page.wait_for_function("() => sent.length === 2")
    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    page.get_by_role("link", name="Restore, or back up everything").tap()
    tap(page, "Export everything")
    page.wait_for_function("() => calls === 3")
    assert page.locator("dialog[open]").count() == 0
    tap(page, "Export everything")
    tap(page, "Save or send")
    expect(page.locator("dialog[open]")).to_have_count(0)
    sent = page.evaluate("sent")
    assert [name.rpartition(".")[2] for name, _ in sent] == ["json", "csv", "json"]
    assert all("Soot" in text for _, text in sent)
    assert not downloads


@pytest.mark.parametrize(("has_touch", "calls"), [(True, 1), (False, 0)])
def test_a_computer_or_a_phone_that_will_not_share_the_file_downloads_it(
    new_context, has_touch, calls
):
    page = new_context(has_touch=has_touch).new_page()
    page.add_init_script(iphone.SHARE_SHEET + "refusals.push('NotAllowedError');")
    open_saves(page)
    assert json.loads(downloaded(page, "Export everything"))["format"] == "tableside"
    assert page.evaluate("calls") == calls


def test_the_wake_lock_is_taken_at_the_first_tap_and_again_after_it_is_lost(page):
    page.add_init_script(iphone.WAKE_LOCK + "localStorage['tableside:keep-awake'] = true;")
    open_saves(page)
    page.wait_for_function("() => refused && !held()")
    for count in (1, 2):
        page.evaluate("locks.forEach(lock => lock.release())")
        page.locator("h1").tap()
        page.wait_for_function(f"() => locks.length === {count} && held() === 1")
    page.get_by_role("button", name="Rules").tap()
    page.get_by_label("Keep the screen awake").uncheck()
    page.wait_for_function("() => locks.length === 2 && !held()")


def test_the_menu_and_previews_work_without_popover(page, server):
    iphone.without_popover(page, server)
    Player(page, "bastard").go("play")
    menu, rules = page.locator("#contents"), page.locator(".bar-rules")
    expect(menu).to_be_hidden()
    for close in (
        rules.tap,
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(250, 5),
    ):
        rules.tap()
        expect(menu).to_be_in_viewport(ratio=1)
        close()
        expect(menu).to_be_hidden()
    rules.tap()
    menu.get_by_role("link", name="Bulletproof Blues").tap()
    page.wait_for_url("**/bulletproof-blues/")
    settle(page)
    expect(menu).to_be_hidden()
    page.locator("a[data-definition]:visible").first.tap()
    expect(page.locator(".preview")).to_be_in_viewport(ratio=1)


def test_on_its_side_nothing_lies_under_the_notch(new_context):
    def check(selector):
        expect(page.locator(selector).locator("visible=true").first).to_be_visible()
        assert page.evaluate(UNDER_THE_NOTCH, [selector, NOTCH]) == []

    page = new_context(viewport={"width": 740, "height": 360}).new_page()
    iphone.add_notch(page, NOTCH, 21)
    page.add_init_script("navigator.storage.persist = async () => false")
    player = Player(page, "bulletproof-blues").go("play")
    check(":is(.top, .bar, .screen) :is(a, button)")
    player.go()
    check("main > p")
    link = page.locator("a[data-definition]:visible").first
    link.evaluate("link => link.style.float = 'right'")
    link.tap()
    check(".preview")
    for opener, parts in [("Rules", "#contents a"), ("Search", "#search"), ("Dice", ".tray")]:
        page.locator(".bar").get_by_role("button", name=opener).tap()
        check(parts)
        page.keyboard.press("Escape")
    Player(page, "bastard").go("table").page.locator("[data-reading]").first.evaluate(
        "box => { for (let entry = 0; entry < 5; entry++) box.click(); }"
    )
    settle(page)
    check(".notice > *")
