"""Nothing is lost: crashes, two tabs, full, denied and damaged storage, and stray taps."""

import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from tests.browser.player import Player, settle
from tests.browser.saved import (
    FILL_STORAGE,
    FREE_STORAGE,
    downloaded,
    open_saves,
    plant,
    stored,
)
from tests.browser.seat import Seat

DENY_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""


def test_a_tab_killed_in_mid_roll_comes_back_with_the_same_faces_and_choices(context, page):
    player = Player(page, "bastard")
    player.add_sheet("character", "Soot", luck=1, level=4, brawnz=4)
    player.roller("challenge", "rule").set(ability="Brawnz", pool=3, needed=2).roll("1 1 4")
    with page.expect_event("crash"), contextlib.suppress(Error):
        page.goto("chrome://crash")

    player = Player(context.new_page(), "bastard")
    roller = player.roller("challenge", "rule")
    assert (roller.outcome, roller.faces) == ("failure", [1, 1, 4])
    assert roller.take("Spend 1 Luck").outcome == "success"
    assert player.sheet("Soot").read("luck", "brawnz_lost") == (0, 1)


def test_two_tabs_keep_both_edits_and_a_deleted_sheet_stays_deleted(context):
    one, other = (Player(context.new_page(), "badass-city") for _ in range(2))
    one.add_sheet("badass", "Gravel")
    # Deaf to the first tab, like a tab that the phone has frozen.
    other.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.go("table")
    one.sheet("Gravel").set(harm=1)
    other.sheet("Gravel").set(harm=4)
    expect(other.page.locator("[data-notice=stale]")).to_contain_text("Another tab")
    other.dismiss_notices()
    one.sheet("Gravel").set(support=2)
    other.sheet("Gravel").set(occupation="Tow driver")
    for tab in (one, other):
        tab.reload()
        assert tab.sheet("Gravel").read("harm", "support", "occupation") == (1, 2, "Tow driver")

    one.sheet("Gravel").press("Delete")
    other.page.locator(".card [name=score]").fill("3")
    expect(other.page.locator("[data-notice=stale]")).to_be_visible()
    expect(other.page.get_by_role("region", name="Gravel")).to_have_count(0)
    assert stored(one.page)["sheets"] == []


def test_a_second_tab_follows_the_first(context):
    one, other = (Player(context.new_page(), "bastard").go("table") for _ in range(2))
    one.sheet().set(bank=7)
    expect(other.page.locator(".card [name=bank]")).to_have_value("7")


def test_full_storage_says_so_plays_on_exports_and_catches_up_by_itself(page):
    player = Player(page, "bastard")
    card = player.add_sheet("character", "Soot")
    page.evaluate(FILL_STORAGE)
    card.set(name="Soot the Longer", luck=2)
    expect(page.locator("[data-notice=not-saved]")).to_be_visible()
    (sheet,) = json.loads(downloaded(page, "Export"))["sheets"]
    assert (sheet["values"]["name"], sheet["values"]["luck"]) == ("Soot the Longer", 2)
    assert stored(page)["sheets"][0]["values"]["name"] == "Soot"

    page.evaluate(FREE_STORAGE)
    expect(page.locator("[data-notice=not-saved]")).to_have_count(0)
    player.reload()
    assert player.sheet("Soot the Longer").read("luck") == 2


def test_with_storage_denied_everything_works_unsaved_and_says_so(page):
    page.add_init_script(DENY_STORAGE)
    player = Player(page, "bulletproof-blues")
    card = player.add_sheet("character", example="Kestrel").set(plot_points=1)
    expect(page.locator("[data-notice=not-saved]")).to_contain_text("Not saved")
    card.set(plot_points=3)
    page.locator("[data-shortcut=play]").click()
    page.locator(".seat-name").wait_for()
    hero = Seat(page, "bulletproof-blues")
    assert hero.use_real_dice().tap("Reason").go(4, 5).outcome == "success"
    assert hero.meters["Plot points"] == "3"
    assert len(json.loads(downloaded(page, "Export"))["sheets"]) == 1


def test_damaged_and_newer_saves_are_kept_and_can_be_downloaded(page):
    player = Player(page, "bastard")
    player.add_sheet("character", "Soot")
    newer = {"game": "bastard", "id": "table", "kind": "table", "version": 999, "values": {"a": 1}}
    odd = {"cut": '{"name": "Riv', "nothing": None, "old": {"name": "Rivet"}, "table": newer}
    plant(page, "bastard", odd)
    player.reload()
    recovered = [each["record"] for each in json.loads(downloaded(page, "Download it"))]
    assert recovered == list(odd.values())
    player.dismiss_notices()

    player.sheet().set(bank=2)
    expect(page.locator("[data-notice=stale]")).to_contain_text("newer Tableside")
    assert player.roller("challenge", "rule").roll("4 5").outcome == "success"
    assert all(record in stored(page)["sheets"] for record in odd.values())


def test_a_backup_is_whole_or_says_that_it_failed(page):
    Player(page, "bastard").add_sheet("character", "Soot")
    open_saves(page)
    page.evaluate("() => { IDBObjectStore.prototype.getAll = () => { throw new Error(); }; }")
    page.locator("[data-export]").click()
    expect(page.locator("[data-notice=no-backup]")).to_contain_text("No backup was made")


@pytest.mark.parametrize(
    ("game", "kind"), [("badass-city", "badass"), ("bulletproof-blues", "character")]
)
def test_every_field_is_saved_without_python_and_without_leaving_it(context, server, game, kind):
    server.stall("*.wasm")
    page = context.new_page()
    page.goto(f"{game}/table/")
    page.locator("[data-sheets][data-live]").wait_for()
    page.locator(f"[data-add={kind}] button").click()
    boxes = page.locator(".card:not([data-sheet=table]) :is(input[type=text], textarea)")
    typed = [
        str(int(box.get_attribute("data-high")) - at % 3)
        if box.get_attribute("data-high")
        else f"text {at}"
        for at, box in enumerate(boxes.all())
    ]
    for box, text in zip(boxes.all(), typed, strict=True):
        box.fill(text)
    page.close()

    page = context.new_page()
    page.goto(f"{game}/table/")
    page.locator("[data-sheets][data-live]").wait_for()
    boxes = page.locator(".card:not([data-sheet=table]) :is(input[type=text], textarea)")
    assert boxes.evaluate_all("all => all.map(box => box.value)") == typed


def test_a_browser_that_promises_nothing_gets_advice_once_there_is_something_to_lose(page):
    page.add_init_script("navigator.storage.persist = async () => false")
    Player(page, "bastard").go("table")
    notice = page.locator("[data-notice=keep]")
    for _ in range(5):
        expect(notice).to_have_count(0)
        page.locator("[data-reading]").first.evaluate("box => box.click()")
        settle(page)
    expect(notice).to_contain_text("this browser only")
    expect(notice).to_contain_text("Install")
    expect(notice.get_by_role("button", name="Export")).to_be_visible()


def test_what_a_closed_tab_had_not_yet_saved_is_saved_by_the_next(context, page):
    card = Player(page, "bastard").add_sheet("character", "Soot")
    page.evaluate(FILL_STORAGE)
    card.set(luck=7)
    page.close()
    player = Player(context.new_page(), "bastard")
    assert player.sheet("Soot").read("luck") == 7
    assert stored(player.page)["sheets"][0]["values"]["luck"] == 7
    assert not player.page.evaluate("() => Object.keys(localStorage).join().includes('unsaved')")
